"""Two people often give the same answer. The second must not answer the next question."""

import time
from collections.abc import Callable, Hashable

from assistant.language.command import Command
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


class RepeatedTaps:
    """Knows a tap that repeats another device's answer, before the next question has been heard."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._reply: Reply | None = None
        self._device: Hashable = None
        self._time = 0.0

    def note(self, reply: Reply, device: Hashable) -> None:
        self._reply, self._device, self._time = reply, device, self._clock()

    def forget(self) -> None:
        self._reply = None

    def is_repeat(self, command: Command, device: Hashable, being_said: Reply | None) -> bool:
        answer = answer_in(command)
        if command.intent not in REPEATED or answer is None or self._reply is None or device == self._device:
            return False
        # A section takes long to read, and may well be skipped. A die's question comes within seconds.
        is_unheard = being_said is self._reply and command.intent == "roll"
        is_too_soon = self._clock() - self._time < LEAST_SECONDS
        return answer == answer_in(self._reply.command) and (is_unheard or is_too_soon)
