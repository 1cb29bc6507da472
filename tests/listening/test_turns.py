import numpy as np
import pytest

from assistant.audio.samples import HEARING_RATE
from assistant.listening.endpointer import FRAME, LONG_WAIT, SHORT_WAIT
from assistant.listening.turns import Judgement, TurnTaker
from tests.spoken import scene


def taker(silence_timeout, judged):
    def judge(segment):
        judged.append(segment)
        return Judgement(f"judgement {len(judged)}", silence_timeout)

    return TurnTaker(judge)


def feed(turns, samples, block=FRAME):
    return [
        turn for start in range(0, len(samples), block) for turn in turns.feed(samples[start : start + block])
    ]


def test_recognition_is_done_once_and_before_the_wait_is_over():
    judged = []
    turns = taker(SHORT_WAIT, judged)
    (turn,) = feed(turns, scene(0.5, "goblinen angriper", 1.0))
    assert judged == [turn.segment]
    assert (turn.segment.end - turn.segment.speech_end) / HEARING_RATE < 0.2
    assert (turn.decided - turn.segment.speech_end) / HEARING_RATE == pytest.approx(SHORT_WAIT, abs=0.04)


@pytest.mark.parametrize(("silence_timeout", "utterances"), [(SHORT_WAIT, 2), (LONG_WAIT, 1)])
def test_a_recording_is_cut_exactly_as_the_microphone_would_be(silence_timeout, utterances):
    sound = scene(0.5, "alven angriper", 0.9, "goblinen", 2.0)
    cuts = [
        [(turn.segment.start, turn.decided) for turn in feed(taker(silence_timeout, []), sound, block)]
        for block in (160, FRAME, len(sound))
    ]
    assert cuts[0] == cuts[1] == cuts[2]
    assert len(cuts[0]) == utterances


def test_speech_whose_beginning_was_lost_is_not_whole_but_the_next_is():
    turns = taker(SHORT_WAIT, [])
    sound = scene(0.5, "ikke angrip goblinen", 1.0, "angrip trollet", 1.0)
    before, after = np.split(sound, [HEARING_RATE])
    assert not feed(turns, before)
    turns.note_gap()
    assert [turn.segment.is_whole for turn in feed(turns, after)] == [False, True]
