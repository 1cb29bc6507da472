"""Notices a microphone that is muted, or that the system does not let us hear."""

from collections.abc import Callable

from assistant.audio.levels import is_dead
from assistant.audio.samples import HEARING_RATE, Samples

SILENT_SECONDS = 8.0

# A microphone with a noise gate is dead silent whenever the room is, so it is given longer each time.
_LONGER = 4


class MicrophoneWatch:
    def __init__(self, notify: Callable[[str], None]) -> None:
        self.is_silent = False
        self._notify = notify
        self._silence = 0
        self._silence_timeout = SILENT_SECONDS * HEARING_RATE

    def hear(self, samples: Samples, speaking: bool) -> None:
        if not is_dead(samples):
            if self.is_silent:
                self._silence_timeout *= _LONGER
                # If it hears us say that it is silent, it never was.
                if not speaking:
                    self._notify("microphone_back")
            self._silence, self.is_silent = 0, False
            return
        self._silence += len(samples)
        if not self.is_silent and self._silence > self._silence_timeout:
            self.is_silent = True
            self._notify("microphone_silent")
