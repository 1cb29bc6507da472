"""Takes out the licence, and the list of those who made the book."""

import re
from functools import cache
from itertools import groupby, pairwise

from assistant.story.booklet.layout import WRAPPED_LENGTH, Line, Page
from assistant.story.booklet.words import word_lists
from assistant.telling.sentences import LIST_MARKER

_LONGEST_NOTICE = 400
_LONGEST_CREDIT = 150
_GUTENBERG = re.compile(r"(START|END) OF TH\w+ PROJECT GUTENBERG")


def without_credits(pages: list[Page]) -> list[Page]:
    lines = [line for page in pages for line in page]
    marks = {mark[1]: place for place, line in enumerate(lines) if (mark := _GUTENBERG.search(line.text))}
    book = lines[marks.get("START", -1) + 1 : marks.get("END")]
    notices = {id(line) for line in book if _is_notice(line)}
    for before, line in pairwise(book):
        is_wrapped = len(before.text) > WRAPPED_LENGTH and not (
            before.is_ended or line.after_gap or line.is_heading
        )
        # With a paragraph to a line, only a small letter shows that the notice goes on.
        if id(before) in notices and is_wrapped and (line.is_continuation or line.size == before.size > 0):
            notices.add(id(line))
    runs = (list(run) for _, run in groupby(book, lambda line: id(line) in notices or bool(_label(line))))
    kept = {id(line) for run in runs if not _is_proven(run) for line in run}
    return [[line for line in page if id(line) in kept] for page in pages]


def is_credit_label(text: str) -> bool:
    return _phrase(text) in word_lists().makers | word_lists().imprint


def _is_proven(run: Page) -> bool:
    """A monster too may have "Språk:" and "Nivå:", so it takes a licence or a maker beside them."""
    labels = set(map(_label, run))
    return any(map(_is_notice, run)) or (len(labels) > 1 and bool(labels & word_lists().makers))


def _label(line: Line) -> str:
    text = line.text[marker.end() :] if (marker := LIST_MARKER.match(line.text)) else line.text
    label = text.partition(":")[0]
    return _phrase(label) if len(text) <= _LONGEST_CREDIT and is_credit_label(label) else ""


def _phrase(text: str) -> str:
    return "_".join(text.lower().split())


def _is_notice(line: Line) -> bool:
    return len(line.text) <= _LONGEST_NOTICE and bool(_notice().search(line.text))


@cache
def _notice() -> re.Pattern[str]:
    phrases = "|".join(re.escape(phrase).replace("_", "[ -]") for phrase in word_lists().licences)
    return re.compile(rf"^\W*(?:©|copyright\b|isbn\b)|© ?[0-9]{{4}}|\b(?:{phrases})\b", re.IGNORECASE)
