"""An adventure from any file: one in our own format, a Twine story, or a booklet as it stands."""

from pathlib import Path
from typing import TYPE_CHECKING

from assistant.errors import FileFault
from assistant.files.text import MAX_TEXT_BYTES, read_text
from assistant.story.adventure import Adventure
from assistant.story.format.parser import MAX_SECTIONS, parse_adventure
from assistant.story.own_format import has_our_keywords, is_in_our_format
from assistant.story.twine.detection import is_twine

if TYPE_CHECKING:
    from assistant.story.booklet.booklet import Booklet

_TOO_LONG = (
    f"for langt til ett eventyr. Grensen er {MAX_TEXT_BYTES / 1e6:g} MB tekst og under {MAX_SECTIONS} deler."
)


def load_adventure(path: Path) -> Adventure:
    """Raises the first FileFault."""
    adventure, faults = parse_adventure(adventure_text(path), path)
    if faults:
        raise faults[0]
    return adventure


def adventure_text(path: Path) -> str:
    if is_twine(path):
        from assistant.story.format.printer import print_adventure
        from assistant.story.twine.compiler import compile_twine

        return _within_limits(print_adventure(compile_twine(path)), path)
    return read_text(path) if is_in_our_format(path) else imported(path)


def load_reading(path: Path) -> "Booklet":
    """Any file as it is read aloud."""
    from assistant.story.as_booklet import as_booklet
    from assistant.story.booklet.loading import load_booklet

    if is_twine(path):
        return as_booklet(adventure_text(path), path)
    # First, since it says what is wrong with a file that cannot be read.
    booklet = load_booklet(path)
    return as_booklet(read_text(path), path) if has_our_keywords(path) else booklet


def imported(path: Path, booklet: "Booklet | None" = None) -> str:
    """A booklet as the text of an adventure."""
    from assistant.story.booklet.loading import load_booklet
    from assistant.story.format.printer import print_adventure
    from assistant.story.importing.drafting import draft
    from assistant.story.importing.importer import find_game

    if is_twine(path):
        return adventure_text(path)
    booklet = booklet or load_booklet(path)
    if (
        len(booklet.sections) >= MAX_SECTIONS
        or sum(len(each.text) for each in booklet.sections) > MAX_TEXT_BYTES
    ):
        raise FileFault(path, _TOO_LONG)
    return _within_limits(print_adventure(draft(find_game(booklet))), path)


def _within_limits(text: str, path: Path) -> str:
    if len(text.encode(errors="replace")) > MAX_TEXT_BYTES:
        raise FileFault(path, _TOO_LONG)
    return text
