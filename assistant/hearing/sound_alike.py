"""Phrases in the grammar that sound like a rough transcript. "Polet vil gjenni og nippe" is near enough."""

import math
import re
import unicodedata
from collections import Counter
from functools import cache, lru_cache
from itertools import islice
from operator import attrgetter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from assistant.hearing.ways import OPENING, Way, Ways, joined
from assistant.language.phrase_graph import Node
from assistant.language.words import keys_of

_SPELLINGS = (
    (r"^det$", "de"), (r"^og$", "o"), (r"^([jmds])eg$", r"\1ei"), (r"^(...+e)t$", r"\1"), (r"ig$", "i"),
    (r"^(tj|ch)|skj|sj|kj|sh|^s?k(?=[iy])", "c"), (r"^[hg]j", "j"), (r"^hv|w", "v"), ("th", "t"),
    ("x", "ks"), ("z", "s"), ("q", "k"), (r"(?<=[ln])d$", ""), ("ng", "n"), ("å", "o"), (r"(.)\1+", r"\1"),
)  # fmt: skip
_KIN = ("aæeøiyou", "ptkbdg", "mnlrj", "scfvh")
_KIND_OF = {letter: str(kind) for kind, letters in enumerate(_KIN) for letter in letters}

# Both in sounds.
_LONGEST_WORD = 16
_LONGEST_TRANSCRIPT = 80
_WIDTH = 8
_REACH = 2.0
_WORDS_TRIED = 250
_PATHS_PER_NODE = 2
# Most paths that reach the end of the transcript are not whole phrases.
_WIDTH_AT_THE_END = 150
_SOUNDS_PER_COST = 0.6


class _Path(NamedTuple):
    total: float
    words: tuple[str, ...]
    node: Node
    cost: float

    @property
    def wrong_sounds(self) -> float:
        return self.total - _SOUNDS_PER_COST * self.cost


_TOTAL = attrgetter("total")


class _Words:
    """The likeliest of the words that may come next."""

    def __init__(self, ways: list[Way]) -> None:
        self.ways = [way for way in ways[:_WORDS_TRIED] if _sounds(way.word)]
        self._sounds = [_sounds(way.word) for way in self.ways]
        self._costs = _SOUNDS_PER_COST * np.array([way.cost for way in self.ways])

    def fit(self, stretches: list[str]) -> NDArray[np.float64]:
        """For each stretch of sounds and each word, how far-fetched it is that they are the same."""
        return np.asarray(
            process.cdist(stretches, self._sounds, scorer=Levenshtein.distance) / 2 + self._costs
        )


def distance(one: str, other: str) -> float:
    """About how many sounds differ."""
    return Levenshtein.distance(_sounds(one), _sounds(other)) / 2


def likeness(one: str, other: str) -> float:
    """From 0 to 1."""
    return Levenshtein.normalized_similarity(_sounds(one), _sounds(other))


def count_sounds(text: str) -> int:
    return len(_sounds(text)) // 2


def sounding_like(transcript: str, ways: Ways, count: int, within: float = math.inf) -> dict[str, float]:
    """The nearest phrases first, each with its cost. `within` is a `distance` that they must be under.

    It is a beam search over places in the transcript.
    """
    heard, length = _sounds(transcript), count_sounds(transcript)
    if not 0 < length <= _LONGEST_TRANSCRIPT:
        return {}
    reached: list[list[_Path]] = [[_Path(0.0, (), OPENING, 0.0)], *([] for _ in range(length))]
    words_after = cache(lambda node: _Words(ways.after(node)))
    for start in range(length):
        paths = _best([path for path in reached[start] if path.wrong_sounds < within])
        onward = [words_after(path.node) for path in paths]
        steps = [(path, way) for path, words in zip(paths, onward, strict=True) for way in words.ways]
        if not steps:
            continue
        ends = range(start + 1, min(start + _LONGEST_WORD, length) + 1)
        stretches = [heard[2 * start : 2 * end] for end in ends]
        totals = np.hstack(
            [path.total + words.fit(stretches) for path, words in zip(paths, onward, strict=True)]
        )
        for end, row in zip(ends, totals, strict=True):
            kept = min(_WIDTH_AT_THE_END if end == length else _WIDTH, len(row))
            for index in np.argpartition(row, kept - 1)[:kept].tolist():
                path, way = steps[index]
                reached[end].append(
                    _Path(row[index], (*path.words, way.word), way.node, path.cost + way.cost)
                )
    return dict(islice(_finished(reached[length], ways).items(), count))


def _finished(paths: list[_Path], ways: Ways) -> dict[str, float]:
    """The whole phrases among the paths, nearest first, with their costs."""
    ends = [(path, ways.cost_of_ending(path.node)) for path in sorted(paths, key=_TOTAL)[:_WIDTH_AT_THE_END]]
    found: dict[str, float] = {}
    for path, ending in sorted(ends, key=lambda end: end[0].total + _SOUNDS_PER_COST * end[1]):
        if ending < np.inf:
            found.setdefault(joined(path.words), path.cost + ending)
    return found


def _best(paths: list[_Path]) -> list[_Path]:
    kept: dict[tuple[tuple[str, ...], Node], _Path] = {}
    crowd: Counter[Node] = Counter()
    ranked = sorted(paths, key=_TOTAL)
    for path in ranked:
        if len(kept) == _WIDTH or path.total > ranked[0].total + _REACH:
            break
        if (path.words, path.node) not in kept and crowd[path.node] < _PATHS_PER_NODE:
            crowd[path.node] += 1
            kept[path.words, path.node] = path
    return list(kept.values())


@lru_cache(maxsize=30_000)
def _sounds(text: str) -> str:
    """Two characters for each sound, its kind and itself, so that b for p is only half a mistake."""
    return "".join(map(_word_sounds, keys_of(text)))


@lru_cache(maxsize=30_000)
def _word_sounds(word: str) -> str:
    for spelling, sound in _SPELLINGS:
        word = re.sub(spelling, sound, word)
    # Other scripts may pack a whole syllable into one character.
    return "".join(_KIND_OF.get(letter, letter) + letter for letter in unicodedata.normalize("NFD", word))
