from random import Random
from types import SimpleNamespace

import numpy as np
import pytest

from assistant.audio import capture as capture_module
from assistant.audio.capture import MAX_WAITING_SECONDS, Capture
from assistant.audio.echo import STEP
from assistant.audio.samples import Sound


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0.0)
    monkeypatch.setattr(capture_module, "time", SimpleNamespace(monotonic=lambda: clock.now))
    return clock


def run_devices(clock, seconds, microphone_rate, speaker_rate, lose_microphone_block=lambda at: False):
    """Noise goes out of the speaker and reaches a stereo microphone 100 ms later. Both have jitter."""
    noise = Sound(np.random.default_rng(1).normal(0, 0.1, 8000 * seconds).astype(np.float32), 8000)
    played = noise.at_rate(speaker_rate).samples
    heard = np.pad(noise.at_rate(microphone_rate).samples, (microphone_rate // 10, 0))[
        : microphone_rate * seconds
    ]
    jitter, blocks = Random(1), []
    for samples, rate, size in ((played, speaker_rate, speaker_rate // 50), (heard, microphone_rate, 1400)):
        for start in range(0, len(samples), size):
            at = (start + size) / rate + jitter.uniform(0, 0.018)
            blocks.append((at, samples is heard, samples[start : start + size]))
    capture, taken = Capture(), []
    for clock.now, is_heard, block in sorted(blocks, key=lambda block: block[0]):
        if not is_heard:
            capture.add_played(block, speaker_rate)
        elif not lose_microphone_block(clock.now):
            capture.add_heard(np.stack([block, block], axis=1), microphone_rate)
            taken.append(capture.take())
    assert all(len(one.heard) == len(one.played) and len(one.heard) % STEP == 0 for one in taken)
    heard, played = np.concatenate([(one.heard, one.played) for one in taken], axis=1)
    return heard, played, any(one.after_slip for one in taken)


def delay_in_second(second, heard, played):
    window = slice(second * 16000, (second + 1) * 16000)
    return np.fft.irfft(np.fft.rfft(heard[window]) * np.fft.rfft(played[window]).conj()).argmax() / 16000


@pytest.mark.parametrize(("microphone_rate", "speaker_rate"), [(44_100, 48_000), (48_000, 22_050)])
def test_the_echo_keeps_one_delay_through_jitter_at_any_rates(clock, microphone_rate, speaker_rate):
    heard, played, slipped = run_devices(clock, 10, microphone_rate, speaker_rate)
    assert not slipped
    delays = {delay_in_second(second, heard, played) for second in range(2, 9)}
    assert len(delays) == 1
    assert 0.03 < delays.pop() < 0.2


def test_the_echo_comes_after_its_source_again_when_the_microphone_has_lost_sound(clock):
    heard, played, slipped = run_devices(
        clock, 10, 48_000, 48_000, lose_microphone_block=lambda at: 3 < at < 3.4
    )
    assert slipped
    assert 0.03 < delay_in_second(7, heard, played) < 0.2


def test_the_echo_never_comes_before_its_source_when_both_devices_catch_up_after_a_stall(clock):
    played = np.random.default_rng(1).normal(0, 0.1, (200, 320)).astype(np.float32)
    # In blocks of 20 ms. The speaker has four in its buffer, and is silent for the rest of the stall.
    stall, buffer = 22, 4
    heard = np.concatenate([np.zeros((3, 320)), played[:50], np.zeros((stall - buffer, 320)), played[50:]])
    capture, to_play, to_hear, taken = Capture(), iter(played), iter(heard[..., None].astype(np.float32)), []
    for plays, hears in [*[(1, 1)] * 50, (0, stall), (buffer, 0), *[(1, 1)] * 100]:
        clock.now += 0.02 * hears
        for _ in range(plays):
            capture.add_played(next(to_play), 16_000)
        for _ in range(hears):
            capture.add_heard(next(to_hear), 16_000)
        taken.append(capture.take())
    just_after = np.concatenate([(one.heard, one.played) for one in taken[57:77]], axis=1)
    assert 0 < np.correlate(*just_after, "full").argmax() - just_after.shape[1] < 0.25 * 16_000


def test_without_a_speaker_nothing_is_held_back(clock):
    capture = Capture()
    capture.add_heard(np.ones((480, 1), np.float32), 16_000)
    captured = capture.take()
    assert (captured.heard.sum(), captured.played.sum(), captured.after_gap) == (480, 0, False)


def test_under_overload_stale_sound_is_dropped_and_the_gap_is_known(clock):
    capture = Capture()
    for tenth in range(600):
        clock.now = tenth / 10
        capture.add_heard(np.full((1600, 1), clock.now, np.float32), 16_000)
    captured = capture.take()
    assert captured.after_gap
    assert captured.heard.min() >= clock.now - MAX_WAITING_SECONDS
