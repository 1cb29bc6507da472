"""Verdicts on made-up evidence, with the shipped weights."""

import math
from dataclasses import replace

import pytest

from assistant.hearing.phrases import Phrases
from assistant.hearing.recogniser import Verdict
from assistant.hearing.scales import load_scales
from assistant.hearing.whisper.evidence import Evidence, Kind, Phrase
from assistant.hearing.whisper.judge import judge
from assistant.table.live.wake_word import with_wake_word

EXPECTATION = Phrases(["angrip trollet", "magisk pil"]).expectation


def phrase(text, score, fluency=0.5, kind=Kind.WHOLE):
    words, cost = len(text.split()), 4.0
    gains = ((score + cost) / words,) * words
    return Phrase(text, tuple(range(words)), cost, kind, (words + 1) * math.log(fluency), gains, 0.0)


def verdict(*phrases, transcript):
    return judge(Evidence(list(phrases), transcript), EXPECTATION, load_scales()).verdict


@pytest.mark.parametrize(
    ("twin_score", "expected"), [(0, Verdict.SURE), (7.5, Verdict.UNSURE), (9, Verdict.NOTHING)]
)
def test_a_twin_that_fits_nearly_as_well_brings_a_question_and_a_better_one_silence(twin_score, expected):
    command, twin = phrase("angrip trollet", 8), phrase("angrip alt trollet", twin_score, kind=Kind.TWIN)
    assert verdict(command, twin, transcript=phrase("Angrip at trollet", 9)) is expected


@pytest.mark.parametrize(("fluency", "expected"), [(0.6, Verdict.NOTHING), (0.2, Verdict.SURE)])
def test_a_negation_in_the_transcript_stops_the_act_unless_it_is_gibberish(fluency, expected):
    transcript = phrase("Angrip ikke trollet", 12, fluency)
    assert verdict(phrase("angrip trollet", 8), transcript=transcript) is expected


@pytest.mark.parametrize(("mark", "text"), [(".", "Bordvenn, magisk pil"), ("?", "Portman, magisk pil?")])
def test_a_transcript_that_wins_is_given_as_the_grammar_spells_it_unless_it_asks(mark, text):
    skipping_a_name = replace(EXPECTATION, meaning=lambda text: EXPECTATION.meaning(text.split(",")[-1]))
    evidence = Evidence([phrase("Bordvenn, magisk pil", 8)], phrase(f"Portman, magisk pil{mark}", 20, 0.8))
    assert judge(evidence, with_wake_word(skipping_a_name, "Bordvenn"), load_scales()).text == text
