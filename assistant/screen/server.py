"""Serves the table page on a thread of its own, so that no browser can hold up the game."""

import asyncio
import errno
import logging
import socket
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress

from aiohttp import web

from assistant.errors import BordvennError
from assistant.screen.address import LOOPBACK, Address, home_address, new_token
from assistant.screen.site import Site
from assistant.table.remote import Remote

DEFAULT_PORT = 8642
_MAX_PORT = 65_535
_GOODBYE_SECONDS = 0.05

# aiohttp logs a traceback for a malformed request, such as a tablet trying https first.
_LOG = logging.getLogger(__name__)
_LOG.addHandler(logging.NullHandler())


@contextmanager
def serve(remote: Remote, port: int = DEFAULT_PORT, lan: bool = False) -> Iterator[Address]:
    """Port 0 takes any free port. `lan` opens the page to the home network, behind a token."""
    host = home_address() if lan else LOOPBACK
    with ExitStack() as stack:
        listener = stack.enter_context(_listen(host, port))
        address = Address(host, listener.getsockname()[1], new_token() if lan else None)
        site = Site(remote, address)
        loop = stack.enter_context(_background_loop())
        runner = asyncio.run_coroutine_threadsafe(_start(site, listener), loop).result()
        stack.callback(lambda: asyncio.run_coroutine_threadsafe(runner.cleanup(), loop).result())

        def changed() -> None:
            # The game may outlive the page, and a closed loop raises RuntimeError.
            with suppress(RuntimeError):
                loop.call_soon_threadsafe(site.refresh)

        remote.watch(changed)
        yield address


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


async def _start(site: Site, listener: socket.socket) -> web.AppRunner:
    runner = web.AppRunner(
        site.application(), access_log=None, logger=_LOG, shutdown_timeout=_GOODBYE_SECONDS
    )
    await runner.setup()
    await web.SockSite(runner, listener).start()
    return runner
