"""One game's adventures: those that come with it, the family's own, and untouched drafts."""

import threading
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from assistant.errors import BordvennError, FileFault
from assistant.files import places
from assistant.files.text import MAX_TEXT_BYTES, read_text
from assistant.files.writing import write_file
from assistant.games.catalogue import all_games
from assistant.home.versions import Versions, version_of
from assistant.story.adventure import section_id
from assistant.story.covers import cover_for
from assistant.story.format.parser import adventure_files, parse_adventure
from assistant.story.loading import adventure_text

_LONGEST_NAME = 40

_WRITING = threading.RLock()


@dataclass(frozen=True)
class Listed:
    game: str
    id: str
    title: str
    picture: str
    is_own: bool
    has_faults: bool


class AdventureShelf:
    """An id is only ever looked up among the files that are there, never made into a path."""

    def __init__(self, game: str) -> None:
        adventures = all_games()[game].adventures if game in all_games() else None
        if adventures is None:
            raise BordvennError("Dette spillet har ingen eventyr.")
        self.game = game
        self.rules = adventures
        self._drafts = places.data_folder() / "drafts" / game
        self._all_versions = places.data_folder() / "versions" / game

    def all(self) -> list[Listed]:
        """Without the drafts."""
        return [self.listed(each) for each, path in self._files().items() if path.parent != self._drafts]

    def has(self, adventure_id: str) -> bool:
        return adventure_id in self._files()

    def path(self, adventure_id: str) -> Path:
        if path := self._files().get(adventure_id):
            return path
        raise BordvennError("Dette eventyret finnes ikke lenger.")

    def is_draft(self, adventure_id: str) -> bool:
        return self.path(adventure_id).parent == self._drafts

    def listed(self, adventure_id: str) -> Listed:
        path = self.path(adventure_id)
        try:
            adventure, faults = parse_adventure(adventure_text(path), path)
            title, has_faults = adventure.title, bool(faults)
        except FileFault:
            title, has_faults = path.stem, True
        return Listed(self.game, adventure_id, title, cover_for(title), self._is_own(path), has_faults)

    def stamp(self) -> object:
        """Differs once any of the family's adventures has been changed, here or by another program."""
        with _WRITING:
            files = [path for path in adventure_files(self.rules.own_folder()) if path.is_file()]
            return [(path, path.stat().st_mtime_ns, path.stat().st_size) for path in files]

    def draft_with(self, text: str) -> str | None:
        return next((path.stem for path in adventure_files(self._drafts) if read_text(path) == text), None)

    def add_draft(self, title: str, text: str) -> str:
        """Gives its id. It is neither listed nor played until it is changed, or taken into use."""
        name = section_id(title)[:_LONGEST_NAME].strip("-") or "eventyr"
        with _WRITING:
            # Also those that were deleted, since a saved game or a booklet may still point to one.
            taken = {
                path.stem.casefold() for path in (*self._files().values(), *self._all_versions.glob("*"))
            }
            # The number also keeps the name from being one that Windows reserves.
            new_id = next(each for number in count(1) if (each := f"{name}-{number}").casefold() not in taken)
            write_file(self._drafts / f"{new_id}.txt", _within_limit(text))
        return new_id

    def take_into_use(self, adventure_id: str) -> Path:
        """A draft becomes one of the family's adventures."""
        with _WRITING:
            if self.is_draft(adventure_id):
                draft = self.path(adventure_id)
                write_file(self.rules.own_folder() / draft.name, draft.read_bytes())
                draft.unlink()
            return self.path(adventure_id)

    def save(self, adventure_id: str, text: str, based_on: str | None) -> bool:
        """Whether the file no longer held the version `based_on`. What it held is then always kept."""
        data = _within_limit(text)
        with _WRITING:
            before = read_text(self._own_path(adventure_id))
            if before == text:
                return False
            was_changed, versions = version_of(before) != based_on, self.versions(adventure_id)
            if was_changed or versions.is_due(before, text):
                versions.keep(before)
            write_file(self.take_into_use(adventure_id), data)
        return was_changed

    def remove(self, adventure_id: str) -> None:
        """With its earlier versions."""
        with _WRITING:
            path = self._own_path(adventure_id)
            self.versions(adventure_id).remove()
            path.unlink()

    def versions(self, adventure_id: str) -> Versions:
        return Versions(self._all_versions / self.path(adventure_id).name)

    def _own_path(self, adventure_id: str) -> Path:
        if self._is_own(path := self.path(adventure_id)):
            return path
        raise BordvennError("Eventyrene som følger med, kan ikke endres. Lag en kopi først.")

    def _is_own(self, path: Path) -> bool:
        return path.parent != self.rules.shipped

    def _files(self) -> dict[str, Path]:
        """By stem. One of the family's that could share its stem with another goes by its whole name."""
        shipped = {path.stem: path for path in adventure_files(self.rules.shipped)}
        own = {
            path.stem if path.suffix == ".txt" and path.stem not in shipped else path.name: path
            for folder in (self._drafts, self.rules.own_folder())
            for path in adventure_files(folder)
        }
        return shipped | own


def _within_limit(text: str) -> bytes:
    if len(data := text.encode()) > MAX_TEXT_BYTES:
        raise BordvennError(f"Eventyret er for langt. Grensen er {MAX_TEXT_BYTES / 1e6:g} MB tekst.")
    return data
