import numpy as np
import pytest

from assistant.audio.cues import cue_sound
from assistant.audio.player import Player
from assistant.audio.samples import Sound

RATE = 48_000


def steady(level, frames, rate=RATE):
    return Sound(np.full(frames, level, np.float32), rate)


@pytest.fixture
def player():
    player = Player()
    player.connect(RATE)
    return player


def test_sounds_follow_each_other_with_no_gap_and_marks_fall_between_them(player):
    passed = []
    player.play(steady(0.25, 150))
    player.mark(lambda: passed.append("second"))
    player.play(steady(0.5, 100))
    player.mark(lambda: passed.append("end"))
    blocks = [(player.next_block(100).tolist(), list(passed)) for _ in range(3)]
    assert blocks == [
        ([0.25] * 100, []),
        ([0.25] * 50 + [0.5] * 50, ["second"]),
        ([0.5] * 50 + [0] * 50, ["second", "end"]),
    ]


def test_a_stop_fades_out_within_five_milliseconds_and_passes_no_mark(player):
    passed = []
    player.play(steady(0.5, RATE))
    player.mark(lambda: passed.append("end"))
    player.next_block(960)
    player.stop()
    after = player.next_block(RATE)
    assert np.flatnonzero(after)[-1] < RATE * 0.005
    assert np.abs(np.diff(after, prepend=0.5)).max() < 0.01
    assert not passed


def test_sound_is_played_at_the_rate_of_the_device(player):
    player.play(steady(0.5, 22_050, rate=22_050))
    assert player.seconds_waiting == 1


def test_a_cue_does_not_delay_the_voice(player):
    player.cue(steady(0.25, 50))
    player.play(steady(0.5, 100))
    assert player.next_block(100).tolist() == [0.75] * 50 + [0.5] * 50


def test_volume_never_overflows(player):
    player.volume = 3
    player.play(steady(0.5, 10))
    assert player.next_block(10).tolist() == [1] * 10


def test_nobody_waits_for_a_speaker_that_is_gone(player):
    passed = []
    player.play(steady(0.5, RATE))
    player.mark(lambda: passed.append("queued before"))
    player.disconnect()
    player.play(steady(0.5, RATE))
    player.mark(lambda: passed.append("queued after"))
    assert passed == ["queued before", "queued after"]
    assert player.seconds_waiting == 0


def test_the_cues_are_short_soft_and_unlike_each_other():
    cues = [cue_sound(name) for name in ("heard", "hit", "miss", "magic")]
    assert len({cue.samples.tobytes() for cue in cues}) == 4
    for cue in cues:
        assert cue.seconds < 0.5
        assert 0.03 < np.abs(cue.samples).max() < 0.25
        assert abs(cue.samples[0]) + abs(cue.samples[-1]) < 1e-3
