"""A whole running table with a saved game, whose sound card the benchmark turns by hand."""

import sys
import tempfile
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from assistant.audio.capture import Capture
from assistant.audio.player import Player
from assistant.audio.samples import HEARING_RATE, Samples
from assistant.audio.source import Captured
from assistant.cli.games import load_game
from assistant.cli.models import ready_recogniser
from assistant.cli.saves import open_table
from assistant.listening.listener import Listener
from assistant.table.live.guarded_voice import GuardedVoice
from assistant.table.live.loop import Loop
from assistant.table.live.spoken_aloud import SpokenAloud
from assistant.table.live.voice_input import VoiceInput
from assistant.table.reply import Reply
from assistant.table.settings import Settings
from assistant.voice.engines import load_synthesiser
from assistant.voice.narrator import Narrator

BLOCK = HEARING_RATE // 50
SETUP = ("Kari er alv", "Ola er dverg", "start kamp mot en goblin og et troll")
# It leaves the fight as it found it, so it can be said over and over.
ROUND = (
    "alven angriper trollet",
    "jeg fikk fem",
    "goblinen angriper dvergen",
    "jeg fikk seks",
    "hvem sin tur er det",
    "dvergen helbreder seg selv",
    "hvor mange hjerter har trollet",
    "dvergen har en mana",
    "trollet har fire hjerter",
    "det er alvens tur",
)

_ECHO_BLOCKS = 5
_ECHO_GAIN = 0.3
_HISS = 3e-4


@dataclass
class Rig:
    loop: Loop
    listener: Listener
    names: str
    player: Player
    capture: Capture
    caught_up: threading.Event
    position: int = 0
    _echo: deque[Samples] = field(default_factory=lambda: deque([np.zeros(BLOCK, np.float32)] * _ECHO_BLOCKS))
    _noise: np.random.Generator = field(default_factory=lambda: np.random.default_rng(1))

    def step(self, room: Samples) -> None:
        """One block out of the speaker, and one into the microphone with the speaker's echo in it."""
        played = self.player.next_block(BLOCK)
        self._echo.append(played)
        heard = room + _ECHO_GAIN * self._echo.popleft() + self._noise.normal(0, _HISS, BLOCK)
        self.capture.add_played(played, HEARING_RATE)
        self.capture.add_heard(heard.astype(np.float32)[:, None], HEARING_RATE)
        self.position += BLOCK

    def catch_up(self) -> None:
        self.caught_up.clear()
        self.capture.add_heard(np.zeros((0, 1), np.float32), HEARING_RATE)
        self.caught_up.wait()


def report(measure: str, figure: str, target: str, is_met: bool) -> None:
    print(f"{measure}: {figure} (target {target}): {'met' if is_met else 'MISSED'}")


def blocks_of(samples: Samples) -> Samples:
    return np.pad(samples, (0, -len(samples) % BLOCK)).reshape(-1, BLOCK)


@contextmanager
def running_table(model: str | None, voice: str | None, show: Callable[[Reply], None]) -> Iterator[Rig]:
    def warn(message: str) -> None:
        print(message, file=sys.stderr)

    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        table = stack.enter_context(
            open_table(load_game("helter", Settings()), Settings(), save=folder, seed=1)
        )
        for line in SETUP:
            table.hear(line)
        recogniser, narrator = ready_recogniser(model=model), Narrator(load_synthesiser(voice))
        stack.callback(narrator.close)
        player, capture = Player(), Capture()
        player.connect(HEARING_RATE)
        loop = Loop(table, SpokenAloud(GuardedVoice(narrator, warn), player), show)
        caught_up = threading.Event()

        def source() -> Iterator[Captured]:
            for captured in capture:
                yield captured
                caught_up.set()

        listener = Listener(VoiceInput(loop), recogniser, warn)
        stack.callback(loop.start_worker(lambda: listener.listen(source()), then_end=False).join)
        stack.callback(capture.close)
        game = threading.Thread(target=loop.run)
        game.start()
        stack.callback(game.join)
        stack.callback(loop.end)
        yield Rig(loop, listener, f"{recogniser.name}; {narrator.name}", player, capture, caught_up)
