"""The open pages: snapshots go out, taps come in."""

import asyncio
from collections import deque
from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import partial
from http import HTTPStatus
from typing import Annotated, Any

from aiohttp import WSCloseCode, WSMsgType, web
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from assistant.games.plug import LEADER, TABLE, Role, Viewer
from assistant.home.belonging import player_at
from assistant.home.host import Host
from assistant.language.command import Command
from assistant.table.permissions import Tapper
from assistant.table.remote import Receipt, Remote, Tap
from assistant.table.reply import Outcome

MAX_MESSAGE_BYTES = 16_384
MAX_PAGES = 32
HEARTBEAT_SECONDS = 10

_VIEWS = {"common": TABLE, "leader": LEADER, "private": LEADER, "own": None}
_MAX_RECEIPTS = 64
_NOT_PLAYING = Receipt(Outcome.IGNORED, "Spillet er ikke i gang akkurat nå, så det trykket telte ikke.")
_OF_ANOTHER_PARTY = (
    "Denne enheten hører til et annet følge eller spill, og kan bare se på. "
    "Be spillederen koble den til på nytt under «Enheter»."
)
_MAY_NOT_TYPE = Receipt(Outcome.IGNORED, "Bare spillederen kan skrive til Bordvenn.")


@dataclass(frozen=True)
class Device:
    # None for the machine that Bordvenn runs on.
    pairing: str | None
    # The most that it may see and do.
    viewer: Viewer
    usual_view: Viewer
    # What to do for the leader's role, if it lacks that.
    way_to_lead: str = ""


class _Tap(BaseModel):
    model_config = ConfigDict(strict=True, extra="allow")

    intent: str
    __pydantic_extra__: dict[str, str | int | Annotated[list[str | int], Field(max_length=100)] | None]

    def command(self) -> Command:
        given = (self.model_extra or {}).items()
        slots = {name: tuple(value) if isinstance(value, list) else value for name, value in given}
        return Command(self.intent).with_slots(**slots)


class Message(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")

    tap: _Tap | None = None
    answers: int | None = None
    # Comes back in the tap's receipt. Without one, there is a receipt only if the tap changed nothing.
    id: int | None = None
    hold: bool | None = None
    line: str | None = None


class Connections:
    def __init__(self, host: Host) -> None:
        self._host = host
        # Replaced and never changed, so that any thread may look at it.
        self._open: frozenset[_Connection] = frozenset()

    async def serve(self, request: web.Request, device: Device) -> web.StreamResponse:
        if request.match_info["view"] not in _VIEWS:
            raise web.HTTPNotFound(text="Denne visningen finnes ikke.")
        if len(self._open) >= MAX_PAGES:
            text = f"Høyst {MAX_PAGES} sider kan være åpne samtidig."
            return web.Response(status=HTTPStatus.SERVICE_UNAVAILABLE, text=text)
        asked = _VIEWS[request.match_info["view"]] if device.viewer == LEADER else None
        socket = web.WebSocketResponse(heartbeat=HEARTBEAT_SECONDS, max_msg_size=MAX_MESSAGE_BYTES)
        connection = _Connection(socket, self._host, device, asked or device.usual_view)
        self._open |= {connection}
        try:
            await socket.prepare(request)
            await connection.run()
        finally:
            self._open -= {connection}
        return socket

    def refresh(self) -> None:
        for connection in self._open:
            connection.refresh()

    # From any thread:

    def pairings(self) -> set[str | None]:
        return {connection.device.pairing for connection in self._open}

    def drop(self, pairing: str) -> None:
        for connection in self._open:
            if connection.device.pairing == pairing:
                connection.drop()


class _Connection:
    """Nothing is queued for a slow page: when it is ready again, it gets the newest snapshot."""

    def __init__(self, socket: web.WebSocketResponse, host: Host, device: Device, viewer: Viewer) -> None:
        self.device = device
        self._socket = socket
        self._host = host
        self._viewer = viewer
        self._event_loop = asyncio.get_running_loop()
        self._stale = asyncio.Event()
        # The game that the page shows. Its taps must never reach one that has taken over.
        self._remote: Remote | None = None
        self._held_in: Remote | None = None
        self._is_dropped = False
        self._receipts: deque[dict[str, Any]] = deque(maxlen=_MAX_RECEIPTS)

    def refresh(self) -> None:
        self._stale.set()

    def drop(self) -> None:
        self._is_dropped = True
        self._event_loop.call_soon_threadsafe(self.refresh)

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
            while await self._stale.wait() and not self._is_dropped:
                self._stale.clear()
                await self._socket.send_json(self._message())
            await self._socket.close(code=WSCloseCode.POLICY_VIOLATION)

    def _message(self) -> dict[str, Any]:
        """The game's snapshot, if one is playing, and what goes on around it."""
        self._remote = self._host.remote
        stage = asdict(self._host.status) | {"device": self.device.viewer.role, "jobs": {}}
        if self.device.viewer.role is Role.LEADER:
            stage["jobs"] = {key: asdict(job) for key, job in self._host.jobs.all().items()}
        else:
            stage |= {"fault": "", "way_to_lead": self.device.way_to_lead}
        snapshot: dict[str, Any] = {}
        if self._remote:
            viewer = self._viewer_at(self._remote)
            snapshot = asdict(self._remote.snapshot(viewer or TABLE))
            stage["only_watches"] = "" if viewer else _OF_ANOTHER_PARTY
        receipts = [*self._receipts]
        self._receipts.clear()
        return {**snapshot, "stage": stage, "receipts": receipts}

    def _viewer_at(self, remote: Remote) -> Viewer | None:
        """Asked each time, since the game, and a player's name, can change under an open page."""
        if self.device.pairing and self.device.viewer.role is Role.PLAYER:
            return player_at(self.device.pairing, remote)
        return self._viewer

    async def _receive(self) -> None:
        async for frame in self._socket:
            if frame.type is WSMsgType.ERROR or self._is_dropped:
                return
            try:
                message = Message.model_validate_json(frame.data)
            except ValidationError:
                await self._socket.close(code=WSCloseCode.UNSUPPORTED_DATA)
                return
            if message.tap or message.line:
                self._hand_over(message)
            if message.hold is not None:
                self._hold(message.hold)

    def _hand_over(self, message: Message) -> None:
        on_receipt = partial(self._note_receipt, message.id)
        is_leaders = self.device.viewer == LEADER
        if self._remote is None or self._remote is not self._host.remote:
            on_receipt(_NOT_PLAYING)
        elif (viewer := self._viewer_at(self._remote)) is None:
            on_receipt(Receipt(Outcome.IGNORED, _OF_ANOTHER_PARTY))
        elif message.tap:
            tapper = Tapper(viewer, is_leaders)
            self._remote.tap(Tap(message.tap.command(), message.answers, self, tapper, on_receipt))
        elif message.line and is_leaders:
            self._remote.type_line(message.line)
        else:
            on_receipt(_MAY_NOT_TYPE)

    def _note_receipt(self, tap_id: int | None, receipt: Receipt) -> None:
        def note() -> None:
            self._receipts.append({"id": tap_id, **asdict(receipt)})
            self.refresh()

        if tap_id is not None or receipt.why:
            # The game may outlive the page, and a closed loop raises RuntimeError.
            with suppress(RuntimeError):
                self._event_loop.call_soon_threadsafe(note)

    def _hold(self, held: bool) -> None:
        if held and self._remote and not self._held_in and self._viewer_at(self._remote):
            self._held_in = self._remote
            self._held_in.hold_to_talk(True)
        elif self._held_in and not held:
            self._held_in.hold_to_talk(False)
            self._held_in = None
