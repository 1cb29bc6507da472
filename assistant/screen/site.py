"""What the server answers at one address, and to whom."""

import json
import secrets
from http import HTTPStatus

from aiohttp import web
from aiohttp.typedefs import Handler

from assistant.errors import BordvennError
from assistant.files.art import pictures
from assistant.games.plug import LEADER, TABLE
from assistant.home.pairings import find_pairing
from assistant.screen.actions.api import MAX_REQUEST_BYTES, Api
from assistant.screen.address import Address
from assistant.screen.assets import static_files
from assistant.screen.connection import Connections, Device
from assistant.screen.leader_key import COOKIE_SECONDS, KEY_LENGTH, cookie_for, is_same

# Our own table, because `mimetypes` on Windows may call a script text/plain.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
# A QR code, sound, and the film that keeps a tablet awake are made in the page itself.
_POLICY = (
    "default-src 'self'; img-src 'self' data:; media-src blob: data:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": _POLICY,
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_SHUT_OUT = """<!doctype html><html lang="nb"><meta name="viewport" content="width=device-width">
<title>Bordvenn</title><main><h1>{}</h1><p>{}</p></main></html>"""
_WAY_BY_KEY = (
    "Åpne hele adressen som Bordvenn viste da det startet, eller si «vis skjermen», "
    "så får denne nettleseren spillederens nøkkel."
)
_WAY_BY_PAIRING = "Be spillederen åpne «Enheter» i Bordvenn, og skann koden for spilleder."
_NOT_PAIRED = _SHUT_OUT.format(
    "Denne enheten er ikke koblet til",
    "Be spillederen åpne «Enheter» i Bordvenn, og skann koden som vises der.",
)
_WRONG_KEY = _SHUT_OUT.format("Nøkkelen i adressen passer ikke", _WAY_BY_KEY)
# The machine stands on the table, so it shows the table's view until it is asked for the leader's.
_WITH_THE_KEY = Device(pairing=None, viewer=LEADER, usual_view=TABLE)
_WITHOUT_THE_KEY = Device(pairing=None, viewer=TABLE, usual_view=TABLE, way_to_lead=_WAY_BY_KEY)
_DEVICE = web.RequestKey("device", Device)


class Site:
    def __init__(self, address: Address, leader_key: str | None, connections: Connections, api: Api) -> None:
        """Without a `leader_key` this is the home network's site, where every device needs a pairing."""
        self._address = address
        self._leader_key = leader_key
        self._connections = connections
        self._api = api
        self._files = static_files()

    def application(self) -> web.Application:
        application = web.Application(middlewares=[self._guard], client_max_size=MAX_REQUEST_BYTES)
        application.on_response_prepare.append(_add_headers)
        for root in (f"/{{key:[\\w-]{{{KEY_LENGTH}}}}}/", "/") if self._leader_key else ("/{key}/",):
            application.router.add_get(root + "live/{view}", self._live)
            application.router.add_route("*", root + "api/{group}/{action}", self._call)
            application.router.add_get(root + "picture-names.js", self._picture_names)
            application.router.add_get(root + "{name:.*}", self._file)
        return application

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        host = request.headers.get("Host", "")
        own_origin = f"http://{host}"
        if not self._address.is_own(host) or request.headers.get("Origin", own_origin) != own_origin:
            raise web.HTTPForbidden(text="Bruk adressen som Bordvenn viser.")
        # Another site may link to the page, but a picture or a script tag there carries no Origin.
        is_foreign = request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
        if is_foreign and request.match_info.get("name") != "":
            raise web.HTTPForbidden(text="Bruk adressen som Bordvenn viser.")
        key = request.match_info.get("key")
        if self._leader_key is None:
            request[_DEVICE] = _paired_device(key or "")
            return await handler(request)
        name, value = cookie_for(self._leader_key, self._address.port)
        if key and not is_same(key, self._leader_key):
            raise web.HTTPForbidden(text=_WRONG_KEY, content_type="text/html")
        if key and request.match_info.get("name") == "":
            # The key leaves the address bar, where the whole table could read it.
            onward = {"Location": str(request.rel_url.with_path("/", keep_query=True))}
            response = web.Response(status=HTTPStatus.SEE_OTHER, headers=onward)
            response.set_cookie(name, value, max_age=COOKIE_SECONDS, httponly=True, samesite="Strict")
            return response
        has_key = key or is_same(request.cookies.get(name, ""), value)
        request[_DEVICE] = _WITH_THE_KEY if has_key else _WITHOUT_THE_KEY
        return await handler(request)

    async def _live(self, request: web.Request) -> web.StreamResponse:
        return await self._connections.serve(request, request[_DEVICE])

    async def _call(self, request: web.Request) -> web.StreamResponse:
        return await self._api.call(request, request[_DEVICE])

    async def _file(self, request: web.Request) -> web.StreamResponse:
        path = self._files.get(request.match_info["name"])
        if path is None or path.suffix not in _TYPES:
            raise web.HTTPNotFound(text="Denne siden finnes ikke.")
        # Pictures are drawn again at every change, and would flicker if they were fetched again.
        caching = "max-age=86400" if path.suffix in (".svg", ".ttf") else "no-cache"
        headers = {"Content-Type": _TYPES[path.suffix], "Cache-Control": caching}
        body = path.read_bytes()
        if path.suffix == ".html":
            # The editor's library writes a style sheet of its own.
            nonce = secrets.token_urlsafe(16)
            headers["Content-Security-Policy"] = f"{_POLICY}; style-src 'self' 'nonce-{nonce}'"
            body = body.replace(b"{nonce}", nonce.encode())
        return web.Response(body=body, headers=headers)

    async def _picture_names(self, _request: web.Request) -> web.StreamResponse:
        script = f"export default new Set({json.dumps(sorted(pictures()))});"
        return web.Response(body=script.encode(), headers={"Content-Type": _TYPES[".js"]})


def _paired_device(key: str) -> Device:
    try:
        pairing = find_pairing(key)
    except BordvennError:
        pairing = None
    if pairing is None:
        raise web.HTTPForbidden(text=_NOT_PAIRED, content_type="text/html")
    return Device(pairing.id, pairing.viewer, pairing.viewer, _WAY_BY_PAIRING)


async def _add_headers(_request: web.Request, response: web.StreamResponse) -> None:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
