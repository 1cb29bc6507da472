"""The booklets that were brought to the page. Each has a folder that is named by its content alone."""

import hashlib
import re
import shutil
import threading
from contextlib import suppress
from dataclasses import replace
from pathlib import Path, PureWindowsPath

from pydantic import BaseModel, ValidationError

from assistant.errors import BordvennError, FileFault, for_people
from assistant.files import places
from assistant.files.text import printable, read_text
from assistant.files.writing import write_file
from assistant.games.catalogue import DEFAULT_GAME, adventure_rules
from assistant.home.adventures import AdventureShelf
from assistant.story.booklet.booklet import Booklet
from assistant.story.booklet.loading import MAX_FILE_BYTES, load_booklet
from assistant.story.covers import cover_for
from assistant.story.importing.drafting import Drafted
from assistant.story.loading import imported, is_in_our_format

MAX_UPLOAD_BYTES = MAX_FILE_BYTES

_STEM = "hefte"
_LABEL = "booklet.json"
_IMPORTED = "imported.txt"
_SUFFIX = re.compile(r"\.[a-z0-9]{1,8}")
_LONGEST_TITLE = 120
_MOST_REMARKS = 20
# PDFium may be used by only one thread at a time.
_READING = threading.RLock()


class ImportReport(BaseModel):
    sections: list[str]
    counts: list[str] = []
    # What deserves a look.
    remarks: list[str] = []
    # Why it can only be read aloud.
    unplayable: str = ""


class StoredBooklet(BaseModel):
    id: str
    suffix: str
    title: str
    picture: str
    found: ImportReport
    # The family's adventure that was made from it, once it has been played or edited.
    adventure: str | None = None

    @property
    def folder(self) -> Path:
        return _shelf() / self.id

    @property
    def path(self) -> Path:
        return self.folder / f"{_STEM}{self.suffix}"

    @property
    def audiobook(self) -> Path:
        return self.folder / "audiobook.zip"

    def store(self) -> None:
        write_file(self.folder / _LABEL, self.model_dump_json().encode())


def list_booklets() -> list[StoredBooklet]:
    """The newest first."""
    found = []
    for label in sorted(_shelf().glob(f"*/{_LABEL}"), key=lambda path: -path.stat().st_mtime):
        with suppress(OSError, ValidationError):
            found.append(StoredBooklet.model_validate_json(label.read_bytes()))
    return found


def find_booklet(booklet_id: str) -> StoredBooklet:
    if found := next((each for each in list_booklets() if each.id == booklet_id), None):
        return found
    raise BordvennError("Dette heftet finnes ikke lenger.")


def add_booklet(upload: Path, file_name: str) -> str:
    """Gives its id. The file's name only tells its format, and is its title if it has no other."""
    name = PureWindowsPath(printable(file_name))
    suffix = name.suffix.lower() if _SUFFIX.fullmatch(name.suffix.lower()) else ""
    data = upload.read_bytes()
    booklet_id = hashlib.sha256(suffix.encode() + data).hexdigest()[:16]
    with _READING:
        if any(each.id == booklet_id for each in list_booklets()):
            return booklet_id
        path = upload.rename(upload.with_name(f"{_STEM}{suffix}"))
        booklet = read_booklet(path, name.stem.strip() or "Hefte")
        text, found = _imported(booklet, path)
        title = booklet.title[:_LONGEST_TITLE]
        stored = StoredBooklet(
            id=booklet_id, suffix=suffix, title=title, picture=cover_for(title), found=found
        )
        write_file(stored.path, data)
        write_file(stored.folder / _IMPORTED, text.encode(errors="replace"))
        stored.store()
    return booklet_id


def read_booklet(path: Path, title: str) -> Booklet:
    """`title` is for a booklet with no heading, which would be called after our name for the file."""
    with _READING:
        booklet = load_booklet(path)
    return replace(booklet, title=title) if booklet.title == _STEM else booklet


def adventure_from(booklet_id: str) -> str:
    """Made only when it is wanted, since a rule book should not turn up among the adventures."""
    shelf = AdventureShelf(DEFAULT_GAME)
    with _READING:
        booklet = find_booklet(booklet_id)
        if booklet.found.unplayable:
            raise BordvennError(booklet.found.unplayable)
        if not (booklet.adventure and shelf.has(booklet.adventure)):
            booklet.adventure = shelf.add(booklet.title, read_text(booklet.folder / _IMPORTED))
            booklet.store()
        return booklet.adventure


def remove_booklet(booklet_id: str) -> None:
    """Only our copy goes. An adventure that was made from it stays."""
    shutil.rmtree(find_booklet(booklet_id).folder)


def _imported(booklet: Booklet, path: Path) -> tuple[str, ImportReport]:
    found = ImportReport(sections=[section.title for section in booklet.sections])
    if booklet.blank_pages:
        found.remarks.append(f"{len(booklet.blank_pages)} av sidene har ingen tekst som kan leses.")
    try:
        drafted = Drafted.as_written(read_text(path)) if is_in_our_format(path) else imported(path, booklet)
    except FileFault as fault:
        found.unplayable = for_people(fault)
        return "", found
    faults = adventure_rules().check(drafted.text, path).faults
    remarks = [*drafted.doubts, *((fault.cause, fault.line or 1) for fault in faults)]
    found.counts = drafted.counts
    found.remarks += [f"Linje {line}: {cause}" for cause, line in remarks[:_MOST_REMARKS]]
    return drafted.text, found


def _shelf() -> Path:
    return places.data_folder() / "shelf"
