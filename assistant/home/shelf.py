"""The booklets that were brought to the page, and which text is each one's current text.

That is the file as it was brought, until the adventure that was made from it is mended. Then it is that.
"""

import hashlib
from contextlib import suppress
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from assistant.errors import BordvennError
from assistant.files import places
from assistant.files.text import read_text, tidy
from assistant.files.writing import write_file
from assistant.games.catalogue import DEFAULT_GAME
from assistant.home.adventures import AdventureShelf

STEM = "hefte"

_LABEL = "booklet.json"


class ImportReport(BaseModel):
    sections: list[str]
    # About the file itself.
    remarks: list[str] = []
    # Why it can only be read aloud.
    unplayable: str = ""


class StoredBooklet(BaseModel):
    id: str
    suffix: str
    # Of the file as it was brought, as are `title` and `found`.
    file_name: str = ""
    title: str
    found: ImportReport
    # The adventure that was made from it, once it has been played or opened in the editor.
    adventure: str | None = None
    # Another booklet that this may be a new edition of, until the leader has said.
    resembles: str | None = None
    # What the file took the place of, until the leader has been told.
    replaced: Literal["file", "mends"] | None = None

    @property
    def folder(self) -> Path:
        return _shelf() / self.id

    @property
    def original(self) -> Path:
        return self.folder / f"{STEM}{self.suffix}"

    @property
    def imported(self) -> Path:
        """The original as an adventure, before any mend."""
        return self.folder / "imported.txt"

    @property
    def adventure_file(self) -> Path | None:
        shelf = AdventureShelf(DEFAULT_GAME)
        return shelf.path(self.adventure) if self.adventure and shelf.has(self.adventure) else None

    @property
    def is_mended(self) -> bool:
        path = self.adventure_file
        # As bytes first, since telling the encoding takes time.
        if not path or path.read_bytes() == (unmended := self.imported.read_bytes()):
            return False
        with suppress(BordvennError):
            return read_text(path) != tidy(unmended.decode())
        return True

    @property
    def current(self) -> Path:
        return (self.is_mended and self.adventure_file) or self.original

    @property
    def current_title(self) -> str:
        if self.adventure and self.is_mended:
            listed = AdventureShelf(DEFAULT_GAME).listed(self.adventure)
            return self.title if listed.title == listed.id else listed.title
        return self.title

    @property
    def version(self) -> str:
        """Of the current text. In 818a21e a booklet's id was this, for the file as it was brought."""
        path = self.current
        return hashlib.sha256(path.suffix.encode() + path.read_bytes()).hexdigest()[:16]

    def store(self) -> None:
        write_file(self.folder / _LABEL, self.model_dump_json().encode())


def list_booklets() -> list[StoredBooklet]:
    """The newest first."""
    found = []
    for label in _shelf().glob(f"*/{_LABEL}"):
        with suppress(OSError, ValidationError):
            found.append((label.stat().st_mtime, StoredBooklet.model_validate_json(label.read_bytes())))
    return [booklet for _, booklet in sorted(found, key=lambda each: -each[0])]


def find_booklet(booklet_id: str) -> StoredBooklet:
    if found := next((each for each in list_booklets() if each.id == booklet_id), None):
        return found
    raise BordvennError("Dette heftet finnes ikke lenger.")


def booklet_with(path: Path) -> StoredBooklet | None:
    """The one that has this file as its original, or as its adventure."""
    for each in list_booklets():
        # By the folders' names alone, since the data folder may have been moved.
        if path.parent.parts[-2:] == each.folder.parts[-2:]:
            return each
        if path.stem == each.adventure and (file := each.adventure_file) and file.resolve() == path.resolve():
            return each
    return None


def _shelf() -> Path:
    return places.data_folder() / "shelf"
