"""A booklet on the shelf: what was found in it, and what can be made of it."""

import math
from functools import partial
from itertools import groupby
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
from assistant.story.report import UNSURE

_FINDINGS_ON_A_PAGE = 100
_MOST_REMARKS = 20
_MOST_TITLES = 200


class Booklets:
    def __init__(self, host: Host) -> None:
        self._host = host

    def overview(self, booklet: str) -> dict[str, Any]:
        found = find_booklet(booklet)
        other = next((each for each in list_booklets() if each.id == found.resembles), None)
        report = booklets.current_report(found)
        return {
            "title": found.current_title,
            "found": report.model_copy(update={"sections": _first(report.sections, _MOST_TITLES)}),
            "is_mended": found.is_mended,
            "replaced": found.replaced,
            "resembles": other.current_title if other and not found.is_mended else None,
            "audiobook": audiobook_state(found),
            "job": job_of(booklet),
        }

    def reading(self, booklet: str, page: int = 0) -> dict[str, Any]:
        """One page of the report, so that a long booklet is no burden to a tablet."""
        report, faults = booklets.reading_of(find_booklet(booklet))
        rows = [(section, each) for section in report.sections for each in section.findings]
        pages = max(math.ceil(len(rows) / _FINDINGS_ON_A_PAGE), 1)
        page = min(max(page, 0), pages - 1)
        shown = groupby(rows[page * _FINDINGS_ON_A_PAGE :][:_FINDINGS_ON_A_PAGE], lambda row: row[0].title)
        unsure = [f"I «{section.title}»: {each.text}" for section, each in rows if each.kind == UNSURE]
        return {
            "counts": report.counts,
            "unfollowed": _first(report.unfollowed, _MOST_REMARKS),
            "remarks": _first([*faults, *unsure], _MOST_REMARKS),
            "sections": [{"title": title, "findings": [row[1] for row in own]} for title, own in shown],
            "page": page,
            "pages": pages,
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


def _first(lines: list[str], most: int) -> list[str]:
    return [*lines[:most], f"… og {len(lines) - most} til."] if len(lines) > most else lines
