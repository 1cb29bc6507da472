"""The real microphone and speaker, used one step at a time: say something, then listen."""

import threading
import time
from collections.abc import Iterator

import numpy as np

from assistant.audio.capture import Capture, Captured
from assistant.audio.devices import Device, NoDevice
from assistant.audio.player import Player
from assistant.audio.samples import Samples, Sound
from assistant.audio.sound_card import SoundCard
from assistant.audio.streams import Microphone, Speaker
from assistant.hearing.endpointer import Ended, Endpointer
from assistant.table.settings import Settings

_LOOK_SECONDS = 0.03
_ECHO_SECONDS = 0.15


class Booth:
    def __init__(self, settings: Settings) -> None:
        self._player = Player()
        self._player.volume = settings.volume
        self._capture = Capture()
        self._card = SoundCard(changed=lambda _kind, _works: None)
        self.speaker = Speaker(settings.speaker, self._player, self._capture)
        self.microphone = Microphone(settings.microphone, self._capture)

    def open(self, stream: Speaker | Microphone) -> Device:
        """Raises NoDevice."""
        return self._card.open(stream)

    def close(self) -> None:
        self._card.close()

    def play(self, sound: Sound) -> list[Captured]:
        """Waits until it has been played, and gives what the microphone heard meanwhile."""
        played = threading.Event()
        self._capture.take()
        # The silence lets the last of it leave the room before we listen.
        self._player.play(Sound(np.pad(sound.samples, (0, round(_ECHO_SECONDS * sound.rate))), sound.rate))
        self._player.mark(played.set)
        heard = []
        while not played.wait(_LOOK_SECONDS):
            if captured := self._capture.take():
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
        self._capture.take()
        while self.microphone.running:
            time.sleep(_LOOK_SECONDS)
            if captured := self._capture.take():
                yield captured.heard
        raise NoDevice("Mikrofonen sluttet å gi lyd. Koble den til på nytt, og prøv igjen.")
