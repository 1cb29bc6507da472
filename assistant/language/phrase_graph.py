"""All that can be said, as a graph that a recogniser walks one word at a time."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping
from typing import NamedTuple, Protocol

Node = Hashable
START: Node = ()
ANY_WORD = "*"
"""An arc that stands for one new word, such as a name."""


class Arc(NamedTuple):
    node: Node
    # That this word comes next.
    chance: float


class PhraseGraph(Protocol):
    """Deterministic, built lazily and possibly with cycles: walk it from START, never list it.

    Words are written as in running text: lower case, but names keep their capital, and numbers are words.
    """

    def __hash__(self) -> int: ...

    def arcs(self, node: Node) -> Mapping[str, Arc]: ...

    def chance_of_ending(self, node: Node) -> float:
        """Zero where no phrase is whole."""

    def outline(self) -> "PhraseGraph":
        """Small enough to walk whole: it leaves out what is seldom said, and its chances mean nothing."""


class PhraseList:
    """The graph of a fixed list of phrases, all equally likely."""

    def __init__(self, phrases: Iterable[str]) -> None:
        # A node is the words so far.
        self._whole = dict.fromkeys(tuple(phrase.split()) for phrase in phrases)
        self._onward: dict[Node, dict[str, Node]] = defaultdict(dict)
        self._phrases_through: Counter[Node] = Counter({START: len(self._whole)})
        for words in self._whole:
            for index, word in enumerate(words):
                self._onward[words[:index]][word] = words[: index + 1]
                self._phrases_through[words[: index + 1]] += 1

    def arcs(self, node: Node) -> Mapping[str, Arc]:
        through = self._phrases_through
        return {word: Arc(to, through[to] / through[node]) for word, to in self._onward[node].items()}

    def chance_of_ending(self, node: Node) -> float:
        return 1 / self._phrases_through[node] if node in self._whole else 0.0

    def outline(self) -> "PhraseList":
        return self
