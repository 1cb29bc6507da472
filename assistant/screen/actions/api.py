"""Turns `POST api/GROUP/ACTION` into a call of that method, with the JSON body as its arguments."""

import asyncio
import tempfile
from collections.abc import Callable
from functools import partial
from http import HTTPStatus
from pathlib import Path
from typing import Any

from aiohttp import web
from pydantic import TypeAdapter, ValidationError, validate_call
from pydantic_core import to_json

from assistant.background import in_background
from assistant.errors import BordvennError, for_people
from assistant.files.text import MAX_TEXT_BYTES
from assistant.games.plug import Role
from assistant.home.booklets import MAX_UPLOAD_BYTES, add_booklet
from assistant.home.host import Host
from assistant.screen.actions.booklets import Booklets
from assistant.screen.actions.devices import Devices, Network
from assistant.screen.actions.downloads import Download, Downloads
from assistant.screen.actions.editor import Editor
from assistant.screen.actions.home import Home
from assistant.screen.actions.settings import SettingsScreen
from assistant.screen.connection import Connections, Device

# JSON may write a letter as two.
MAX_REQUEST_BYTES = 2 * MAX_TEXT_BYTES + 1000

_ARGUMENTS = TypeAdapter(dict[str, Any])
_CHUNK_BYTES = 1 << 16
_TOO_LARGE = f"Filen er for stor. Grensen er {MAX_UPLOAD_BYTES / 1e6:g} MB."
_TOO_LONG = f"Teksten er for lang. Grensen er {MAX_TEXT_BYTES / 1e6:g} MB."


class Api:
    def __init__(self, host: Host, network: Network, connections: Connections) -> None:
        self._groups: dict[str, object] = {
            "home": Home(host),
            "booklets": Booklets(host),
            "editor": Editor(host),
            "settings": SettingsScreen(host, connections),
            "devices": Devices(host, network, connections),
            "downloads": Downloads(host),
        }

    async def call(self, request: web.Request, device: Device) -> web.StreamResponse:
        role = device.viewer.role
        group, name = request.match_info["group"], request.match_info["action"]
        if role is not Role.LEADER and (role, group) != (Role.TABLE, "home"):
            return _refusal(HTTPStatus.FORBIDDEN, f"Dette kan bare spillederen gjøre. {device.way_to_lead}")
        # A link can only ask for a download, which changes nothing.
        if request.method != ("GET" if group == "downloads" else "POST"):
            return _refusal(HTTPStatus.METHOD_NOT_ALLOWED, "Bruk knappene på siden.")
        try:
            if (group, name) == ("booklets", "upload"):
                return await _upload(request)
            action = None if name.startswith("_") else getattr(self._groups.get(group), name, None)
            if action is None:
                return _refusal(HTTPStatus.NOT_FOUND, "Denne siden finnes ikke.")
            is_link = request.method == "GET"
            arguments = dict(request.query) if is_link else _ARGUMENTS.validate_json(await request.read())
            return _answer(await _in_thread(partial(validate_call(action), **arguments)))
        except web.HTTPRequestEntityTooLarge:
            return _refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, _TOO_LONG)
        except ValidationError:
            return _refusal(HTTPStatus.BAD_REQUEST, "Noe gikk galt. Last inn siden på nytt.")
        except BordvennError as fault:
            return _refusal(HTTPStatus.BAD_REQUEST, for_people(fault))
        except Exception as fault:
            return _refusal(HTTPStatus.INTERNAL_SERVER_ERROR, for_people(fault))


async def _upload(request: web.Request) -> web.StreamResponse:
    """The body is the file itself."""
    if (request.content_length or 0) > MAX_UPLOAD_BYTES:
        return _refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, _TOO_LARGE)
    with tempfile.TemporaryDirectory(prefix="bordvenn-") as folder:
        with (path := Path(folder) / "upload").open("wb") as file:
            async for chunk in request.content.iter_chunked(_CHUNK_BYTES):
                if file.tell() + len(chunk) > MAX_UPLOAD_BYTES:
                    return _refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, _TOO_LARGE)
                file.write(chunk)
        return _answer(await _in_thread(partial(add_booklet, path, request.query.get("name", ""))))


async def _in_thread(work: Callable[[], object]) -> object:
    return await asyncio.wrap_future(in_background(work, "action"))


def _answer(result: object) -> web.StreamResponse:
    if isinstance(result, Download):
        return result.response()
    return web.Response(body=to_json(result), content_type="application/json")


def _refusal(status: HTTPStatus, message: str) -> web.Response:
    return web.json_response({"fault": message}, status=status)
