"""An open microphone and an open speaker, each at the device's own rate."""

import os
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from assistant.audio.capture import Capture
from assistant.audio.devices import Device, Kind, NoDevice, find_device, portaudio
from assistant.audio.player import Player

# One block and the speaker's buffer are all that still sounds after a stop, and must stay under 100 ms.
SPEAKER_BLOCK_SECONDS = 0.02
SPEAKER_BUFFER_SECONDS = 0.06

_MICROPHONE_BLOCK_SECONDS = 0.032
_MICROPHONE_BUFFER_SECONDS = 0.2
_STALLED_SECONDS = 4.0
# For a device that refuses the rate it is listed with, as a headset may once its microphone is open.
_OTHER_RATES = (48_000, 44_100, 32_000, 24_000, 16_000, 8_000)


class Stream(ABC):
    kind: Kind

    def __init__(self, name: str | None) -> None:
        self._name = name
        self._stream: Any = None
        self._last_block = 0.0

    @property
    def running(self) -> bool:
        """An unplugged device may give no error. Its blocks just stop coming."""
        return self._stream is not None and time.monotonic() - self._last_block < _STALLED_SECONDS

    @property
    def buffer_seconds(self) -> float:
        """What the open device gave us, which may be more than we asked for."""
        return float(self._stream.latency)

    def open(self) -> Device:
        """The device, with the rate and the channels that it took."""
        listed = find_device(self.kind, self._name)
        causes = []
        for device in _ways_to_open(listed):
            try:
                with _library_silenced():
                    self._stream = self._create(device)
                    self._last_block = time.monotonic()
                    self._stream.start()
            except portaudio().PortAudioError as error:
                self.close()
                causes.append(error.args[0])
            else:
                return device
        raise NoDevice(
            f"Får ikke åpnet {self.kind.noun}en «{listed.name}» ({causes[0]}). "
            "Lukk andre programmer som bruker den, eller velg en annen."
        )

    def close(self) -> None:
        stream, self._stream = self._stream, None
        if stream is not None:
            stream.close()

    def _finished(self) -> None:
        self._last_block = float("-inf")

    @abstractmethod
    def _create(self, device: Device) -> Any: ...


class Microphone(Stream):
    kind = Kind.MICROPHONE

    def __init__(self, name: str | None, capture: Capture) -> None:
        super().__init__(name)
        self._capture = capture

    def _create(self, device: Device) -> Any:
        def deliver(frames: NDArray[np.float32], _count: int, _time: Any, status: Any) -> None:
            self._last_block = time.monotonic()
            if status.input_overflow:
                self._capture.note_gap()
            self._capture.add_heard(frames.copy(), device.rate)

        self._capture.note_gap()
        options = _options(device, _MICROPHONE_BLOCK_SECONDS, _MICROPHONE_BUFFER_SECONDS)
        return portaudio().InputStream(callback=deliver, finished_callback=self._finished, **options)


class Speaker(Stream):
    kind = Kind.SPEAKER

    def __init__(self, name: str | None, player: Player, capture: Capture | None = None) -> None:
        """`capture` gets a copy of all that is played, for the echo canceller."""
        super().__init__(name)
        self.player = player
        self._capture = capture

    def _create(self, device: Device) -> Any:
        def fill(frames: NDArray[np.float32], count: int, _time: Any, status: Any) -> None:
            self._last_block = time.monotonic()
            block = self.player.next_block(count)
            frames[:] = block[:, None]
            if self._capture:
                if status.output_underflow:
                    self._capture.note_slip()
                self._capture.add_played(block, device.rate)

        options = _options(device, SPEAKER_BLOCK_SECONDS, SPEAKER_BUFFER_SECONDS)
        stream = portaudio().OutputStream(callback=fill, finished_callback=self._finished, **options)
        self.player.connect(device.rate)
        return stream


def _ways_to_open(device: Device) -> list[Device]:
    return [
        replace(device, rate=rate, channels=channels)
        for rate in dict.fromkeys((device.rate, *_OTHER_RATES))
        for channels in dict.fromkeys((device.channels, 1))
    ]


@contextmanager
def _library_silenced() -> Iterator[None]:
    """PortAudio writes lines of its own source code to standard error when a device will not open."""
    standard_error, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        yield
    finally:
        os.dup2(standard_error, 2)
        os.close(standard_error)
        os.close(nowhere)


def _options(device: Device, block_seconds: float, buffer_seconds: float) -> dict[str, Any]:
    return {
        "device": device.index,
        "samplerate": device.rate,
        "channels": device.channels,
        "dtype": "float32",
        "blocksize": round(block_seconds * device.rate),
        "latency": buffer_seconds,
    }
