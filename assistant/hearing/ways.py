"""The words that may come next, and how far-fetched each is. Costs are in the unit of a log-probability."""

import math
from collections.abc import Iterable
from functools import cache, lru_cache, partial
from typing import NamedTuple

from assistant.hearing.listening_words import listening_words
from assistant.language.expectation import Expectation
from assistant.language.first_names import first_names
from assistant.language.phrase_graph import ANY_WORD, START, Node

OPENING: Node = "opening"
"""The node before START, where an utterance begins."""
# After "..., nei,": a whole new command may follow, or one word that replaces another.
_CORRECTING, _CORRECTED = "correcting", "corrected"

_CORRECTION = ", nei,"
COMMA = ","

_REMEMBERED_NODES = 150
_NEIGHBOURS_TRIED = 50

_COMMA_COST = 1.0
_NEGATION_COST = 3.5
_DOUBT_COST = 2.5
_FILLER_COST = 3.5
_CORRECTION_COST = 4.5
_NEW_WORD_SHARE = 0.3
# How much the grammar's chances count beside the sound.
_GRAMMAR_WEIGHT = 0.6


class Way(NamedTuple):
    word: str
    node: Node
    cost: float


def joined(words: Iterable[str]) -> str:
    return " ".join(words).replace(" ,", ",").rstrip(",")


class Ways:
    def __init__(self, expectation: Expectation) -> None:
        self._graph = expectation.graph
        self.after = lru_cache(_REMEMBERED_NODES)(self._cheapest_first)

    def is_final(self, node: Node) -> bool:
        return self.cost_of_ending(node) < math.inf

    def cost_of_ending(self, node: Node) -> float:
        if node in (OPENING, _CORRECTING, _CORRECTED):
            return 0.0 if node == _CORRECTED else math.inf
        return _cost(self._graph.chance_of_ending(node))

    def neighbours(self, text: str, place: int) -> dict[str, float]:
        """The phrases that have one word more than this one at `place`, or another word, with their costs."""
        words = text.replace(COMMA, "").split()
        before, found = words[:place], {}
        for rest in (words[place:], words[place + 1 :]):
            finishing = cache(partial(self._cost_of_finishing, rest))
            for node, so_far in self._walk({OPENING: 0.0}, before).items():
                for way in self.after(node)[:_NEIGHBOURS_TRIED]:
                    if (
                        way.word not in (ANY_WORD, COMMA)
                        and (cost := so_far + way.cost + finishing(way.node)) < math.inf
                    ):
                        found[joined((*before, way.word, *rest))] = cost
        return found

    def _cost_of_finishing(self, words: list[str], node: Node) -> float:
        ends = self._walk({node: 0.0}, words)
        return min((cost + self.cost_of_ending(end) for end, cost in ends.items()), default=math.inf)

    def _walk(self, costs: dict[Node, float], words: list[str]) -> dict[Node, float]:
        """From some nodes to those that the words lead to, each with its least cost."""
        for word in words:
            steps = [
                (cost + way.cost, way.node)
                for node, cost in costs.items()
                for way in self.after(node)
                if way.word == word
            ]
            costs = {node: cost for cost, node in sorted(steps, key=lambda step: -step[0])}
        return costs

    def _cheapest_first(self, node: Node) -> list[Way]:
        return sorted(self._find(node), key=lambda way: way.cost)

    def _find(self, node: Node) -> list[Way]:
        asides = listening_words()
        if node == _CORRECTED:
            return []
        if node == OPENING:
            doubts = (Way(word, START, _DOUBT_COST) for word in asides.doubts)
            return [*self.after(START), *doubts, *(Way(word, START, _FILLER_COST) for word in asides.fillers)]
        if node == _CORRECTING:
            ways = self.after(START)
            return [*ways, *(way._replace(node=_CORRECTED) for way in ways if way.word != ANY_WORD)]
        arcs = dict(self._graph.arcs(node))
        new_word = arcs.pop(ANY_WORD, None)
        ways = [Way(word, arc.node, _cost(arc.chance)) for word, arc in arcs.items()]
        # "Ikke angrip goblinen" gets a path of its own, which means nothing and so can outbid the attack.
        ways += [Way(word, node, _NEGATION_COST) for word in asides.negations]
        if node != START:
            ways.append(Way(COMMA, node, _COMMA_COST))
        if self.is_final(node):
            ways.append(Way(_CORRECTION, _CORRECTING, _CORRECTION_COST))
        if new_word:
            each_name = _cost(new_word.chance * (1 - _NEW_WORD_SHARE) / len(first_names()))
            ways += [Way(name, new_word.node, each_name) for name in first_names() if name not in arcs]
            ways.append(Way(ANY_WORD, new_word.node, _cost(new_word.chance * _NEW_WORD_SHARE)))
        return ways


def _cost(chance: float) -> float:
    # Rounded, so that equal chances stay equal whatever order they were summed in.
    return round(-_GRAMMAR_WEIGHT * math.log(chance), 6) if chance else math.inf
