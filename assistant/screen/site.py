"""What the server answers, and to whom."""

import json
from http import HTTPStatus

from aiohttp import web
from aiohttp.typedefs import Handler

from assistant.files.art import pictures
from assistant.games.plug import LEADER, TABLE
from assistant.screen.address import Address
from assistant.screen.assets import static_files
from assistant.screen.connection import Connection
from assistant.table.remote import Remote

MAX_MESSAGE_BYTES = 16_384
MAX_PAGES = 32
HEARTBEAT_SECONDS = 10

# Our own table, because `mimetypes` on Windows may call a script text/plain.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_VIEWS = {"common": TABLE, "leader": LEADER, "private": LEADER}


class Site:
    def __init__(self, remote: Remote, address: Address) -> None:
        self._remote = remote
        self._address = address
        self._connections: set[Connection] = set()
        self._files = static_files()

    def application(self) -> web.Application:
        application = web.Application(middlewares=[self._guard])
        root = self._address.root
        application.router.add_get(root + "live/{view}", self._live)
        application.router.add_get(root + "picture-names.js", self._picture_names)
        application.router.add_get(root + "{name:.*}", self._file)
        return application

    def refresh(self) -> None:
        for connection in self._connections:
            connection.refresh()

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        host = request.headers.get("Host", "")
        own_origin = f"http://{host}"
        if not self._address.is_own(host) or request.headers.get("Origin", own_origin) != own_origin:
            raise web.HTTPForbidden(text="Bruk adressen som Bordvenn viser i terminalen.")
        if not self._address.admits(request.path):
            raise web.HTTPForbidden(text="Skann koden som Bordvenn viser i terminalen.")
        return await handler(request)

    async def _file(self, request: web.Request) -> web.StreamResponse:
        path = self._files.get(request.match_info["name"])
        if path is None or path.suffix not in _TYPES:
            raise web.HTTPNotFound(text="Denne siden finnes ikke.")
        # Pictures are drawn again at every change, and would flicker if they were fetched again.
        caching = "max-age=86400" if path.suffix in (".svg", ".ttf") else "no-cache"
        headers = {**_HEADERS, "Content-Type": _TYPES[path.suffix], "Cache-Control": caching}
        return web.Response(body=path.read_bytes(), headers=headers)

    async def _picture_names(self, _request: web.Request) -> web.StreamResponse:
        script = f"export default new Set({json.dumps(sorted(pictures()))});"
        return web.Response(body=script.encode(), headers={**_HEADERS, "Content-Type": _TYPES[".js"]})

    async def _live(self, request: web.Request) -> web.StreamResponse:
        viewer = _VIEWS.get(request.match_info["view"])
        if viewer is None:
            raise web.HTTPNotFound(text="Denne visningen finnes ikke.")
        if len(self._connections) >= MAX_PAGES:
            text = f"Høyst {MAX_PAGES} sider kan være åpne samtidig."
            return web.Response(status=HTTPStatus.SERVICE_UNAVAILABLE, text=text)
        socket = web.WebSocketResponse(heartbeat=HEARTBEAT_SECONDS, max_msg_size=MAX_MESSAGE_BYTES)
        await socket.prepare(request)
        connection = Connection(socket, self._remote, viewer)
        self._connections.add(connection)
        try:
            await connection.run()
        finally:
            self._connections.discard(connection)
        return socket
