"""The best reading of some evidence, and the signs for and against it. models/verdicts.yaml explains each."""

import math
import re
from collections.abc import Hashable
from dataclasses import dataclass

from assistant.hearing.sound_alike import distance
from assistant.hearing.whisper.listener import Evidence
from assistant.hearing.whisper.scorer import Phrase
from assistant.hearing.whisper.search import REACH
from assistant.language.expectation import Expectation

_COST_OF_A_WRONG_SOUND = 0.5
# The transcript follows the sound freely, so it scores well even when it is gibberish.
_TRANSCRIPT_DOUBT_WEIGHT = 0.8
_LEAST_FLUENCY = 0.5
# The grammar lets "vil angriper" pass, but nobody says it. If it fits best, something else was said.
_WRONG_TENSE = re.compile(r"\b(vil|skal|kan|må|å)( jeg| vi| du)? [a-zæøå]{2,}[eå]r\b")
_COST_OF_A_WRONG_TENSE = 4.0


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
    # Each sign is held within the range that the weights were fitted on.
    signs = {
        "always": 1.0,
        "score": _within(best.score, -6, 8),
        "unusual": min(best.cost, 12),
        "margin": margin,
        "weak_words": max(sum(min(gain, 0) for gain in best.word_gains), -8),
        "ending": max(best.ending, -6),
        "wrong_sounds": min(distance(best.text, transcript.text), 12),
        "contradicted": 0.0 if expectation.meaning(transcript.text) == meaning else _fluency(transcript),
        "answer": float(expectation.is_answer(best.text)),
    }
    return Case(best, margin, signs)


def ranked(evidence: Evidence, expectation: Expectation) -> list[tuple[float, Phrase]]:
    transcript = evidence.transcript
    ranking = [(phrase.score - _doubts(phrase, transcript), phrase) for phrase in evidence.phrases]
    if _fluency(transcript) >= _LEAST_FLUENCY and expectation.meaning(transcript.text) is not None:
        rank = transcript.score + _TRANSCRIPT_DOUBT_WEIGHT * transcript.heard
        ranking.append((rank, transcript))
    return sorted(ranking, key=lambda pair: -pair[0])


def _meaning(phrase: Phrase, expectation: Expectation) -> Hashable | None:
    return None if _WRONG_TENSE.search(phrase.text) else expectation.meaning(phrase.text)


def _doubts(phrase: Phrase, transcript: Phrase) -> float:
    tense = _COST_OF_A_WRONG_TENSE if _WRONG_TENSE.search(phrase.text) else 0.0
    return tense + _COST_OF_A_WRONG_SOUND * distance(phrase.text, transcript.text)


def _fluency(phrase: Phrase) -> float:
    """The mean probability of its tokens, its ending among them."""
    return math.exp(phrase.heard / (len(phrase.run) + 1))


def _within(value: float, low: float, high: float) -> float:
    return max(low, min(high, value))
