"""Finds the pages of a text that has none but still shows their numbers, and takes the numbers out."""

import re
from collections import defaultdict
from dataclasses import replace
from itertools import pairwise

from assistant.story.booklet.layout import Line, Page, text_length
from assistant.story.booklet.words import word_lists

# "12", "- 12 -", "[12]", "Side 12 av 30", "12/30".
PAGE_NUMBER = re.compile(
    r"[-–—~=\[(|• ]{0,8}(?:(?:side|s\.|page) ?)?([0-9]{1,4})(?: ?(?:/|av|of) ?[0-9]{1,4})?[-–—~=\])|• ]{0,8}",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"(?<![0-9])[0-9]{1,4}(?![0-9])")
_LABELLED = re.compile(r"\b(?:side|page) ([0-9]{1,4})\b", re.IGNORECASE)
_OUT_OF = re.compile(r"\b([0-9]{1,4}) ?(?:/|av|of) ?[0-9]{1,4}$")
_OPENS_PAGE = re.compile(r"([0-9]{1,4}) (?=\S)")
_INSIDE_LINE = re.compile(r"(?<!\S)([-–—] [0-9]{1,4} [-–—]|\[?Side [0-9]{1,4}(?: av [0-9]{1,4})?\]?)(?!\S)")
# In a book of numbered passages, the numbers are the story.
_GO_TO = re.compile(
    r"\b(?:gå|bla|hopp|fortsett)(?: videre)? (?:til|på) (?:nummer |avsnitt )?[0-9]", re.IGNORECASE
)
_LONGEST_FOOTER = 80
_SHORTEST_PAGE = 60
_CONVINCING_PAGE = 200

# A line's place in the text, and the number it shows.
Mark = tuple[int, int]


def split_into_pages(lines: Page) -> list[Page]:
    if sum(len(_GO_TO.findall(line.text)) for line in lines) > 2:
        return [lines]
    return _by_number_lines(lines) or _by_opening_numbers(lines) or _by_numbers_inside(lines) or [lines]


def without_number(text: str) -> tuple[str, int] | None:
    """A footer such as "Trollskogen | 12" as its pattern and its number."""
    if len(text) > _LONGEST_FOOTER:
        return None
    if plain := PAGE_NUMBER.fullmatch(text):
        return "#", int(plain[1])
    labelled = _LABELLED.search(text) or _OUT_OF.search(text)
    outer = [found for found in _NUMBER.finditer(text) if found.start() == 0 or found.end() == len(text)]
    if not labelled and not outer:
        return None
    start, end = labelled.span(1) if labelled else outer[-1].span()
    pattern = f"{text[:start]}#{text[end:]}"
    is_heading = pattern.lower().removesuffix(" #") in word_lists().numbered
    return (
        None
        if is_heading or Line(text).is_item or text.endswith((".", "!", "?"))
        else (pattern, int(text[start:end]))
    )


def _by_number_lines(lines: Page) -> list[Page] | None:
    marks: defaultdict[str, list[Mark]] = defaultdict(list)
    for index, line in enumerate(lines):
        if not line.is_heading and (footer := without_number(line.text)):
            marks[footer[0]].append((index, footer[1]))
    breaks: list[int] = []
    for pattern, found in marks.items():
        run = _counting_up(found)
        is_plain = pattern == "#" or bool(re.search(r"(?i)\bside #|[|–·] #|# [|–·]", pattern))
        is_proven = any(_interrupts(lines, index, index + 1) for index in run)
        if len(run) > max(len(breaks), 1) and (
            is_proven or (is_plain and _mean_length(lines, run) > _SHORTEST_PAGE)
        ):
            breaks = run
    if not breaks:
        return None
    return [lines[start + 1 : end] for start, end in pairwise([-1, *breaks, len(lines)])]


def _by_opening_numbers(lines: Page) -> list[Page] | None:
    """A transcript: each page is run together, with its number first."""
    opening = [(index, found) for index, line in enumerate(lines) if (found := _OPENS_PAGE.match(line.text))]
    run = _counting_up([(index, int(found[1])) for index, found in opening if not lines[index].is_heading])
    if len(run) < 2:
        return None
    pages = [lines[start:end] for start, end in pairwise([0, *run, len(lines)])]
    for page in pages[1:]:
        page[0] = replace(page[0], text=page[0].text.partition(" ")[2])
    # Numbered headings are short lines, and a list like "1 poeng", "2 poeng" is a small part of the text.
    opening_lines = sum(len(page[0].text) for page in pages[1:]) / len(run)
    covered = text_length(lines[run[0] : run[-1] + 1]) / text_length(lines)
    is_proven = any(
        text_length(before) > 2 * _SHORTEST_PAGE and _interrupts([before[-1], after[0]], 1, 1)
        for before, after in pairwise(pages[1:])
    )
    is_likely = len(run) > 2 and opening_lines > _CONVINCING_PAGE
    return pages if covered > 0.5 and (is_proven or is_likely) else None


def _by_numbers_inside(lines: Page) -> list[Page] | None:
    """A text with no line breaks left, and "Side 4" or "- 4 -" in mid-sentence."""
    pieces = [
        [
            replace(line, text=part.strip(), is_whole=False)
            for part in _INSIDE_LINE.split(line.text)
            if part.strip()
        ]
        for line in lines
    ]
    apart = [piece for line in pieces for piece in line]
    return _by_number_lines(apart) if len(apart) > len(lines) else None


def _counting_up(marks: list[Mark]) -> list[int]:
    """The places of the longest run of numbers that go up by one, or by two where a page is left blank."""
    # For each number: the length of the best run that ends in it, and that run, linked backwards.
    best: dict[int, tuple[int, int]] = {}
    earlier: dict[int, int | None] = {}
    for index, number in marks:
        length, previous = best.get(number - 1) or best.get(number - 2) or (0, None)
        if length + 1 > best.get(number, (0, 0))[0]:
            best[number] = (length + 1, index)
            earlier[index] = previous
    run: list[int] = []
    place = max(best.values())[1] if best else None
    while place is not None:
        run.append(place)
        place = earlier[place]
    return run[::-1]


def _interrupts(lines: Page, start: int, end: int) -> bool:
    """Whether the lines from `start` to before `end` stand in the middle of a sentence."""
    return start > 0 and end < len(lines) and not lines[start - 1].is_ended and lines[end].is_continuation


def _mean_length(lines: Page, breaks: list[int]) -> float:
    return text_length(lines[breaks[0] : breaks[-1]]) / (len(breaks) - 1)
