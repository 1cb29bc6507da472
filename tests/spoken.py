"""Synthetic speech for tests, and the real command to play it to."""

import json
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

import numpy as np

from assistant.audio.files import read_sound, write_wav
from assistant.audio.samples import HEARING_RATE, Sound

BORDVENN = [sys.executable, "-m", "assistant"]
# Another pitch than Bordvenn's own system voice.
PLAYER_VOICE = "nb+f2"
# A rate is taken over several sentences in all of these, one try each.
VOICES = ("nb", "nb+f2", "nb+m3", "nb+f4")


def assert_rate(went_well, at_least):
    """`went_well` has a verdict for each clip.

    Processors round the network's sums differently, which moves a clip that lies at a threshold. So
    `at_least` lies a few clips below the measured rate, which docs/recognition.md gives.
    """
    missed = [clip for clip, verdict in went_well.items() if not verdict]
    print(f"{len(went_well) - len(missed)} of {len(went_well)}. Missed: {missed}")
    assert 1 - len(missed) / len(went_well) >= at_least


@cache
def spoken(text, voice=PLAYER_VOICE):
    """Samples at HEARING_RATE, with no silence at either end."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "spoken.wav"
        subprocess.run(["espeak-ng", "-v", voice, "-s", "140", "-w", path], input=text.encode(), check=True)
        samples = read_sound(path).at_rate(HEARING_RATE).samples
    audible = np.flatnonzero(np.abs(samples) > 0.005)
    return samples[audible[0] : audible[-1]] * np.float32(0.5 / np.abs(samples).max())


def silence(seconds):
    return np.zeros(round(seconds * HEARING_RATE), np.float32)


def scene(*parts, voice=PLAYER_VOICE):
    """A text is spoken, and a number is so many seconds of silence."""
    return np.concatenate([spoken(part, voice) if isinstance(part, str) else silence(part) for part in parts])


def record(path, *parts, voice=PLAYER_VOICE):
    write_wav(path, Sound(scene(0.4, *parts, 0.2, voice=voice), HEARING_RATE))
    return path


def bordvenn(*arguments, stdin=b""):
    """The finished process, with its output as text."""
    done = subprocess.run([*BORDVENN, *map(str, arguments)], input=stdin, capture_output=True, timeout=600)
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    return done


def heard_lines(done):
    assert done.returncode == 0, done.stderr
    return [line for line in map(json.loads, done.stdout.splitlines()) if "heard" in line]
