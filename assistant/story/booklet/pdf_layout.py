"""Columns and tables on a PDF's page. PDFium reads across both, when the file stores them line by line."""

import re
import statistics
from collections import Counter
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from assistant.language.morphology import is_norwegian
from assistant.story.booklet.layout import Line, Page, body_size
from assistant.story.booklet.tables import table_lines
from assistant.story.booklet.words import any_of, bare, is_listed, word_lists

_BROKEN_WORD = re.compile(rf"(?<=[^\W\d])- (?!{any_of(word_lists().after_a_hyphen)} )(?=[a-zæøå])")
_INITIAL = re.compile(r"[«“]?[A-ZÆØÅ]")
# Times the size of the text beside it.
LARGE_INITIAL = 1.8
_MOST_GUTTERS = 8
# In points.
_SLACK = 2
# The usual line of a column has this many words. A table's cell has fewer.
_WORDS_IN_WRAPPED_LINE = 3
_WORDS_IN_VERSE = 4


@dataclass(frozen=True)
class Stretch:
    """Words on one line with no wide space between them."""

    line: Line
    left: float
    right: float
    # Stretches with the same number stand side by side, and are stored one after the other.
    row: int

    @property
    def height(self) -> float:
        return self.line.height or 0


def arranged(stretches: list[Stretch]) -> Page:
    stretches = _with_initials(stretches)
    for gutter in _gutters(stretches):
        stretches = [each for band in _bands(stretches, gutter) for each in _by_column(band, gutter)]
    rows = [list(row) for _, row in groupby(stretches, lambda each: each.row)]
    lines: Page = []
    place = 0
    while place < len(rows):
        table, length = _table(rows, place)
        lines += table or [_as_line(rows[place])]
        place += length if table else 1
    return lines


def _with_initials(stretches: list[Stretch]) -> list[Stretch]:
    """A large first letter stands beside several lines, and belongs to the top one."""
    kept = list(stretches)
    for initial in (each for each in stretches if _INITIAL.fullmatch(each.line.text)):
        letter, size = initial.line.text, initial.line.size
        beside = [
            each
            for each in kept
            if size > LARGE_INITIAL * each.line.size
            and -_SLACK < each.left - initial.right < size
            and -size / 2 < each.height - initial.height < size
        ]
        if beside:
            top = max(beside, key=lambda each: each.height)
            # "I skogen" and "Å gå" open with a word of one letter, and "I" + "ngen" does not.
            is_word = is_listed(letter) and not is_norwegian(
                (letter + bare(top.line.text.partition(" ")[0])).lower()
            )
            is_word |= top.line.text.partition(" ")[0].istitle()
            top.line.text = letter + " " * is_word + top.line.text
            kept = [each for each in kept if each is not initial]
    return kept


def _gutters(stretches: list[Stretch]) -> list[float]:
    """Where the text steps to the right, over empty paper."""
    steps = Counter(
        max(first.left, second.left) // 1 - _SLACK
        for first, second in pairwise(stretches)
        if first.right < second.left or second.right < first.left
    )
    return sorted(gutter for gutter, _ in steps.most_common(_MOST_GUTTERS))


def _bands(stretches: list[Stretch], gutter: float) -> list[list[Stretch]]:
    """The page, cut at each line that reaches over the gutter and at each heading with nothing beside it."""
    size = body_size(each.line for each in stretches)
    to_the_right = [each for each in stretches if each.left > gutter]

    def cuts(stretch: Stretch) -> bool:
        if stretch.right > gutter:
            return stretch.left <= gutter
        return stretch.line.is_larger_than(size) and all(
            abs(each.height - stretch.height) > stretch.line.size for each in to_the_right
        )

    return [list(band) for _, band in groupby(stretches, cuts)]


def _by_column(band: list[Stretch], gutter: float) -> list[Stretch]:
    left, right = (
        [each for each in band if each.left <= gutter],
        [each for each in band if each.left > gutter],
    )
    if len(left) < 2 or len(right) < 2 or not _stand_side_by_side(left, right):
        return band
    words = min(statistics.median(len(each.line.text.split()) for each in side) for side in (left, right))
    shorter = min(left, right, key=len)
    places = {id(each): place for place, each in enumerate(band)}
    pairs = [pair for side in (left, right) for pair in pairwise(side)]
    # A sentence goes on below, and the other side is stored in the middle of it.
    broken = sum(
        places[id(below)] > places[id(above)] + 1 and below.line.is_continuation and not above.line.is_ended
        for above, below in pairs
    )
    is_wrapped = words >= _WORDS_IN_WRAPPED_LINE and 2 * broken >= len(shorter) - 1
    is_unruled = words >= _WORDS_IN_VERSE and all(each.line.style != "box" for each in right)
    # A table is stored cell by cell, so it stays on one side for as long as the cell has lines.
    is_verse = is_unruled and all(
        places[id(below)] - places[id(above)] <= 2 for above, below in pairwise(shorter)
    )
    return [*left, *right] if is_wrapped or is_verse else band


def _stand_side_by_side(left: list[Stretch], right: list[Stretch]) -> bool:
    heights = [[each.height for each in side] for side in (left, right)]
    return max(map(min, heights)) < min(map(max, heights))


def _as_line(stretches: list[Stretch]) -> Line:
    lines = [each.line for each in stretches]
    longest = max(lines, key=lambda line: len(line.text))
    text = " ".join(line.text for line in lines)
    return replace(longest, text=text, is_bold=all(line.is_bold for line in lines))


def _table(rows: list[list[Stretch]], start: int) -> tuple[Page, int]:
    """The table that begins there, if one does, and how many rows of the page it takes."""
    header = rows[start]
    is_marked = all(each.line.is_bold for each in header) or all(each.line.style == "box" for each in header)
    if len(header) < 2 or not is_marked or _as_line(header).is_item or header[0].line.is_ended:
        return [], 0
    entries: list[list[list[Stretch]]] = []
    # For each entry, the row that it begins on.
    starts: list[int] = []
    last, end = len(header), start
    for row in rows[start:]:
        columns = [_column(each, header) for each in row]
        if None in columns or (entries and _is_below(row[0], entries[-1])):
            break
        if (columns[0] or 0) < last:
            entries.append([[] for _ in header])
            starts.append(end)
        for stretch, column in zip(row, columns, strict=True):
            entries[-1][column or 0].append(stretch)
        last, end = columns[-1] or 0, end + 1
    # A short line under the table stands in its first column, and has nothing beside it.
    if entries and not any(entries[-1][1:]):
        entries.pop()
        end = starts[-1]
    if len(entries) < 2:
        return [], 0
    lines = table_lines([[[_as_cell(cell)] if cell else [] for cell in entry] for entry in entries])
    first = header[0].line
    return [
        replace(line, size=first.size, height=line.height or first.height, anchors=first.anchors)
        for line in lines
    ], end - start


def _column(stretch: Stretch, header: list[Stretch]) -> int | None:
    """None if it reaches into the next one."""
    column = sum(stretch.left > each.right for each in header[:-1])
    fits = column + 1 == len(header) or stretch.right < header[column + 1].left + _SLACK
    return column if fits and stretch.line.size <= header[0].line.size * 1.05 else None


def _is_below(stretch: Stretch, entry: list[list[Stretch]]) -> bool:
    """So far below that the table has ended."""
    return min(each.height for cell in entry for each in cell) - stretch.height > 3 * stretch.line.size


def _as_cell(stretches: list[Stretch]) -> Line:
    line = _as_line(stretches)
    return replace(line, text=_BROKEN_WORD.sub("", line.text))
