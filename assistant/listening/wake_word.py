"""Listening for the wake word, in the same breath as the command."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from assistant.language.command import Command
from assistant.language.expectation import Expectation, Meaning
from assistant.language.phrase_graph import START, Arc, Node, PhraseGraph
from assistant.language.wake_word import after_wake_word
from assistant.listening.situation import Situation

CALL = Command("call")
"""The wake word alone."""

_CHANCE_OF_NO_COMMAND = 0.2


def listening_for(situation: Situation) -> Expectation:
    return with_wake_word(situation.expectation, situation.wake_word, situation.mode == "wake")


def with_wake_word(expectation: Expectation, wake_word: str, is_needed: bool = True) -> Expectation:
    """Every command with or without it. Where it is not needed, only a transcript may have it.

    Were the word required, the search would have to hear it in commands that were not meant for us.
    """

    def meaning(text: str) -> Meaning | None:
        if (rest := after_wake_word(text, wake_word)) is None:
            return expectation.meaning(text)
        if not rest:
            return Meaning(CALL, is_addressed=True) if is_needed else None
        found = expectation.meaning(rest)
        return found and replace(found, is_addressed=is_needed)

    graph = _WithOpening(expectation.graph, tuple(wake_word.split())) if is_needed else expectation.graph
    return replace(expectation, graph=graph, meaning=meaning)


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
