"""From what a search found to probabilities. docs/recognition.md explains the formula."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Levenshtein

from assistant.dialogue.expectation import Expectation
from assistant.dialogue.meaning import Recognition
from assistant.files.places import MODELS
from assistant.files.yaml_file import Strict, load_yaml
from assistant.hearing.hypothesis import Hypothesis, Transcript
from assistant.language.sounds import sounds_in

Numbers = NDArray[np.float64]

WORD_FEATURES = ("word", "heard", "prior", "expected", "sounds", "wrong_sounds", "log_words")
TRANSCRIPT_FEATURES = ("always", "heard", "heard_a_token")

# Reading a text takes a few milliseconds, which the far-fetched are not worth.
_NEGLIGIBLE = 0.003


class Calibration(Strict):
    """Weights by feature. models/calibration.yaml explains each group."""

    score: dict[str, float]
    borne_out: dict[str, float]
    free_score: dict[str, float]
    free_borne_out: dict[str, float]


class Evidence(NamedTuple):
    """Any axes in front of these hold several utterances, padded with zeros."""

    # [hypotheses, words, WORD_FEATURES]
    words: Numbers
    # [TRANSCRIPT_FEATURES]
    transcript: Numbers


@cache
def load_calibration() -> Calibration:
    return load_yaml(MODELS / "calibration.yaml", Calibration)


def weigh(hypotheses: Sequence[Hypothesis], transcript: Transcript, expectation: Expectation) -> Recognition:
    each, free = probabilities(evidence_of(hypotheses, transcript), load_calibration())
    weighed = list(zip(hypotheses, each.tolist(), strict=False))
    wordings = [(hypothesis.text, chance) for hypothesis, chance in weighed if hypothesis.is_whole]
    wordings.append((transcript.text, float(free)))
    heard = expectation.spoken((wording for wording in wordings if wording[1] > _NEGLIGIBLE), transcript.text)
    unfinished = sum(chance for hypothesis, chance in weighed if not hypothesis.is_whole)
    return replace(heard, unfinished=unfinished)


def probabilities(evidence: Evidence, calibration: Calibration) -> tuple[Numbers, Numbers]:
    """That each hypothesis is what was said, and that the free transcript is."""
    words, transcript = evidence
    is_word = words[..., 0] > 0
    scores = (words @ _vector(calibration.score, WORD_FEATURES)).sum(axis=-1)
    scores = np.where(is_word[..., 0], scores, -np.inf)
    free_score = transcript @ _vector(calibration.free_score, TRANSCRIPT_FEATURES)
    total = np.logaddexp(np.logaddexp.reduce(scores, axis=-1), free_score)
    # A product, so that one word that was not said counts against its phrase however long the rest is.
    borne_out = (_log_sigmoid(words @ _vector(calibration.borne_out, WORD_FEATURES)) * is_word).sum(axis=-1)
    each = np.exp(scores - total[..., None] + borne_out)
    trust = np.exp(_log_sigmoid(transcript @ _vector(calibration.free_borne_out, TRANSCRIPT_FEATURES)))
    return each, (1 - each.sum(axis=-1)) * trust


def evidence_of(hypotheses: Sequence[Hypothesis], transcript: Transcript) -> Evidence:
    longest = max((len(hypothesis.words) for hypothesis in hypotheses), default=1)
    words = np.zeros((max(len(hypotheses), 1), longest, len(WORD_FEATURES)))
    for rows, hypothesis in zip(words, hypotheses, strict=False):
        sounds = [sounds_in(word.text) for word in hypothesis.words]
        wrong = _wrong_sounds(sounds, sounds_in(transcript.text))
        for place, word in enumerate(hypothesis.words):
            counts = len(sounds[place]) / 2, wrong[place], np.log(len(sounds))
            rows[place] = 1, word.heard, word.prior, word.expected, *counts
    return Evidence(words, np.array([1, transcript.heard, transcript.heard / max(transcript.tokens, 1)]))


def _wrong_sounds(words: list[str], transcript: str) -> Numbers:
    """How many sounds differ in each word. Those after the last count against the ending."""
    ends = list(accumulate(map(len, words[:-1])))
    places = [edit.src_pos for edit in Levenshtein.editops("".join(words), transcript)]
    return np.bincount(np.searchsorted(ends, places, side="right"), minlength=len(words)) / 2


def _vector(weights: dict[str, float], features: tuple[str, ...]) -> Numbers:
    return np.array([weights.get(feature, 0.0) for feature in features])


def _log_sigmoid(values: Numbers) -> Numbers:
    return np.asarray(-np.logaddexp(0, -values))
