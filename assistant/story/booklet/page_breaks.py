"""Finds the pages of a plain text that was copied out of a book, and takes their numbers out.

Nothing less than proof will do, as numbers that count up are more often passages, dice or a counting song.
"""

import re
from collections import defaultdict
from dataclasses import replace
from itertools import pairwise, takewhile

from assistant.story.booklet.layout import Line, Page, text_length
from assistant.story.booklet.words import any_of, word_lists

_PAGE = any_of(word_lists().page)
_PAGE_OR_SHORT = any_of(word_lists().page | word_lists().short_for_page)
_OF = any_of({"/", *word_lists().out_of})
_DIGITS = "[0-9]{1,4}"
# "12", "- 12 -", "[12]", "Side 12 av 30", "12/30".
PAGE_NUMBER = re.compile(
    rf"[-–—~=\[(|• ]{{0,8}}(?:{_PAGE_OR_SHORT} ?)?({_DIGITS})(?: ?{_OF} ?{_DIGITS})?[-–—~=\])|• ]{{0,8}}",
    re.IGNORECASE,
)
_NUMBER = re.compile(rf"(?<![0-9]){_DIGITS}(?![0-9])")
_LABELLED = re.compile(rf"\b{_PAGE} ({_DIGITS})\b", re.IGNORECASE)
_OUT_OF = re.compile(rf"\b({_DIGITS}) ?{_OF} ?{_DIGITS}$")
_OPENS_PAGE = re.compile(rf"({_DIGITS}) (?=\S)")
_CAPITAL_PAGE = any_of(map(str.capitalize, word_lists().page))
_INSIDE_LINE = re.compile(
    rf"(?<!\S)([-–—] {_DIGITS} [-–—]|\[{_CAPITAL_PAGE} {_DIGITS}\]"
    rf"|{_CAPITAL_PAGE} {_DIGITS} {_OF} {_DIGITS})(?!\S)"
)
# Beside a word and a dash or a colon, a number is a value: "Hjerter – 2".
_FOOTER = re.compile(rf"(?i)\b{_PAGE_OR_SHORT} #|[|·•] #$|^# [|·•]|# ?{_OF} ?[0-9]+$")
_LONGEST_FOOTER = 80
_SHORTEST_PAGE = 200
_SHORTEST_FULL_LINE = 40
# In words.
_LONGEST_HEAD = 8

# A line's place in the text, and the number it shows.
Mark = tuple[int, int]


def split_into_pages(lines: Page) -> list[Page]:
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
    is_footer = _FOOTER.search(pattern) and not (Line(text).is_item or text.endswith((".", "!", "?")))
    return (pattern, int(text[start:end])) if is_footer else None


def _by_number_lines(lines: Page) -> list[Page] | None:
    marks: defaultdict[str, list[Mark]] = defaultdict(list)
    for index, line in enumerate(lines):
        if not line.is_heading and (footer := without_number(line.text)):
            marks[footer[0]].append((index, footer[1]))
    for run in sorted(map(_counting_up, marks.values()), key=len, reverse=True):
        pages = [lines[start + 1 : end] for start, end in pairwise([-1, *run, len(lines)])]
        if _are_pages(pages):
            return pages
    return None


def _by_opening_numbers(lines: Page) -> list[Page] | None:
    """A transcript: each page is run together, with its number first."""
    opening = [(index, found) for index, line in enumerate(lines) if (found := _OPENS_PAGE.match(line.text))]
    run = _counting_up([(index, int(found[1])) for index, found in opening if not lines[index].is_heading])
    pages = [lines[start:end] for start, end in pairwise([0, *run, len(lines)])]
    for page in pages[1:]:
        page[0] = replace(page[0], text=page[0].text.partition(" ")[2])
    return pages if _are_pages(pages) else None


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


def _are_pages(pages: list[Page]) -> bool:
    """Pages are long and hold most of the text, and they break into sentences as no author would."""
    inner = pages[1:-1]
    length = sum(map(text_length, inner))
    if not inner or length < _SHORTEST_PAGE * len(inner) or 3 * length < sum(map(text_length, pages)):
        return False
    later = [
        (before, " ".join(line.text for line in page).split())
        for before, page in pairwise(filter(None, pages))
    ]
    # A running head may stand between the halves of the sentence.
    columns = zip(*(words for _, words in later if len(words) > _LONGEST_HEAD), strict=False)
    head = sum(1 for _ in takewhile(lambda column: len(column) > 2 and len(set(column)) == 1, columns))
    head = head if head < _LONGEST_HEAD else 0
    cut = [before for before, words in later if "".join(words[head:])[:1].islower()]
    return any(map(_ends_in_mid_sentence, cut)) and not any(page[-1].is_ended for page in cut)


def _ends_in_mid_sentence(page: Page) -> bool:
    """A heading or a writer who uses no full stops proves nothing by leaving one out."""
    is_cut = not page[-1].is_ended and len(page[-1].text) > _SHORTEST_FULL_LINE
    return is_cut and any(". " in f"{line.text} " for line in page)
