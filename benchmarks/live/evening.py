"""Memory and the wait over eight fast hours: `python -m benchmarks.live.evening SPEECH_FOLDER`.

Each minute holds a command and its spoken reply, some seconds of real conversation, and a quiet room.
"""

import argparse
import time
from collections import Counter
from itertools import cycle
from pathlib import Path

import numpy as np
import psutil

from assistant.audio.samples import HEARING_RATE
from benchmarks.live.rig import BLOCK, ROUND, blocks_of, report, running_table
from benchmarks.recognition.sounds import read_manifest, synthesised

FLAT = 1.05

_CYCLE = 60 * HEARING_RATE
_TALK = 8 * HEARING_RATE
_BLOCKS_AT_ONCE = 10


def _resident_megabytes() -> float:
    return psutil.Process().memory_info().rss / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("speech", type=Path, help="a folder with manifest.tsv and talk/")
    parser.add_argument("--hours", type=int, default=8)
    parser.add_argument("--model")
    parser.add_argument("--voice")
    arguments = parser.parse_args()
    before_loading = _resident_megabytes()
    talk = np.concatenate([samples for samples, _ in read_manifest(arguments.speech, "talk/")])
    commands = cycle([synthesised(text, "nb+m3:150") for text in ROUND])
    own_sound = _resident_megabytes() - before_loading
    outcomes: Counter[str] = Counter()
    # For each command, the time taken to hear it and to answer.
    resident, waits = [], []
    with running_table(
        arguments.model, arguments.voice, lambda reply: outcomes.update([reply.outcome])
    ) as rig:
        started = time.perf_counter()
        for minute in range(60 * arguments.hours):
            room, command = np.zeros(_CYCLE, np.float32), next(commands)
            room[_TALK : _TALK + len(command)] = command
            room[4 * _TALK : 5 * _TALK] = talk.take(np.arange(_TALK) + minute * _TALK, mode="wrap")
            for index, block in enumerate(blocks_of(room)):
                if index == _TALK // BLOCK:
                    began = time.perf_counter()
                if index == (_TALK + len(command) + HEARING_RATE) // BLOCK:
                    rig.catch_up()
                    waits.append(time.perf_counter() - began)
                rig.step(block)
                if index % _BLOCKS_AT_ONCE == 0:
                    rig.catch_up()
            resident.append(_resident_megabytes() - own_sound)
        seconds = time.perf_counter() - started
    hours = np.reshape(resident, (-1, 60))
    # Medians of ten minutes, since the allocator gives memory back in lumps.
    memory = np.median(hours[:, -10:], axis=1)
    wait = np.median(np.reshape(waits, (-1, 60)), axis=1)
    print(f"{rig.names}. {arguments.hours} hours of sound in {seconds / 60:.1f} minutes.")
    print("Replies:", ", ".join(f"{count} {outcome}" for outcome, count in outcomes.items()))
    print("Resident MB after each hour, less the benchmark's own sound:", *(f"{mb:.0f}" for mb in memory))
    print("Median ms for a command in each hour:", *(f"{1000 * each:.0f}" for each in wait))
    for measure, ratio in (("Memory", memory[-1] / memory[0]), ("Wait", wait[-1] / wait[0])):
        report(f"{measure}, last hour over first", f"{ratio:.3f}", f"at most {FLAT}", ratio <= FLAT)


if __name__ == "__main__":
    main()
