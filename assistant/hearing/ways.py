"""The words that may come next, and how far-fetched each is. Costs are in the unit of a log-probability."""

import math
from collections.abc import Iterable
from functools import cache, partial
from typing import NamedTuple

from assistant.language.expectation import Expectation
from assistant.language.first_names import first_names
from assistant.language.phrase_graph import ANY_WORD, START

OPENING = -1
"""The node before START, where an utterance begins."""
# After "..., nei,": a whole new command may follow, or one word that replaces another.
_CORRECTING, _CORRECTED = -2, -3

# Words that a search may take in without moving on in the graph. They give "ikke angrip goblinen" a path
# of its own, which means nothing and so can outbid the attack.
_NEGATIONS = ("ikke", "aldri")
_OPENINGS = ("hvis", "ingen", "kanskje", "etterpå", "tenk om", "hva om", "i går", "ja,", "ok,", "så")
_CORRECTION = ", nei,"
COMMA = ","

_COMMA_COST = 1.0
_NEGATION_COST = 2.5
_OPENING_COST = 3.5
_CORRECTION_COST = 5.0
_RARE_WORD_COST = 2.0
_COMMON_NAME_COST = 2.5
_NEW_WORD_COST = 3.0
# The more words there are to pick from, the less it proves that one of them fits.
_FORK_WEIGHT = 0.65


class Way(NamedTuple):
    word: str
    node: int
    cost: float


def joined(words: Iterable[str]) -> str:
    return " ".join(words).replace(" ,", ",").rstrip(",")


class Ways:
    def __init__(self, expectation: Expectation) -> None:
        self._graph = expectation.graph
        self._usual = expectation.usual_words
        self._ways: dict[int, list[Way]] = {_CORRECTED: []}

    def is_final(self, node: int) -> bool:
        return node == _CORRECTED or (node >= START and self._graph.is_final(node))

    def after(self, node: int) -> list[Way]:
        if node not in self._ways:
            self._ways[node] = self._find(node)
        return self._ways[node]

    def neighbours(self, text: str, place: int) -> dict[str, float]:
        """The phrases that have one word more than this one at `place`, or another word, with their costs."""
        words = text.split()
        before, found = words[:place], {}
        for rest in (words[place:], words[place + 1 :]):
            finishing = cache(partial(self._cost_of_finishing, rest))
            for node, so_far in self._walk({OPENING: 0.0}, before).items():
                for way in self.after(node):
                    if (
                        way.word not in (ANY_WORD, COMMA)
                        and (cost := so_far + way.cost + finishing(way.node)) < math.inf
                    ):
                        found[joined((*before, way.word, *rest))] = cost
        return found

    def _cost_of_finishing(self, words: list[str], node: int) -> float:
        ends = self._walk({node: 0.0}, words)
        return min((cost for end, cost in ends.items() if self.is_final(end)), default=math.inf)

    def _walk(self, costs: dict[int, float], words: list[str]) -> dict[int, float]:
        """From some nodes to those that the words lead to, each with its least cost."""
        for word in words:
            steps = [
                (cost + way.cost, way.node)
                for node, cost in costs.items()
                for way in self.after(node)
                if way.word == word
            ]
            costs = {node: cost for cost, node in sorted(steps, reverse=True)}
        return costs

    def _find(self, node: int) -> list[Way]:
        if node == OPENING:
            return [*self.after(START), *(Way(word, START, _OPENING_COST) for word in _OPENINGS)]
        if node == _CORRECTING:
            return [*self.after(START), *(Way(word, _CORRECTED, 0.0) for word in sorted(self._usual))]
        arcs = dict(self._graph.arcs(node))
        after_new_word = arcs.pop(ANY_WORD, None)
        usual = self._usual.intersection(arcs) or arcs.keys()
        fork = 0.0 if node == START else _FORK_WEIGHT * math.log(len(usual) + 1)
        ways = [Way(word, to, fork if word in usual else fork + _RARE_WORD_COST) for word, to in arcs.items()]
        ways += [Way(word, node, fork + _NEGATION_COST) for word in _NEGATIONS]
        if node != START:
            ways.append(Way(COMMA, node, _COMMA_COST))
        if self.is_final(node):
            ways.append(Way(_CORRECTION, _CORRECTING, _CORRECTION_COST))
        if after_new_word is not None:
            names = (name for name in first_names() if name not in arcs)
            ways += [Way(name, after_new_word, fork + _COMMON_NAME_COST) for name in names]
            ways.append(Way(ANY_WORD, after_new_word, fork + _NEW_WORD_COST))
        return ways
