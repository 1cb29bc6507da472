"""The wake word, in the same breath as the command."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from rapidfuzz import fuzz

from assistant.language.expectation import Expectation
from assistant.language.phrase_graph import START, Arc, Node, PhraseGraph

_CALLED = "the wake word alone"
_CHANCE_OF_NO_COMMAND = 0.2
_SOUNDS_ALIKE = 85
# A transcript may cut the word in pieces: "Bord venn".
_EXTRA_PIECES = 1
_GREETINGS = frozenset({"hei", "du", "ok", "okei", "ja", "nei", "og", "så", "eh"})
_WORD = re.compile(r"\w+")
_SPELLINGS = ((r"(?<=[rln])d", ""), ("å", "o"), ("[æä]", "e"), ("w", "v"), ("c", "k"), (r"(.)\1+", r"\1"))


def after_wake_word(text: str, wake_word: str) -> str | None:
    """What follows the wake word, or None if the text does not begin with it."""
    words = list(_WORD.finditer(text))
    wanted = _as_it_sounds(wake_word)
    best_score, rest = 0.0, None
    for first in (0, 1) if words and words[0][0].casefold() in _GREETINGS else (0,):
        for last in words[first : first + len(wake_word.split()) + _EXTRA_PIECES]:
            said = _as_it_sounds(text[words[first].start() : last.end()])
            if (score := fuzz.ratio(said, wanted, score_cutoff=_SOUNDS_ALIKE)) > best_score:
                best_score, rest = score, text[last.end() :].lstrip(" ,.!?:;-")
    return rest


@lru_cache(maxsize=16)
def allowing_wake_word(expectation: Expectation, wake_word: str) -> Expectation:
    """A transcript may begin with the wake word, but the search does not look for it."""

    def command_in(text: str) -> str:
        return after_wake_word(text, wake_word) or text

    return replace(
        expectation,
        meaning=lambda text: expectation.meaning(command_in(text)),
        is_vetoed=lambda text: expectation.is_vetoed(command_in(text)),
        is_complete=lambda text: expectation.is_complete(command_in(text)),
    )


@lru_cache(maxsize=16)
def with_wake_word(expectation: Expectation, wake_word: str) -> Expectation:
    """The wake word alone, and every command with or without it.

    Were the word required, the search would have to hear it in commands that were not meant for us.
    """
    allowing = allowing_wake_word(expectation, wake_word)
    return replace(
        allowing,
        graph=_WithOpening(expectation.graph, wake_word.split()),
        meaning=lambda text: _CALLED if after_wake_word(text, wake_word) == "" else allowing.meaning(text),
    )


@dataclass(frozen=True)
class _Called:
    # How many words of the opening have been said.
    words: int


@dataclass(frozen=True)
class _WithOpening:
    inner: PhraseGraph
    opening: list[str]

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


def _as_it_sounds(text: str) -> str:
    letters = "".join(_WORD.findall(text.casefold()))
    for spelling, sound in _SPELLINGS:
        letters = re.sub(spelling, sound, letters)
    return letters
