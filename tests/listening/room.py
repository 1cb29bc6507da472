"""A table with a listener, both on the test's own thread."""

import numpy as np

from assistant.audio.echo import STEP
from assistant.audio.source import Captured
from assistant.cli.games import load_game
from assistant.listening.attention import listening_for
from assistant.listening.listener import Listener
from assistant.table.live.loop import Loop
from assistant.table.live.speech import Muted
from assistant.table.live.voice_input import VoiceInput
from assistant.table.settings import Settings
from assistant.table.table import Table
from tests.spoken import PLAYER_VOICE, scene

FIGHT = ("Kari er alv", "Ola er dverg", "start kamp mot en goblin og et troll")
AWAITING_A_DIE = (*FIGHT, "alven angriper trollet")


def table_after(lines, listening="open", game="helter"):
    table = Table(load_game(game, Settings()), settings=Settings(listening=listening), seed=1)
    for line in lines:
        table.hear(line)
    return table


def recognition(expectation, wordings, transcript=""):
    """`wordings` gives each text its probability."""
    return expectation.spoken(wordings.items(), transcript)


class Scripted:
    """A recogniser that hears what it is told to, for bringing about one exact doubt."""

    def __init__(self, wordings=None):
        self.wordings = wordings or {}

    def prepare(self, expectation):
        pass

    def recognise(self, samples, expectation):
        return recognition(expectation, self.wordings)


class Room:
    def __init__(self, recogniser, lines, listening="open", game="helter"):
        self.table = table_after(lines, listening, game)
        self.replies, self.warnings = [], []
        self.loop = Loop(self.table, Muted(), self.replies.append)
        self.handler = VoiceInput(self.loop)
        self.listener = Listener(self.handler, recogniser, self.warnings.append)
        # In play this is done during the reply before.
        recogniser.prepare(listening_for(self.handler.situation))

    def commands_in(self, sound, played=None, **how):
        self.replies.clear()
        length = len(sound) // STEP * STEP
        played = np.zeros_like(sound) if played is None else played
        self.listener.listen([Captured(sound[:length], played[:length], **how)])
        return [reply.command.to_json() for reply in self.replies if reply.command]

    def say(self, *parts, voice=PLAYER_VOICE, hiss=0.0):
        sound = scene(0.5, *parts, 2.0, voice=voice)
        noise = np.random.default_rng(len(sound)).uniform(-hiss, hiss, len(sound))
        return self.commands_in(sound + noise.astype(np.float32))
