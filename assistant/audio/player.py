"""The sound that is waiting to be played. A sound card draws on it, a block at a time."""

import threading
from collections import deque
from collections.abc import Callable

import numpy as np

from assistant.audio.samples import Samples, Sound

_FADE_SECONDS = 0.005

Mark = Callable[[], None]


class Player:
    """The voice plays in order, with cues on top so that they never delay it. Safe from any thread.

    With no speaker connected, sound is dropped and marks are passed at once, so that nobody waits for it.
    """

    def __init__(self) -> None:
        self.volume = 1.0
        self._lock = threading.Lock()
        self._rate = 0
        self._voice: deque[Samples | Mark] = deque()
        self._cue: Samples = np.zeros(0, np.float32)

    @property
    def connected(self) -> bool:
        return self._rate > 0

    @property
    def seconds_waiting(self) -> float:
        with self._lock:
            return sum(len(piece) / self._rate for piece in self._voice if not callable(piece))

    def connect(self, rate: int) -> None:
        if rate != self._rate:
            self.disconnect()
            self._rate = rate

    def disconnect(self) -> None:
        with self._lock:
            marks = [piece for piece in self._voice if callable(piece)]
            self._rate = 0
            self._voice.clear()
        for mark in marks:
            mark()

    def play(self, sound: Sound) -> None:
        converted = sound.at_rate(self._rate or sound.rate)
        with self._lock:
            if converted.rate == self._rate:
                self._voice.append(converted.samples)

    def mark(self, passed: Mark) -> None:
        """`passed` is called when all that is queued so far has been played. It must not block."""
        with self._lock:
            if self.connected:
                self._voice.append(passed)
                return
        passed()

    def cue(self, sound: Sound) -> None:
        if rate := self._rate:
            samples = sound.at_rate(rate).samples
            with self._lock:
                self._cue = samples

    def stop(self) -> None:
        """Silence the voice in the next block. Its marks are never passed."""
        with self._lock:
            ending, _ = self._take_voice(int(_FADE_SECONDS * self._rate))
            self._voice.clear()
            if ending.any():
                # Cutting a wave in two would click.
                self._voice.append(ending * np.linspace(1, 0, len(ending), dtype=np.float32))

    def next_block(self, frames: int) -> Samples:
        with self._lock:
            if not self._voice and not len(self._cue):
                return np.zeros(frames, np.float32)
            block, marks = self._take_voice(frames)
            cue, self._cue = self._cue[:frames], self._cue[frames:]
        for mark in marks:
            mark()
        block[: len(cue)] += cue
        block *= self.volume
        return block.clip(-1, 1)

    def _take_voice(self, frames: int) -> tuple[Samples, list[Mark]]:
        block = np.zeros(frames, np.float32)
        marks = []
        filled = 0
        while self._voice and filled < frames:
            piece = self._voice.popleft()
            if callable(piece):
                marks.append(piece)
                continue
            taken, rest = piece[: frames - filled], piece[frames - filled :]
            block[filled : filled + len(taken)] = taken
            filled += len(taken)
            if len(rest):
                self._voice.appendleft(rest)
        return block, marks
