"""Keeps the microphone and the speaker open for a whole evening, through unplugging and replugging."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress

from assistant.audio.devices import Device, Kind, NoDevice, rescan
from assistant.audio.streams import Speaker, Stream

_CHECK_SECONDS = 0.5
# Looking for a device closes the other one for a moment, which a working microphone should be spared.
_RETRY_SECONDS = {Kind.MICROPHONE: 2.0, Kind.SPEAKER: 20.0}
_CLOSE_SECONDS = 3.0


class SoundCard:
    """All that can block on a dying device happens on a thread of its own."""

    def __init__(self, changed: Callable[[Kind, bool], None]) -> None:
        """`changed` is told which device it is, and whether it now works."""
        self._changed = changed
        self._streams: list[Stream] = []
        self._lost: set[Stream] = set()
        self._opening = threading.Lock()
        self._closing = threading.Event()
        self._watcher = threading.Thread(target=self._watch, name="sound card", daemon=True)
        self._watcher.start()

    def open(self, stream: Stream) -> Device:
        """Raises NoDevice.

        A Bluetooth headset changes its rate when its microphone opens, so the speaker is opened after that.
        """
        with self._opening:
            speakers = list(self._streams) if stream.kind is Kind.MICROPHONE else []
            for speaker in speakers:
                speaker.close()
            try:
                device = stream.open()
            except NoDevice:
                _release(stream)
                raise
            finally:
                for speaker in speakers:
                    with suppress(NoDevice):
                        speaker.open()
            self._streams.insert(0 if stream.kind is Kind.MICROPHONE else len(self._streams), stream)
            return device

    def close(self) -> None:
        self._closing.set()
        self._watcher.join(_CLOSE_SECONDS)

    def _watch(self) -> None:
        last_try = time.monotonic()
        while not self._closing.wait(_CHECK_SECONDS):
            with self._opening:
                self._note_losses()
            waits = [_RETRY_SECONDS[stream.kind] for stream in self._lost]
            if waits and time.monotonic() - last_try >= min(waits) and not self._playing():
                with self._opening:
                    self._reopen()
                last_try = time.monotonic()
        for stream in self._streams:
            stream.close()

    def _note_losses(self) -> None:
        for stream in self._streams:
            if stream not in self._lost and not stream.running:
                self._lost.add(stream)
                self._changed(stream.kind, False)
                _release(stream)

    def _playing(self) -> bool:
        return any(isinstance(stream, Speaker) and stream.player.seconds_waiting for stream in self._streams)

    def _reopen(self) -> None:
        for stream in self._streams:
            stream.close()
        rescan()
        for stream in self._streams:
            with suppress(NoDevice):
                stream.open()
            if stream in self._lost and stream.running:
                self._lost.remove(stream)
                self._changed(stream.kind, True)


def _release(stream: Stream) -> None:
    if isinstance(stream, Speaker):
        stream.player.disconnect()
    stream.close()
