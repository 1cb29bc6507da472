"""The wait for a reply, fed in real time, beside faster-whisper: `python -m benchmarks.live.latency`."""

import argparse
import time
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from timeit import timeit

import numpy as np

from assistant.audio.samples import HEARING_RATE, Samples
from assistant.hearing.catalogue import default_model, find_model
from assistant.table.live.turns import SpokenTurn
from assistant.table.reply import Outcome, Reply
from benchmarks.live.rig import BLOCK, ROUND, Rig, blocks_of, report, running_table
from benchmarks.recognition.sounds import synthesised
from benchmarks.recognition.speed import faster_whisper, transcribe

TARGET = 0.1
VOICES = ("nb+f2:150", "nb+m2:145", "nb:160")

_QUIET = np.zeros(BLOCK, np.float32)
_GIVE_UP_BLOCKS = 200
_REST_BLOCKS = 40
_PEER_CLIPS = 8


@dataclass(frozen=True)
class Wait:
    """Seconds until the first sample of the reply's voice was handed to the sound card."""

    # From when the silence that ends the utterance had arrived. Recognition still under way then counts.
    from_decision: float
    from_speech_end: float


class Stopwatch:
    def __init__(self, rig: Rig, replies: list[Reply]) -> None:
        self._rig, self._replies = rig, replies
        self._turns: list[SpokenTurn] = []
        self._first_sounds: list[float] = []
        self._started = time.perf_counter()
        feed, mark = rig.listener.turns.feed, rig.player.mark

        def noting_turns(samples: Samples) -> Iterator[SpokenTurn]:
            for turn in feed(samples):
                self._turns.append(turn)
                yield turn

        rig.listener.turns.feed = noting_turns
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
                decided = self._turns[-1].decided
                return Wait(first_sound - decided / HEARING_RATE, first_sound - speech_end / HEARING_RATE)
        return None

    def _play(self, blocks: Samples | list[Samples]) -> None:
        for block in blocks:
            due = self._started + (self._rig.position + BLOCK) / HEARING_RATE
            time.sleep(max(due - time.perf_counter(), 0))
            self._rig.step(block)


def _peer_seconds(model: str | None, clips: list[Samples]) -> float:
    peer = faster_whisper(find_model(model) if model else default_model())
    transcribe(peer, clips[0])
    return float(np.median([timeit(partial(transcribe, peer, clip), number=1) for clip in clips]))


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
    for name, values in (
        ("From the endpointer's decision", decisions := [wait.from_decision for wait in waits]),
        ("From the end of speech", [wait.from_speech_end for wait in waits]),
    ):
        median, slow = np.percentile(values, [50, 95]) * 1000
        print(f"{name}: p50 {median:.0f} ms, p95 {slow:.0f} ms")
    peer = _peer_seconds(arguments.model, clips[:_PEER_CLIPS])
    ratio = np.median(decisions) / peer
    figure = f"{ratio:.3f} of faster-whisper's {peer * 1000:.0f} ms"
    report("Decision to first sample", figure, f"at most {TARGET}", ratio <= TARGET)


if __name__ == "__main__":
    main()
