"""A booklet on the shelf: what was found in it, and what can be made of it."""

from functools import partial
from typing import Any

from assistant.errors import BordvennError
from assistant.games.catalogue import DEFAULT_GAME
from assistant.home import booklets
from assistant.home.host import Host


class Booklets:
    def __init__(self, host: Host) -> None:
        self._host = host

    def overview(self, booklet: str) -> dict[str, Any]:
        found = booklets.find_booklet(booklet)
        return found.model_dump() | {"has_audiobook": found.audiobook.exists(), "job": _job(booklet)}

    def adventure(self, booklet: str) -> dict[str, str]:
        return {"game": DEFAULT_GAME, "adventure": booklets.adventure_from(booklet)}

    def make_audiobook(self, booklet: str) -> None:
        from assistant.home.recordings import make_audiobook

        found = booklets.find_booklet(booklet)
        work = partial(make_audiobook, found, self._host.settings)
        self._host.jobs.start(_job(booklet), f"Lager lydbok av «{found.title}»", work)

    def remove(self, booklet: str) -> None:
        if self._host.jobs.is_running(_job(booklet)):
            raise BordvennError("Vent til lydboka er ferdig.")
        booklets.remove_booklet(booklet)


def _job(booklet: str) -> str:
    return f"audiobook {booklet}"
