"""The wait for a reply, fed in real time: `python -m benchmarks.live.latency`."""

import argparse
import time
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from assistant.audio.samples import HEARING_RATE, Samples
from assistant.listening.turns import SpokenTurn
from assistant.table.reply import Outcome, Reply
from benchmarks.live.rig import BLOCK, ROUND, Rig, blocks_of, report, running_table
from benchmarks.recognition.sounds import synthesised

# The median wait from the end of speech, over the endpoint's own pause.
TARGET = 1.3
VOICES = ("nb+f2:150", "nb+m2:145", "nb:160")

_QUIET = np.zeros(BLOCK, np.float32)
_GIVE_UP_BLOCKS = 200
_REST_BLOCKS = 40


@dataclass(frozen=True)
class Wait:
    """Seconds until the first sample of the reply's voice was handed to the sound card."""

    from_speech_end: float
    # How much of that the endpoint waited for silence.
    pause: float


class Stopwatch:
    def __init__(self, rig: Rig, replies: list[Reply]) -> None:
        self._rig, self._replies = rig, replies
        self._turns: list[SpokenTurn] = []
        self._first_sounds: list[float] = []
        self._started = time.perf_counter()
        feed, mark = rig.listener._turns.feed, rig.player.mark

        def noting_turns(samples: Samples) -> Iterator[SpokenTurn]:
            for turn in feed(samples):
                self._turns.append(turn)
                yield turn

        rig.listener._turns.feed = noting_turns
        # Cues have no marks, so they are not mistaken for the reply.
        rig.player.mark = lambda passed: mark(
            lambda: (self._first_sounds.append(time.perf_counter()), passed())
        )

    def time(self, speech: Samples) -> Wait | None:
        """None if it got no reply."""
        self._rig.loop.post(self._rig.loop.hush)
        self._play([_QUIET] * _REST_BLOCKS)
        self._first_sounds.clear()
        self._replies.clear()
        audible = np.flatnonzero(np.abs(speech) > 0.02 * np.abs(speech).max())
        speech_end = self._rig.position + int(audible[-1])
        self._play(blocks_of(speech))
        for _ in range(_GIVE_UP_BLOCKS):
            self._play([_QUIET])
            if self._replies and self._replies[-1].outcome is Outcome.IGNORED:
                break
            if self._first_sounds:
                first_sound = self._first_sounds[0] - self._started
                pause = self._turns[-1].decided - speech_end
                return Wait(first_sound - speech_end / HEARING_RATE, pause / HEARING_RATE)
        return None

    def _play(self, blocks: Samples | list[Samples]) -> None:
        for block in blocks:
            due = self._started + (self._rig.position + BLOCK) / HEARING_RATE
            time.sleep(max(due - time.perf_counter(), 0))
            self._rig.step(block)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model")
    parser.add_argument("--voice")
    arguments = parser.parse_args()
    clips = [synthesised(text, voice) for voice in VOICES for text in ROUND]
    replies: list[Reply] = []
    with running_table(arguments.model, arguments.voice, replies.append) as rig:
        stopwatch = Stopwatch(rig, replies)
        waits = [wait for clip in clips if (wait := stopwatch.time(clip))]
    print(f"{rig.names}. {len(waits)} of {len(clips)} synthetic commands got a reply.")
    median, slow = np.percentile([wait.from_speech_end for wait in waits], [50, 95])
    pause = np.median([wait.pause for wait in waits])
    print(f"From the end of speech: p50 {1000 * median:.0f} ms, p95 {1000 * slow:.0f} ms")
    figure = f"{median / pause:.2f} times the endpoint's {1000 * pause:.0f} ms"
    report("Median wait", figure, f"at most {TARGET}", median / pause <= TARGET)


if __name__ == "__main__":
    main()
