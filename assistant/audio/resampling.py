"""From whatever a device or a file gives, to one channel at the rate we want."""

import numpy as np
import soxr
from numpy.typing import NDArray

from assistant.audio.samples import Samples


def to_mono(frames: NDArray[np.float32]) -> Samples:
    """`frames` has one column per channel."""
    mixed: Samples = frames.mean(axis=1, dtype=np.float32)
    if frames.shape[1] == 1:
        return mixed
    # Channels wired in opposite phase cancel each other; then one of them alone is better.
    energies = np.square(frames).sum(axis=0)
    if np.square(mixed).sum() < energies.max() / 100:
        return np.ascontiguousarray(frames[:, energies.argmax()])
    return mixed


class Resampler:
    """Converts a stream block by block, with no clicks at the joins."""

    def __init__(self, source_rate: int, target_rate: int) -> None:
        same = source_rate == target_rate
        self._stream = None if same else soxr.ResampleStream(source_rate, target_rate, 1)

    def convert(self, samples: Samples) -> Samples:
        return samples if self._stream is None else self._stream.resample_chunk(samples)

    def finish(self) -> Samples:
        """What the filter still holds."""
        nothing = np.zeros(0, np.float32)
        return nothing if self._stream is None else self._stream.resample_chunk(nothing, last=True)
