"""A fitted logistic regression over named features. script/fitting.py writes its file."""

import json
import math
from collections.abc import Callable, Iterable
from operator import mul
from pathlib import Path
from zipfile import ZipFile

# A feature's rarity is stored in one byte, as a count of these.
RARITY_STEP = 1 / 16

Features = Iterable[Iterable[str]]
"""In groups, one for each kind of feature."""


def vector(groups: Features, rarity: Callable[[str], float]) -> dict[str, float]:
    """Each kind of feature weighs the same. What was never seen has its share, so an odd line says little."""
    values: dict[str, float] = {}
    for features in groups:
        weights = {feature: rarity(feature) for feature in features}
        length = math.hypot(*weights.values())
        values |= {feature: weight / length for feature, weight in weights.items()}
    return values


class Regression:
    """It does without NumPy, which typed play would otherwise wait for."""

    def __init__(self, path: Path) -> None:
        with ZipFile(path) as stored:
            model = json.loads(stored.read("model.json"))
            features = stored.read("features").decode().split("\n")
            # The last is that of a feature which was never seen.
            self._rarities = stored.read("rarities")
            # A row for each feature, with a signed byte for each label.
            self._weights = memoryview(stored.read("weights")).cast("b")
        self.labels: list[str] = model["labels"]
        self.examples_digest: str = model["examples_digest"]
        self._rows = {feature: row for row, feature in enumerate(features)}
        self._step, self._biases = model["step"], model["biases"]

    def chances(self, groups: Features) -> list[float]:
        """The probability of each of `labels`."""
        values = vector(groups, self._rarity)
        known = {self._rows[feature]: value for feature, value in values.items() if feature in self._rows}
        width = len(self.labels)
        columns = zip(*(self._weights[row * width : (row + 1) * width] for row in known), strict=True)
        sums = [sum(map(mul, column, known.values())) for column in columns] or [0.0] * width
        odds = [math.exp(each * self._step + bias) for each, bias in zip(sums, self._biases, strict=True)]
        total = sum(odds)
        return [each / total for each in odds]

    def _rarity(self, feature: str) -> float:
        return self._rarities[self._rows.get(feature, -1)] * RARITY_STEP
