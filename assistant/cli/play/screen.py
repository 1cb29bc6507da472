"""Starts the page for the table, from the command line or on "vis skjermen"."""

import os
import sys
import threading
from collections.abc import Callable
from contextlib import ExitStack

from assistant.errors import BordvennError
from assistant.table.live.loop import Loop
from assistant.table.live.remote_control import RemoteControl

_ANY_FREE_PORT = 0


class Screen:
    def __init__(
        self, loop: Loop, hold: Callable[[bool], None] | None, note: Callable[[str], None], stack: ExitStack
    ) -> None:
        self._loop = loop
        self._hold = hold
        self._note = note
        self._stack = stack
        self._remote: RemoteControl | None = None
        self._url: str | None = None

    def serve(self, port: int | None, lan: bool = False) -> str:
        from assistant.screen.server import DEFAULT_PORT, serve

        self._remote = self._remote or RemoteControl(self._loop, self._hold)
        address = self._stack.enter_context(
            serve(self._remote, DEFAULT_PORT if port is None else port, lan=lan)
        )
        self._note(address.announcement)
        self._url = address.url
        return address.url

    def show(self) -> None:
        try:
            url = self._url or self._serve_on_a_free_port()
        except BordvennError as fault:
            self._note(str(fault))
            return
        if _has_desktop():
            import webbrowser

            threading.Thread(target=webbrowser.open, args=(url,), name="browser", daemon=True).start()

    def _serve_on_a_free_port(self) -> str:
        try:
            return self.serve(None)
        except BordvennError:
            return self.serve(_ANY_FREE_PORT)


def _has_desktop() -> bool:
    """Without one, Linux would start a text browser on top of the game."""
    return sys.platform != "linux" or any(name in os.environ for name in ("DISPLAY", "WAYLAND_DISPLAY"))
