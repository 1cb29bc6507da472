"""Subtracts our echo from speech that cuts in, and leaves the speech whole.

WebRTC's canceller is made for telephones. It is good at letting nothing of us through, but it mangles whoever
talks at the same time. So it decides when someone speaks, and this gives the recogniser what they said.
"""

from typing import TypeVar

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from threadpoolctl import ThreadpoolController

from assistant.audio.echo import MAX_DELAY
from assistant.audio.samples import Samples

Spectra = NDArray[np.complex64]
"""One row per frequency, and one column per frame."""
Number = TypeVar("Number", bound=np.generic)

_WINDOW = 1024
_HOP = 256
_TAPER = np.hanning(_WINDOW + 1)[:-1].astype(np.float32)
_OVERLAP_GAIN = float(np.square(_TAPER).sum()) / _HOP
# The echo of a frame is spread over a quarter of a second, starting a little before the direct sound.
_TAPS = 16
_EARLY = 2 * _HOP
# Whatever is less than this many times the usual leftover is taken for leftover too.
_MARGIN = 4.0
_TINY = 1e-10
# The matrices are many and small. Shared between threads on a busy machine, they took seconds.
_THREADS = ThreadpoolController()


class EchoPath:
    """The way from speaker to microphone, as a short filter for each frequency."""

    def __init__(self, heard: Samples, played: Samples) -> None:
        """Learns from a few seconds of both."""
        self._delay = max(_delay_between(heard, played) - _EARLY, 0)
        sources, target = _sources(np.pad(played, (self._delay, 0))[: len(heard)]), _spectra(heard)
        weights = np.ones(target.shape[1], np.float32)
        # Frames with much left over have somebody else in them, and count for little the second time.
        for _ in range(2):
            self._filters = _least_squares(sources, target, weights)
            echo = self._echo(sources)
            left = np.abs(target - echo) ** 2
            weights = 1 / (left.mean(axis=0) + np.percentile(left.mean(axis=0), 25) + _TINY)
        self._share_left = ((left * weights).sum(1) / ((_lingering(echo) * weights).sum(1) + _TINY))[:, None]

    def subtract(self, heard: Samples, played: Samples) -> Samples:
        """`played` starts MAX_DELAY before `heard`, and ends with it."""
        delayed = np.pad(played, (self._delay, 0))[: len(played)]
        echo = self._echo(_sources(delayed))
        left = _spectra(np.pad(heard, (MAX_DELAY, 0))) - echo
        # A faint copy of our words would be enough for the recogniser, so it is turned down to nothing.
        leftover = _MARGIN * np.minimum(self._share_left, 0.1) * _lingering(echo)
        kept = np.clip(1 - leftover / (np.abs(left) ** 2 + _TINY), 0, 1)
        return _samples(left * kept)[MAX_DELAY : len(played)]

    def _echo(self, sources: Spectra) -> Spectra:
        with _THREADS.limit(limits=1, user_api="blas"):
            echo: Spectra = (sources @ self._filters)[..., 0]
        return echo


def _delay_between(heard: Samples, played: Samples) -> int:
    size = 1 << (len(heard) + MAX_DELAY).bit_length()
    cross = np.fft.rfft(heard, size) * np.fft.rfft(played, size).conj()
    return int(np.abs(np.fft.irfft(cross / np.sqrt(np.abs(cross) + _TINY))[:MAX_DELAY]).argmax())


def _least_squares(sources: Spectra, target: Spectra, weights: Samples) -> Spectra:
    weighted = (sources.conj() * weights[:, None]).transpose(0, 2, 1)
    with _THREADS.limit(limits=1, user_api="blas"):
        products = weighted @ sources
        steadying = 1e-4 * np.abs(products[:, :1, :1]) + _TINY
        filters = np.linalg.solve(products + steadying * np.eye(_TAPS), weighted @ target[..., None])
    return filters.astype(np.complex64)


def _lingering(echo: Spectra) -> Samples:
    """Its power, held for a moment as a room holds it."""
    power: Samples = _with_earlier(np.abs(echo) ** 2, 4).mean(axis=2)
    return power


def _sources(played: Samples) -> Spectra:
    return np.ascontiguousarray(_with_earlier(_spectra(played), _TAPS))


def _with_earlier(frames: NDArray[Number], count: int) -> NDArray[Number]:
    """Each frame with those just before it, along a third axis."""
    return sliding_window_view(np.pad(frames, ((0, 0), (count - 1, 0))), count, axis=1)


def _spectra(samples: Samples) -> Spectra:
    frames = sliding_window_view(np.pad(samples, _WINDOW), _WINDOW)[::_HOP]
    return np.fft.rfft(frames * _TAPER).T.astype(np.complex64)


def _samples(spectra: Spectra) -> Samples:
    frames = np.fft.irfft(spectra.T) * _TAPER / _OVERLAP_GAIN
    samples = np.zeros(len(frames) * _HOP + _WINDOW, np.float32)
    for index, frame in enumerate(frames):
        samples[index * _HOP : index * _HOP + _WINDOW] += frame
    return samples[_WINDOW:]
