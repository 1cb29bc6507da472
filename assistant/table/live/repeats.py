"""Two people often give the same answer. The second must not answer the next question."""

import time
from collections.abc import Callable, Hashable

from assistant.audio.samples import HEARING_RATE
from assistant.language.command import Command
from assistant.listening.situation import Utterance
from assistant.table.reply import Outcome, Reply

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


class RepeatedSpeech:
    """A child shouts "fem! fem!", and only the first is a die. A real second five waits to be asked for."""

    def __init__(self) -> None:
        self._last_answer: Hashable | None = None
        self._last_word = 0

    def note(self, reply: Reply, utterance: Utterance) -> None:
        self._last_answer, self._last_word = _answer_taken(reply), utterance.end

    def forget(self) -> None:
        self._last_answer = None

    def is_repeat(self, command: Command, utterance: Utterance, being_said: Reply | None) -> bool:
        """A cheer starts the wait afresh, so a child can go on shouting."""
        if command.intent not in REPEATED or (answer := answer_in(command)) is None:
            return False
        is_soon = utterance.start - self._last_word < LEAST_SECONDS * HEARING_RATE
        is_unheard = command.intent == "roll" and answer == _answer_taken(being_said)
        if not (is_unheard or (is_soon and answer == self._last_answer)):
            return False
        self._last_answer, self._last_word = answer, utterance.end
        return True


def _answer_taken(reply: Reply | None) -> Hashable | None:
    return answer_in(reply.command) if reply and reply.outcome is Outcome.DONE else None
