"""A game book's passages, where its jumps show more of them than its headings do."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest

from assistant.story.booklet.booklet import Section
from assistant.story.booklet.layout import PAGE, Line
from assistant.story.importing.cues import cue
from assistant.story.importing.enemies import is_only_values, names_values
from assistant.story.importing.jumps import Targets
from assistant.story.importing.roles import is_secret_heading, label_of
from assistant.telling.tables import as_row, cells_of, is_row

_OPENING_NUMBER = r"[\W_]*(?:<passage> ?)?(?P<number>\d{1,3})(?:[.):]|[^\w«]*$|(?= (?-i:[A-ZÆØÅ«]))) ?"
_JUMP = r"<go> ?(?:(?P<page><page>)|<passage>)? ?(?P<number>\d{1,3})\b"


def divided(sections: Sequence[Section]) -> tuple[Section, ...]:
    targets, jumps = Targets(sections), list(cue(_JUMP).finditer("\n".join(each.text for each in sections)))
    pages = {found["number"] for found in jumps if found["page"]}
    numbers = {found["number"] for found in jumps if targets.numbered(found["number"]) is None} - pages
    if len({targets.numbered(page, is_page=True) for page in pages}) < len(pages):
        sections = list(_by_page(sections))
    elif len(numbers) > 1:
        numbers.update(map(str, range(1, max(map(int, numbers)))))
        sections = [part for section in sections for part in _by_number(section, numbers)]
    return tuple(_without_false_headings([*sections[:-1], *_without_its_appendix(sections[-1])]))


def with_tables_unfolded(section: Section) -> Section:
    """A table with a column for the leader becomes lines, each cell with its column's label."""
    lines, labels = list[Line](), list[str]()
    for line in section.lines:
        cells = cells_of(line.text) if is_row(line.text) else []
        if not cells or not labels:
            labels = cells if any(label_of("secret", cell) for cell in cells) else []
            lines.append(replace(line, text=f"Notat: {', '.join(cells)}") if labels else line)
            continue
        for label, cell in zip_longest(labels, cells, fillvalue=""):
            is_a_label = label_of("secret", label) or label_of("read_aloud", label)
            lines += (
                [Line(f"{label}: {cell}" if is_a_label else cell, after_gap=True)]
                if cell.strip("-: ")
                else []
            )
    return section if tuple(lines) == section.lines else _section(section.title, lines, section.anchors)


def _section(title: str, lines: Sequence[Line], anchors: tuple[str, ...] = ()) -> Section:
    return Section(title, "\n".join(line.text for line in lines), tuple(lines), anchors)


def _by_number(section: Section, numbers: set[str]) -> Iterator[Section]:
    title, anchors, lines = section.title, section.anchors, list[Line]()
    for line in section.lines:
        opening = cue(_OPENING_NUMBER).match(line.text)
        if opening and opening["number"] in numbers:
            numbers.remove(opening["number"])
            yield _section(title, lines, anchors)
            title, anchors, lines = opening[0].strip(" .):-=*#§_~"), (), []
            line = replace(line, text=line.text[opening.end() :])
        lines += [line] if line.text.strip() else []
    yield _section(title, lines, anchors)


def _by_page(sections: Sequence[Section]) -> Iterator[Section]:
    for section in sections:
        title, anchors, lines = section.title, section.anchors[:1], list[Line]()
        for line in section.lines:
            page = line.anchors[:1]
            if page and page != anchors and page[0].startswith(PAGE):
                yield _section(title, lines, anchors)
                title, anchors, lines = f"Side {page[0].removeprefix(PAGE)}", page, []
            lines.append(line)
        yield _section(title, lines, anchors)


def _without_its_appendix(last: Section) -> list[Section]:
    """ "IKKE LES HØYT:" on a line of its own, after the story is over."""
    for place, line in enumerate(last.lines[1:-1], 1):
        is_over = cue(r"<ending>|<go> ?\d").search(last.lines[place - 1].text)
        if is_over and len(line.text.split()) <= 6 and is_secret_heading(line.text):
            story = _section(last.title, last.lines[:place], last.anchors)
            return [story, _section(line.text.rstrip(":"), last.lines[place + 1 :])]
    return [last]


def _without_false_headings(sections: Sequence[Section]) -> list[Section]:
    """The word "SLUTT" looks like a heading, and so do an enemy's name and values."""
    named = {word.lower() for each in sections for word in re.findall(r"til \W?(\w+)", each.text)}
    joined: list[Section] = []
    for section in sections:
        is_the_end = not section.text and cue(r"\W*slutt\W*").fullmatch(section.title)
        is_a_name = section.title.isalpha() and section.title.lower() not in named
        is_a_caption = is_a_name and section.lines and is_only_values(section.lines[0].text)
        if joined and (is_the_end or is_a_caption or names_values(section.title)):
            before = joined.pop()
            lines = [*before.lines, *_as_table(section)]
            section = _section(before.title, lines, before.anchors + section.anchors)
        joined.append(section)
    return joined


def _as_table(section: Section) -> Iterator[Line]:
    """Its title and its lines. Those that are a name and numbers under column names get their columns."""
    columns, rest = section.title.split(), list(section.lines)
    rows = []
    while rest and (row := re.match(r"\W*(\d* ?[^\d|]+)((?:[ |]+\d+(?: hver)?){2,})(?: \|)?", rest[0].text)):
        rows.append([row[1], *re.findall(r"\d+(?: hver)?", row[2])])
        rest[:1] = [replace(rest[0], text=after)] if (after := rest[0].text[row.end() :].strip()) else []
    yield from (Line(as_row(cells)) for cells in [columns, *rows]) if rows else [Line(section.title)]
    yield from rest
