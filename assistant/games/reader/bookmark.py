"""Where a reading stands, and how that place is found again in a booklet that has been mended."""

from collections.abc import Iterable, Sequence

from pydantic import BaseModel, ConfigDict

from assistant.games.reader.book import Book
from assistant.language.words import spoken_form
from assistant.story.booklet.booklet import Booklet
from assistant.story.core import mending
from assistant.story.core.run import MAX_TRAIL, Cursor, Run, Visit
from assistant.story.likeness import word_pairs

# This much in common with what was last read shows that a section is the one.
ALIKE = 0.5


class Bookmark(BaseModel):
    model_config = ConfigDict(frozen=True)

    # From 1, as people count. The released versions kept no more of the way than this.
    section: int = 1
    cursor: Cursor = Cursor()
    # Of the book that the cursor fits.
    edition: str = ""
    # Only from "les alt" until the next undo or start.
    reads_secrets: bool = False
    # "Neste" has been answered with the ways on, so another one insists.
    was_asked: bool = False


def bookmark_at(book: Book, run: Run, reads_secrets: bool = False) -> Bookmark:
    cursor = run.cursor.model_copy(update={"trail": run.cursor.trail[-1:]}) if book.is_linear else run.cursor
    number = book.parts[run.page.id].number
    return Bookmark(section=number, cursor=cursor, edition=book.edition, reads_secrets=reads_secrets)


def found_again(book: Book, state: Bookmark, said: Sequence[str] = (), position: int = 0) -> Bookmark:
    """In the book as it is now. `said` is what was last read, and the voice had got to `position` in it."""
    if state.edition == book.edition:
        return state
    run = Run(book.story(state.reads_secrets), state.cursor.model_copy(deep=True))
    here = _part_for(book, state, () if state.was_asked else said, position)
    trail = run.cursor.trail
    if trail[1:] and not any(each.section in book.parts for each in trail):
        # A booklet that is mended becomes an adventure, whose sections have other ids.
        trail.clear()
    if not trail:
        # Such a reading had leafed its way here, and has the flags of the sections above.
        above = (
            book.beyond(here, False, -1)[: MAX_TRAIL - 1] if book.has_order else {run.story.start.id} - {here}
        )
        trail += [Visit(section=name) for name in [*reversed([*above]), here]]
    elif trail[-1].section != here:
        trail[-1] = trail[-1].model_copy(update={"section": here, "step": 0})
    mending.find_the_way(run)
    return bookmark_at(book, run, state.reads_secrets)


def shares(sentences: Iterable[str], booklet: Booklet) -> list[float]:
    """For each section, how much it has in common with what was last read."""
    read = word_pairs(sentences)
    texts = (word_pairs([section.title, *section.paragraphs]) for section in booklet.sections)
    return [len(read & text) / max(min(len(read), len(text)), len(read) / 2, 1) for text in texts]


def _part_for(book: Book, state: Bookmark, said: Sequence[str], position: int) -> str:
    """By its text, else by its heading, else by its number."""
    alike, known = shares(said, book.booklet), book.parts.get(state.cursor.section or "")
    number = known.number if known else max(1, min(state.section, len(alike)))
    if max(alike) > max(ALIKE, alike[number - 1]):
        number = alike.index(max(alike)) + 1
    if state.cursor.section and known and known.number == number:
        return state.cursor.section
    sentence = spoken_form(said[min(position, len(said) - 1)]) if said else ""
    own = {name: part.whole for name, part in book.parts.items() if part.number == number}
    return next(
        (name for name in own if sentence in spoken_form(own[name].read_aloud)), book.openings[number]
    )
