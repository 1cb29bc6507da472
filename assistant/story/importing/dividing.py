"""A game book's passages, where its jumps show more of them than its headings do."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from assistant.story.booklet.booklet import Section
from assistant.story.booklet.layout import PAGE, Line
from assistant.story.importing.cues import cue, wording
from assistant.story.importing.enemies import is_only_values, names_values
from assistant.story.importing.jumps import Targets
from assistant.story.importing.secret_marks import is_secret_heading, label_of, under_secret_headings
from assistant.telling.tables import as_row, cells_of, is_row

_OPENING_NUMBER = r"[\W_]*(?:<passage> ?)?(?P<number>\d{1,3})(?:[.):]|[^\w«]*$|(?= (?-i:[A-ZÆØÅ«]))) ?"
_ROW = r"\W*(\d* ?[^\d|]+)((?:[ |]+\d+(?: <each>)?){2,})(?: \|)?"
_JUMP = r"<go> ?(?:(?P<page><page>)|<passage>)? ?(?P<number>\d{1,3})\b"


@dataclass(frozen=True)
class Division:
    """A passage, and where it stands among the booklet's own sections."""

    section: Section
    origin: int
    is_secret: bool
    # Its title is a line in that section's text.
    is_run_in: bool = False
    # The later sections that it has taken in, by the line that their heading has become.
    joined: tuple[tuple[int, int], ...] = ()

    def origin_of(self, line: int) -> int | None:
        """None for a line that is a section's heading."""
        start, origin = max((each for each in self.joined if each[0] <= line), default=(-1, self.origin))
        return None if start == line else origin


def divided(sections: Sequence[Section]) -> list[Division]:
    is_secret = under_secret_headings(sections)
    whole = [Division(_with_tables_unfolded(each), at, is_secret[at]) for at, each in enumerate(sections)]
    targets, jumps = Targets(sections), list(cue(_JUMP).finditer("\n".join(each.text for each in sections)))
    pages = {found["number"] for found in jumps if found["page"]}
    numbers = {found["number"] for found in jumps if targets.numbered(found["number"]) is None} - pages
    parts = whole
    if len({targets.numbered(page, is_page=True) for page in pages}) < len(pages):
        led_to = {f"{PAGE}{page}" for page in pages}
        parts = [
            part
            for each in whole
            for part in _cut(each, _by_page(each.section), lambda page: page.anchors[0] not in led_to)
        ]
    elif len(numbers) > 1:
        numbers.update(map(str, range(1, max(map(int, numbers)))))
        parts = [part for each in whole for part in _cut(each, _by_number(each.section, numbers))]
    last = parts.pop()
    story, *appendix = _without_its_appendix(last.section)
    parts += [replace(last, section=story), *(Division(each, last.origin, True, True) for each in appendix)]
    return _without_false_headings(parts)


def _cut(
    whole: Division, sections: Iterable[Section], stays_under: Callable[[Section], bool] = lambda _: False
) -> Iterator[Division]:
    """A passage that the story jumps to is story, though no heading parts it from the leader's pages."""
    first, *rest = sections
    yield replace(whole, section=first)
    yield from (Division(each, whole.origin, whole.is_secret and stays_under(each), True) for each in rest)


def _with_tables_unfolded(section: Section) -> Section:
    """A table with a column for the leader becomes lines, each cell with its column's label."""
    lines, labels = list[Line](), list[str]()
    for line in section.lines:
        cells = cells_of(line.text) if is_row(line.text) else []
        if not cells or not labels:
            labels = cells if any(map(_is_the_leaders_column, cells)) else []
            lines.append(Line(", ".join(cells), is_spoiler=True) if labels else line)
            continue
        for label, cell in zip_longest(labels, cells, fillvalue=""):
            is_secret = line.is_spoiler or _is_the_leaders_column(label)
            text = f"{label}: {cell}" if is_secret or label_of("read_aloud", label) else cell
            lines += [Line(text, after_gap=True, is_spoiler=is_secret)] if cell.strip("-: ") else []
    return section if tuple(lines) == section.lines else _section(section.title, lines, section.anchors)


def _is_the_leaders_column(name: str) -> bool:
    return bool(label_of("secret", name) or label_of("solution", name)) or is_secret_heading(name)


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


def _by_page(section: Section) -> Iterator[Section]:
    title, anchors, lines = section.title, section.anchors[:1], list[Line]()
    for line in section.lines:
        page = line.anchors[:1]
        if page and page != anchors and page[0].startswith(PAGE):
            yield _section(title, lines, anchors)
            title, anchors, lines = f"{wording('word_for_a_page')} {page[0].removeprefix(PAGE)}", page, []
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


def _without_false_headings(parts: Sequence[Division]) -> list[Division]:
    """The word "SLUTT" looks like a heading, and so do an enemy's name and values."""
    named = {word.lower() for each in parts for word in cue("<to_a_name>").findall(each.section.text)}
    joined: list[Division] = []
    for part in parts:
        section = part.section
        is_the_end = not section.text and cue("<bare_ending>").fullmatch(section.title)
        is_a_name = section.title.isalpha() and section.title.lower() not in named
        is_a_caption = is_a_name and section.lines and is_only_values(section.lines[0].text)
        is_false = is_the_end or is_a_caption or names_values(section.title)
        if joined and is_false and joined[-1].is_secret == part.is_secret:
            before = joined.pop()
            own = before.section
            both = _section(own.title, [*own.lines, *_as_table(section)], own.anchors + section.anchors)
            taken_in = () if part.is_run_in else ((len(own.lines), part.origin),)
            part = replace(before, section=both, joined=before.joined + taken_in)
        joined.append(part)
    return joined


def _as_table(section: Section) -> Iterator[Line]:
    """Its title and its lines. Those that are a name and numbers under column names get their columns."""
    columns, rest = section.title.split(), list(section.lines)
    rows = []
    while rest and (row := cue(_ROW).match(rest[0].text)):
        rows.append([row[1], *cue(r"\d+(?: <each>)?").findall(row[2])])
        rest[:1] = [replace(rest[0], text=after)] if (after := rest[0].text[row.end() :].strip()) else []
    yield from (Line(as_row(cells)) for cells in [columns, *rows]) if rows else [Line(section.title)]
    yield from rest
