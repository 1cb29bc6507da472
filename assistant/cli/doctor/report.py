"""The result of a practice, to paste into a bug report.

People name their devices and folders after themselves, so only words from our own lists are passed on.
"""

import os
import platform
from collections.abc import Iterable, Iterator, Mapping, Sequence
from importlib.metadata import version
from statistics import median

from assistant.audio.devices import Device, Kind
from assistant.cli.doctor.practice_scores import Score
from assistant.hearing import catalogue as recognisers
from assistant.voice import catalogue as voices

_PACKAGES = ("bordvenn", "onnxruntime", "piper-tts", "sounddevice")
_DEVICE_WORDS = (
    *("USB", "Bluetooth", "AirPods", "Headset", "Webcam", "HDMI", "MacBook", "Realtek", "Intel"),
    *("Built-in", "Array", "PipeWire", "Pulse", "Default"),
)


def report(
    recogniser: str, voice: str | None, devices: Mapping[Kind, Device], scores: Sequence[Score]
) -> Iterator[str]:
    yield "--- Rapport til utviklerne. Den har verken lyd, navn eller filstier. ---"
    yield ", ".join(f"{package} {version(package)}" for package in _PACKAGES)
    machine = f"{platform.system()}, {platform.machine()}, {os.cpu_count()} kjerner"
    yield f"Python {platform.python_version()}, {machine}"
    models = sorted(recognisers.load_catalogue().models, key=len, reverse=True)
    yield f"Talegjenkjenning: {_among((*models, 'Vosk'), recogniser, most=1) or 'egen modell'}"
    known_voices = ("Piper", "systemstemmen", "eSpeak", *voices.load_catalogue().voices)
    yield f"Stemme: {(_among(known_voices, voice) or 'en annen') if voice else 'ingen'}"
    for kind, label in ((Kind.MICROPHONE, "Mikrofon"), (Kind.SPEAKER, "Høyttaler")):
        yield f"{label}: {_described(devices[kind]) if kind in devices else 'ingen'}"
    for number, score in enumerate(scores, 1):
        counts = f"{score.right} av {score.commands} riktige, {score.asked} spørsmål, {score.wrong} feil"
        yield f"Spiller {number}: {counts}"
    if waits := [1000 * wait for score in scores for wait in score.waits]:
        yield f"Ventetid før svaret lages: median {median(waits):.0f} ms, lengst {max(waits):.0f} ms"
    yield "--- Slutt på rapporten ---"


def _described(device: Device) -> str:
    return f"{_among(_DEVICE_WORDS, device.name) or 'ukjent type'}, {device.rate} Hz"


def _among(words: Iterable[str], name: str, most: int | None = None) -> str:
    return " ".join([word for word in words if word.lower() in name.lower()][:most])
