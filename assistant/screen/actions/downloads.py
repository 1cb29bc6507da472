"""Files to save or print."""

from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from aiohttp import web

from assistant.errors import BordvennError
from assistant.games.catalogue import playable_games
from assistant.home.adventures import AdventureShelf
from assistant.home.audiobooks import archive_of, audiobook_state
from assistant.home.host import Host
from assistant.home.printing import party_folders, saved_states
from assistant.home.shelf import find_booklet
from assistant.story.adventure import section_id


@dataclass(frozen=True)
class Download:
    content: bytes | Path
    content_type: str
    name: str

    def response(self) -> web.StreamResponse:
        headers = {
            "Content-Type": self.content_type,
            "Content-Disposition": f"attachment; filename*=UTF-8''{quote(self.name, safe='')}",
        }
        if isinstance(self.content, Path):
            return web.FileResponse(self.content, headers=headers)
        return web.Response(body=self.content, headers=headers)


class Downloads:
    def __init__(self, host: Host) -> None:
        self._host = host

    def cards(self, game: str) -> Download:
        from assistant.games.printing import printable

        if game not in playable_games():
            raise BordvennError("Dette spillet finnes ikke.")
        descriptor, remote, folders = playable_games()[game], self._host.remote, party_folders()
        # The open game may be kept elsewhere, by `--save`.
        if remote and remote.whereabouts.folder:
            folders.append(remote.whereabouts.folder)
        paper = printable(descriptor, saved_states(descriptor, folders))
        return Download(paper.to_bytes(), "application/pdf", f"bordvenn-kort-{game}.pdf")

    def adventure(self, game: str, adventure: str) -> Download:
        path = AdventureShelf(game).path(adventure)
        return Download(path, "text/plain", path.name)

    def audiobook(self, booklet: str) -> Download:
        found = find_booklet(booklet)
        state = audiobook_state(found)
        if state.is_outdated:
            raise BordvennError("Heftet er endret etter at lydboka ble laget. Lag lydboka på nytt.")
        if not state.is_current:
            raise BordvennError("Lydboka er ikke laget ennå.")
        name = section_id(found.current_title)[:60] or "lydbok"
        return Download(archive_of(found), "application/zip", f"{name}.zip")
