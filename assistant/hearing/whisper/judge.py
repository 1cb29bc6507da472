"""From evidence to a verdict: act, ask, or stay silent."""

import math

from assistant.hearing.recogniser import Recognition, Verdict
from assistant.hearing.scales import Scales
from assistant.hearing.sound_alike import likeness
from assistant.hearing.whisper.evidence import Evidence, Kind, Phrase
from assistant.hearing.whisper.signs import make_case, ranked
from assistant.language.expectation import Expectation

# Whisper makes "jeg har ikke" of much that it cannot make out, so a phrase that fits far better overrules it.
_OVERRULES_A_VETO = 1.0
# Below this fluency, a stray "ikke" or "sa" in the transcript says nothing.
_GIBBERISH = 0.35
_SAME_WORDS = 0.75
_UNFINISHED_LIKENESS = 0.5
# Waiting costs little, so half a command need not be as clear as one that is asked about.
_WORTH_WAITING_FOR = 0.2


def judge(evidence: Evidence, expectation: Expectation, scales: Scales) -> Recognition:
    transcript = evidence.transcript
    case = make_case(evidence, expectation)
    if case is None:
        return Recognition(Verdict.NOTHING, None, 0.0, transcript.text, _is_unfinished(evidence, expectation))
    if _is_vetoed(case.phrase, transcript, expectation):
        return Recognition(Verdict.NOTHING, None, 0.0, transcript.text)
    confidence = 1 / (1 + math.exp(-sum(scales.weights[name] * sign for name, sign in case.signs.items())))
    if confidence < scales.unsure:
        unfinished = confidence >= _WORTH_WAITING_FOR and not expectation.is_complete(case.phrase.text)
        return Recognition(Verdict.NOTHING, None, confidence, transcript.text, unfinished)
    is_sure = confidence >= scales.sure and case.margin >= scales.sure_margin
    text = _well_spelt(evidence, expectation) if case.phrase is transcript else case.phrase.text
    return Recognition(Verdict.SURE if is_sure else Verdict.UNSURE, text, confidence, transcript.text)


def _well_spelt(evidence: Evidence, expectation: Expectation) -> str:
    """The transcript as the grammar has it, if it does. "Portman, neste" would be without its wake word."""
    transcript = evidence.transcript.text
    # A question mark makes the table ask, and must be kept.
    phrases = [] if transcript.endswith("?") else ranked(evidence, expectation)[1:]
    for _, phrase in phrases:
        is_alike = phrase.kind is Kind.WHOLE and likeness(phrase.text, transcript) >= _SAME_WORDS
        if is_alike and expectation.meaning(phrase.text) == expectation.meaning(transcript):
            return phrase.text
    return transcript


def _is_vetoed(phrase: Phrase, transcript: Phrase, expectation: Expectation) -> bool:
    is_credible = transcript.fluency >= _GIBBERISH and transcript.score > phrase.score - _OVERRULES_A_VETO
    return is_credible and expectation.is_vetoed(transcript.text)


def _is_unfinished(evidence: Evidence, expectation: Expectation) -> bool:
    """Whether the best phrase, which means nothing, was really said and is how some command begins."""
    ranking = ranked(evidence, expectation)
    if not ranking or (best := ranking[0][1]).kind is Kind.TWIN or expectation.is_vetoed(best.text):
        return False
    return likeness(best.text, evidence.transcript.text) >= _UNFINISHED_LIKENESS
