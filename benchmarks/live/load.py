"""What the real command costs on a virtual sound card: `python -m benchmarks.live.load SPEECH_FOLDER`."""

import argparse
import json
import os
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import numpy as np
import psutil

from assistant.audio.files import write_wav
from assistant.audio.samples import HEARING_RATE, Samples, Sound
from benchmarks.live.rig import SETUP, report
from benchmarks.recognition.sounds import read_manifest
from tests.spoken import BORDVENN
from tests.virtual_room import VirtualRoom

SILENCE_SECONDS = 25
TALK_SECONDS = 75

_BARRIER = "dette er bare prat"


def main() -> None:
    parser = argparse.ArgumentParser(description=f"{__doc__} Other options go to `bordvenn play`.")
    parser.add_argument("speech", type=Path, help="a folder with manifest.tsv and talk/")
    arguments, options = parser.parse_known_args()
    clips = read_manifest(arguments.speech, "talk/")
    talk = np.concatenate([samples[: TALK_SECONDS * HEARING_RATE // len(clips)] for samples, _ in clips])
    hiss = np.random.default_rng(1).normal(0, 1e-3, SILENCE_SECONDS * HEARING_RATE).astype(np.float32)
    with closing(VirtualRoom()) as room, tempfile.TemporaryDirectory() as folder:
        environment = {**os.environ, **room.variables, "BORDVENN_DATA": folder, "BORDVENN_CONFIG": folder}
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        game = psutil.Popen([*BORDVENN, "--json", *options], env=environment, text=True, **pipes)

        def play(samples: Samples) -> None:
            write_wav(Path(folder) / "room.wav", Sound(samples, HEARING_RATE))
            room.say(Path(folder) / "room.wav")

        try:
            _type(game, *SETUP)
            in_silence = _cores_used(game, lambda: play(hiss))
            in_talk = _cores_used(game, lambda: play(talk))
            talk_ended = time.perf_counter()
            utterances = len(_type(game)) - 1
            behind = time.perf_counter() - talk_ended
            resident = sum(map(_peak_megabytes, _family(game)))
        finally:
            game.send_signal(signal.SIGINT)
            notes = game.communicate()[1]
    print(notes, end="")
    kept_up = "henger etter" not in notes and behind < 4
    report("Silence", f"{in_silence:.1%} of a core", "under 5%", in_silence < 0.05)
    talked = f"{in_talk:.2f} cores; {utterances} utterances; {behind:.1f} s behind at the end"
    report("Non-stop talk", talked, "keeps up", kept_up)
    report("Peak resident, voice process included", f"{resident:.0f} MB", "under 1000", resident < 1000)


def _type(game: psutil.Popen, *lines: str) -> list[str]:
    """What is printed until the lines have been answered aloud and all sound so far has been dealt with."""
    print(*lines, _BARRIER, sep="\n", file=game.stdin, flush=True)
    printed = [game.stdout.readline()]
    while json.loads(printed[-1]).get("heard") != _BARRIER:
        printed.append(game.stdout.readline())
    return printed


def _family(game: psutil.Process) -> list[psutil.Process]:
    return [game, *game.children(recursive=True)]


def _cores_used(game: psutil.Process, during: Callable[[], None]) -> float:
    def used() -> float:
        return sum(sum(process.cpu_times()[:2]) for process in _family(game))

    before, started = used(), time.perf_counter()
    during()
    return (used() - before) / (time.perf_counter() - started)


def _peak_megabytes(process: psutil.Process) -> float:
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6


if __name__ == "__main__":
    main()
