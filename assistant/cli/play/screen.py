"""Starts the page: from the command line, on a desktop, or on "vis skjermen"."""

from __future__ import annotations

import os
import sys
import threading
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import cached_property
from typing import TYPE_CHECKING

from assistant.errors import BordvennError
from assistant.games.plug import LEADER, TABLE
from assistant.home.host import Host

if TYPE_CHECKING:
    from assistant.screen.server import Server

_PORTS_TRIED = 10
_ANY_FREE_PORT = 0


class Screen:
    def __init__(self, host: Host, note: Callable[[str], None], stack: ExitStack) -> None:
        self._host = host
        self._note = note
        self._stack = stack
        self._url: str | None = None

    def serve(self, port: int | None, lan: bool) -> None:
        from assistant.screen.server import DEFAULT_PORT

        self._server.listen(DEFAULT_PORT if port is None else port, lan=lan)
        if lan:
            self._announce_home_network()
        else:
            self._announce()

    def show(self, page: str = "") -> None:
        try:
            url = self._url or self._serve_on_a_free_port()
            if has_desktop():
                self._open_browser(url + page)
        except BordvennError as fault:
            self._note(str(fault))

    def show_home(self) -> None:
        self.show("#hjem")

    def _open_browser(self, url: str) -> None:
        import webbrowser

        from assistant.screen.leader_key import forwarding_file

        address = self._server.local or self._server.open_home_network()
        file = forwarding_file(url, address.port)
        self._stack.callback(file.unlink, missing_ok=True)
        threading.Thread(target=webbrowser.open, args=(file.as_uri(),), name="browser", daemon=True).start()

    def _let_paired_devices_back(self) -> None:
        """On any other network than theirs, the page stays shut until it is asked for."""
        from assistant.home.pairings import paired_address
        from assistant.screen.address import home_address

        try:
            if (address := paired_address()) and address == home_address():
                self._server.open_home_network()
                self._note("Siden er åpen på hjemmenettet for enhetene som er koblet til.")
        except BordvennError as fault:
            self._note(str(fault))

    @cached_property
    def _server(self) -> Server:
        from assistant.screen.server import serve

        return self._stack.enter_context(serve(self._host))

    def _serve_on_a_free_port(self) -> str:
        """The same one as last time, as far as can be, since it is part of every paired address."""
        from assistant.screen.server import DEFAULT_PORT

        for port in range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TRIED):
            with suppress(BordvennError):
                self._server.listen(port)
                return self._announce()
        self._server.listen(_ANY_FREE_PORT)
        return self._announce()

    def _announce(self) -> str:
        assert self._server.local
        self._url = self._server.local.url(self._server.leader_key)
        self._let_paired_devices_back()
        self._note(f"Skjermen er klar: {self._url}")
        return self._url

    def _announce_home_network(self) -> None:
        from assistant.home.pairings import standing_pairing
        from assistant.screen.address import terminal_code

        address, local = self._server.open_home_network(), self._server.local
        url = address.url(standing_pairing(TABLE).key)
        self._note(f"Skann koden med nettbrettet, eller åpne {url}\n{terminal_code(url)}")
        if local and has_desktop():
            self._url = local.url(self._server.leader_key)
            self._note(f"Spillederen kan åpne {self._url} på denne maskinen, og koble til flere enheter der.")
        else:
            self._url = address.url(standing_pairing(LEADER).key)
            self._note(f"Bare for spillederen: {self._url}\n{terminal_code(self._url)}")


def has_desktop() -> bool:
    """Without one, Linux would start a text browser on top of the game."""
    return sys.platform != "linux" or any(name in os.environ for name in ("DISPLAY", "WAYLAND_DISPLAY"))
