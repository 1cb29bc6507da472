"""A booklet on the shelf: what was found in it, and what can be made of it."""

from functools import partial
from typing import Any

from assistant.errors import BordvennError
from assistant.files.privacy import make_private_folder
from assistant.games.catalogue import DEFAULT_GAME
from assistant.home import booklets
from assistant.home.audiobooks import audiobook_state, chapters_of, job_of
from assistant.home.host import Host
from assistant.home.losses import Losses, losses_with_booklet
from assistant.home.shelf import find_booklet, list_booklets
from assistant.home.texts import after_deleting, play_on


class Booklets:
    def __init__(self, host: Host) -> None:
        self._host = host

    def overview(self, booklet: str) -> dict[str, Any]:
        found = find_booklet(booklet)
        other = next((each for each in list_booklets() if each.id == found.resembles), None)
        return {
            "title": found.current_title,
            "found": booklets.current_report(found),
            "is_mended": found.is_mended,
            "replaced": found.replaced,
            "resembles": other.current_title if other and not found.is_mended else None,
            "audiobook": audiobook_state(found),
            "job": job_of(booklet),
        }

    def adventure(self, booklet: str) -> dict[str, str]:
        return {"game": DEFAULT_GAME, "adventure": booklets.adventure_from(booklet)}

    def take_as_new_edition(self, booklet: str) -> str:
        self._let_go_of(booklet)
        earlier = booklets.take_as_new_edition(booklet)
        play_on(self._host)
        return earlier

    def note_as_seen(self, booklet: str) -> None:
        booklets.note_as_seen(booklet)

    def make_audiobook(self, booklet: str) -> None:
        from assistant.home.recordings import make_audiobook

        found = find_booklet(booklet)
        # Before the job starts, so that it is known to have been begun whenever Bordvenn is stopped.
        make_private_folder(chapters_of(found))
        work = partial(make_audiobook, found, self._host.settings)
        self._host.jobs.start(job_of(booklet), f"Lager lydbok av «{found.current_title}»", work)

    def losses(self, booklet: str) -> Losses:
        return losses_with_booklet(find_booklet(booklet))

    def remove(self, booklet: str) -> None:
        self._let_go_of(booklet)
        booklets.remove_booklet(booklet)
        after_deleting(self._host)

    def _let_go_of(self, booklet: str) -> None:
        if self._host.jobs.is_running(job_of(booklet)):
            raise BordvennError("Vent til lydboka er ferdig.")
        self._host.jobs.forget(job_of(booklet))
        if self._host.status.booklet == booklet:
            self._host.close()
