"""Phrases in the grammar that sound like a rough transcript. "Polet vil gjenni og nippe" is near enough.

It is a beam search over places in the transcript, and counts in sounds.
"""

import math
from collections import Counter
from functools import cache
from operator import attrgetter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from assistant.hearing.word_graph import OPENING, Step, WordGraph
from assistant.language.phrase_graph import Node
from assistant.language.sounds import sounds_in

_LONGEST_WORD = 16
_LONGEST_TRANSCRIPT = 80
_BEAM_WIDTH = 8
_BEAM_REACH = 2.0
_PATHS_PER_NODE = 2
_WORDS_TRIED = 250
# Most paths that reach the end of the transcript are not whole phrases.
_WIDTH_AT_THE_END = 150
# What a unit of log-probability in the grammar is worth.
SOUNDS_PER_NAT = 0.36


class _Path(NamedTuple):
    cost: float
    steps: tuple[Step, ...]

    @property
    def node(self) -> Node:
        return self.steps[-1].node if self.steps else OPENING

    @property
    def wrong_sounds(self) -> float:
        return self.cost + SOUNDS_PER_NAT * sum(step.log_chance for step in self.steps)


_COST = attrgetter("cost")


class _Words:
    """The likeliest of the words that may come next."""

    def __init__(self, steps: list[Step]) -> None:
        self.steps = [step for step in steps[:_WORDS_TRIED] if sounds_in(step.word)]
        self._sounds = [sounds_in(step.word) for step in self.steps]
        self._costs = -SOUNDS_PER_NAT * np.array([step.log_chance for step in self.steps])

    def costs(self, stretches: list[str]) -> NDArray[np.float64]:
        """For each stretch of sounds and each word, how far-fetched it is that they are the same."""
        distances = process.cdist(stretches, self._sounds, scorer=Levenshtein.distance)
        return np.asarray(distances / 2 + self._costs)


def sounding_like(
    transcript: str, graph: WordGraph, count: int, within: float = math.inf
) -> list[tuple[Step, ...]]:
    """The nearest whole phrases first. `within` is a `distance` that they must be under."""
    heard = sounds_in(transcript)
    if not 0 < (length := len(heard) // 2) <= _LONGEST_TRANSCRIPT:
        return []
    reached: list[list[_Path]] = [[_Path(0.0, ())], *([] for _ in range(length))]
    words_after = cache(lambda node: _Words(graph.after(node)))
    for start in range(length):
        onward = [
            (path, words_after(path.node)) for path in _best(reached[start]) if path.wrong_sounds < within
        ]
        if not (steps := [(path, step) for path, words in onward for step in words.steps]):
            continue
        ends = range(start + 1, min(start + _LONGEST_WORD, length) + 1)
        stretches = [heard[2 * start : 2 * end] for end in ends]
        costs = np.hstack([path.cost + words.costs(stretches) for path, words in onward])
        for end, row in zip(ends, costs, strict=True):
            kept = min(_WIDTH_AT_THE_END if end == length else _BEAM_WIDTH, len(row))
            for index in np.argpartition(row, kept - 1)[:kept].tolist():
                path, step = steps[index]
                reached[end].append(_Path(row[index], (*path.steps, step)))
    whole = [
        path for path in sorted(reached[length], key=_COST)[:_WIDTH_AT_THE_END] if graph.is_final(path.node)
    ]
    whole.sort(key=lambda path: path.cost - SOUNDS_PER_NAT * graph.log_chance_of_ending(path.node))
    return list(dict.fromkeys(path.steps for path in whole))[:count]


def _best(paths: list[_Path]) -> list[_Path]:
    kept: dict[tuple[Step, ...], _Path] = {}
    crowd: Counter[Node] = Counter()
    ranked = sorted(paths, key=_COST)
    for path in ranked:
        if len(kept) == _BEAM_WIDTH or path.cost > ranked[0].cost + _BEAM_REACH:
            break
        if path.steps not in kept and crowd[path.node] < _PATHS_PER_NODE:
            crowd[path.node] += 1
            kept[path.steps] = path
    return list(kept.values())
