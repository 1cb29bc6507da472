"""A child shouts "fem! fem!", and only the first is a die. A real second five waits to be asked for."""

from collections.abc import Hashable

from assistant.audio.samples import HEARING_RATE
from assistant.language.command import Command
from assistant.listening.situation import Utterance
from assistant.table.live.loop import Loop
from assistant.table.live.repeats import LEAST_SECONDS, REPEATED, answer_in
from assistant.table.reply import Outcome, Reply


class Cheering:
    """Knows a die or a "neste" that is said again before the next question can have been heard."""

    def __init__(self, loop: Loop) -> None:
        self._loop = loop
        self._last_answer: Hashable | None = None
        self._last_word = 0

    def note(self, reply: Reply, utterance: Utterance) -> None:
        self._last_answer, self._last_word = _answer_taken(reply), utterance.end

    def forget(self) -> None:
        self._last_answer = None

    def is_cheer(self, command: Command, utterance: Utterance) -> bool:
        """A cheer starts the wait afresh, so a child can go on shouting."""
        if command.intent not in REPEATED or (answer := answer_in(command)) is None:
            return False
        is_soon = utterance.start - self._last_word < LEAST_SECONDS * HEARING_RATE
        is_unheard = command.intent == "roll" and answer == _answer_taken(self._loop.being_said)
        if not (is_unheard or (is_soon and answer == self._last_answer)):
            return False
        self._last_answer, self._last_word = answer, utterance.end
        return True


def _answer_taken(reply: Reply | None) -> Hashable | None:
    return answer_in(reply.command) if reply and reply.outcome is Outcome.DONE else None
