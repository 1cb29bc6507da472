"""An adventure from any file: one in our own format, or a booklet as it stands."""

from pathlib import Path
from typing import TYPE_CHECKING

from assistant.errors import FileFault
from assistant.files.text import MAX_TEXT_BYTES, read_text
from assistant.story.adventure import Adventure
from assistant.story.parser import ADVENTURE_SUFFIXES, MAX_SECTIONS, parse_adventure
from assistant.story.syntax import ARROW, Entry, Key, entries

if TYPE_CHECKING:
    from assistant.story.booklet.booklet import Booklet
    from assistant.story.importing.drafting import Drafted

# No booklet writes these by chance.
_OUR_OWN = (
    Key.ONWARD,
    Key.FLAG,
    Key.PICTURE,
    Key.REQUIRES,
    Key.LOCK,
    Key.DARKNESS,
    Key.WRONG_ANSWER,
    Key.SPARE,
    Key.VOICES,
)


def load_adventure(path: Path) -> Adventure:
    """Raises the first FileFault."""
    adventure, faults = parse_adventure(adventure_text(path), path)
    if faults:
        raise faults[0]
    return adventure


def adventure_text(path: Path) -> str:
    return read_text(path) if is_in_our_format(path) else imported(path).text


def is_in_our_format(path: Path) -> bool:
    """A text file that reads as an adventure is a booklet only if it has a booklet's marks."""
    if path.suffix.lower() not in ADVENTURE_SUFFIXES:
        return False
    text = read_text(path)
    has_title = text.lstrip().startswith("#")
    if "{helt}" in text or any(_is_our_own(entry, has_title) for entry in entries(text)):
        return True
    from assistant.story.booklet.loading import load_booklet
    from assistant.story.importing.importer import find_game

    try:
        game = find_game(load_booklet(path))
    except FileFault:
        return True
    has_secret_section = any(passage.marked.is_secret for passage in game.passages)
    has_values = any(
        enemy.sentences for each in game.passages for one in each.challenges for enemy in one.enemies
    )
    is_a_booklet = (
        game.is_branching
        or game.habits.has_labels
        or has_secret_section
        or (has_values and "Fiende:" not in text)
    )
    return has_title and not is_a_booklet


def imported(path: Path, booklet: "Booklet | None" = None) -> "Drafted":
    from assistant.story.booklet.loading import load_booklet
    from assistant.story.importing.drafting import draft
    from assistant.story.importing.importer import find_game

    booklet = booklet or load_booklet(path)
    limit = f"{MAX_TEXT_BYTES / 1e6:g} MB tekst og under {MAX_SECTIONS} deler"
    if (
        len(booklet.sections) >= MAX_SECTIONS
        or sum(len(each.text) for each in booklet.sections) > MAX_TEXT_BYTES
    ):
        raise FileFault(path, f"for langt til ett eventyr. Grensen er {limit}.")
    drafted = draft(find_game(booklet))
    if len(drafted.text.encode(errors="replace")) > MAX_TEXT_BYTES:
        raise FileFault(path, f"for langt til ett eventyr. Grensen er {limit}.")
    return drafted


def _is_our_own(entry: Entry, has_title: bool) -> bool:
    is_misspelt = has_title and entry.key is Key.UNKNOWN
    is_a_choice = (entry.key is Key.CHOICE or is_misspelt) and entry.label and ARROW.search(entry.value)
    is_a_value = entry.key in (Key.ROLL, Key.FIGHT) and len(entry.value.split()) == 1
    return entry.key in _OUR_OWN or bool(is_a_choice) or is_a_value
