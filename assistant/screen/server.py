"""Serves the page on a thread of its own, so that no browser can hold up the game."""

import asyncio
import errno
import logging
import socket
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress

from aiohttp import web

from assistant.errors import BordvennError
from assistant.home.host import Host
from assistant.home.pairings import remember_address
from assistant.screen.actions.api import Api
from assistant.screen.address import LOOPBACK, Address, home_address
from assistant.screen.connection import Connections
from assistant.screen.leader_key import leader_key
from assistant.screen.site import Site

DEFAULT_PORT = 8642
_MAX_PORT = 65_535
_GOODBYE_SECONDS = 0.05

# aiohttp logs a traceback for a malformed request, such as a tablet trying https first.
_LOG = logging.getLogger(__name__)
_LOG.addHandler(logging.NullHandler())


@contextmanager
def serve(host: Host) -> Iterator["Server"]:
    with _background_loop() as loop, ExitStack() as stack:
        yield Server(host, loop, stack)


class Server:
    """One port with two ways in: this machine's own, and the home network's, which needs a pairing."""

    def __init__(self, host: Host, loop: asyncio.AbstractEventLoop, stack: ExitStack) -> None:
        self.local: Address | None = None
        self.home_network: Address | None = None
        self.leader_key = leader_key()
        self._loop = loop
        self._stack = stack
        self._opening = threading.Lock()
        self._connections = Connections(host)
        self._api = Api(host, self, self._connections)
        host.watch(self._changed)

    def listen(self, port: int, lan: bool = False) -> None:
        """Port 0 takes any free port."""
        if lan:
            port = self._start_home_network(port).port
        if not self.home_network or self.home_network.host != LOOPBACK:
            self.local = self._start(LOOPBACK, port, self.leader_key)

    def open_home_network(self) -> Address:
        with self._opening:
            if self.home_network:
                return self.home_network
            assert self.local
            return self._start_home_network(self.local.port)

    def _start_home_network(self, port: int) -> Address:
        host = home_address()
        remember_address(host)
        self.home_network = self._start(host, port, key=None)
        return self.home_network

    def _start(self, host: str, port: int, key: str | None) -> Address:
        listener = self._stack.enter_context(_listen(host, port))
        address = Address(host, listener.getsockname()[1])
        site = Site(address, key, self._connections, self._api)
        runner = asyncio.run_coroutine_threadsafe(_run(site, listener), self._loop).result()
        self._stack.callback(lambda: asyncio.run_coroutine_threadsafe(runner.cleanup(), self._loop).result())
        return address

    def _changed(self) -> None:
        # The game may outlive the page, and a closed loop raises RuntimeError.
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._connections.refresh)


def _listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= _MAX_PORT:
        raise BordvennError(f"Port {port} finnes ikke. Velg et tall fra 1024 til {_MAX_PORT}.")
    try:
        return socket.create_server((host, port))
    except OSError as error:
        if error.errno == errno.EADDRNOTAVAIL:
            raise BordvennError(f"Denne maskinen har ikke adressen {host}.") from None
        cause = "er opptatt av et annet program" if error.errno == errno.EADDRINUSE else "kan ikke brukes"
        other = port + 1 if 1024 <= port < _MAX_PORT else DEFAULT_PORT
        raise BordvennError(f"Port {port} {cause}. Velg en annen, for eksempel --screen {other}.") from None


@contextmanager
def _background_loop() -> Iterator[asyncio.AbstractEventLoop]:
    with closing(asyncio.new_event_loop()) as loop:
        thread = threading.Thread(target=loop.run_forever, name="screen", daemon=True)
        thread.start()
        try:
            yield loop
        finally:
            loop.call_soon_threadsafe(loop.stop)
            thread.join()


async def _run(site: Site, listener: socket.socket) -> web.AppRunner:
    runner = web.AppRunner(
        site.application(), access_log=None, logger=_LOG, shutdown_timeout=_GOODBYE_SECONDS
    )
    await runner.setup()
    await web.SockSite(runner, listener).start()
    return runner
