"""What every format is read into."""

import math
import statistics
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, NamedTuple

from assistant.telling.sentences import LIST_MARKER
from assistant.telling.tables import is_row

MAX_CHARACTERS = 4_000_000
MAX_LINES = 200_000
TOO_LONG = "heftet er for langt. Grensen er 4 millioner tegn og 200 000 linjer. Del det opp i flere filer."

# With its number, the anchor of every line on a page.
PAGE = "page "
# A line this long that stops in mid-sentence was broken by the margin, however the rest of the text is set.
WRAPPED_LENGTH = 55
_WIDEST_WRAP = 140
_LARGER = 1.12


Style = Literal["", "box", "italic"]


class Link(NamedTuple):
    text: str
    # An anchor, or a heading.
    target: str


@dataclass(slots=True)
class Line:
    text: str
    is_heading: bool = False
    # A blank line, or space that looks like one, stands above it.
    after_gap: bool = False
    # The format says that this is a whole paragraph, which no other line continues.
    is_whole: bool = False
    # In points; 0 when the format does not say.
    size: float = 0
    is_bold: bool = False
    # Up from the foot of the page; None when only the order of the lines is known.
    height: float | None = None
    # 0 halfway up the page, and 1 at its top or foot.
    from_middle: float = 0
    # How it is set apart from the running text. A quotation, a frame and a shade are all a box.
    style: Style = ""
    # Of its background, as the file writes it.
    colour: str = ""
    links: tuple[Link, ...] = ()
    # The names that links may call this place by.
    anchors: tuple[str, ...] = ()
    # A heading's depth. 1 is the outermost, and 0 means that the file does not say.
    level: int = 0
    # The format folds it away until the reader asks, as HTML's `details` does.
    is_spoiler: bool = False
    # A heading with no words, which only turns the page in a picture book.
    is_page: bool = False

    @property
    def is_item(self) -> bool:
        return is_row(self.text) or bool(LIST_MARKER.match(self.text))

    @property
    def is_ended(self) -> bool:
        return self.text.rstrip("»”\"'’)*_ ").endswith((".", "!", "?", ":", "…", "|"))

    @property
    def is_continuation(self) -> bool:
        return self.text[0].islower() and not self.is_item

    def is_larger_than(self, size: float) -> bool:
        return self.size > size * _LARGER > 0


Page = list[Line]


class Document(NamedTuple):
    pages: list[Page]
    # As the file states them apart from its text, if it does.
    title: str = ""
    author: str = ""
    # The author's name is on a cover, which one reads out with the title.
    has_cover: bool = False


def page_turn(level: int) -> Line:
    """It gets its number once the empty pages are known."""
    return Line("Side", is_heading=True, after_gap=True, level=level, is_page=True)


def text_length(lines: Iterable[Line]) -> int:
    return sum(len(line.text) for line in lines)


def body_size(lines: Iterable[Line]) -> float:
    characters: Counter[float] = Counter()
    for line in lines:
        characters[line.size] += len(line.text)
    return max(characters, key=characters.__getitem__, default=0)


def wrap_width(lines: Page) -> float:
    """The usual length of a line that the margin broke; endless in a text with a paragraph to a line."""
    broken = [
        len(line.text)
        for line, after in pairwise(lines)
        if after.is_continuation and not (line.is_ended or line.is_item or after.after_gap)
    ]
    width = statistics.median(broken) if 10 * len(broken) >= len(lines) and broken else _WIDEST_WRAP
    return width if width < _WIDEST_WRAP else math.inf


def one_line(text: str) -> str:
    return " ".join(text.split())
