"""From evidence to a verdict: act, ask, or stay silent."""

from dataclasses import dataclass
from functools import cache

from assistant.files.places import MODELS
from assistant.files.yaml_file import Strict, load_yaml
from assistant.hearing.recogniser import Recognition, Verdict
from assistant.hearing.whisper.listener import Evidence
from assistant.language.expectation import Expectation

WEIGHTS_FILE = MODELS / "verdicts.yaml"

_COST_OF_A_WRONG_SOUND = 0.5
_RIVALS = 12
_UNFINISHED_LIKENESS = 0.6


class Scales(Strict):
    sure: float
    unsure: float
    weights: dict[str, float]


@dataclass(frozen=True)
class Case:
    """The best reading, and the signs for and against it."""

    text: str
    signs: dict[str, float]


@cache
def load_scales() -> Scales:
    return load_yaml(WEIGHTS_FILE, Scales)


def judge(evidence: Evidence, expectation: Expectation) -> Recognition:
    transcript = evidence.transcript.text
    best = max(evidence.phrases, key=lambda phrase: phrase.score, default=evidence.transcript)
    if expectation.meaning(transcript) is not None:
        return Recognition(Verdict.SURE, transcript, 0.9, transcript)
    if best.score > 3 and expectation.meaning(best.text) is not None:
        return Recognition(Verdict.SURE, best.text, 0.9, transcript)
    return Recognition(Verdict.NOTHING, None, 0.0, transcript)
