"""Takes out what belongs to the page and not to the text: page numbers and running heads."""

import re
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import pairwise

from assistant.story.booklet.layout import WRAPPED_LENGTH, Line, Page, body_size
from assistant.story.booklet.page_breaks import PAGE_NUMBER, without_number
from assistant.story.booklet.words import is_leading

# A head may have two lines, with a number below them.
_EDGE_LINES = 3
_LONGEST_HEAD = 80
_LONGEST_RUN_IN_HEAD = 10
# How far out, from the middle of the page to its edge, a running head or a page number may begin.
_MARGIN = 0.64
# In heights of the type. Two paragraphs stand closer than this.
_SET_APART = 2.3
# Further out than this, nobody sets the story.
_EDGE_OF_PAPER = 0.88
# In words, when it has no full stop.
_SHORTEST_REFRAIN = 4
_FEW_LINES = 8
_IMPRINT = re.compile(r"[|·•©]| [–—-] |www\.|[0-9]")

# What a line shares with its like on other pages: its wording, and how far its number is from the page's.
Likeness = tuple[str, int | None]


def without_furniture(pages: list[Page]) -> list[Page]:
    """For pages whose lines have a place. It takes the margin, and coming back there, to be left out."""
    size = body_size(line for page in pages for line in page)
    in_margin = [
        [line for line in page if line.from_middle > _MARGIN and not line.is_larger_than(size)]
        for page in pages
    ]
    groups = _recurring(in_margin, size, sum(map(bool, pages)))
    suspects = {id(line) for group in groups for line in group}
    story = [[line for line in page if id(line) not in suspects] for page in pages]
    texts = [[line.height or 0 for line in page] for page in story]
    around = {id(line): text for page, text in zip(pages, texts, strict=True) for line in page}
    heights = [height for text in texts for height in text]
    reach = (min(heights, default=0), max(heights, default=0))
    unwanted = {
        id(line)
        for group in groups
        if (_is_small(group[0], size) or not _is_refrain(group[0], story))
        and 2 * sum(_stands_outside(line, around[id(line)], reach, size) for line in group) > len(group)
        for line in group
    }
    return [[line for line in page if id(line) not in unwanted] for page in pages]


def _is_refrain(line: Line, story: list[Page]) -> bool:
    """A running head names the book or the chapter. A refrain says something, and breaks into no sentence."""
    titles = {each.text.casefold() for page in story for each in page if each.size > line.size}
    if line.text.casefold() in titles or without_number(line.text) or _IMPRINT.search(line.text):
        return False
    pages = [[each for each in page if not without_number(each.text)] for page in story]
    breaks = list(pairwise(filter(None, pages)))
    if line.text.endswith(",") or line.is_ended:
        return not any(page[0].is_continuation and not before[-1].is_ended for before, page in breaks)
    is_picture_book = all(before[-1].is_ended and len(before) <= _FEW_LINES for before, _ in breaks)
    return (
        is_picture_book and len(line.text.split()) >= _SHORTEST_REFRAIN and line.from_middle < _EDGE_OF_PAPER
    )


def _stands_outside(line: Line, text: list[float], reach: tuple[float, float], size: float) -> bool:
    """`text` is the heights of its own page's text, and `reach` how far the text goes on any page."""
    height = line.height or 0
    if min(text, default=height) < height < max(text, default=height):
        return False
    is_below = height < min(text, default=height + 1)
    if _is_small(line, size) or (is_below and PAGE_NUMBER.fullmatch(line.text)):
        return True
    is_apart = all(abs(height - other) > _SET_APART * size for other in text)
    return is_apart and (not reach[0] <= height <= reach[1] or without_number(line.text) is not None)


def without_text_furniture(pages: list[Page]) -> list[Page]:
    """For pages of plain text, where only the first and last lines show a place."""
    opening = next((page[0] for page in pages if page), None)
    everywhere = Counter(line.text for page in pages for line in page)
    for _ in range(_EDGE_LINES):
        edges = [
            [*filter(_could_be_head, page[:1]), *filter(_could_be_foot, page[1:][-1:])] for page in pages
        ]
        groups = _recurring(edges, 0, sum(map(bool, pages)))
        suspects = {id(line) for group in groups for line in group}
        story = [[line for line in page if id(line) not in suspects] for page in pages]
        unwanted = {
            id(line)
            for group in groups
            if not _is_refrain(group[0], story)
            for line in group
            if everywhere[line.text] < 2 * len(group)
        }
        # A first line that comes back as the running head is the title.
        if opening and not without_number(opening.text):
            unwanted.discard(id(opening))
        pages = [[line for line in page if id(line) not in unwanted] for page in pages]
    return _without_run_in_head(pages)


def _recurring(candidates: list[Page], size: float, page_count: int) -> list[list[Line]]:
    alike: defaultdict[Likeness, dict[int, list[Line]]] = defaultdict(dict)
    for number, page in enumerate(candidates, 1):
        for line in page:
            if footer := without_number(line.text):
                alike[footer[0], footer[1] - number].setdefault(number, []).append(line)
            # Small print may hold a page number anywhere.
            wording = re.sub("[0-9]+", "0", line.text) if _is_small(line, size) else line.text
            alike[wording, None].setdefault(number, []).append(line)
    # A page has one number, and a passage may have the same. The one furthest from the text is the page's.
    return [
        [max(on_page, key=lambda line: line.from_middle) for on_page in by_page.values()]
        for (text, offset), by_page in alike.items()
        if (size and (text, offset) == ("#", 0))
        or _comes_back(list(by_page), page_count, is_number=offset is not None)
    ]


def _is_small(line: Line, size: float) -> bool:
    return line.size < size * 0.95


def _could_be_head(line: Line) -> bool:
    """A head is short and is no sentence."""
    is_wrapped = len(line.text) > WRAPPED_LENGTH and not any(mark in line.text for mark in "|–·•")
    is_text = line.is_heading or line.is_ended or line.is_item or line.is_continuation or is_wrapped
    return _could_be_foot(line) or (len(line.text) <= _LONGEST_HEAD and not is_text and "," not in line.text)


def _could_be_foot(line: Line) -> bool:
    """Words alone at the foot of a page are more often a refrain."""
    is_imprint = "©" in line.text or line.text.startswith("www.")
    return not line.is_heading and (is_imprint or without_number(line.text) is not None)


def _comes_back(numbers: list[int], page_count: int, *, is_number: bool) -> bool:
    """On most pages, or on three near each other, as a chapter's own head is on every other page."""
    if len(numbers) >= 2 and (is_number or 2 * len(numbers) > page_count):
        return True
    return any(last - first <= 4 for first, last in zip(numbers, numbers[2:], strict=False))


def _without_run_in_head(pages: list[Page]) -> list[Page]:
    """In a transcript the running head is the first words of every page, or the last."""
    filled = [page for page in pages if page]
    head = " ".join(_shared_opening([page[0].text.split() for page in filled]))
    headed = [page for page in filled if head and page[0].text.startswith(f"{head} ")]
    rests = [page[0].text.removeprefix(f"{head} ") for page in headed]
    # Unlike a "Dere ser" that happens to open every page, a head breaks into sentences or stands before them.
    breaks_in = any(not page[-1].is_ended for page in filled[:-1]) and len(head.split()) > 1
    stands_before = 2 * sum(rest[0].isupper() for rest in rests) > len(rests)
    is_a_name = head[:1].isupper() and not re.search("[,.!?]", head) and not is_leading(head.split()[-1])
    if is_a_name and (breaks_in or stands_before):
        for page, rest in zip(headed, rests, strict=True):
            page[0] = replace(page[0], text=rest)
    foot = " ".join(_shared_opening([page[-1].text.split()[::-1] for page in filled])[::-1])
    if foot[:1].isupper() and not Line(foot).is_ended:
        for page in filled:
            page[-1] = replace(page[-1], text=page[-1].text.removesuffix(f" {foot}"))
    return pages


def _shared_opening(texts: list[list[str]]) -> list[str]:
    """The words that most of the texts begin with, unless there are too many for a head."""
    shared: tuple[str, ...] = ()
    needed = max(3, 0.6 * len(texts))
    for length in range(1, _LONGEST_RUN_IN_HEAD):
        openings = Counter(tuple(words[:length]) for words in texts if len(words) > length)
        opening, count = max(openings.items(), key=lambda item: item[1], default=((), 0))
        if count < needed:
            return list(shared)
        shared, needed = opening, max(needed, 0.9 * count)
    return []
