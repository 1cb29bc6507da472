"""The weights and thresholds that turn signs into a verdict."""

from functools import cache

from assistant.files.places import MODELS
from assistant.files.yaml_file import Strict, load_yaml


class Scales(Strict):
    sure: float
    sure_margin: float
    unsure: float
    weights: dict[str, float]


@cache
def load_scales() -> Scales:
    return load_yaml(MODELS / "verdicts.yaml", Scales)
