"""Word documents, with their text boxes, footnotes and tracked insertions, and without headers or footers."""

import re
from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO

import docx
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import nsmap, qn
from lxml.etree import _Element as Element

from assistant.files.text import tidy
from assistant.story.booklet.layout import Line, Link, Page, Style, one_line
from assistant.story.booklet.marks import list_marker, raised
from assistant.story.booklet.tables import table_lines

_HEADING_STYLE = re.compile(r"(?:heading|overskrift) ?([1-9])|title|tittel", re.IGNORECASE)
_QUOTE_STYLE = re.compile(r"quote|sitat|block text", re.IGNORECASE)
_SPECIAL_CHARACTERS = {"tab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Deleted text, the old place of moved text, the spare copy of a text box, and formatting.
_UNREAD = frozenset({"del", "moveFrom", "Fallback", "pPr"})
_USUAL_HALF_POINTS = "22"
_NUMBER_STYLES = {"lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I"}


def read_docx(data: bytes) -> list[Page]:
    document = docx.Document(BytesIO(data))
    parts = {link.reltype: link.target_part for link in document.part.rels.values() if not link.is_external}
    kinds = (RELATIONSHIP_TYPE.FOOTNOTES, RELATIONSHIP_TYPE.ENDNOTES)
    notes = [parse_xml(parts[kind].blob) for kind in kinds if kind in parts]
    lists = _Lists(document.part.numbering_part.element if RELATIONSHIP_TYPE.NUMBERING in parts else None)
    reader = _Reader(document.styles.element, lists)
    return [[line for text in (document.element.body, *notes) for line in reader.lines(text)]]


class _Lists:
    """Word stores no item's number, only how to count."""

    def __init__(self, numbering: Element | None) -> None:
        found = [] if numbering is None else list(numbering)
        self._lists = {each.get(qn("w:numId")): each for each in found if _name(each) == "num"}
        self._kinds = {
            each.get(qn("w:abstractNumId")): each for each in found if _name(each) == "abstractNum"
        }
        # Lists of one kind count on from each other, unless they are told to start again.
        self._counts: dict[str | None, dict[int, int]] = {}
        self._begun: set[tuple[str, int]] = set()

    def next_marker(self, list_id: str, level: int) -> str:
        if (own := self._lists.get(list_id)) is None:
            return ""
        kind = _value(own, "abstractNumId")
        overrides = own.findall(f"w:lvlOverride[@w:ilvl='{level}']", nsmap)
        holders = [*overrides, *([self._kinds[kind]] if kind in self._kinds else [])]
        levels = [each for holder in holders for each in holder.findall(f"w:lvl[@w:ilvl='{level}']", nsmap)]
        style = _inherited(levels, "numFmt") or "bullet"
        if style in ("bullet", "none"):
            return "- "
        counts = self._counts.get(kind, {})
        restart = None if (list_id, level) in self._begun else _inherited(overrides, "startOverride")
        number = int(restart or (counts[level] + 1 if level in counts else _inherited(levels, "start") or 1))
        self._begun.add((list_id, level))
        self._counts[kind] = {outer: count for outer, count in counts.items() if outer < level} | {
            level: number
        }
        return list_marker(number, _NUMBER_STYLES.get(style, "1"))


class _Reader:
    def __init__(self, styles: Element, lists: _Lists) -> None:
        self._styles = {style.get(qn("w:styleId")): style for style in styles.findall("w:style", nsmap)}
        self._body_size = _value(styles, "docDefaults/rPrDefault/rPr/sz") or _USUAL_HALF_POINTS
        self._lists = lists

    def lines(self, parent: Element) -> Iterator[Line]:
        for child in parent:
            if _name(child) == "p":
                yield from self._paragraph(child)
            elif _name(child) == "tbl":
                rows = [[list(self.lines(cell)) for cell in _find(row, "tc")] for row in _find(child, "tr")]
                yield from table_lines(rows)
            elif _name(child) not in _UNREAD:
                yield from self.lines(child)

    def _paragraph(self, paragraph: Element) -> Iterator[Line]:
        styles = self._with_styles(paragraph, _value(paragraph, "pPr/pStyle") or "Normal")
        runs = [
            [*self._with_styles(run, _value(run, "rPr/rStyle")), *styles] for run in _find(paragraph, "r")
        ]
        pieces = [(run, _text(run)) for run in runs if not _is_on(run, "rPr/vanish")]
        text = tidy("".join(piece for _, piece in pieces))
        if inked := [run for run, piece in pieces if piece.strip()]:
            level = _heading_level(styles)
            is_heading = level > 0
            marker = self._marker(styles)
            text = one_line(marker.removeprefix("- ") + text) if is_heading else marker + text.strip()
            size = min(float(_inherited(run, "rPr/sz") or self._body_size) for run in inked) / 2
            is_bold = all(_is_on(run, "rPr/b") for run in inked)
            for index, part in enumerate(filter(None, map(one_line, text.split("\n")))):
                line = Line(part, is_heading, index == 0, "\n" not in text, size, is_bold, level=level)
                line.style, line.colour = _set_apart(styles, inked), _shade(styles)
                line.links = tuple(link for link in _links(paragraph) if link.text in part)
                line.anchors = tuple(mark.get(qn("w:name"), "") for mark in _find(paragraph, "bookmarkStart"))
                yield line
        for box in _find(paragraph, "txbxContent"):
            yield from (replace(line, style="box") for line in self.lines(box))

    def _with_styles(self, element: Element, style_id: str | None) -> list[Element]:
        """The element, its style, and the styles that one builds on."""
        chain = [element]
        while (style := self._styles.get(style_id)) is not None and style not in chain:
            chain.append(style)
            style_id = _value(style, "basedOn")
        return chain

    def _marker(self, styles: list[Element]) -> str:
        level = int(_inherited(styles, "pPr/numPr/ilvl") or 0)
        return self._lists.next_marker(_inherited(styles, "pPr/numPr/numId") or "", level)


def _heading_level(styles: list[Element]) -> int:
    """Word counts from 0, and 9 is its word for body text."""
    if level := _inherited(styles, "pPr/outlineLvl"):
        return (int(level) + 1) % 10
    names = (_HEADING_STYLE.fullmatch(_value(style, "name") or "") for style in styles)
    return next((int(name[1] or 1) for name in names if name), 0)


def _shade(styles: list[Element]) -> str:
    fills = (shade.get(qn("w:fill")) for style in styles for shade in style.findall("w:pPr/w:shd", nsmap))
    return next((fill for fill in fills if fill not in (None, "auto", "FFFFFF", "ffffff")), "")


def _set_apart(styles: list[Element], runs: list[list[Element]]) -> Style:
    is_framed = _inherited(styles, "pPr/pBdr/left") not in (None, "nil", "none")
    is_quoted = any(_QUOTE_STYLE.search(_value(style, "name") or "") for style in styles)
    if is_framed or is_quoted or _shade(styles):
        return "box"
    return "italic" if all(_is_on(run, "rPr/i") for run in runs) else ""


def _links(paragraph: Element) -> Iterator[Link]:
    for link in _find(paragraph, "hyperlink"):
        if anchor := link.get(qn("w:anchor")):
            yield Link(one_line(tidy("".join(_text([run]) for run in _find(link, "r")))), anchor)


def _text(run: list[Element]) -> str:
    pieces = (
        (each.text or "") if _name(each) == "t" else _SPECIAL_CHARACTERS.get(_name(each), "")
        for each in run[0]
    )
    text = "".join(pieces)
    return raised(text) if _inherited(run, "rPr/vertAlign") == "superscript" else text


def _find(parent: Element, name: str) -> Iterator[Element]:
    """The outermost elements of that name, however they are wrapped."""
    for child in parent:
        if _name(child) == name:
            yield child
        elif _name(child) not in _UNREAD:
            yield from _find(child, name)


def _name(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def _value(element: Element, path: str) -> str | None:
    found = element.find("w:" + path.replace("/", "/w:"), nsmap)
    return None if found is None else found.get(qn("w:val"), "")


def _inherited(sources: list[Element], path: str) -> str | None:
    return next((value for source in sources if (value := _value(source, path)) is not None), None)


def _is_on(sources: list[Element], path: str) -> bool:
    return _inherited(sources, path) in ("", "1", "true", "on")
