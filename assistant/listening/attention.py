"""Whether a command was meant for us: always, after the wake word, or with the button."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from assistant.audio.samples import HEARING_RATE
from assistant.dialogue.expectation import Expectation, Meanings
from assistant.dialogue.meaning import Meaning, Recognition
from assistant.games.plug import Listening
from assistant.language.acts import Act
from assistant.language.command import Command
from assistant.language.phrase_graph import START, Arc, Node, PhraseGraph
from assistant.language.wake_word import after_wake_word, is_addressed
from assistant.listening.situation import Situation

# How long there is to begin speaking after a press of the button, or after the wake word alone.
INVITED_SECONDS = 6
# A question can stand through ten minutes of role-play, so its answer is free of the wake word only so long.
ANSWER_SECONDS = 60
# What cannot be made out is taken for an answer only if it comes this soon.
UNCLEAR_ANSWER_SECONDS = 12

CALL = Command("call")
"""The wake word alone."""

_CHANCE_OF_NO_COMMAND = 0.2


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
            return replace(recognition, is_called=is_called)
        was_just_asked = start - self._spoke_at < ANSWER_SECONDS * HEARING_RATE

        def is_for_us(meaning: Meaning) -> bool:
            is_answer = meaning.is_answer and was_just_asked
            is_urgent = meaning.act is Act.HURT or (meaning.is_stop and over_our_voice)
            return meaning.is_addressed or is_answer or is_urgent

        return replace(
            recognition, candidates=tuple(c for c in recognition.candidates if is_for_us(c.meaning))
        )

    def may_be_an_answer(self, situation: Situation, start: int) -> bool:
        """For speech that was not understood. Where the wake word is needed, most of it is for others."""
        is_recent = start - self._spoke_at < UNCLEAR_ANSWER_SECONDS * HEARING_RATE
        is_soon = situation.mode == "open" and (is_recent or bool(situation.expectation.question.any_answer))
        return not situation.is_speaking and (is_soon or self._is_invited(start))

    def _is_invited(self, position: int) -> bool:
        return self.button_held or position <= self._invited_until


def listening_for(situation: Situation) -> Expectation:
    return with_wake_word(situation.expectation, situation.wake_word, situation.mode == "wake")


def with_wake_word(expectation: Expectation, wake_word: str, is_needed: bool = True) -> Expectation:
    """Every command with or without it. Where it is not needed, only a transcript may have it.

    Were the word required, the search would have to hear it in commands that were not meant for us.
    """

    def meanings(text: str, is_called: bool) -> Meanings:
        if (rest := after_wake_word(text, wake_word)) is None:
            return expectation.meanings(text, is_called or is_addressed(text, wake_word))
        if not rest:
            return [(replace(Meaning.of(CALL), is_addressed=True), 1.0)] if is_needed else ()
        found = expectation.meanings(rest, True)
        return [(replace(meaning, is_addressed=is_needed), chance) for meaning, chance in found]

    graph = _WithOpening(expectation.graph, tuple(wake_word.split())) if is_needed else expectation.graph
    return replace(expectation, graph=graph, meanings=meanings)


@dataclass(frozen=True)
class _Called:
    # How many words of the opening have been said.
    words: int


@dataclass(frozen=True)
class _WithOpening:
    inner: PhraseGraph
    opening: tuple[str, ...]

    def arcs(self, node: Node) -> Mapping[str, Arc]:
        if node == START:
            without = {word: Arc(to, chance / 2) for word, (to, chance) in self.inner.arcs(START).items()}
            return {**without, self.opening[0]: Arc(_Called(1), 1 / 2)}
        if not isinstance(node, _Called):
            return self.inner.arcs(node)
        if node.words < len(self.opening):
            return {self.opening[node.words]: Arc(_Called(node.words + 1), 1.0)}
        return self.inner.arcs(START)

    def chance_of_ending(self, node: Node) -> float:
        if not isinstance(node, _Called):
            return self.inner.chance_of_ending(node)
        return _CHANCE_OF_NO_COMMAND if node.words == len(self.opening) else 0.0

    def outline(self) -> "_WithOpening":
        return replace(self, inner=self.inner.outline())
