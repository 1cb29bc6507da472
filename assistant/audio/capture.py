"""Collects what the microphone hears, side by side with what the speaker played at the time."""

import threading
import time
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import median_low

import numpy as np
from numpy.typing import NDArray

from assistant.audio.echo import STEP
from assistant.audio.resampling import Resampler, to_mono
from assistant.audio.samples import HEARING_RATE, Samples
from assistant.audio.source import Captured

MAX_WAITING_SECONDS = 4.0

# How far the two streams may slide apart before they are lined up again, and over how many blocks.
_SLACK = HEARING_RATE * 40 // 1000
_SLIDE_BLOCKS = 30
# How long the microphone's sound is held back for a speaker that is late with its own.
_MAX_HELD = HEARING_RATE * 200 // 1000
_STOPPED_SECONDS = 1.0


@dataclass(frozen=True, eq=False)
class _Block:
    frames: NDArray[np.float32]
    rate: int
    from_microphone: bool
    arrived: float


class Capture:
    """The sound card adds from its own threads, and does no work there. One other thread takes."""

    def __init__(self) -> None:
        self._ready = threading.Event()
        self._is_closed = False
        self._lock = threading.Lock()
        self._blocks: deque[_Block] = deque()
        self._gap = False
        self._slip = False
        self._heard = _Track()
        self._played = _Track()
        self._leads: deque[int] = deque(maxlen=_SLIDE_BLOCKS)

    def __iter__(self) -> Iterator[Captured]:
        """The sound from now on, as it comes, until `close`."""
        self.take()
        self._gap = False
        while not self._is_closed and self._ready.wait():
            self._ready.clear()
            if captured := self.take():
                yield captured

    def close(self) -> None:
        self._is_closed = True
        self._ready.set()

    def add_heard(self, frames: NDArray[np.float32], rate: int) -> None:
        """`frames` has one column per channel."""
        self._add(_Block(frames, rate, True, time.monotonic()))
        self._ready.set()

    def add_played(self, samples: Samples, rate: int) -> None:
        self._add(_Block(samples, rate, False, time.monotonic()))

    def note_gap(self) -> None:
        self._gap = True

    def note_slip(self) -> None:
        self._slip = True

    def take(self) -> Captured | None:
        """A whole number of the echo canceller's steps."""
        with self._lock:
            blocks, self._blocks = self._blocks, deque()
            gap, self._gap = self._gap, False
        pairs = []
        for block in blocks:
            if not block.from_microphone:
                self._played.add(block.frames, block)
                continue
            if not self._heard.runs_at(block.arrived):
                # The microphone has just started, and heard nothing of what was played before.
                self._shift_played(len(self._played.samples))
            self._heard.add(to_mono(block.frames), block)
            pairs.append(self._pair(self._played.runs_at(block.arrived)))
        if not pairs:
            self._gap |= gap
            return None
        heard, played = np.concatenate(pairs, axis=1)
        slip, self._slip = self._slip, False
        return Captured(heard, played, blocks[-1].arrived, after_gap=gap, after_slip=slip)

    def _add(self, block: _Block) -> None:
        with self._lock:
            if self._blocks and block.arrived - self._blocks[0].arrived > MAX_WAITING_SECONDS:
                # Whatever was said that long ago is too old to act on.
                self._blocks.clear()
                self._gap = True
            self._blocks.append(block)

    def _pair(self, speaker_runs: bool) -> NDArray[np.float32]:
        """The canceller needs a steady delay, so jitter is waited out and only a lasting slide is mended."""
        lead = len(self._played.samples) - len(self._heard.samples)
        self._leads.append(lead)
        if not speaker_runs:
            self._shift_played(min(lead, 0))
        elif slide := self._slide(lead):
            self._shift_played(slide)
            self.note_slip()
        length = min(len(self._heard.samples), len(self._played.samples)) // STEP * STEP
        return np.stack([self._heard.take(length), self._played.take(length)])

    def _slide(self, lead: int) -> int:
        if lead < -_MAX_HELD:
            # A speaker that ran dry is about to fill its buffer again. With no room left for that,
            # the echo would come before its source, and then it cannot be cancelled.
            return lead + _MAX_HELD // 2
        usual = median_low(self._leads) if len(self._leads) == _SLIDE_BLOCKS else 0
        return usual if abs(usual) > _SLACK else 0

    def _shift_played(self, surplus: int) -> None:
        if surplus > 0:
            self._played.take(surplus)
        else:
            self._played.samples = np.concatenate([self._played.samples, np.zeros(-surplus, np.float32)])
        self._leads.clear()


class _Track:
    """One stream, brought to HEARING_RATE. A device that comes back may have another rate."""

    def __init__(self) -> None:
        self.samples: Samples = np.zeros(0, np.float32)
        self._arrived = float("-inf")
        self._rate = HEARING_RATE
        self._resampler = Resampler(HEARING_RATE, HEARING_RATE)

    def runs_at(self, moment: float) -> bool:
        return moment - self._arrived < _STOPPED_SECONDS

    def add(self, samples: Samples, block: _Block) -> None:
        self._arrived = block.arrived
        if block.rate != self._rate:
            self._rate, self._resampler = block.rate, Resampler(block.rate, HEARING_RATE)
        self.samples = np.concatenate([self.samples, self._resampler.convert(samples)])

    def take(self, length: int) -> Samples:
        taken, self.samples = self.samples[:length], self.samples[length:]
        return taken
