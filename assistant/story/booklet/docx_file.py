"""Word documents as the author sees them: with text boxes and notes, without what is hidden or struck out."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import replace
from zipfile import ZipFile

from assistant.files.text import tidy
from assistant.story.booklet.archive import Element, local_name, xml_part
from assistant.story.booklet.layout import Line, Link, Page, Style, one_line
from assistant.story.booklet.links import ELSEWHERE
from assistant.story.booklet.marks import Counts, count_on, outline_marker, raised
from assistant.story.booklet.tables import table_lines

_HEADING_STYLE = re.compile(r"(?:heading|overskrift) ?([1-9])|title|tittel", re.IGNORECASE)
_CONTENTS_STYLE = re.compile(r"(?:toc|contents) (?:[1-9]|heading)", re.IGNORECASE)
_QUOTE_STYLE = re.compile(r"quote|sitat|block text", re.IGNORECASE)
_SPECIAL_CHARACTERS = {"tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Deleted text, the old place of moved text, the spare copy of a text box, and formatting.
_UNREAD = frozenset({"del", "moveFrom", "Fallback", "pPr"})
_UNSEEN = ("vanish", "strike", "dstrike")
_USUAL_HALF_POINTS = "22"
_NUMBER_STYLES = {"lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I"}


def read_docx(archive: ZipFile) -> Page:
    """Names are matched without their namespace, which is all that sets Strict files apart."""
    main = _related(archive, "")["officeDocument"]
    parts = {
        kind: xml_part(archive, name)
        for kind, name in _related(archive, main).items()
        if kind in ("styles", "numbering", "footnotes", "endnotes")
    }
    return list(_Reader(parts).lines(xml_part(archive, main).findall("{*}body")[0]))


def _related(archive: ZipFile, part: str) -> dict[str, str]:
    """The parts that one points to, by kind. Word itself leaves pointers to parts that are not there."""
    folder, file = posixpath.split(part)
    names, links = set(archive.namelist()), posixpath.join(folder, "_rels", f"{file}.rels")
    targets = {
        posixpath.basename(link.get("Type", "")): posixpath.join("/", folder, link.get("Target", ""))
        for link in (xml_part(archive, links) if links in names else ())
    }
    return {
        kind: name for kind, target in targets.items() if (name := posixpath.normpath(target)[1:]) in names
    }


class _Lists:
    """Word stores no item's number, only how to count."""

    def __init__(self, numbering: Element | None) -> None:
        self._lists = _by_id(numbering, "num", "numId")
        self._kinds = _by_id(numbering, "abstractNum", "abstractNumId")
        # Lists of one kind count on from each other, unless they are told to start again.
        self._counts: dict[str, Counts] = {}
        self._begun: set[tuple[str, int]] = set()

    def next_marker(self, list_id: str, level: int) -> str:
        if (own := self._lists.get(list_id)) is None:
            return ""
        kind = self._defining(_value(own, "abstractNumId") or "")
        overrides = _at_level([own], "lvlOverride", level)
        levels = _at_level([*overrides, *([self._kinds[kind]] if kind in self._kinds else [])], "lvl", level)
        restart = None if (list_id, level) in self._begun else _inherited(overrides, "startOverride")
        self._begun.add((list_id, level))
        counts = self._counts.setdefault(kind, {})
        count_on(counts, level, int(_inherited(levels, "start") or 1), int(restart) if restart else None)
        style = _inherited(levels, "numFmt") or "bullet"
        if style in ("bullet", "none"):
            return "- "
        shown = (_inherited(levels, "lvlText") or "").count("%")
        return outline_marker(counts, level, shown, _NUMBER_STYLES.get(style, "1"))

    def _defining(self, kind: str) -> str:
        """A kind may only name a list style, which another kind defines."""
        style = _value(self._kinds[kind], "numStyleLink") if kind in self._kinds else None
        return next(
            (key for key, each in self._kinds.items() if style and _value(each, "styleLink") == style), kind
        )


class _Reader:
    def __init__(self, parts: dict[str, Element]) -> None:
        styles = parts.get("styles")
        self._styles = _by_id(styles, "style", "styleId")
        self._body_size = None if styles is None else _value(styles, "docDefaults/rPrDefault/rPr/sz")
        self._lists = _Lists(parts.get("numbering"))
        self._notes = {
            (f"{kind}Reference", key): note
            for kind in ("footnote", "endnote")
            for key, note in _by_id(parts.get(f"{kind}s"), kind, "id").items()
        }
        # A large initial is a paragraph of its own, which waits here for the rest of its word.
        self._initial = ""

    def lines(self, parent: Element) -> Iterator[Line]:
        for child in parent:
            if local_name(child) == "p":
                yield from self._paragraph(child)
            elif local_name(child) == "tbl":
                rows = [[list(self.lines(cell)) for cell in _find(row, "tc")] for row in _find(child, "tr")]
                yield from table_lines(rows)
            elif local_name(child) not in _UNREAD:
                yield from self.lines(child)

    def _paragraph(self, paragraph: Element) -> Iterator[Line]:
        styles = self._with_styles(paragraph, _value(paragraph, "pPr/pStyle") or "Normal")
        if any(_CONTENTS_STYLE.fullmatch(_value(style, "name") or "") for style in styles):
            return
        runs = [
            [*self._with_styles(run, _value(run, "rPr/rStyle")), *styles] for run in _find(paragraph, "r")
        ]
        seen = [run for run in runs if not any(_is_on(run, f"rPr/{each}") for each in _UNSEEN)]
        if any(
            _get(frame, "dropCap") in ("drop", "margin") for frame in paragraph.findall("{*}pPr/{*}framePr")
        ):
            self._initial = "".join(map(_text, seen))
            return
        yield from self._own_lines(styles, seen)
        for run, *_ in seen:
            for box in _find(run, "txbxContent"):
                yield from (replace(line, style="box") for line in self.lines(box))
            # A note follows its paragraph, so that it is as secret as what it is a note to.
            for mark in run:
                if (note := self._notes.pop((local_name(mark), _get(mark, "id")), None)) is not None:
                    yield from self.lines(note)

    def _own_lines(self, styles: list[Element], runs: list[list[Element]]) -> Iterator[Line]:
        paragraph, pieces = styles[0], [(run, _text(run)) for run in runs]
        inked = [run for run, piece in pieces if piece.strip()]
        # An item that is struck out or empty still takes its number, unless its paragraph is gone too.
        is_gone = _is_on([paragraph], "pPr/rPr/vanish") or _value(paragraph, "pPr/rPr/del") is not None
        marker = "" if is_gone and not inked else self._marker(styles)
        if not inked:
            return
        text, self._initial = tidy(self._initial + "".join(piece for _, piece in pieces)), ""
        level = _heading_level(styles)
        # A heading's "2.1" is there to be pointed at, and the text calls the heading by its words.
        outline = (marker.strip(),) if level and marker.strip()[-1:].isdigit() else ()
        marker = "" if outline else marker
        text = one_line(marker.removeprefix("- ") + text) if level else marker + text.strip()
        size = min(_points(_inherited(run, "rPr/sz") or self._body_size) for run in inked)
        is_bold = all(_is_on(run, "rPr/b") for run in inked)
        for index, part in enumerate(filter(None, map(one_line, text.split("\n")))):
            line = Line(part, level > 0, index == 0, "\n" not in text, size, is_bold, level=level)
            line.style, line.colour = _set_apart(styles, inked), _shade(styles)
            line.links = tuple(link for link in _links(paragraph) if link.text in part)
            line.anchors = (*(_get(mark, "name") for mark in _find(paragraph, "bookmarkStart")), *outline)
            yield line

    def _with_styles(self, element: Element, style_id: str | None) -> list[Element]:
        """The element, its style, and the styles that one builds on."""
        chain = [element]
        while (style := self._styles.get(style_id or "")) is not None and style not in chain:
            chain.append(style)
            style_id = _value(style, "basedOn")
        return chain

    def _marker(self, styles: list[Element]) -> str:
        level = int(_inherited(styles, "pPr/numPr/ilvl") or 0)
        return self._lists.next_marker(_inherited(styles, "pPr/numPr/numId") or "", level)


def _points(size: str | None) -> float:
    """Word counts in half points, unless it names the unit."""
    size = size or _USUAL_HALF_POINTS
    return float(size.removesuffix("pt")) / (1 if size.endswith("pt") else 2)


def _heading_level(styles: list[Element]) -> int:
    """Word counts from 0, and 9 is its word for body text."""
    if level := _inherited(styles, "pPr/outlineLvl"):
        return (int(level) + 1) % 10
    names = (_HEADING_STYLE.fullmatch(_value(style, "name") or "") for style in styles)
    return next((int(name[1] or 1) for name in names if name), 0)


def _shade(styles: list[Element]) -> str:
    fills = (_get(shade, "fill") for style in styles for shade in style.findall("{*}pPr/{*}shd"))
    return next((fill for fill in fills if fill not in ("", "auto", "FFFFFF", "ffffff")), "")


def _set_apart(styles: list[Element], runs: list[list[Element]]) -> Style:
    is_framed = _inherited(styles, "pPr/pBdr/left") not in (None, "nil", "none")
    is_quoted = any(_QUOTE_STYLE.search(_value(style, "name") or "") for style in styles)
    if is_framed or is_quoted or _shade(styles):
        return "box"
    return "italic" if all(_is_on(run, "rPr/i") for run in runs) else ""


def _links(paragraph: Element) -> Iterator[Link]:
    for link in _find(paragraph, "hyperlink"):
        words = one_line(tidy("".join(_text([run]) for run in _find(link, "r"))))
        yield Link(words, _get(link, "anchor") or ELSEWHERE)


def _text(run: list[Element]) -> str:
    pieces = (
        (each.text or "") if local_name(each) == "t" else _SPECIAL_CHARACTERS.get(local_name(each), "")
        for each in run[0]
    )
    text = "".join(pieces)
    is_lifted = re.match("[1-9]", _inherited(run[:2], "rPr/position") or "")
    return raised(text) if is_lifted or _inherited(run, "rPr/vertAlign") == "superscript" else text


def _find(parent: Element, name: str) -> Iterator[Element]:
    """The outermost elements of that name, however they are wrapped."""
    for child in parent:
        if local_name(child) == name:
            yield child
        elif local_name(child) not in _UNREAD:
            yield from _find(child, name)


def _by_id(parent: Element | None, name: str, key: str) -> dict[str, Element]:
    return {} if parent is None else {_get(each, key): each for each in parent.findall(f"{{*}}{name}")}


def _at_level(parents: list[Element], name: str, level: int) -> list[Element]:
    return [
        each
        for parent in parents
        for each in parent.findall(f"{{*}}{name}")
        if _get(each, "ilvl") == str(level)
    ]


def _get(element: Element, attribute: str) -> str:
    """An attribute in the element's own namespace."""
    return element.get(element.tag.removesuffix(local_name(element)) + attribute, "")


def _value(element: Element, path: str) -> str | None:
    found = element.find("{*}" + path.replace("/", "/{*}"))
    return None if found is None else _get(found, "val")


def _inherited(sources: list[Element], path: str) -> str | None:
    return next((value for source in sources if (value := _value(source, path)) is not None), None)


def _is_on(sources: list[Element], path: str) -> bool:
    return _inherited(sources, path) in ("", "1", "true", "on")
