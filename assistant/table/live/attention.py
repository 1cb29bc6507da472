"""Whether a command was meant for us: always, after the wake word, or with the button."""

from dataclasses import replace
from typing import Any

from assistant.audio.samples import HEARING_RATE
from assistant.hearing.recogniser import Recognition, Verdict
from assistant.language.command import Command
from assistant.language.expectation import Expectation
from assistant.table.live.wake_word import after_wake_word, allowing_wake_word, with_wake_word
from assistant.table.table import Table

# How long there is to begin speaking after a press of the button, or after the wake word alone.
INVITED_SECONDS = 6
# A question can stand through ten minutes of role-play, so its answer is free of the wake word only so long.
ANSWER_SECONDS = 60


class Attention:
    """Positions count samples since listening began."""

    def __init__(self, table: Table[Any]) -> None:
        self.button_held = False
        self._table = table
        self._invited_until = -1
        self._spoke_at = 0

    def note_our_voice(self, position: int) -> None:
        self._spoke_at = position

    def invite(self, position: int) -> None:
        self._invited_until = position + INVITED_SECONDS * HEARING_RATE

    def end_invitation(self) -> None:
        self._invited_until = -1

    def is_open(self, position: int) -> bool:
        """Whether sound should be listened to at all."""
        return self._table.listening != "button" or self._is_invited(position)

    def expectation(self) -> Expectation:
        expectation = self._table.expectation()
        if self._table.listening == "wake":
            return with_wake_word(expectation, self._table.settings.wake_word)
        return allowing_wake_word(expectation, self._table.settings.wake_word)

    def is_wake_word_alone(self, recognition: Recognition) -> bool:
        is_sure = recognition.verdict is Verdict.SURE
        said = recognition.text if recognition.text and is_sure else recognition.transcript
        return self._table.listening == "wake" and self._after_wake_word(said) == ""

    def admit(self, recognition: Recognition, start: int, while_speaking: bool) -> Recognition:
        """The recognition without its wake word, or as NOTHING if it is not for us."""
        nothing = replace(recognition, text=None, verdict=Verdict.NOTHING)
        if recognition.text is None or (after_wake := self._after_wake_word(recognition.text)) == "":
            return nothing
        text = after_wake or recognition.text
        expectation = self._table.expectation()
        if while_speaking and is_stop(expectation.meaning(text)):
            # Stopping by mistake costs one "fortsett". Talking on is worse.
            return replace(recognition, text=text, verdict=Verdict.SURE)
        is_for_us = (
            self._table.listening != "wake"
            or self._is_invited(start)
            or after_wake is not None
            or self._after_wake_word(recognition.transcript) is not None
            or (expectation.is_answer(text) and start - self._spoke_at < ANSWER_SECONDS * HEARING_RATE)
        )
        # A story is not broken off to ask "mente du ...?".
        if not is_for_us or (while_speaking and recognition.verdict is Verdict.UNSURE):
            return nothing
        return replace(recognition, text=text)

    def _is_invited(self, position: int) -> bool:
        return self.button_held or position <= self._invited_until

    def _after_wake_word(self, text: str) -> str | None:
        return after_wake_word(text, self._table.settings.wake_word)


def is_stop(meaning: object) -> bool:
    return isinstance(meaning, Command) and meaning.intent == "pause" and meaning.text("only") == "speech"
