"""Finds microphones and speakers by name. Their numbers shift whenever something is plugged in."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from assistant.errors import BordvennError


class Kind(StrEnum):
    MICROPHONE = "input"
    SPEAKER = "output"

    @property
    def noun(self) -> str:
        return "mikrofon" if self is Kind.MICROPHONE else "høyttaler"


class NoDevice(BordvennError):
    """A microphone or a speaker is missing, or will not open."""


@dataclass(frozen=True)
class Device:
    index: int
    name: str
    rate: int
    channels: int


def portaudio() -> Any:
    """The sounddevice module, which cannot even be imported without its system library."""
    try:
        import sounddevice
    except OSError:
        raise NoDevice(
            "Lydbiblioteket PortAudio mangler, så verken mikrofon eller høyttaler virker. "
            "Installer det med «sudo apt install libportaudio2»."
        ) from None
    return sounddevice


def list_devices(kind: Kind) -> list[Device]:
    """The system's default comes first."""
    sound = portaudio()
    default = sound.default.device[kind.value]
    devices = [
        Device(entry["index"], entry["name"], round(entry["default_samplerate"]), min(channels, 2))
        for entry in sound.query_devices()
        if (channels := entry[f"max_{kind.value}_channels"])
    ]
    return sorted(devices, key=lambda device: device.index != default)


def find_device(kind: Kind, name: str | None) -> Device:
    """`name` is all or part of the device's name, in any case."""
    devices = list_devices(kind)
    if not devices:
        raise NoDevice(f"Fant ingen {kind.noun}. Koble til en, og test den med «bordvenn doctor».")
    if not name:
        return devices[0]
    wanted = name.casefold()
    matches = [device for device in devices if wanted in device.name.casefold()]
    if not matches:
        names = ", ".join(dict.fromkeys(f"«{device.name}»" for device in devices))
        raise NoDevice(f"Fant ingen {kind.noun} som heter «{name}». Koble den til, eller velg en av {names}.")
    return min(matches, key=lambda device: device.name.casefold() != wanted)


def rescan() -> None:
    """PortAudio lists devices only as it starts. Every stream must be closed first."""
    sound = portaudio()
    sound._terminate()
    sound._initialize()
