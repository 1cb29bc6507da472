"""HTML, and Markdown by way of HTML."""

import re
from html import escape
from html.parser import HTMLParser

from assistant.files.text import tidy
from assistant.story.booklet.layout import Line, Page, one_line
from assistant.story.booklet.tables import table_lines
from assistant.telling.tables import unsqueezed

_HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})
_BLOCKS = _HEADINGS | {
    *("address", "article", "aside", "blockquote", "body", "caption", "center", "dd", "details", "div", "dl"),
    *("dt", "figcaption", "figure", "footer", "header", "hr", "li", "main", "ol", "p", "pre", "section"),
    *("summary", "table", "td", "th", "tr", "ul"),
}
_INLINE = frozenset({"a", "b", "br", "code", "em", "i", "img", "small", "span", "strong", "sub", "sup", "u"})
_UNREAD = frozenset({"script", "style", "title", "template", "nav", "svg", "noscript"})
_WITHOUT_END = frozenset({"br", "hr", "img", "input", "link", "meta", "p", "li"})
_PAGE_FURNITURE = re.compile(r"doc-pagebreak|page-?num|sidetall|running-?head")
_TAG = re.compile(r"</?([A-Za-z][\w-]*)")
_FRONT_MATTER = re.compile(r"\A---\n((?:\w+:.*\n){1,50})---\n")


def read_html(text: str) -> list[Page]:
    reader = _Reader()
    # What is never closed is text. The parser would search to the end again for each one.
    for opener, closer in (("<!--", "-->"), ("<", ">")):
        closed, last, rest = text.rpartition(closer)
        text = closed + last + rest.replace(opener, escape(opener))
    # Word writes "<![if ...]>", and some versions of the parser fail on its like.
    reader.feed(text.replace("<![", "<!"))
    reader.close()
    reader.end_line()
    while reader.tables:
        reader.end_table()
    return [reader.lines]


def read_markdown(text: str) -> list[Page]:
    from markdown_it import MarkdownIt

    text = _FRONT_MATTER.sub(lambda fields: fields[1].replace("\n", "\n\n"), text)
    text = "\n".join(_with_rows_apart(line) for line in text.split("\n"))
    # "<navn>" is something to read, not a tag.
    known = _BLOCKS | _INLINE | _UNREAD | {"thead", "tbody", "http", "https"}
    text = _TAG.sub(lambda tag: tag[0] if tag[1].lower() in known else f"\\{tag[0]}", text)
    return read_html(MarkdownIt("js-default", {"html": True, "breaks": True}).render(text))


def _with_rows_apart(line: str) -> str:
    rows = unsqueezed(line)
    return line if len(rows) == 1 else "\n".join(["", *rows, ""])


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.lines: Page = []
        # The tables we are in, innermost last: rows of cells of lines.
        self.tables: list[list[list[Page]]] = []
        # The number of the next item in each list we are in; None for bullets.
        self._lists: list[int | None] = []
        self._marker = ""
        self._pieces: list[str] = []
        self._open = {"heading": 0, "bold": 0, "pre": 0}
        self._all_bold = True
        self._after_gap = True
        self._unread: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name: value or "" for name, value in attrs}
        if self._unread:
            self._unread += [tag] if tag == self._unread[0] else []
        elif tag in _UNREAD or (tag not in _WITHOUT_END and _is_page_furniture(attributes)):
            self._unread = [tag]
        elif tag == "br" and self._open["heading"]:
            self._pieces.append(" ")
        elif tag == "br":
            self.end_line(gap=False)
        elif tag == "img":
            self.handle_data(f" {attributes.get('alt', '')} ")
        else:
            self._cross(tag, +1)
            self._begin_structure(tag, attributes)

    def handle_endtag(self, tag: str) -> None:
        if self._unread:
            if tag == self._unread[-1]:
                self._unread.pop()
            return
        self._cross(tag, -1)
        if tag in ("ol", "ul") and self._lists:
            self._lists.pop()
        elif tag == "table" and self.tables:
            self.end_table()

    def handle_data(self, data: str) -> None:
        if self._unread:
            return
        for index, piece in enumerate(data.split("\n") if self._open["pre"] else [data]):
            if index:
                self.end_line(gap=not piece.strip())
            self._pieces.append(piece)
            self._all_bold &= bool(self._open["bold"]) or not piece.strip()

    def end_line(self, gap: bool = True) -> None:
        if text := one_line(tidy("".join(self._pieces))):
            is_heading = bool(self._open["heading"])
            line = Line(text if is_heading else self._marker + text, is_heading, self._after_gap)
            line.is_bold = self._all_bold
            line.is_whole = gap and self._after_gap
            self._cell().append(line)
            self._marker = ""
        self._after_gap = gap or not text
        self._pieces, self._all_bold = [], True

    def end_table(self) -> None:
        rows = self.tables.pop()
        self._cell().extend(table_lines(rows, nested=bool(self.tables)))

    def _cell(self) -> Page:
        in_cell = self.tables and self.tables[-1] and self.tables[-1][-1]
        return self.tables[-1][-1][-1] if in_cell else self.lines

    def _cross(self, tag: str, step: int) -> None:
        if tag in _BLOCKS:
            self.end_line()
        if tag in _HEADINGS or tag == "p":
            self._open["heading"] = int(tag != "p" and step > 0)
        elif style := {"b": "bold", "strong": "bold", "pre": "pre"}.get(tag):
            self._open[style] = max(0, self._open[style] + step)

    def _begin_structure(self, tag: str, attributes: dict[str, str]) -> None:
        if tag in ("ol", "ul"):
            start = attributes.get("start", "")
            first = int(start) if re.fullmatch("[0-9]{1,6}", start) else 1
            self._lists.append(first if tag == "ol" else None)
        elif tag == "li":
            number = self._lists[-1] if self._lists else None
            self._marker = "- " if number is None else f"{number}. "
            if number is not None:
                self._lists[-1] = number + 1
        elif tag == "table":
            self.tables.append([])
        elif tag == "tr" and self.tables:
            self.tables[-1].append([])
        elif tag in ("td", "th") and self.tables and self.tables[-1]:
            self.tables[-1][-1].append([])


def _is_page_furniture(attributes: dict[str, str]) -> bool:
    return bool(_PAGE_FURNITURE.search(f"{attributes.get('class', '')} {attributes.get('role', '')}"))
