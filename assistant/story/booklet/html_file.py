"""HTML, parsed as a browser would."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from urllib.parse import unquote

from selectolax.lexbor import LexborHTMLParser, LexborNode

from assistant.files.text import tidy
from assistant.story.booklet.html_elements import (
    BLOCKS,
    HEADINGS,
    INLINE,
    is_button,
    is_folded,
    is_not_story,
    move_notes_up,
    words_in_picture,
)
from assistant.story.booklet.layout import Line, Link, Page, Style, one_line, page_turn
from assistant.story.booklet.links import ELSEWHERE, SCRIPT, leads_out
from assistant.story.booklet.marks import list_marker, raised
from assistant.story.booklet.tables import table_lines
from assistant.story.booklet.web_page import is_of_a_site, is_scripted, sibling_pages, strip_site

# The class of a heading that only turns the page.
PAGE_HEADING = "bordvenn-page"

_HIDDEN = re.compile(
    r"display\s*:\s*none(?!.*display\s*:)|visibility\s*:\s*hidden|mso-hide\s*:\s*all|line-through", re.DOTALL
)
_BOXED = re.compile(
    r"(?:border(?:-left)?|background(?:-color)?)\s*:\s*(?!none|0|transparent|white|#fff\b|#ffffff)\S"
)
_COLOUR = re.compile(r"background(?:-color)?\s*:\s*([^;]+)")
_ITALIC = re.compile(r"font-style\s*:\s*italic")
_RAISED = re.compile(r"vertical-align\s*:\s*(?:super|[1-9])|relative;\s*top\s*:\s*-0?\.[2-6]\d*em")
_CSS_RULE = re.compile(r"([^{}]+)\{([^{}]*)\}")
_CLASS_SELECTOR = re.compile(r"\s*\w*\.([\w-]+)\s*")
_NOT_RULES = re.compile(
    r"/\*.{0,5000}?\*/|<!--|-->|@(?:charset|import|namespace)[^;{}]*;|@media[^{}]*\{(?:[^{}]*\{[^{}]*\})*[^{}]*\}",
    re.DOTALL,
)
# Deeper than this, the text is taken without its structure.
_DEEPEST = 150


def read_html(text: str, style_sheet: str = "") -> Page:
    tree = LexborHTMLParser(text)
    menu = [Link(words, ELSEWHERE) for words in sibling_pages(tree)]
    if is_site := is_of_a_site(tree):
        strip_site(tree)
    move_notes_up(tree)
    sheet = _NOT_RULES.sub("", style_sheet + "".join(style.text() for style in tree.css("style")))
    reader = _Reader(_styles_by_class(sheet))
    lines = reader.lines_in(tree.body, _Look()) if tree.body else []
    _add_links(reversed(lines), menu)
    if not is_site and is_scripted(tree, reader.has_hidden_text):
        _add_links(lines, [Link("", SCRIPT)])
    return lines


def _add_links(lines: Iterable[Line], links: Iterable[Link]) -> None:
    """To the first line that is no heading."""
    if line := next((line for line in lines if not line.is_heading), None):
        line.links += tuple(links)


def _styles_by_class(sheet: str) -> dict[str, str]:
    """Word processors export their formatting as rules for single classes."""
    styles: dict[str, str] = {}
    for rule in _CSS_RULE.finditer(sheet[: sheet.rfind("}") + 1]):
        for selector in filter(None, map(_CLASS_SELECTOR.fullmatch, rule[1].split(","))):
            styles[selector[1]] = f"{styles.get(selector[1], '')};{rule[2]}"
    return styles


@dataclass(frozen=True)
class _Look:
    """What an element takes over from those around it."""

    level: int = 0
    is_spoiler: bool = False
    is_bold: bool = False
    keeps_lines: bool = False
    in_table: bool = False
    style: Style = ""
    colour: str = ""
    depth: int = 0


class _Reader:
    def __init__(self, styles: dict[str, str]) -> None:
        self._styles = styles
        self._lines: Page = []
        self._pieces: list[tuple[str, _Look]] = []
        self._links: list[Link] = []
        self._anchors: list[str] = []
        self._marker = ""
        self._after_gap = True
        self.has_hidden_text = False

    def lines_in(self, node: LexborNode, look: _Look) -> Page:
        self._children(node, look)
        self._end_line()
        _add_links(reversed(self._lines), filter(leads_out, self._links))
        return self._lines

    def _children(self, parent: LexborNode, look: _Look) -> None:
        markers = _list_markers(parent)
        for node in parent.iter(include_text=True):
            if node.is_text_node:
                self._text(node.text_content or "", look)
            elif node.is_element_node and not self._is_unread(node):
                self._marker = next(markers) if node.tag == "li" else self._marker
                self._element(node, look)

    def _element(self, node: LexborNode, around: _Look) -> None:
        tag = node.tag or ""
        look = replace(
            around,
            level=int(tag[1]) if tag in HEADINGS else 0 if tag == "p" else around.level,
            is_spoiler=around.is_spoiler or is_folded(node),
            is_bold=around.is_bold or tag in ("b", "strong"),
            keeps_lines=around.keeps_lines or tag == "pre",
            style="box" if around.style == "box" else self._set_apart(node) or around.style,
            colour=colour[1] if (colour := _COLOUR.search(self._style(node))) else around.colour,
            depth=around.depth + 1,
        )
        if tag in BLOCKS:
            self._end_line()
        self._note_links(node)
        if tag == "br":
            self._text(" " if look.level else "\n", replace(look, keeps_lines=True))
        elif tag == "img":
            self._text(words_in_picture(node), look)
        elif node.attributes.get("class") == PAGE_HEADING:
            self._lines.append(replace(page_turn(look.level), is_spoiler=look.is_spoiler))
        elif tag == "sup" or (tag in INLINE and _RAISED.search(self._style(node))):
            self._text(raised(node.text()), look)
        elif look.depth > _DEEPEST:
            self._text(node.text(separator=" "), look)
        elif tag == "table":
            self._table(node, look)
        else:
            self._children(node, look)
        if tag in BLOCKS:
            self._end_line()

    def _set_apart(self, node: LexborNode) -> Style:
        style = self._style(node)
        is_a_frame = node.tag in BLOCKS and _BOXED.search(style) and not node.css_first("h1, h2")
        if node.tag in ("blockquote", "aside") or is_a_frame:
            return "box"
        return "italic" if node.tag in ("i", "em") or _ITALIC.search(style) else ""

    def _note_links(self, node: LexborNode) -> None:
        attributes = node.attributes
        self._anchors += filter(None, (attributes.get("id"), attributes.get("name")))
        if target := _target(node):
            self._links.append(Link(one_line(tidy(node.text() or attributes.get("value") or "")), target))

    def _table(self, table: LexborNode, look: _Look) -> None:
        rows = []
        for part in table.iter():
            if part.tag == "caption":
                self._element(part, look)
            rows += [row for row in part.iter() if row.tag == "tr" and not self._is_unread(row)]
        inside = replace(look, in_table=True)
        cells = [[_Reader(self._styles).lines_in(cell, inside) for cell in row.iter()] for row in rows]
        self._lines += table_lines(cells, nested=look.in_table)

    def _text(self, text: str, look: _Look) -> None:
        first, *others = text.split("\n") if look.keeps_lines else [text]
        self._pieces.append((first, look))
        for piece in others:
            self._end_line(gap=False)
            self._pieces.append((piece, look))

    def _end_line(self, gap: bool = True) -> None:
        looks = [look for piece, look in self._pieces if piece.strip()]
        if text := one_line(tidy("".join(piece for piece, _ in self._pieces))):
            is_heading = looks[0].level > 0
            marker = self._marker.removeprefix("- ") if is_heading else self._marker
            line = Line(marker + text, is_heading, self._after_gap, is_whole=gap and self._after_gap)
            line.is_bold = all(look.is_bold for look in looks)
            styles = [look.style for piece, look in self._pieces if any(map(str.isalpha, piece))]
            line.style = styles[0] if len(set(styles)) == 1 else ""
            line.colour, line.level, line.is_spoiler = looks[0].colour, looks[0].level, looks[0].is_spoiler
            line.links, line.anchors = tuple(self._links), tuple(self._anchors)
            # A heading keeps no links, and one that cannot be followed must still be told of.
            self._links, self._anchors = [*filter(leads_out, self._links)] if is_heading else [], []
            self._lines.append(line)
            self._marker = ""
        self._after_gap = gap or not text
        self._pieces = []

    def _style(self, node: LexborNode) -> str:
        by_class = (self._styles.get(name, "") for name in (node.attributes.get("class") or "").split())
        return ";".join([*by_class, node.attributes.get("style") or ""]).lower()

    def _is_unread(self, node: LexborNode) -> bool:
        is_hidden = "hidden" in node.attributes or bool(_HIDDEN.search(self._style(node)))
        self.has_hidden_text |= is_hidden and node.tag in BLOCKS and bool(node.text(strip=True))
        return is_hidden or is_not_story(node)


def _target(node: LexborNode) -> str:
    address = (node.attributes.get("href") or "").strip()
    if is_button(node):
        return SCRIPT
    if node.tag != "a" or address.startswith(("mailto:", "tel:")):
        return ""
    file, _, fragment = address.partition("#")
    if ":" in file:
        return address if "://" in file else ELSEWHERE
    name = unquote(file.rpartition("/")[2])
    if "." in name:
        return f"{name}#{unquote(fragment)}".removesuffix("#")
    return ELSEWHERE if file else unquote(fragment)


def _list_markers(parent: LexborNode) -> Iterator[str]:
    """One for each item, with the number that a browser shows."""
    items = [node for node in parent.iter() if node.tag == "li"]
    step = -1 if "reversed" in parent.attributes else 1
    number = _number(parent, "start", len(items) if step < 0 else 1)
    for item in items:
        number = _number(item, "value", number)
        yield list_marker(number, parent.attributes.get("type") or "1") if parent.tag == "ol" else "- "
        number += step


def _number(node: LexborNode, attribute: str, otherwise: int) -> int:
    written = (node.attributes.get(attribute) or "").strip()
    return int(written) if re.fullmatch("[0-9]{1,9}", written) else otherwise
