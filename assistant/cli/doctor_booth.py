"""The real microphone and speaker, used one step at a time: say something, then listen."""

import threading
import time
from collections.abc import Iterator

from assistant.audio.capture import Capture, Captured
from assistant.audio.devices import NoDevice
from assistant.audio.player import Player
from assistant.audio.samples import HEARING_RATE, Samples, Sound
from assistant.audio.sound_card import SoundCard
from assistant.audio.streams import Microphone, Speaker
from assistant.hearing.endpointer import Ended, Endpointer
from assistant.table.settings import Settings

_LOOK_SECONDS = 0.03
_STALLED_SECONDS = 5.0


class Booth:
    def __init__(self, settings: Settings) -> None:
        self._player = Player()
        self._player.volume = settings.volume
        self._capture = Capture()
        self._card = SoundCard(changed=lambda _kind, _works: None)
        self.speaker = Speaker(settings.speaker, self._player, self._capture)
        self.microphone = Microphone(settings.microphone, self._capture)

    def open(self, stream: Speaker | Microphone) -> str:
        """The device's name and rate. Raises NoDevice."""
        device = self._card.open(stream)
        return f"{device.name}, {device.rate} Hz"

    def close(self) -> None:
        self._card.close()

    def play(self, sound: Sound) -> list[Captured]:
        """Waits until it has been played, and gives what the microphone heard meanwhile."""
        played = threading.Event()
        self._capture.take()
        self._player.play(sound)
        self._player.mark(played.set)
        heard = []
        while not played.wait(_LOOK_SECONDS):
            if captured := self._capture.take():
                heard.append(captured)
        return heard

    def listen(self, seconds: float) -> Iterator[Samples]:
        left = seconds * HEARING_RATE
        last_sound = time.monotonic()
        while left > 0:
            time.sleep(_LOOK_SECONDS)
            if captured := self._capture.take():
                last_sound = time.monotonic()
                left -= len(captured.heard)
                yield captured.heard
            elif time.monotonic() - last_sound > _STALLED_SECONDS:
                raise NoDevice("Mikrofonen sluttet å gi lyd. Koble den til på nytt, og prøv igjen.")

    def next_utterance(self, seconds: float) -> Samples | None:
        """None if nobody has spoken within so many seconds."""
        endpointer = Endpointer()
        for samples in self.listen(seconds):
            for endpoint in endpointer.feed(samples):
                if isinstance(endpoint, Ended):
                    return endpoint.samples
        ended = endpointer.finish()
        return ended.samples if ended else None
