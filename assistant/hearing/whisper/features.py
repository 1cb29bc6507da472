"""The log-mel spectrogram that Whisper listens to."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from assistant.audio.samples import HEARING_RATE, Samples

Floats = NDArray[np.float32]

_WINDOW = 400
_HOP = 160
_DECADES_KEPT = 8.0
# Slaney's mel scale is linear up to 1000 Hz, which is mel 15, and logarithmic above.
_KNEE_HZ = 1000.0
_KNEE_MEL = 15.0
_LOG_STEP = np.log(6.4) / 27


def log_mel(samples: Samples, bins: int) -> Floats:
    """Bins by frames, a hundred frames a second."""
    padded = np.pad(samples, _WINDOW // 2, mode="reflect")
    frames = np.lib.stride_tricks.sliding_window_view(padded, _WINDOW)[::_HOP][:-1]
    power = np.abs(np.fft.rfft(frames * np.hanning(_WINDOW + 1)[:-1].astype(np.float32))) ** 2
    # einsum stays off BLAS, whose threads would spin against those of ONNX Runtime.
    mel = np.log10(np.maximum(np.einsum("bf,tf->bt", _filters(bins), power), 1e-10))
    scaled: Floats = (np.maximum(mel, mel.max() - _DECADES_KEPT) + 4) / 4
    return scaled


@cache
def _filters(bins: int) -> Floats:
    top = _KNEE_MEL + np.log(HEARING_RATE / 2 / _KNEE_HZ) / _LOG_STEP
    mels = np.linspace(0, top, bins + 2)
    edges = _KNEE_HZ * np.where(mels < _KNEE_MEL, mels / _KNEE_MEL, np.exp(_LOG_STEP * (mels - _KNEE_MEL)))
    low, middle, high = edges[:-2, None], edges[1:-1, None], edges[2:, None]
    hertz = np.fft.rfftfreq(_WINDOW, 1 / HEARING_RATE)
    triangles = np.minimum((hertz - low) / (middle - low), (high - hertz) / (high - middle))
    return np.asarray(np.maximum(triangles, 0) * 2 / (high - low), np.float32)
