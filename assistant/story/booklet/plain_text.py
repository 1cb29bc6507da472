"""Plain text, with form feeds between the pages if it has any."""

import re

from assistant.story.booklet.furniture import without_text_furniture
from assistant.story.booklet.headings import is_text_above_a_rule
from assistant.story.booklet.layout import Line, Page, one_line, page_turn
from assistant.story.booklet.page_breaks import split_into_pages
from assistant.telling.tables import unsqueezed

_HASHED = re.compile(r"(#{1,6}) (.*[^# ])")
_DECORATED = re.compile(r"(?:[-=~#]{2,}|\*{3,}) ?(\w.{0,80}?) ?(?:[-=~#]{2,}|\*{3,})$")
_RULE = re.compile(r"[-=*_~ ]{3,}")
_BOLD = re.compile(r"\*\*([^*]+)\*\*")
_LONGEST_UNDERLINED = 80


def read_plain_text(text: str) -> list[Page]:
    pages = [_page(page) for page in text.split("\f")]
    if len(pages) == 1:
        pages = split_into_pages(pages[0])
    return without_text_furniture(pages) if len(pages) > 1 else pages


def _page(text: str) -> Page:
    lines: Page = []
    after_gap = False
    # Where the paragraph at hand begins.
    start = 0
    for written in map(one_line, text.split("\n")):
        start = len(lines) if after_gap else start
        if not written:
            after_gap = True
        elif _RULE.fullmatch(written):
            if lines and not after_gap and _is_underlined(lines[start:], written):
                lines[-1].is_heading = True
                lines[-1].level = lines[-1].level or (1 if written[0] == "=" else 2)
            after_gap = True
        else:
            first, *rows = unsqueezed(written)
            lines += [_line(first, after_gap), *map(Line, rows)]
            after_gap = False
    return lines


def _line(text: str, after_gap: bool) -> Line:
    if not text.strip("#"):
        return page_turn(len(text))
    if hashed := _HASHED.match(text):
        return Line(hashed[2], is_heading=True, after_gap=True, level=len(hashed[1]))
    if decorated := _DECORATED.match(text):
        return Line(decorated[1], is_heading=True, after_gap=True, level=2 if text[0] in "-~" else 1)
    if text.startswith("> "):
        return Line(text, after_gap=after_gap, style="box")
    if bold := _BOLD.fullmatch(text):
        return Line(bold[1].strip() or text, after_gap=after_gap, is_bold=True)
    return Line(text, after_gap=after_gap)


def _is_underlined(paragraph: Page, rule: str) -> bool:
    last = paragraph[-1].text
    is_text = (
        rule[0] == "-" and len(rule) < len(last) and is_text_above_a_rule([each.text for each in paragraph])
    )
    return rule[0] in "=-" and len(last) <= _LONGEST_UNDERLINED and not (is_text or last.endswith((".", "|")))
