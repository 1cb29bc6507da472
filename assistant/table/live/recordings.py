"""Recordings that stand in for the microphone."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from assistant.audio.files import stream_sound
from assistant.audio.samples import HEARING_RATE, Samples
from assistant.table.live.listener import Listener
from assistant.table.live.loop import Loop

# Too short to hold two utterances, so each reply is said before the next is heard.
_BLOCK = HEARING_RATE * 2 // 5


def play_recordings(loop: Loop, listener: Listener, paths: Sequence[Path]) -> None:
    """The loop ends after the last. An utterance never runs from one recording into the next."""

    def handle(block: Samples | None) -> None:
        if block is None:
            listener.finish()
        else:
            listener.hear(block)

    loop.feed(_blocks(paths), handle)


def _blocks(paths: Sequence[Path]) -> Iterator[Samples | None]:
    """None marks the end of each recording."""
    for path in paths:
        for samples in stream_sound(path, HEARING_RATE):
            for start in range(0, len(samples), _BLOCK):
                yield samples[start : start + _BLOCK]
        # A clip that is cut right at the last word still gets the short pause that speech has.
        yield np.zeros(_BLOCK // 2, np.float32)
        yield None
