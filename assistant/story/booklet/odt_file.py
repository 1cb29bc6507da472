"""OpenDocument text, with its frames and footnotes, and without headers, comments or tracked deletions."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from io import BytesIO
from urllib.parse import unquote

from odfdo import Document, Element, XmlPart

from assistant.files.text import tidy
from assistant.story.booklet.layout import Line, Link, Page, Style, one_line
from assistant.story.booklet.marks import list_marker, raised
from assistant.story.booklet.tables import table_lines

_UNREAD = frozenset(
    {"text:tracked-changes", "office:annotation", "text:note-citation", "svg:title", "svg:desc"}
)
# They stand inside a paragraph, and are read after it.
_APART = frozenset({"draw:frame", "text:note"})
_SPACES = {"text:s": " ", "text:tab": " ", "text:line-break": "\n"}
_DEEPEST_STYLE = 20
_USUAL_POINTS = 12


def read_odt(data: bytes) -> list[Page]:
    document = Document(BytesIO(data))
    return [list(_Reader(document).lines(document.body))]


class _Reader:
    def __init__(self, document: Document) -> None:
        parts = [document.get_part(name) for name in ("styles.xml", "content.xml") if name in document.parts]
        named = (
            each
            for part in parts
            if isinstance(part, XmlPart)
            for each in part.get_elements("//*[@style:name]")
        )
        self._styles = {style.get_attribute_string("style:name"): style for style in named}
        self._look = cache(self._properties)

    def lines(self, parent: Element) -> Iterator[Line]:
        for child in parent.children:
            if child.tag in ("text:p", "text:h"):
                yield from self._paragraph(child)
            elif child.tag == "table:table":
                rows = child.get_elements("table:table-row | */table:table-row")
                yield from table_lines([[list(self.lines(cell)) for cell in row.children] for row in rows])
            elif child.tag == "text:list":
                yield from self._list(child)
            elif child.tag not in _UNREAD and child.get_attribute_string("text:display") != "none":
                yield from self.lines(child)

    def _list(self, items: Element) -> Iterator[Line]:
        style = self._styles.get(items.get_attribute_string("text:style-name"))
        level = style.children[0] if style is not None and style.children else None
        counting = level.get_attribute_string("style:num-format") if level is not None else None
        number = int((level is not None and level.get_attribute_string("text:start-value")) or 1)
        for item in items.children:
            number = int(item.get_attribute_string("text:start-value") or number)
            for index, line in enumerate(self.lines(item)):
                marker = list_marker(number, counting) if counting else "" if line.is_heading else "- "
                yield line if index or line.is_item else replace(line, text=marker + line.text)
            number += 1

    def _paragraph(self, paragraph: Element) -> Iterator[Line]:
        look = self._look(paragraph.get_attribute_string("text:style-name"))
        pieces = list(self._pieces(paragraph, look))
        text, inked = (
            tidy("".join(piece for piece, _ in pieces)),
            [each for piece, each in pieces if piece.strip()],
        )
        links = [
            Link(one_line(link.inner_text), _target(link)) for link in paragraph.get_elements(".//text:a")
        ]
        marks = paragraph.get_elements(".//text:bookmark | .//text:bookmark-start")
        for index, part in enumerate(filter(None, map(one_line, text.split("\n")))):
            is_heading = paragraph.tag == "text:h" or "Title" in look["names"].split()
            line = Line(part, is_heading, index == 0, "\n" not in text, style=_set_apart(look, inked))
            line.level = int(paragraph.get_attribute_string("text:outline-level") or 1) if is_heading else 0
            line.size = min(map(_points, inked))
            line.is_bold = all(each.get("fo:font-weight") == "bold" for each in inked)
            line.colour = look.get("fo:background-color", "")
            line.links = tuple(link for link in links if link.text in part)
            line.anchors = tuple(mark.get_attribute_string("text:name") or "" for mark in marks)
            yield line
        for box in paragraph.get_elements("draw:frame/draw:text-box | */draw:frame/draw:text-box"):
            yield from (replace(line, style="box") for line in self.lines(box))
        for note in paragraph.get_elements("text:note | */text:note"):
            yield from self.lines(note)

    def _pieces(self, element: Element, look: dict[str, str]) -> Iterator[tuple[str, dict[str, str]]]:
        if look.get("text:display") == "none":
            return
        is_raised = look.get("style:text-position", "").startswith("super")
        yield raised(element.text) if is_raised else element.text, look
        for child in element.children:
            if child.tag in _SPACES:
                yield _SPACES[child.tag], look
            elif child.tag not in _UNREAD | _APART:
                yield from self._pieces(
                    child, look | self._look(child.get_attribute_string("text:style-name"))
                )
            yield child.tail or "", look

    def _properties(self, name: str | None) -> dict[str, str]:
        """Of a style and those it builds on, whose names are under "names"."""
        found = {"names": ""}
        for _ in range(_DEEPEST_STYLE):
            found["names"] += f" {name}"
            if name is None or (style := self._styles.get(name)) is None:
                break
            found = {key: value for part in style.children for key, value in part.attributes.items()} | found
            name = style.get_attribute_string("style:parent-style-name")
        return found


def _points(look: dict[str, str]) -> float:
    size = look.get("fo:font-size", "")
    return float(size.removesuffix("pt")) if size.endswith("pt") else _USUAL_POINTS


def _set_apart(look: dict[str, str], inked: list[dict[str, str]]) -> Style:
    is_framed = any(look.get(side, "none") != "none" for side in ("fo:border", "fo:border-left"))
    is_shaded = look.get("fo:background-color", "transparent") not in ("transparent", "#ffffff")
    if is_framed or is_shaded or "Quotations" in look["names"]:
        return "box"
    return "italic" if all(each.get("fo:font-style") == "italic" for each in inked) else ""


def _target(link: Element) -> str:
    return unquote(link.get_attribute_string("xlink:href") or "").removeprefix("#").removesuffix("|outline")
