"""The last seconds of what was heard and played. Positions count samples since listening began."""

from collections import deque

import numpy as np
from numpy.typing import NDArray

from assistant.audio.samples import Samples


class History:
    def __init__(self, length: int) -> None:
        """At least `length` samples are remembered."""
        self.end = 0
        self._length = length
        self._start = 0
        # Each has one row for what was heard and one for what was played.
        self._blocks: deque[NDArray[np.float32]] = deque()

    def add(self, heard: Samples, played: Samples) -> None:
        while self._blocks and self.end - self._start - self._blocks[0].shape[1] >= self._length:
            self._start += self._blocks.popleft().shape[1]
        self._blocks.append(np.stack([heard, played]))
        self.end += len(heard)

    def between(self, start: int, end: int) -> tuple[Samples, Samples]:
        """What was heard and what was played, with silence for what is not remembered."""
        both = np.zeros((2, end - start), np.float32)
        at = self._start
        for block in self._blocks:
            first, last = max(at, start), min(at + block.shape[1], end)
            if first < last:
                both[:, first - start : last - start] = block[:, first - at : last - at]
            at += block.shape[1]
        return both[0], both[1]
