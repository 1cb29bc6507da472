"""Speech to measure on: recorded, synthesised, and mixed with noise and rooms."""

import csv
import hashlib
import subprocess
from functools import cache
from pathlib import Path

import numpy as np

from assistant.audio.files import read_sound, write_wav
from assistant.audio.samples import HEARING_RATE, Samples
from assistant.files.download import download
from assistant.files.places import cache_folder
from assistant.files.text import read_text
from assistant.voice.engines import load_synthesiser

# espeak-ng variants with words a minute, and English Piper voices that are fed Norwegian phonemes.
TUNING_VOICES = ("nb+m1:150", "nb+f1:165", "nb+m3:175", "nb+f4:140", "en_US-john-medium")
REPORT_VOICES = ("nb:160", "nb+f2:150", "nb+m2:145", "nb+f5:170", "en_US-ljspeech-medium", "en_GB-cori-high")

_SNR_FRAME = 2048
_MARGIN = HEARING_RATE // 2


def read_clip(path: Path) -> Samples:
    return read_sound(path).at_rate(HEARING_RATE).samples


def read_manifest(folder: Path, prefix: str = "") -> list[tuple[Samples, str]]:
    """The clips whose path begins with `prefix`, each with its text."""
    lines = read_text(folder / "manifest.tsv").splitlines()
    rows = csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
    return [(read_clip(folder / row["path"]), row["text"]) for row in rows if row["path"].startswith(prefix)]


def synthesised(text: str, voice: str) -> Samples:
    """Kept on disk, since Piper never says a thing the same way twice."""
    name = hashlib.sha256(f"{voice} {text}".encode()).hexdigest()[:20]
    path = cache_folder() / "benchmark-speech" / f"{name}.wav"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        if voice.startswith("nb"):
            variant, speed = voice.split(":")
            subprocess.run(
                ["espeak-ng", "-v", variant, "-s", speed, "-w", path], input=text.encode(), check=True
            )
        else:
            write_wav(path, _piper(voice).render(f"{text}."))
    return read_clip(path)


@cache
def _piper(voice: str):
    locale, speaker, quality = voice.split("-")
    file = f"en/{locale}/{speaker}/{quality}/{voice}.onnx"
    folder = download("rhasspy/piper-voices", (f"{file}.json", file))
    return load_synthesiser(str(folder / file), warn=lambda _message: None)


def in_noise(speech: Samples, noise: Samples, decibels: float, seed: int) -> Samples:
    """The ratio is that of the loudest frame of each."""
    speech = np.pad(speech, _MARGIN)
    start = np.random.default_rng(seed).integers(len(noise) - len(speech))
    noise = noise[start : start + len(speech)]
    gain = np.sqrt(_loudest(speech) / _loudest(noise) / 10 ** (decibels / 10))
    return _unclipped(speech + gain * noise)


def in_room(speech: Samples, impulse: Samples) -> Samples:
    length = len(speech) + len(impulse)
    return _unclipped(np.fft.irfft(np.fft.rfft(speech, length) * np.fft.rfft(impulse, length), length))


def _loudest(samples: Samples) -> float:
    frames = samples[: len(samples) // _SNR_FRAME * _SNR_FRAME].reshape(-1, _SNR_FRAME)
    return float(np.square(frames).sum(axis=1).max())


def _unclipped(samples: Samples) -> Samples:
    return (samples * 0.7 / np.abs(samples).max()).astype(np.float32)


def scraps(talk: Samples, count: int) -> list[Samples]:
    """Stretches of one to three seconds, cut where it is quietest, as if each were said alone."""
    hop = HEARING_RATE // 20
    loudness = np.square(talk[: len(talk) // hop * hop]).reshape(-1, hop).sum(axis=1)
    found = []
    for place in np.linspace(0, len(loudness) - 100, count, dtype=int):
        start = place + loudness[place : place + 30].argmin()
        end = start + 16 + loudness[start + 16 : start + 60].argmin()
        found.append(np.pad(talk[start * hop : end * hop], _MARGIN))
    return found
