"""Takes our own sound out of what the microphone hears, and tells whether some of it is left."""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from pywebrtc_audio import EchoCanceller

from assistant.audio.samples import HEARING_RATE, Samples

# The canceller works in steps of 10 ms.
STEP = HEARING_RATE // 100
# The longest way from the speaker back to the microphone, buffers included.
MAX_DELAY = HEARING_RATE // 2

_RINGS_FOR = MAX_DELAY + HEARING_RATE // 2
_WINDOW = 1024
_HOP = 256
# 100 to 2500 Hz, where the harmonics of a voice stand out.
_BINS = slice(6, 160)
_SMOOTHING_BINS = 21


class Canceller:
    """WebRTC's AEC3. It rests while the speaker is silent, which leaves speech untouched and saves power."""

    def __init__(self) -> None:
        self._webrtc = EchoCanceller(HEARING_RATE)
        self._since_played = _RINGS_FOR

    def clean(self, heard: Samples, played: Samples) -> Samples:
        """Both are the same whole number of STEPs long."""
        if played.any():
            self._since_played = 0
        elif self._since_played >= _RINGS_FOR:
            return heard
        else:
            self._since_played += len(played)
        return self._webrtc.process(heard, played)


@dataclass(frozen=True)
class Echo:
    # Near 0 for another voice, and towards 1 for our own.
    likeness: float
    # In samples. It means something only when the likeness is high.
    delay: int


def find_echo(heard: Samples, played: Samples) -> Echo:
    """Compares pitch and melody, which survive a room, a cheap speaker and the canceller.

    `played` starts MAX_DELAY before `heard`, and ends with it.
    """
    if len(heard) < _WINDOW or not played.any():
        return Echo(0.0, 0)
    heard_harmonics, loudness = _harmonics(heard)
    played_harmonics, _ = _harmonics(played)
    weighted = heard_harmonics * (loudness / (loudness.sum() + 1e-9))[:, None]
    offsets = range(len(played_harmonics) - len(weighted) + 1)
    scores = [float((weighted * played_harmonics[at : at + len(weighted)]).sum()) for at in offsets]
    return Echo(max(scores), MAX_DELAY - _HOP * int(np.argmax(scores)))


def _harmonics(samples: Samples) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Per frame: the ripple of the spectrum as a unit vector, and how loud the frame is."""
    frames = sliding_window_view(samples, _WINDOW)[::_HOP] * np.hanning(_WINDOW)
    spectrum = np.abs(np.fft.rfft(frames))[:, _BINS]
    levels = np.log(spectrum + 0.02 * spectrum.max(axis=1, keepdims=True) + 1e-9)
    padded = np.pad(levels, ((0, 0), (_SMOOTHING_BINS // 2,) * 2), mode="edge")
    ripple = levels - sliding_window_view(padded, _SMOOTHING_BINS, axis=1).mean(axis=2)
    return ripple / (np.linalg.norm(ripple, axis=1, keepdims=True) + 1e-6), np.linalg.norm(spectrum, axis=1)
