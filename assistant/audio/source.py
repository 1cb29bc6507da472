"""The one interface for sound coming in. `Capture` is the live source, and `recordings` the other."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from assistant.audio.files import stream_sound
from assistant.audio.samples import HEARING_RATE, Samples

# Too short to hold two utterances, so each reply can be said before the next is heard.
_BLOCK = HEARING_RATE * 2 // 5


@dataclass(frozen=True, eq=False)
class Captured:
    # Equally long, at HEARING_RATE: the room, and our own sound at the time.
    heard: Samples
    played: Samples
    # When the last of it reached us, by time.monotonic. None for a recording.
    arrived: float | None = None
    # Sound was lost just before this.
    after_gap: bool = False
    # The two have slipped against each other just before this, so the echo has another delay.
    after_slip: bool = False
    # No utterance runs on past this.
    is_last: bool = False


Source = Iterable[Captured]


def recordings(paths: Sequence[Path]) -> Iterator[Captured]:
    for path in paths:
        for samples in stream_sound(path, HEARING_RATE):
            for start in range(0, len(samples), _BLOCK):
                block = samples[start : start + _BLOCK]
                yield Captured(block, np.zeros_like(block))
        # A clip that is cut right at the last word still gets the short pause that speech has.
        pause = np.zeros(_BLOCK // 2, np.float32)
        yield Captured(pause, pause, is_last=True)
