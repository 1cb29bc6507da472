"""Word documents, read straight from their XML so that text boxes, footnotes and tracked insertions come too.

Headers and footers are parts of their own, which we never open.
"""

import re
import zlib
from collections import Counter
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, fromstring
from zipfile import BadZipFile, ZipFile

from assistant.errors import FileFault
from assistant.files.text import tidy
from assistant.story.booklet.layout import Line, Page, one_line
from assistant.story.booklet.tables import table_lines

MAX_UNPACKED_BYTES = 50_000_000

_DAMAGED = (
    BadZipFile,
    ParseError,
    zlib.error,
    EOFError,
    RuntimeError,
    NotImplementedError,
    ValueError,
    LookupError,
)
_HEADING_STYLE = re.compile(r"(?:heading|overskrift) ?[1-9]|title|tittel", re.IGNORECASE)
_SPECIAL_CHARACTERS = {"tab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Deleted text, the old place of moved text, the spare copy of a text box, and formatting.
_UNREAD = frozenset({"del", "moveFrom", "Fallback", "pPr"})
_USUAL_HALF_POINTS = "22"


def read_docx(data: bytes, path: Path) -> list[Page]:
    try:
        with ZipFile(BytesIO(data)) as archive:
            main = next(
                (name for name in archive.namelist() if re.fullmatch(r"word/document\d*\.xml", name)), None
            )
            if not main:
                raise FileFault(
                    path, "dette er ikke et Word-dokument. Lagre heftet som DOCX, PDF eller tekst."
                )
            names = (main, "word/footnotes.xml", "word/endnotes.xml", "word/styles.xml", "word/numbering.xml")
            *texts, styles, numbering = _parts(archive, names, path)
        reader = _Reader(styles, numbering)
        return [[line for text in texts for line in reader.lines(text)]]
    except _DAMAGED:
        raise FileFault(path, "Word-filen er skadet. Åpne den i Word, og lagre den på nytt.") from None


def _parts(archive: ZipFile, names: tuple[str, ...], path: Path) -> Iterator[Element]:
    sizes = {entry.filename: entry.file_size for entry in archive.infolist() if entry.filename in names}
    if sum(sizes.values()) > MAX_UNPACKED_BYTES:
        raise FileFault(
            path, f"teksten er for stor når den pakkes ut. Grensen er {MAX_UNPACKED_BYTES / 1e6:g} MB."
        )
    for name in names:
        if name not in sizes:
            yield Element("missing")
            continue
        # Never more than the archive admits to, and never entities, which could multiply the text.
        with archive.open(name) as part:
            xml = part.read(sizes[name])
        if b"<!DOCTYPE" in xml.replace(b"\0", b""):
            raise ValueError(name)
        yield fromstring(xml)


class _Reader:
    def __init__(self, styles: Element, numbering: Element) -> None:
        self._styles = {_attribute(style, "styleId"): style for style in styles.findall("{*}style")}
        self._body_size = _value(styles, "docDefaults/rPrDefault/rPr/sz") or _USUAL_HALF_POINTS
        formats = {
            _attribute(kind, "abstractNumId"): [_value(level, "numFmt") for level in kind.findall("{*}lvl")]
            for kind in numbering.findall("{*}abstractNum")
        }
        self._list_formats = {
            _attribute(used, "numId"): formats.get(_value(used, "abstractNumId") or "", [])
            for used in numbering.findall("{*}num")
        }
        self._items: Counter[tuple[str, int]] = Counter()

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
        runs = [(run, "".join(map(_characters, run))) for run in _find(paragraph, "r")]
        text = tidy("".join(characters for _, characters in runs))
        inked = [run for run, characters in runs if characters.strip()]
        if inked:
            styles = self._with_styles(paragraph)
            is_heading = _is_heading(styles)
            text = one_line(text) if is_heading else self._marker(styles) + text.strip()
            size = min(float(_inherited([run, *styles], "rPr/sz") or self._body_size) for run in inked) / 2
            is_bold = all(self._is_bold(run, styles) for run in inked)
            for index, part in enumerate(filter(None, map(one_line, text.split("\n")))):
                yield Line(part, is_heading, index == 0, "\n" not in text, size, is_bold)
        for box in _find(paragraph, "txbxContent"):
            yield from self.lines(box)

    def _with_styles(self, paragraph: Element) -> list[Element]:
        """The paragraph, its style, and the styles that one builds on."""
        chain = [paragraph]
        style = self._styles.get(_value(paragraph, "pPr/pStyle") or "Normal")
        while style is not None and style not in chain:
            chain.append(style)
            style = self._styles.get(_value(style, "basedOn") or "")
        return chain

    def _is_bold(self, run: Element, styles: list[Element]) -> bool:
        own_style = self._styles.get(_value(run, "rPr/rStyle") or "")
        sources = [run, *([] if own_style is None else [own_style]), *styles]
        return _inherited(sources, "rPr/b") in ("", "1", "true", "on")

    def _marker(self, styles: list[Element]) -> str:
        list_id = _inherited(styles, "pPr/numPr/numId") or ""
        if list_id not in self._list_formats:
            return ""
        level = int(_inherited(styles, "pPr/numPr/ilvl") or 0)
        if self._list_formats[list_id][level : level + 1] != ["decimal"]:
            return "- "
        self._items[list_id, level] += 1
        self._items[list_id, level + 1] = 0
        return f"{self._items[list_id, level]}. "


def _is_heading(styles: list[Element]) -> bool:
    if level := _inherited(styles, "pPr/outlineLvl"):
        return level != "9"
    return any(_HEADING_STYLE.fullmatch(_value(style, "name") or "") for style in styles)


def _characters(element: Element) -> str:
    return (element.text or "") if _name(element) == "t" else _SPECIAL_CHARACTERS.get(_name(element), "")


def _find(parent: Element, name: str) -> Iterator[Element]:
    """The outermost elements of that name, however they are wrapped."""
    for child in parent:
        if _name(child) == name:
            yield child
        elif _name(child) not in _UNREAD:
            yield from _find(child, name)


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _attribute(element: Element, name: str) -> str:
    return element.get(element.tag.removesuffix(_name(element)) + name, "")


def _value(element: Element, path: str) -> str | None:
    found = element.find("/".join(f"{{*}}{step}" for step in path.split("/")))
    return None if found is None else _attribute(found, "val")


def _inherited(sources: list[Element], path: str) -> str | None:
    return next((value for source in sources if (value := _value(source, path)) is not None), None)
