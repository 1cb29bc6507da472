"""Names the act of a line: a logistic regression, which script/fit_acts.py fits on example lines."""

import json
import math
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from operator import mul
from pathlib import Path
from zipfile import ZipFile

from assistant.files.places import MODELS
from assistant.language.acts import Label, Setting
from assistant.language.sounds import sounds_in

WEIGHTS = MODELS / "acts" / "weights.zip"

# A feature's rarity is stored in one byte, as a count of these.
RARITY_STEP = 1 / 16

# They stand in for words, so that "la X ligge" is learnt once. No word can be spelt like them.
OPTION, OTHER_OPTION, PERSON, ENEMY = PLACEHOLDERS = "{}", "<>", "@", "#"

# "Jaaa" and "neeei".
_DRAWN_OUT = re.compile(r"([aeiouyæøå])\1+")
_LETTER_RUNS = (2, 3, 4, 5)
_SHORT_LINE = 3
_LONG_LINE = 12
# How far from an option a word is still said of it.
_REACH = 4


def vector(words: Sequence[str], setting: Setting, rarity: Callable[[str], float]) -> dict[str, float]:
    """Each kind of feature weighs the same. What was never seen has its share, so an odd line says little."""
    words = [_DRAWN_OUT.sub(r"\1", word) for word in words]
    values: dict[str, float] = {}
    for features in (_letters(words), _sounds(words), _words(words, setting)):
        weights = {feature: rarity(feature) for feature in features}
        length = math.hypot(*weights.values())
        values |= {feature: weight / length for feature, weight in weights.items()}
    return values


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
    """It does without NumPy, which typed play would otherwise wait for."""

    def __init__(self, path: Path) -> None:
        with ZipFile(path) as stored:
            model = json.loads(stored.read("model.json"))
            features = stored.read("features").decode().split("\n")
            # The last is that of a feature which was never seen.
            self._rarities = stored.read("rarities")
            # A row for each feature, with a signed byte for each label.
            self._weights = memoryview(stored.read("weights")).cast("b")
        self.labels = tuple(map(Label.named, model["labels"]))
        self.examples_digest: str = model["examples_digest"]
        self._rows = {feature: row for row, feature in enumerate(features)}
        self._step, self._biases = model["step"], model["biases"]

    def classify(self, words: Sequence[str], setting: Setting) -> dict[Label, float]:
        """The probability of each label, were all acts equally common."""
        values = vector(words, setting, self._rarity)
        known = {self._rows[feature]: value for feature, value in values.items() if feature in self._rows}
        width = len(self.labels)
        columns = zip(*(self._weights[row * width : (row + 1) * width] for row in known), strict=True)
        sums = [sum(map(mul, column, known.values())) for column in columns] or [0.0] * width
        odds = [math.exp(each * self._step + bias) for each, bias in zip(sums, self._biases, strict=True)]
        total = sum(odds)
        return {label: each / total for label, each in zip(self.labels, odds, strict=True)}

    def _rarity(self, feature: str) -> float:
        return self._rarities[self._rows.get(feature, -1)] * RARITY_STEP


@cache
def load_classifier() -> Classifier:
    return Classifier(WEIGHTS)
