import numpy as np
import pytest

from assistant.audio.samples import HEARING_RATE
from assistant.listening.endpointer import (
    LONG_WAIT,
    MAX_UTTERANCE_SECONDS,
    SHORT_WAIT,
    USUAL_WAIT,
    Ended,
    Endpointer,
    Paused,
    Started,
)
from tests.spoken import scene, spoken


def ends(samples, wait=USUAL_WAIT, block=1600):
    """Each utterance, with the time at which it was decided."""
    endpointer, found = Endpointer(), []
    for start in range(0, len(samples), block):
        for event in endpointer.feed(samples[start : start + block]):
            endpointer.end_after(wait)
            if isinstance(event, Ended):
                found.append((event, endpointer.now))
    return found


def test_the_pause_already_holds_the_whole_utterance():
    started, paused, ended = Endpointer().feed(scene(1, "magisk pil", 1))
    assert (type(started), type(paused), type(ended)) == (Started, Paused, Ended)
    assert ended.samples is paused.samples
    assert np.square(ended.samples).sum() == pytest.approx(np.square(spoken("magisk pil")).sum(), rel=1e-3)


def test_a_quick_quiet_word_is_kept_after_a_long_stillness():
    samples = scene(10, "to", 1) * 0.1
    samples += np.random.default_rng(0).normal(0, 0.0005, len(samples))
    assert len(ends(samples)) == 1


def test_noise_is_no_utterance():
    assert ends(np.random.default_rng(0).normal(0, 0.05, 3 * HEARING_RATE)) == []


def test_the_caller_decides_whether_a_hesitation_ends_it():
    samples = scene(0.5, "alven angriper", 1.1, "trollet", 2)
    assert len(ends(samples)) == 2
    assert len(ends(samples, LONG_WAIT)) == 1
    ended, decided = ends(samples, SHORT_WAIT)[0]
    assert decided - ended.speech_ended_at == pytest.approx(SHORT_WAIT, abs=0.04)


def test_the_size_of_the_blocks_does_not_matter():
    samples = scene(0.5, "magisk pil", 1)
    assert ends(samples, block=100)[0][1] == ends(samples, block=len(samples))[0][1]


def test_endless_talk_is_cut_and_every_piece_is_marked():
    found = [ended for ended, _ in ends(scene(*["vi snakker og snakker"] * 10, 1, "neste", 1))]
    assert [ended.overlong for ended in found] == [True, True, False]
    assert max(len(ended.samples) for ended in found) <= (MAX_UTTERANCE_SECONDS + 0.1) * HEARING_RATE


def test_finishing_gives_what_was_being_said_and_only_once():
    endpointer = Endpointer()
    list(endpointer.feed(scene(0.5, "magisk pil")))
    assert endpointer.finish() is not None
    assert endpointer.finish() is None
