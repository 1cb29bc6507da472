import pytest

from assistant.dialogue.phrases import Phrases
from assistant.dialogue.policy import decide
from assistant.hearing.hypothesis import Hypothesis, Transcript, Word
from assistant.hearing.scoring import weigh

LONG = "personen hoppet ned fra det høye taket i byen"


def heard_as(text, is_whole=True, **badly):
    """Every word is heard clearly, but for those that are given another log-probability."""
    words = [Word(word, badly.get(word, -0.3), -7.0, -0.5) for word in text.split()]
    return Hypothesis((*words, Word("", -0.1, 0.0, 0.0)), is_whole)


def weighed(hypotheses, transcript, listed):
    tokens = len(transcript.split())
    return weigh(hypotheses, Transcript(transcript, -0.3 * tokens, tokens), Phrases(listed).expectation)


def test_one_word_that_was_not_said_sinks_its_phrase_however_long_the_rest_is():
    assert decide(weighed([heard_as(LONG)], LONG, [LONG])).command
    assert not decide(
        weighed([heard_as(LONG, personen=-14)], LONG.replace("personen", "katta"), [LONG])
    ).command


def test_probabilities_add_up_with_no_command_and_half_a_phrase_is_none():
    found = [
        heard_as("magisk pil", pil=-6),
        heard_as("magisk lys", lys=-6),
        heard_as("magisk", is_whole=False),
    ]
    heard = weighed(found, "Magisk", ["magisk pil", "magisk lys"])
    assert [each.text for each in heard.candidates] == ["magisk pil", "magisk lys"]
    assert 0 < heard.unfinished <= heard.no_command < 1


@pytest.mark.parametrize(("transcript", "is_found"), [("Magisk pil.", True), ("", False)])
def test_the_transcript_alone_can_be_a_command(transcript, is_found):
    assert bool(weighed([], transcript, ["magisk pil"]).candidates) == is_found
