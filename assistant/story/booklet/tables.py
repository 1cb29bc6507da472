"""A table from HTML or Word, as lines."""

from assistant.story.booklet.layout import Line, Page, text_length
from assistant.telling.tables import as_row

# A cell with more text than this is a box or a column on the page, not an entry in a table.
_LONGEST_ENTRY = 300


def table_lines(rows: list[list[Page]], *, nested: bool = False) -> Page:
    cells = [cell for row in rows for cell in row]
    width = max(map(len, rows), default=0)
    if nested or width < 2 or any(map(_is_running_text, cells)):
        return [line for cell in cells for line in cell]
    entries = [[" ".join(line.text for line in cell) for cell in row] for row in rows if any(row)]
    if len(entries) > 1:
        entries.insert(1, ["---"] * len(entries[0]))
    return [Line(as_row(row), after_gap=index == 0, is_whole=True) for index, row in enumerate(entries)]


def _is_running_text(cell: Page) -> bool:
    return any(line.is_heading for line in cell) or text_length(cell) > _LONGEST_ENTRY
