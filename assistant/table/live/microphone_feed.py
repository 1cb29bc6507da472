"""Brings the live microphone to the listener."""

from functools import partial

from assistant.audio.capture import Capture
from assistant.audio.devices import Kind
from assistant.table.live.listener import Listener
from assistant.table.live.loop import Loop
from assistant.table.live.microphone_watch import MicrophoneWatch


def announce_device(loop: Loop, kind: Kind, works: bool) -> None:
    """From any thread."""
    if kind is Kind.SPEAKER:
        loop.notify("speaker_back" if works else "speaker_lost")
    elif works:
        loop.notify("microphone_back")
    else:
        loop.post(partial(loop.set_listening, False))
        loop.notify("microphone_lost")


class MicrophoneFeed:
    def __init__(self, loop: Loop, listener: Listener, capture: Capture) -> None:
        self._loop = loop
        self._listener = listener
        self._capture = capture
        self._watch = MicrophoneWatch(loop.notify)

    def start(self) -> None:
        self._capture.start(partial(self._loop.post, self._listen))

    def _listen(self) -> None:
        captured = self._capture.take()
        if captured is None:
            return
        if captured.after_gap:
            self._listener.turns.note_gap()
        if len(captured.heard):
            self._watch.hear(captured.heard, self._loop.speaking)
            self._listener.hear(captured.heard, captured.played, captured.arrived)
        self._loop.set_listening(self._listener.is_listening and not self._watch.is_silent)
