"""Whether a command was meant for us: always, after the wake word, or with the button."""

from dataclasses import replace

from assistant.audio.samples import HEARING_RATE
from assistant.games.plug import Listening
from assistant.hearing.recogniser import Recognition
from assistant.language.expectation import Meaning
from assistant.language.wake_word import after_wake_word
from assistant.listening.situation import Situation

# How long there is to begin speaking after a press of the button, or after the wake word alone.
INVITED_SECONDS = 6
# A question can stand through ten minutes of role-play, so its answer is free of the wake word only so long.
ANSWER_SECONDS = 60
# What cannot be made out is taken for an answer only if it comes this soon.
UNCLEAR_ANSWER_SECONDS = 12


class Attention:
    """Positions count samples since listening began."""

    def __init__(self) -> None:
        self.button_held = False
        self._invited_until = -1
        self._spoke_at = 0

    def note_our_voice(self, position: int) -> None:
        self._spoke_at = position

    def invite(self, position: int) -> None:
        self._invited_until = position + INVITED_SECONDS * HEARING_RATE

    def end_invitation(self) -> None:
        self._invited_until = -1

    def is_open(self, mode: Listening, position: int) -> bool:
        """Whether sound should be listened to at all."""
        return mode != "button" or self._is_invited(position)

    def for_us(
        self, recognition: Recognition, situation: Situation, start: int, over_our_voice: bool
    ) -> Recognition:
        """Without the meanings that would have needed the wake word."""
        is_called = after_wake_word(recognition.transcript, situation.wake_word) is not None
        if situation.mode != "wake" or is_called or self._is_invited(start):
            return recognition
        was_just_asked = start - self._spoke_at < ANSWER_SECONDS * HEARING_RATE

        def is_for_us(meaning: Meaning) -> bool:
            is_answer = meaning.is_answer and was_just_asked
            return meaning.is_addressed or is_answer or (meaning.is_stop and over_our_voice)

        return replace(
            recognition, candidates=tuple(c for c in recognition.candidates if is_for_us(c.meaning))
        )

    def may_be_an_answer(self, situation: Situation, start: int) -> bool:
        """For speech that was not understood. Where the wake word is needed, most of it is for others."""
        is_soon = situation.mode == "open" and start - self._spoke_at < UNCLEAR_ANSWER_SECONDS * HEARING_RATE
        return not situation.is_speaking and (is_soon or self._is_invited(start))

    def _is_invited(self, position: int) -> bool:
        return self.button_held or position <= self._invited_until
