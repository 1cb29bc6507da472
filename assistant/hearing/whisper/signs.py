"""The best reading of some evidence, and the signs for and against it. models/verdicts.yaml explains each."""

import math
from collections.abc import Hashable
from dataclasses import dataclass

from assistant.hearing.sound_alike import count_sounds, likeness
from assistant.hearing.whisper.evidence import Evidence, Kind, Phrase, merit
from assistant.hearing.whisper.search import REACH
from assistant.language.expectation import Expectation

# The transcript follows the sound freely, so it scores well even when it is gibberish.
_TRANSCRIPT_DOUBT_WEIGHT = 0.8
_LEAST_FLUENCY = 0.6
# Beyond this, more score says less and less: it mostly means that the phrase is long.
_TELLING_SCORE = 3.0


@dataclass(frozen=True)
class Case:
    phrase: Phrase
    # How far ahead it is of the best phrase that means something else, or nothing.
    margin: float
    signs: dict[str, float]


def make_case(evidence: Evidence, expectation: Expectation) -> Case | None:
    """None when the best phrase means nothing."""
    ranking = ranked(evidence, expectation)
    if not ranking or (meaning := _meaning(ranking[0][1], expectation)) is None:
        return None
    (rank, best), transcript = ranking[0], evidence.transcript
    rivals = (other for other, phrase in ranking[1:] if _meaning(phrase, expectation) != meaning)
    margin = min(rank - next(rivals, -math.inf), REACH)
    twins = (phrase for phrase in evidence.phrases if phrase.kind is Kind.TWIN)
    # Each sign is held within the range that the weights were fitted on.
    signs = {
        "always": 1.0,
        "score": math.asinh(_within(best.score, -6, 30) / _TELLING_SCORE),
        "unusual": min(best.cost, 12),
        "margin": margin,
        "twin_margin": min((REACH, *(best.score - twin.score for twin in twins))),
        "weak_words": max(sum(min(gain, 0) for gain in best.word_gains), -8) / len(best.word_gains),
        "ending": max(best.ending, -6),
        "likeness": likeness(best.text, transcript.text),
        "fuller": _within(count_sounds(best.text) - count_sounds(transcript.text), 0, 8),
        "less_fluent": transcript.fluency - best.fluency,
    }
    return Case(best, margin, signs)


def ranked(evidence: Evidence, expectation: Expectation) -> list[tuple[float, Phrase]]:
    transcript = evidence.transcript
    ranking = [(merit(phrase, transcript.text), phrase) for phrase in evidence.phrases]
    if transcript.fluency >= _LEAST_FLUENCY and expectation.meaning(transcript.text) is not None:
        rank = transcript.score + _TRANSCRIPT_DOUBT_WEIGHT * transcript.heard
        ranking.append((rank, transcript))
    return sorted(ranking, key=lambda pair: -pair[0])


def _meaning(phrase: Phrase, expectation: Expectation) -> Hashable | None:
    return None if phrase.kind is Kind.TWIN else expectation.meaning(phrase.text)


def _within(value: float, low: float, high: float) -> float:
    return max(low, min(high, value))
