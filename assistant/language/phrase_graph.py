"""All that can be said, as a graph that a recogniser walks one word at a time."""

from collections.abc import Iterable, Mapping
from typing import Protocol

START = 0
ANY_WORD = "*"
"""An arc that stands for one new word, such as a name."""


class PhraseGraph(Protocol):
    """Deterministic, built lazily and possibly with cycles: walk it from START, never list it.

    Words are written as in running text: lower case, but names keep their capital, and numbers are words.
    """

    def arcs(self, node: int) -> Mapping[str, int]: ...

    def is_final(self, node: int) -> bool: ...


class PhraseList:
    """The graph of a fixed list of phrases."""

    def __init__(self, phrases: Iterable[str]) -> None:
        self._arcs: list[dict[str, int]] = [{}]
        self._final: set[int] = set()
        for phrase in phrases:
            node = START
            for word in phrase.split():
                node = self._arcs[node].setdefault(word, len(self._arcs))
                if node == len(self._arcs):
                    self._arcs.append({})
            self._final.add(node)

    def arcs(self, node: int) -> Mapping[str, int]:
        return self._arcs[node]

    def is_final(self, node: int) -> bool:
        return node in self._final
