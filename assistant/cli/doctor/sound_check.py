"""The real microphone and speaker, used one step at a time: say something, then listen."""

import threading
import time
from collections.abc import Iterator

import numpy as np

from assistant.audio.devices import NoDevice
from assistant.audio.duplex import Duplex
from assistant.audio.player import Player
from assistant.audio.samples import Samples, Sound
from assistant.audio.source import Captured
from assistant.listening.endpointer import Ended, Endpointer
from assistant.table.settings import Settings

_LOOK_SECONDS = 0.03
_ECHO_SECONDS = 0.15


class SoundCheck(Duplex):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings.microphone, settings.speaker, Player())
        self.player.volume = settings.volume

    def play(self, sound: Sound) -> list[Captured]:
        """Waits until it has been played, and gives what the microphone heard meanwhile."""
        played = threading.Event()
        self.capture.take()
        # The silence lets the last of it leave the room before we listen.
        self.player.play(Sound(np.pad(sound.samples, (0, round(_ECHO_SECONDS * sound.rate))), sound.rate))
        self.player.mark(played.set)
        heard = []
        while not played.wait(_LOOK_SECONDS):
            if captured := self.capture.take():
                heard.append(captured)
        return heard

    def next_utterance(self, seconds: float) -> tuple[Samples | None, Samples]:
        """What was said, if anybody began within so many seconds, and all that the microphone heard."""
        endpointer = Endpointer()
        room = []
        for samples in self._listen():
            room.append(samples)
            ended = [endpoint for endpoint in endpointer.feed(samples) if isinstance(endpoint, Ended)]
            if ended or (endpointer.now >= seconds and not endpointer.in_utterance):
                break
        return ended[0].samples if ended else None, np.concatenate(room)

    def _listen(self) -> Iterator[Samples]:
        self.capture.take()
        while self.microphone.running:
            time.sleep(_LOOK_SECONDS)
            if captured := self.capture.take():
                yield captured.heard
        raise NoDevice("Mikrofonen sluttet å gi lyd. Koble den til på nytt, og prøv igjen.")
