import numpy as np

from assistant.listening.microphone_watch import SILENT_SECONDS, MicrophoneWatch
from tests.spoken import silence

HISS = np.random.default_rng(1).normal(0, 1e-4, 16_000).astype(np.float32)


def notices_after(*sounds, speaking=False):
    notices = []
    watch = MicrophoneWatch(notices.append)
    for sound in sounds:
        watch.hear(sound, speaking)
    return notices


def test_a_quiet_room_is_not_a_muted_microphone():
    assert notices_after(*[HISS] * 100) == []


def test_a_muted_microphone_is_announced_once_and_so_is_its_return():
    assert notices_after(HISS, *[silence(1)] * 100, HISS, HISS) == ["microphone_silent", "microphone_back"]


def test_a_microphone_with_a_noise_gate_is_not_nagged_about():
    pause = silence(SILENT_SECONDS + 1)
    assert notices_after(*[pause, HISS] * 10, speaking=True) == ["microphone_silent"]
