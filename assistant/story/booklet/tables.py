"""Tables as lines with bars between the cells."""

import re
from dataclasses import replace
from itertools import groupby, takewhile

from assistant.story.booklet.layout import Line, Page, text_length
from assistant.telling.tables import as_row

# A cell with more text than this is a box or a column on the page, not an entry in a table.
_LONGEST_ENTRY = 300
_FACES = re.compile(r"[0-9]{1,3}(?: ?[-–] ?[0-9]{1,3})?[.+]?")
_VALUE = re.compile(r"[-+–]?[0-9]+|[-–]")


def table_lines(rows: list[list[Page]], *, nested: bool = False) -> Page:
    cells = [cell for row in rows for cell in row]
    width = max(map(len, rows), default=0)
    lines = [line for cell in cells for line in cell]
    folded = {line.is_spoiler for line in lines}
    if nested or width < 2 or len(folded) > 1 or any(map(_is_running_text, cells)):
        # A table of one cell is how a word processor draws a frame.
        return [replace(line, style="box") for line in lines] if len(cells) == 1 else lines
    entries = [[" ".join(line.text for line in cell) for cell in row] for row in rows if any(row)]
    # A first row that opens with a number is an entry like the rest, and no header.
    if len(entries) > 1 and not _FACES.fullmatch(entries[0][0]):
        entries.insert(1, ["---"] * len(entries[0]))
    return [
        Line(as_row(row), after_gap=index == 0, is_whole=True, is_spoiler=True in folded)
        for index, row in enumerate(entries)
    ]


def with_tables_of_numbers(page: Page) -> Page:
    """In PDF and plain text a table is just lines. We know one again if it holds names and numbers."""
    lines: Page = []
    for width, group in groupby(page, _numbers_in_row):
        rows = list(group)
        header = lines[-1].text.split() if lines and not lines[-1].is_ended else []
        if width < 2 or len(rows) < 2 or len(header) != width + 1:
            lines += rows
            continue
        cells = [header, *(row.text.rsplit(" ", width) for row in rows)]
        lines[-1:] = table_lines([[[Line(cell)] for cell in row] for row in cells])
    return lines


def _numbers_in_row(line: Line) -> int:
    words = [] if line.is_item or line.is_heading or line.is_spoiler else line.text.split()[1:]
    return sum(1 for _ in takewhile(_VALUE.fullmatch, reversed(words)))


def _is_running_text(cell: Page) -> bool:
    return any(line.is_heading for line in cell) or text_length(cell) > _LONGEST_ENTRY
