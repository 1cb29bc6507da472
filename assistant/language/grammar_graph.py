"""A grammar as a PhraseGraph, built only as far as someone walks it."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache

from assistant.language.grammar import Entry, Grammar
from assistant.language.lists import Lists
from assistant.language.phrase_graph import Arc, Node
from assistant.language.spoken_templates import Rest, SpokenTemplates
from assistant.language.vocabulary import Vocabulary

# Weights that are within about this factor count as equal, so that "Ola" and "Kari" lead to the same place.
_GRAIN = 1.6
# The whole graph is far too large to keep.
_REMEMBERED_PLACES = 400
# Enough for a round of a fight. Each takes about 6 MB.
_REMEMBERED_GRAPHS = 8


class GrammarGraph:
    def __init__(self, entries: Iterable[Entry], templates: SpokenTemplates, grain: float = _GRAIN) -> None:
        self._entries = [entry for entry in entries if not entry.secret]
        self._start = _Place({(entry.template,): entry.often for entry in self._entries}, templates, grain)

    def arcs(self, node: Node) -> Mapping[str, Arc]:
        return _arcs_from(node if isinstance(node, _Place) else self._start)

    def chance_of_ending(self, node: Node) -> float:
        return node.chance_of_ending if isinstance(node, _Place) else 0.0

    def outline(self) -> "GrammarGraph":
        return GrammarGraph(self._entries, self._start.templates.without_seldom(), math.inf)


@lru_cache(_REMEMBERED_GRAPHS)
def graph_of(grammar: Grammar, vocabulary: Vocabulary) -> GrammarGraph:
    return GrammarGraph(grammar.active(vocabulary), SpokenTemplates(Lists(vocabulary, ()), vocabulary.rare))


class _Place:
    """All that may remain after the words so far, each with its weight."""

    def __init__(self, rests: Mapping[Rest, float], templates: SpokenTemplates, grain: float) -> None:
        self.rests = rests
        self.templates = templates
        self.grain = grain

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Place) and (self.templates, self.rounded) == (
            other.templates,
            other.rounded,
        )

    def __hash__(self) -> int:
        return hash(self.rounded)

    @cached_property
    def rounded(self) -> frozenset[tuple[Rest, float]]:
        top = max(self.rests.values(), default=1.0)
        return frozenset(
            (rest, self.grain ** round(math.log(weight / top, self.grain)))
            for rest, weight in self.rests.items()
        )

    @cached_property
    def total(self) -> float:
        return math.fsum(weight for _, weight in self.rounded)

    @cached_property
    def chance_of_ending(self) -> float:
        passing = self.templates.chance_of_passing
        return math.fsum(weight * passing(rest) for rest, weight in self.rounded) / self.total


@lru_cache(_REMEMBERED_PLACES)
def _arcs_from(place: _Place) -> Mapping[str, Arc]:
    following: dict[str, dict[Rest, float]] = defaultdict(dict)
    for before, weight in place.rounded:
        for word, rest, chance in place.templates.first_words(before):
            rests = following[word]
            rests[rest] = rests.get(rest, 0.0) + weight * chance
    return {
        word: Arc(_Place(rests, place.templates, place.grain), math.fsum(rests.values()) / place.total)
        for word, rests in sorted(following.items())
    }
