"""Tables written with bars, as in Markdown."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, zip_longest

_RULE_CELL = re.compile(r":?-+:?")
_BAR = re.compile(r"(?<!\\)\|")


def as_row(cells: Iterable[str]) -> str:
    return "| " + " | ".join(" ".join(cell.split()).replace("|", r"\|") for cell in cells) + " |"


def is_row(line: str) -> bool:
    return line.lstrip().startswith("|")


def unsqueezed(line: str) -> list[str]:
    """The rows of a table that has lost its line breaks; any other line as it is."""
    if not is_row(line) or "-" not in line:
        return [line]
    cells = cells_of(line)
    # The header is followed by the gap between two rows, and then by the rule.
    width = next((index for index, cell in enumerate(cells) if _RULE_CELL.fullmatch(cell)), 0) - 1
    if width < 1 or any(cells[width :: width + 1]) or not _is_rule(cells[width + 1 : 2 * width + 1]):
        return [line]
    return [as_row(cells[start : start + width]) for start in range(0, len(cells), width + 1)]


def tables_as_sentences(lines: Iterable[str]) -> Iterator[str]:
    """Each row of a table with a header, as a person reads it: "Dyr katt, Bein 4." Other lines pass."""
    for is_table, group in groupby((row for line in lines for row in unsqueezed(line)), is_row):
        block = list(group)
        rows = [cells_of(line) for line in block] if is_table else []
        if len(rows) > 2 and _is_rule(rows[1]):
            filled = {column for row in rows[2:] for column, cell in enumerate(row) if cell}
            if unfilled := [name for column, name in enumerate(rows[0]) if name and column not in filled]:
                yield from ("", f"{', '.join(unfilled)}.")
            for row in rows[2:]:
                yield from ("", _with_column_names(rows[0], row), "")
        else:
            yield from block


def blocks_of(lines: Iterable[str]) -> Iterator[str | list[list[str]]]:
    """For a screen: a paragraph, or a table's rows with the header first."""
    for is_table, group in groupby((row for line in lines for row in unsqueezed(line)), is_row):
        if is_table:
            yield [cells for cells in map(cells_of, group) if not _is_rule(cells)]
        else:
            yield from filter(None, group)


def cells_of(line: str) -> list[str]:
    inside = line.strip().removeprefix("|").removesuffix("|")
    return [cell.strip().replace(r"\|", "|") for cell in _BAR.split(inside)]


def _is_rule(cells: Sequence[str]) -> bool:
    return bool(cells) and all(map(_RULE_CELL.fullmatch, cells))


def _with_column_names(header: Sequence[str], row: Sequence[str]) -> str:
    filled = [(name, cell) for name, cell in zip_longest(header, row, fillvalue="") if cell]
    sentence = ", ".join(
        f"{name}: {cell}" if name and " " in cell else f"{name} {cell}".strip() for name, cell in filled
    )
    return sentence if not sentence or sentence.endswith((".", "!", "?")) else f"{sentence}."
