"""Two people often answer the same question. The second must not answer the next question."""

import time
from collections.abc import Callable, Hashable

from assistant.language.command import Command
from assistant.table.remote import Tap
from assistant.table.reply import Reply

# Nobody hears a question, or throws and reads a die, in less.
LEAST_SECONDS = 1.0
# Given twice, these would fit the next question just as well.
REPEATED = ("roll", "next", "previous")


def answer_in(command: Command | None) -> Hashable | None:
    """What a command shares with its repetition: the face of a die, or a way through the story."""
    if command is None:
        return None
    return command.intent if command.intent in ("next", "previous") else command.number("roll")


def _kind_of(command: Command) -> str:
    return "yes" if command.intent == "no" else command.intent


class RepeatedTaps:
    """Knows a tap that repeats another device's answer, before the next question has been heard."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._reply: Reply | None = None
        self._device: Hashable = None
        self._time = 0.0
        # The tap that last moved play, if it was a tap, and whether a question was open for it.
        self._tapped: Command | None = None
        self._was_asked = False

    def note(self, reply: Reply, device: Hashable) -> None:
        self._reply, self._device, self._time = reply, device, self._clock()
        self._tapped = None

    def note_tap(self, command: Command, was_asked: bool) -> None:
        """After `note`."""
        self._tapped, self._was_asked = command, was_asked

    def forget(self) -> None:
        self._reply = None

    def is_repeat(self, tap: Tap, being_said: Reply | None) -> bool:
        command, answer = tap.command, answer_in(tap.command)
        if self._reply is None or tap.device == self._device:
            return False
        is_too_soon = self._clock() - self._time < LEAST_SECONDS
        if is_too_soon and self._tapped and tap.answers is not None:
            is_rival = self._was_asked and _kind_of(command) == _kind_of(self._tapped)
            if is_rival or command == self._tapped:
                return True
        if command.intent not in REPEATED or answer is None:
            return False
        # A section takes long to read, and may well be skipped. A die's question comes within seconds.
        is_unheard = being_said is self._reply and command.intent == "roll"
        return answer == answer_in(self._reply.command) and (is_unheard or is_too_soon)
