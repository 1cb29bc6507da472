"""Brings a file onto the shelf, as a new booklet or as a new edition of one, and makes its adventure."""

import re
import secrets
import shutil
import threading
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path, PureWindowsPath

from assistant.errors import BordvennError, FileFault, for_people
from assistant.files.text import printable, read_text, tidy
from assistant.files.writing import write_file
from assistant.games.catalogue import DEFAULT_GAME, adventure_rules
from assistant.home.adventures import AdventureShelf
from assistant.home.bookmarks import forget_bookmarks
from assistant.home.shelf import STEM, ImportReport, StoredBooklet, find_booklet, list_booklets
from assistant.story.booklet.booklet import Booklet
from assistant.story.booklet.loading import MAX_FILE_BYTES
from assistant.story.format.parser import parse_adventure
from assistant.story.likeness import likeness
from assistant.story.loading import imported, load_reading
from assistant.story.own_format import is_in_our_format
from assistant.story.report import Report, report_on
from assistant.story.twine.detection import is_twine

MAX_UPLOAD_BYTES = MAX_FILE_BYTES

_SUFFIX = re.compile(r"\.[a-z0-9]{1,8}")
_LONGEST_TITLE = 120
# Two texts that have this share in common may be editions of one. With the same title too, they are.
_ALIKE = 0.6
# What it takes when only the file's name is the same.
_MUCH_ALIKE = 0.85
# PDFium may be used by only one thread at a time.
_READING = threading.RLock()


def add_booklet(upload: Path, file_name: str) -> str:
    """Gives its id. The file's name tells its format, and is its title if it has no other."""
    name = PureWindowsPath(printable(file_name))
    suffix = name.suffix.lower() if _SUFFIX.fullmatch(name.suffix.lower()) else ""
    data = upload.read_bytes()
    with _READING:
        others = [each for each in list_booklets() if each.original.is_file()]
        same = next((each for each in others if _has_file(each, suffix, data)), None)
        if same and same.is_mended:
            return same.id
        path = upload.rename(upload.with_name(f"{STEM}{suffix}"))
        booklet = read_booklet(path, name.stem.strip() or "Hefte")
        text, found = _imported(booklet, path)
        new = StoredBooklet(
            id=secrets.token_hex(8),
            suffix=suffix,
            file_name=name.name[:_LONGEST_TITLE],
            title=booklet.title[:_LONGEST_TITLE],
            found=found,
        )
        earlier, is_sure = (same, True) if same else _earlier_edition(new, text, others)
        if earlier and is_sure:
            return _store(new, data, text, instead_of=earlier)
        new.resembles = earlier.id if earlier else None
        new.adventure = _own_adventure_like(new.title, text)
        return _store(new, data, text)


def take_as_new_edition(booklet_id: str) -> str:
    """Of the booklet that it resembles, whose id is given."""
    with _READING:
        new = find_booklet(booklet_id)
        earlier = find_booklet(new.resembles or "")
        if new.is_mended:
            raise BordvennError("Dette heftet er rettet, og kan ikke lenger slås sammen med det andre.")
        _store(new, new.original.read_bytes(), new.imported.read_text("utf-8"), instead_of=earlier)
        remove_booklet(booklet_id)
        return earlier.id


def note_as_seen(booklet_id: str) -> None:
    """What there was to ask or tell about the file needs no more attention."""
    with _READING:
        find_booklet(booklet_id).model_copy(update={"resembles": None, "replaced": None}).store()


def read_booklet(path: Path, title: str) -> Booklet:
    """`title` is for a booklet with no heading, which would be called after our name for the file."""
    with _READING:
        booklet = load_reading(path)
    return replace(booklet, title=title) if booklet.title == STEM else booklet


def current_report(booklet: StoredBooklet) -> ImportReport:
    if not booklet.is_mended:
        return booklet.found
    try:
        with _READING:
            return _imported(read_booklet(booklet.current, booklet.title), booklet.current)[1]
    except FileFault as fault:
        return ImportReport(sections=[], remarks=[for_people(fault)])


def reading_of(booklet: StoredBooklet) -> tuple[Report, list[str]]:
    """How the text that would be played now is understood, and its faults. Raises FileFault."""
    if path := booklet.adventure_file:
        return _reading(read_text(path))
    return _reading(_imported_anew(booklet.original, booklet.title, booklet.version))


@lru_cache(maxsize=1)
def _imported_anew(path: Path, title: str, _version: str) -> str:
    """An earlier Bordvenn may have put the booklet on the shelf."""
    with _READING:
        return _imported(read_booklet(path, title), path)[0]


@lru_cache(maxsize=1)
def _reading(text: str) -> tuple[Report, list[str]]:
    faults = adventure_rules().check(text, Path(STEM)).faults
    report = report_on(parse_adventure(text, Path(STEM))[0])
    return report, [f"Linje {fault.line or 1}: {fault.cause}" for fault in faults]


def adventure_from(booklet_id: str) -> str:
    """Made only when it is wanted, since a rule book should not turn up among the adventures."""
    with _READING:
        booklet = find_booklet(booklet_id)
        if booklet.adventure and booklet.adventure_file:
            return booklet.adventure
        # Anew, since an earlier Bordvenn may have put the booklet on the shelf.
        text, booklet.found = _imported(read_booklet(booklet.original, booklet.title), booklet.original)
        if booklet.found.unplayable:
            raise BordvennError(booklet.found.unplayable)
        write_file(booklet.imported, text.encode())
        booklet.adventure = AdventureShelf(DEFAULT_GAME).add_draft(booklet.title, text)
        booklet.store()
        return booklet.adventure


def remove_booklet(booklet_id: str) -> None:
    """With its bookmark, its adventure and its audiobook."""
    with _READING:
        booklet = find_booklet(booklet_id)
        forget_bookmarks(booklet)
        if booklet.adventure and booklet.adventure_file:
            AdventureShelf(DEFAULT_GAME).remove(booklet.adventure)
        shutil.rmtree(booklet.folder)


def _has_file(booklet: StoredBooklet, suffix: str, data: bytes) -> bool:
    path = booklet.original
    return booklet.suffix == suffix and path.stat().st_size == len(data) and path.read_bytes() == data


def _earlier_edition(
    new: StoredBooklet, text: str, others: list[StoredBooklet]
) -> tuple[StoredBooklet | None, bool]:
    """The likeliest, and whether it is sure. A name is not enough: many files are called "eventyr.txt"."""

    def evidence(other: StoredBooklet) -> tuple[bool, bool, float]:
        share = max(_share(text, path) for path in (other.imported, other.adventure_file))
        has_title = new.title.casefold() in (other.title.casefold(), other.current_title.casefold())
        has_name = new.file_name == other.file_name
        is_sure = (has_title and share >= _ALIKE) or (has_name and share >= _MUCH_ALIKE)
        return is_sure, share >= _ALIKE or has_title, share

    weighed = [(evidence(other), other) for other in others]
    if not weighed:
        return None, False
    (is_sure, is_possible, _), likeliest = max(weighed, key=lambda each: each[0])
    return likeliest if is_possible else None, is_sure


def _own_adventure_like(title: str, text: str) -> str | None:
    """One that was written in the editor may have been downloaded, corrected and brought back."""
    shelf, of_booklets = AdventureShelf(DEFAULT_GAME), {each.adventure for each in list_booklets()}
    own = (each for each in shelf.all() if each.is_own and each.id not in of_booklets and each.title == title)
    return next((each.id for each in own if _share(text, shelf.path(each.id)) >= _ALIKE), None)


def _share(text: str, path: Path | None) -> float:
    with suppress(FileFault):
        return likeness(text, read_text(path)) if path else 0
    return 0


def _store(new: StoredBooklet, data: bytes, text: str, instead_of: StoredBooklet | None = None) -> str:
    """The adventure gets the file's text too. What it held becomes an earlier version."""
    had_mends = instead_of.is_mended if instead_of else bool(new.adventure)
    if instead_of:
        new = new.model_copy(update={"id": instead_of.id, "adventure": instead_of.adventure})
        new.resembles = None
        new.replaced = None if _has_file(instead_of, new.suffix, data) else "file"
    shelf = AdventureShelf(DEFAULT_GAME)
    if new.adventure and new.adventure_file:
        if new.found.unplayable:
            raise BordvennError(new.found.unplayable)
        if shelf.is_draft(new.adventure):
            shelf.remove(new.adventure)
        elif shelf.save(new.adventure, text, based_on=None) and had_mends:
            new.replaced = "mends"
    write_file(new.original, data)
    write_file(new.imported, text.encode())
    new.store()
    if instead_of and instead_of.original != new.original:
        instead_of.original.unlink()
    return new.id


def _imported(booklet: Booklet, path: Path) -> tuple[str, ImportReport]:
    """The text is as it will be read back from a file."""
    found = ImportReport(sections=[section.title for section in booklet.sections])
    if booklet.blank_pages:
        found.remarks.append(f"{len(booklet.blank_pages)} av sidene har ingen tekst som kan leses.")
    try:
        text = read_text(path) if not is_twine(path) and is_in_our_format(path) else imported(path, booklet)
    except FileFault as fault:
        found.unplayable = for_people(fault)
        return "", found
    return tidy(text.encode(errors="replace").decode()), found
