"""Files to save or print."""

from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from aiohttp import web

from assistant.errors import BordvennError
from assistant.games.catalogue import playable_games
from assistant.home.adventures import AdventureShelf
from assistant.home.booklets import find_booklet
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
    def cards(self, game: str) -> Download:
        from assistant.games.printing import printable

        if game not in playable_games():
            raise BordvennError("Dette spillet finnes ikke.")
        paper = printable(playable_games()[game])
        return Download(paper.to_bytes(), "application/pdf", f"bordvenn-kort-{game}.pdf")

    def adventure(self, game: str, adventure: str) -> Download:
        path = AdventureShelf(game).path(adventure)
        return Download(path, "text/plain", path.name)

    def audiobook(self, booklet: str) -> Download:
        found = find_booklet(booklet)
        if not found.audiobook.exists():
            raise BordvennError("Lydboka er ikke laget ennå.")
        return Download(found.audiobook, "application/zip", f"{section_id(found.title)[:60] or 'lydbok'}.zip")
