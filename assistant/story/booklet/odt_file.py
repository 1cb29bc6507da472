"""OpenDocument text as its author sees it: with frames and notes, without what is hidden or struck out."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from urllib.parse import unquote
from zipfile import ZipFile

from assistant.files.text import tidy
from assistant.story.booklet.archive import Element, local_name, xml_part
from assistant.story.booklet.layout import Line, Link, Page, Style, one_line
from assistant.story.booklet.marks import Counts, count_on, outline_marker, raised
from assistant.story.booklet.tables import table_lines

# Formatting, by the attributes' names without their prefixes.
Look = dict[str, str]

_UNREAD = frozenset(
    {"tracked-changes", "annotation", "note-citation", "number", "ruby-text", "script", "forms"}
    | {"table-of-content", "covered-table-cell"}
)
_DRAWING = "{urn:oasis:names:tc:opendocument:xmlns:drawing:1.0}"
_SPACES = {"s": " ", "tab": " ", "line-break": "\n"}
_RAISED = re.compile(r"super|[1-9]")
_SIZE = re.compile(r"([0-9.]+)(pt|%)")
_DEEPEST_STYLE = 20
_USUAL_POINTS = 12.0


def read_odt(archive: ZipFile) -> Page:
    content = xml_part(archive, "content.xml")
    parts = [xml_part(archive, "styles.xml")] if "styles.xml" in archive.namelist() else []
    return list(_Reader([*parts, content]).lines(content.findall("{*}body")[0]))


class _Reader:
    def __init__(self, parts: list[Element]) -> None:
        def named(kind: str) -> dict[str, Element]:
            return {_get(style, "name"): style for part in parts for style in part.iter(f"{{*}}{kind}")}

        self._styles, self._list_styles = named("style"), named("list-style")
        self._outline = next(iter(named("outline-style").values()), None)
        self._chapters: Counts = {}
        # How far each list has counted, by its id, and by its style for the last one of that style.
        self._by_id: dict[str, Counts] = {}
        self._by_style: dict[str, Counts] = {}
        self._look = cache(self._properties)

    def lines(self, parent: Element) -> Iterator[Line]:
        for child in parent:
            yield from self._block(child)

    def _block(self, block: Element) -> Iterator[Line]:
        name = local_name(block)
        if _is_unread(block):
            return
        if name in ("p", "h"):
            number = self._chapter_number(block).strip(".)- ")
            lines = list(self._paragraph(block))
            # The program's own number is there to be pointed at. It is the title only if there is no other.
            for line in lines[:1]:
                line.anchors += (number,) if number else ()
            yield from lines or (
                [Line(number, is_heading=True, level=_level(block))] if number.isdigit() else []
            )
        elif name == "table":
            rows = [row for row in _outermost(block, "table-row") if _get(row, "visibility") != "collapse"]
            yield from table_lines([[list(self._block(cell)) for cell in row] for row in rows])
        elif name == "list":
            yield from self._list(block, *self._counting(block), level=0)
        else:
            yield from self.lines(block)

    def _chapter_number(self, paragraph: Element) -> str:
        if local_name(paragraph) != "h" or _get(paragraph, "is-list-header") == "true":
            return ""
        level = _level(paragraph) - 1
        return _next_marker(self._outline, self._chapters, level, _get(paragraph, "start-value"))

    def _counting(self, items: Element) -> tuple[str, Counts]:
        """A list's style, and the count that it goes on from."""
        first = next(items.iter("{*}p", "{*}h"), items)
        style = _get(items, "style-name") or self._look(_get(first, "style-name")).get("list-style-name", "")
        counts = self._by_style.get(style, {}) if _get(items, "continue-numbering") == "true" else {}
        if earlier := _get(items, "continue-list"):
            counts = self._by_id.get(earlier, counts)
        self._by_style[style] = self._by_id[_get(items, "id")] = counts
        return style, counts

    def _list(self, items: Element, style: str, counts: Counts, level: int) -> Iterator[Line]:
        style = _get(items, "style-name") or style
        for item in items:
            # An item that only holds a deeper list has no number, and nor has a list's header.
            is_counted = local_name(item) == "list-item" and any(
                local_name(each) != "list" for each in list(item)[:1]
            )
            start = _get(item, "start-value")
            marker = _next_marker(self._list_styles.get(style), counts, level, start) if is_counted else ""
            for child in item:
                if local_name(child) == "list":
                    yield from self._list(child, style, counts, level + 1)
                elif lines := list(
                    self._paragraph(child) if local_name(child) == "h" else self._block(child)
                ):
                    yield from _marked(lines, marker)
                    marker = ""

    def _paragraph(self, paragraph: Element) -> Iterator[Line]:
        if any(_get(field, "is-hidden") == "true" for field in _outermost(paragraph, "hidden-paragraph")):
            return
        look = self._look(_get(paragraph, "style-name"))
        apart: list[Element] = []
        pieces = list(self._pieces(paragraph, look, apart))
        text = tidy("".join(piece for piece, _ in pieces))
        inked = [each for piece, each in pieces if piece.strip()]
        links = [
            Link(one_line(tidy("".join(piece for piece, _ in self._pieces(link, look, [])))), _target(link))
            for link in paragraph.iter("{*}a")
        ]
        marks = tuple(_get(mark, "name") for mark in paragraph.iter("{*}bookmark", "{*}bookmark-start"))
        is_heading = local_name(paragraph) == "h" or "Title" in look["names"].split()
        for index, part in enumerate(filter(None, map(one_line, [text] if is_heading else text.split("\n")))):
            line = Line(part, is_heading, index == 0, "\n" not in text, style=_set_apart(look, inked))
            line.level = _level(paragraph) if is_heading else 0
            line.size = min(map(_points, inked))
            line.is_bold = all(each.get("font-weight") == "bold" for each in inked)
            line.colour = look.get("background-color", "")
            line.links, line.anchors = tuple(link for link in links if link.text in part), marks
            yield line
        for each in apart:
            is_note = local_name(each) == "note"
            yield from (line if is_note else replace(line, style="box") for line in self.lines(each))

    def _pieces(self, element: Element, look: Look, apart: list[Element]) -> Iterator[tuple[str, Look]]:
        """Notes and drawings stand inside a paragraph and are read after it, so they are put in `apart`."""
        is_seen = look.get("display") != "none" and look.get("text-line-through-style", "none") == "none"

        def shown(written: str | None) -> tuple[str, Look]:
            text = (written or "").replace("\n", " ") if is_seen else ""
            return raised(text) if _RAISED.match(look.get("text-position", "")) else text, look

        yield shown(element.text)
        for child in element:
            name = local_name(child)
            if name in _SPACES:
                yield _SPACES[name], look
            elif name == "note" or child.tag.startswith(_DRAWING):
                apart += [child] if is_seen else []
            elif not _is_unread(child):
                yield from self._pieces(child, look | self._look(_get(child, "style-name")), apart)
            yield shown(child.tail)

    def _properties(self, name: str) -> Look:
        """Of a style and those it builds on, whose names are under "names"."""
        found = {"names": ""}
        for _ in range(_DEEPEST_STYLE):
            found["names"] += f" {name}"
            if (style := self._styles.get(name)) is None:
                break
            found = {
                key: value for part in (style, *style) for key, value in _attributes(part).items()
            } | found
            name = _get(style, "parent-style-name")
        return found


def _next_marker(style: Element | None, counts: Counts, level: int, restart: str) -> str:
    levels = {
        int(_get(each, "level") or 1) - 1: _attributes(each) for each in (() if style is None else style)
    }
    own = levels.get(level, {})
    count_on(counts, level, int(own.get("start-value") or 1), int(restart) if restart else None)
    if not own.get("num-format"):
        return "- "
    return outline_marker(counts, level, int(own.get("display-levels") or 1), own["num-format"])


def _marked(lines: Page, marker: str) -> Page:
    for line in lines[:1]:
        if line.is_heading or not line.is_item:
            line.text = (marker.removeprefix("- ") if line.is_heading else marker) + line.text
    return lines


def _is_unread(element: Element) -> bool:
    attributes = _attributes(element)
    is_hidden = attributes.get("display") == "none" or attributes.get("is-hidden") == "true"
    return is_hidden or local_name(element) in _UNREAD


def _outermost(parent: Element, name: str) -> Iterator[Element]:
    for child in parent:
        if local_name(child) == name:
            yield child
        elif local_name(child) != "p":
            yield from _outermost(child, name)


def _attributes(element: Element) -> Look:
    return {str(key).rpartition("}")[2]: str(value) for key, value in element.items()}


def _get(element: Element, name: str) -> str:
    return _attributes(element).get(name, "")


def _level(heading: Element) -> int:
    return int(_get(heading, "outline-level") or 1)


def _points(look: Look) -> float:
    size = _SIZE.fullmatch(look.get("font-size", ""))
    return float(size[1]) * (_USUAL_POINTS / 100 if size[2] == "%" else 1) if size else _USUAL_POINTS


def _set_apart(look: Look, inked: list[Look]) -> Style:
    is_framed = any(look.get(side, "none") != "none" for side in ("border", "border-left"))
    is_shaded = look.get("background-color", "transparent") not in ("transparent", "#ffffff")
    if is_framed or is_shaded or "Quotations" in look["names"]:
        return "box"
    return "italic" if all(each.get("font-style") == "italic" for each in inked) else ""


def _target(link: Element) -> str:
    return unquote(_get(link, "href")).removeprefix("#").removesuffix("|outline")
