"""One game's adventures: those that come with it, and the family's own, with their earlier versions."""

import hashlib
import threading
import time
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from assistant.errors import BordvennError, FileFault
from assistant.files import places
from assistant.files.text import MAX_TEXT_BYTES, read_text
from assistant.files.writing import write_file
from assistant.games.catalogue import all_games
from assistant.story.adventure import section_id
from assistant.story.covers import cover_for
from assistant.story.loading import adventure_text
from assistant.story.parser import adventure_files, parse_adventure

VERSIONS_KEPT = 30
# The editor saves as one types. A copy this often is enough to get back from a slip.
_SECONDS_BETWEEN_VERSIONS = 300
_LONGEST_NAME = 40

_WRITING = threading.Lock()


@dataclass(frozen=True)
class Listed:
    game: str
    id: str
    title: str
    picture: str
    is_own: bool
    has_faults: bool


def version_of(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


class AdventureShelf:
    """An id is only ever looked up among the files that are there, never made into a path."""

    def __init__(self, game: str) -> None:
        adventures = all_games()[game].adventures if game in all_games() else None
        if adventures is None:
            raise BordvennError("Dette spillet har ingen eventyr.")
        self.game = game
        self.rules = adventures

    def all(self) -> list[Listed]:
        return [self.listed(adventure_id) for adventure_id in self._files()]

    def has(self, adventure_id: str) -> bool:
        return adventure_id in self._files()

    def path(self, adventure_id: str) -> Path:
        if path := self._files().get(adventure_id):
            return path
        raise BordvennError("Dette eventyret finnes ikke lenger.")

    def listed(self, adventure_id: str) -> Listed:
        path = self.path(adventure_id)
        try:
            adventure, faults = parse_adventure(adventure_text(path), path)
            title, has_faults = adventure.title, bool(faults)
        except FileFault:
            title, has_faults = path.stem, True
        return Listed(self.game, adventure_id, title, cover_for(title), self._is_own(path), has_faults)

    def add(self, title: str, text: str) -> str:
        """Gives the new adventure's id."""
        name = section_id(title)[:_LONGEST_NAME].strip("-") or "eventyr"
        with _WRITING:
            # Also those that were deleted, since a saved game or a booklet may still point to one.
            deleted = (folder.stem for folder in self._all_versions().glob("*"))
            taken = {each.casefold() for each in (*self._files(), *deleted)}
            # The number also keeps the name from being one that Windows reserves.
            new_id = next(each for number in count(1) if (each := f"{name}-{number}").casefold() not in taken)
            write_file(self.rules.own_folder() / f"{new_id}.txt", _within_limit(text))
        return new_id

    def save(self, adventure_id: str, text: str, based_on: str) -> bool:
        """Whether the file had been changed elsewhere meanwhile. That text is kept as an earlier version."""
        path, data = self._own_path(adventure_id), _within_limit(text)
        with _WRITING:
            before = read_text(path)
            if before == text:
                return False
            was_changed = version_of(before) != based_on
            age = time.time() - max(self.versions(adventure_id), default=0) / 1000
            if was_changed or age > _SECONDS_BETWEEN_VERSIONS or len(text) < len(before) / 2:
                self._keep_version(adventure_id, path)
            write_file(path, data)
        return was_changed

    def remove(self, adventure_id: str) -> None:
        """Its text stays among the earlier versions."""
        path = self._own_path(adventure_id)
        with _WRITING:
            self._keep_version(adventure_id, path)
            path.unlink()

    def versions(self, adventure_id: str) -> dict[int, Path]:
        """By the time each was replaced, in milliseconds, newest first."""
        files = self._versions_folder(adventure_id).glob("*.txt")
        return dict(sorted(((int(path.stem), path) for path in files if path.stem.isdecimal()), reverse=True))

    def earlier(self, adventure_id: str, replaced: int) -> str:
        """The present text is kept too, as the earlier one is about to take its place."""
        if not (path := self.versions(adventure_id).get(replaced)):
            raise BordvennError("Denne utgaven finnes ikke lenger.")
        with _WRITING:
            text = read_text(path)
            self._keep_version(adventure_id, self._own_path(adventure_id))
        return text

    def _keep_version(self, adventure_id: str, path: Path) -> None:
        now = max(time.time_ns() // 1_000_000, max(self.versions(adventure_id), default=0) + 1)
        write_file(self._versions_folder(adventure_id) / f"{now}.txt", path.read_bytes())
        for old in list(self.versions(adventure_id).values())[VERSIONS_KEPT:]:
            old.unlink()

    def _versions_folder(self, adventure_id: str) -> Path:
        return self._all_versions() / self.path(adventure_id).name

    def _all_versions(self) -> Path:
        return places.data_folder() / "versions" / self.game

    def _own_path(self, adventure_id: str) -> Path:
        if self._is_own(path := self.path(adventure_id)):
            return path
        raise BordvennError("Eventyrene som følger med, kan ikke endres. Lag en kopi først.")

    def _is_own(self, path: Path) -> bool:
        return path.parent != self.rules.shipped

    def _files(self) -> dict[str, Path]:
        folders = (self.rules.shipped, self.rules.own_folder())
        return {path.stem: path for folder in folders for path in adventure_files(folder)}


def _within_limit(text: str) -> bytes:
    if len(data := text.encode()) > MAX_TEXT_BYTES:
        raise BordvennError(f"Eventyret er for langt. Grensen er {MAX_TEXT_BYTES / 1e6:g} MB tekst.")
    return data
