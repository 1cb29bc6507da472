from unittest.mock import Mock

import numpy as np
import pytest

from assistant.telling.speakable.phrases import ELLIPSIS_PAUSE, HEADING_PAUSE, SENTENCE_PAUSE
from assistant.voice.narrator import Narrator


def silences(sound):
    """Seconds of quiet before, at most within, and after the speech."""
    audible = np.flatnonzero(np.abs(sound.samples) > 0.01)
    return np.array([audible[0], np.diff(audible).max(), len(sound.samples) - audible[-1]]) / sound.rate


@pytest.mark.parametrize(
    ("sentence", "pause"), [("Alven løper.", SENTENCE_PAUSE), ("## Alven", HEADING_PAUSE)]
)
def test_speech_starts_at_once_and_ends_with_its_pause(system_voice, sentence, pause):
    before, _, after = silences(Narrator(system_voice).say(sentence))
    assert before < 0.03
    assert after == pytest.approx(pause, abs=0.06)


def test_an_ellipsis_is_heard(system_voice):
    assert silences(Narrator(system_voice).say("Det er … en alv."))[1] >= ELLIPSIS_PAUSE


def test_nothing_to_pronounce_is_a_pause(system_voice):
    sound = Narrator(system_voice).say("* * *")
    assert sound.seconds > 0 and not sound.samples.any()


def test_the_first_part_is_ready_before_the_rest_is_made(system_voice):
    counted = Mock(wraps=system_voice)
    parts = Narrator(counted).parts("Kari, du må få 3 eller mer.")
    next(parts)
    assert counted.render.call_count == 1
    list(parts)
    assert [call.args[0] for call in counted.render.call_args_list] == ["Kari,", "du må få tre eller mer."]


def test_the_cache_keeps_what_was_used_last_and_no_more(system_voice):
    counted = Mock(wraps=system_voice)
    one = Narrator(system_voice).say("Alven løper.").samples.nbytes
    narrator = Narrator(counted, cache_bytes=2 * one)
    for sentence in (
        "Alven løper.",
        "Ulven løper.",
        "Alven løper.",
        "Elgen løper.",
        "Alven løper.",
        "Ulven løper.",
    ):
        narrator.say(sentence)
    assert [call.args[0][:5] for call in counted.render.call_args_list] == [
        "Alven",
        "Ulven",
        "Elgen",
        "Ulven",
    ]
