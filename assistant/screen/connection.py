"""One open page: snapshots go out, taps come in."""

import asyncio
from contextlib import suppress
from dataclasses import asdict
from typing import Annotated

from aiohttp import WSCloseCode, WSMsgType, web
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from assistant.games.plug import Viewer
from assistant.language.command import Command
from assistant.table.remote import Remote
from assistant.table.tap import Tap


class _Tap(BaseModel):
    model_config = ConfigDict(strict=True, extra="allow")

    intent: str
    __pydantic_extra__: dict[str, str | int | Annotated[list[str | int], Field(max_length=100)] | None]

    def command(self) -> Command:
        given = (self.model_extra or {}).items()
        slots = {name: tuple(value) if isinstance(value, list) else value for name, value in given}
        return Command(self.intent).with_slots(**slots)


class _Message(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")

    tap: _Tap | None = None
    answers: int | None = None
    hold: bool | None = None


class Connection:
    """Nothing is queued for a slow page: when it is ready again, it gets the newest snapshot."""

    def __init__(self, socket: web.WebSocketResponse, remote: Remote, viewer: Viewer) -> None:
        self._socket = socket
        self._remote = remote
        self._viewer = viewer
        self._stale = asyncio.Event()
        self._holds_button = False

    def refresh(self) -> None:
        self._stale.set()

    async def run(self) -> None:
        self.refresh()
        sender = asyncio.create_task(self._send_snapshots())
        try:
            await self._receive()
        finally:
            sender.cancel()
            # A tablet that falls asleep in mid-press must not leave the microphone open.
            self._hold(False)

    async def _send_snapshots(self) -> None:
        with suppress(ConnectionError):
            while await self._stale.wait():
                self._stale.clear()
                await self._socket.send_json(asdict(self._remote.snapshot(self._viewer)))

    async def _receive(self) -> None:
        async for frame in self._socket:
            if frame.type is WSMsgType.ERROR:
                return
            try:
                message = _Message.model_validate_json(frame.data)
            except ValidationError:
                await self._socket.close(code=WSCloseCode.UNSUPPORTED_DATA)
                return
            if message.tap:
                self._remote.tap(self._viewer, Tap(message.tap.command(), message.answers, device=self))
            if message.hold is not None:
                self._hold(message.hold)

    def _hold(self, held: bool) -> None:
        if held != self._holds_button:
            self._holds_button = held
            self._remote.hold_to_talk(held)
