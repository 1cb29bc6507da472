"""Takes out what belongs to the page and not to the text: page numbers and running heads."""

import re
from collections import Counter, defaultdict
from dataclasses import replace

from assistant.story.booklet.layout import Line, Page, body_size
from assistant.story.booklet.page_breaks import PAGE_NUMBER, without_number
from assistant.story.booklet.words import is_leading

# A head may have two lines, with a number below them.
_EDGE_LINES = 3
_LONGEST_HEAD = 80
_WRAPPED_LENGTH = 55
_LONGEST_RUN_IN_HEAD = 10

# What a line shares with its like on other pages: its wording, and how far its number is from the page's.
Likeness = tuple[str, int | None]


def without_furniture(pages: list[Page]) -> list[Page]:
    size = body_size(line for page in pages for line in page)
    opening = next((page[0] for page in pages if page), None)
    for _ in range(_EDGE_LINES):
        unwanted = {id(line) for line in _furniture(pages, size)}
        # Where type cannot tell, a first line that comes back as the running head is the title.
        if opening and not size and not without_number(opening.text):
            unwanted.discard(id(opening))
        pages = [[line for line in page if id(line) not in unwanted] for page in pages]
    return pages if size else _without_run_in_head(pages)


def _furniture(pages: list[Page], size: float) -> list[Line]:
    alike: defaultdict[Likeness, dict[int, list[Line]]] = defaultdict(dict)
    for number, page in enumerate(pages, 1):
        for line in _edges(page):
            if line.is_heading or (line.is_larger_than(size) and not PAGE_NUMBER.fullmatch(line.text)):
                continue
            if footer := without_number(line.text):
                alike[footer[0], footer[1] - number].setdefault(number, []).append(line)
            if _could_be_head(line, size):
                alike[_wording(line, size), None].setdefault(number, []).append(line)
    everywhere = Counter(line.text for page in pages for line in page)
    filled = sum(map(bool, pages))
    furniture: list[Line] = []
    for (text, offset), by_page in alike.items():
        lines = [line for on_page in by_page.values() for line in on_page]
        is_own_number = bool(size) and (text, offset) == ("#", 0)
        is_common_in_text = offset is None and everywhere[text] >= 2 * len(lines)
        comes_back = _comes_back(list(by_page), filled, is_number=offset is not None)
        if is_own_number or (comes_back and not is_common_in_text):
            furniture += lines
    return furniture


def _wording(line: Line, size: float) -> str:
    """Small print may hold a page number anywhere."""
    return re.sub("[0-9]+", "0", line.text) if _is_small(line, size) else line.text


def _is_small(line: Line, size: float) -> bool:
    return line.size < size * 0.95


def _edges(page: Page) -> list[Line]:
    if not page or page[0].height is None:
        return page[:1] + page[1:][-1:]
    heights = [line.height or 0 for line in page]
    outermost = (min(heights), max(heights))
    return [line for line in page if line.height in outermost]


def _could_be_head(line: Line, size: float) -> bool:
    """Small print may be anything. In the type of the text, a head is short and is no sentence."""
    if _is_small(line, size) or "©" in line.text:
        return True
    is_cut_off = line.is_continuation and not line.text.startswith("www.")
    is_wrapped = len(line.text) > _WRAPPED_LENGTH and not any(mark in line.text for mark in "|–·•")
    return len(line.text) <= _LONGEST_HEAD and not (line.is_ended or line.is_item or is_cut_off or is_wrapped)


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
    if head[:1].isupper() and not is_leading(head.split()[-1]) and (breaks_in or stands_before):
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
