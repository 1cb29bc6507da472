"""Tries the machine's own microphone and speaker, while no game is using them."""

import threading
from contextlib import closing

from assistant.audio.devices import Kind, NoDevice
from assistant.audio.duplex import Duplex
from assistant.audio.levels import decibels, is_dead
from assistant.audio.player import Player
from assistant.audio.samples import Sound
from assistant.table.settings import Settings

# A page that is closed cannot say so, and the microphone must not stay open.
_UNWATCHED_SECONDS = 3.0
_SPARE_SECONDS = 5.0


class LevelMeter:
    """The microphone is open for as long as somebody keeps asking. Its sound is measured and thrown away."""

    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._open: Duplex | None = None
        self._name: str | None = None
        self._timer: threading.Timer | None = None

    def level(self, name: str | None) -> float | None:
        """In decibels, since the last time. None for no sound at all. Raises NoDevice."""
        with self._lock:
            if name != self._name:
                self.close()
            devices = self._open or self._start(name)
            if not devices.microphone.running:
                self.close()
                raise NoDevice("Mikrofonen sluttet å gi lyd. Koble den til på nytt, og prøv igjen.")
            self._close_later()
            captured = devices.capture.take()
        return None if not captured or is_dead(captured.heard) else decibels(captured.heard)

    def close(self) -> None:
        with self._lock:
            if self._open:
                self._open.close()
            self._open = None

    def _start(self, name: str | None) -> Duplex:
        self._name, self._open = name, Duplex(name, None, Player())
        try:
            self._open.open(Kind.MICROPHONE)
        except NoDevice:
            self.close()
            raise
        return self._open

    def _close_later(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = threading.Timer(_UNWATCHED_SECONDS, self.close)
        self._timer.daemon = True
        self._timer.start()


def play_aloud(sound: Sound, settings: Settings) -> None:
    """Returns when it has been played. Raises NoDevice."""
    player, played = Player(), threading.Event()
    player.volume = settings.volume
    with closing(Duplex(None, settings.speaker, player)) as devices:
        devices.open(Kind.SPEAKER)
        player.play(sound)
        player.mark(played.set)
        if not played.wait(sound.seconds + _SPARE_SECONDS):
            raise NoDevice("Bordvenn fikk ikke lyd i høyttaleren. Velg en annen, og prøv igjen.")
