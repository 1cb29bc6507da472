"""Names the act of a line: a logistic regression, which script/fit_acts.py fits on example lines."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path

from assistant.files.places import MODELS
from assistant.language.acts import Label, Setting
from assistant.language.regression import Features, Regression
from assistant.language.sounds import sounds_in

WEIGHTS = MODELS / "acts" / "weights.zip"

# They stand in for words, so that "la X ligge" is learnt once. No word can be spelt like them.
OPTION, OTHER_OPTION, PERSON, ENEMY = PLACEHOLDERS = "{}", "<>", "@", "#"

# "Jaaa" and "neeei".
_DRAWN_OUT = re.compile(r"([aeiouyæøå])\1+")
_LETTER_RUNS = (2, 3, 4, 5)
_SHORT_LINE = 3
_LONG_LINE = 12
# How far from an option a word is still said of it.
_REACH = 4


def features(words: Sequence[str], setting: Setting) -> Features:
    words = [_DRAWN_OUT.sub(r"\1", word) for word in words]
    return _letters(words), _sounds(words), _words(words, setting)


def _letters(words: Sequence[str]) -> Iterator[str]:
    for padded in (f" {word} " for word in words if word not in PLACEHOLDERS):
        for size in _LETTER_RUNS:
            yield from (padded[start : start + size] for start in range(len(padded) - size + 1))


def _sounds(words: Sequence[str]) -> Iterator[str]:
    """By kinds of sound alone, which often survive a mishearing."""
    kinds = ["^", *(word if word in PLACEHOLDERS else sounds_in(word)[::2] for word in words), "$"]
    yield from (f"sound={word}" for word in kinds[1:-1])
    yield from (f"sounds={one} {other}" for one, other in pairwise(kinds))


def _words(words: Sequence[str], setting: Setting) -> Iterator[str]:
    yield f"length={min(len(words), _LONG_LINE)}"
    yield from (f"word={word}" for word in words)
    yield from (f"pair={one} {other}" for one, other in pairwise(("^", *words, "$")))
    yield f"opening={' '.join(words[:2])}"
    yield f"{setting}^{''.join(words[:1])}"
    yield from (f"{setting}={word}" for word in words if len(words) <= _SHORT_LINE or word in PLACEHOLDERS)
    for place in (place for place, word in enumerate(words) if word in (OPTION, OTHER_OPTION)):
        for side, near in (("before", words[:place][::-1]), ("after", words[place + 1 :])):
            for word in near[:_REACH]:
                yield f"{side}{words[place]}={word}"
                if word in (OPTION, OTHER_OPTION):
                    break


class Classifier:
    def __init__(self, path: Path) -> None:
        self._regression = Regression(path)
        self.labels = tuple(map(Label.named, self._regression.labels))
        self.examples_digest = self._regression.examples_digest

    def classify(self, words: Sequence[str], setting: Setting) -> dict[Label, float]:
        """The probability of each label, were all acts equally common."""
        return dict(zip(self.labels, self._regression.chances(features(words, setting)), strict=True))


@cache
def load_classifier() -> Classifier:
    return Classifier(WEIGHTS)
