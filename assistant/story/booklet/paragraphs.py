"""Joins lines that were broken by the margin or by the end of a page."""

import math
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from assistant.story.booklet.layout import WRAPPED_LENGTH, Line, Link, Page, wrap_width
from assistant.story.booklet.links import PRINTED
from assistant.story.booklet.words import Lexicon, bare, is_leading, word_lists

_ITEM_NUMBER = re.compile(r"(?<!\S)([0-9]{1,2})[.)] ")
# "gå ned -> 2" is an entry, and no part of the sentence above.
_POINTER = re.compile(r"(?:->|→)[\w ]{0,20}[0-9]$")
_LEADER = re.compile(r"(?<![. ]) ?(?:\. ?){4,200}(?P<number>[0-9]{1,4})$")


def join_paragraphs(pages: list[Page], lexicon: Lexicon) -> Page:
    width = wrap_width([line for page in pages for line in page])
    groups: list[Page] = []
    for page in pages:
        for index, line in enumerate(page):
            previous = groups[-1][-1] if groups else None
            if previous and _continues(previous, line, width, lexicon, at_page_break=index == 0):
                groups[-1].append(line)
            else:
                groups.append([line])
    return [item for group in groups for item in _items_apart(_as_one(group, lexicon))]


def _as_one(lines: Page, lexicon: Lexicon) -> Line:
    links = tuple(link for line in lines for link in line.links)
    anchors = tuple(dict.fromkeys(anchor for line in lines for anchor in line.anchors))
    text = _joined(lines, lexicon)
    if leader := _LEADER.search(text):
        # "Skogen ..... 3" points somewhere, and the number is not for reading.
        text = text[: leader.start()]
        links += (Link(text, PRINTED + leader["number"]),)
    return replace(lines[0], text=text, links=links, anchors=anchors)


def _continues(previous: Line, line: Line, width: float, lexicon: Lexicon, *, at_page_break: bool) -> bool:
    if previous.is_spoiler != line.is_spoiler:
        return False
    if previous.is_heading or line.is_heading:
        is_wrapped = (
            line.size == previous.size > 0
            and line.level == previous.level
            and not (line.after_gap or at_page_break)
        )
        return previous.is_heading and line.is_heading and is_wrapped
    if (
        previous.text.endswith("|")
        or line.text[0] in ">|"
        or (previous.style != line.style and previous.is_ended)
    ):
        return False
    first_word = line.text.partition(" ")[0]
    is_unfinished = previous.text.endswith(",") or is_leading(previous.text.rpartition(" ")[2])
    if line.is_item:
        # "… i" / "3. runde"
        return first_word[0].isdigit() and is_unfinished and not line.after_gap and not previous.is_item
    is_mid_sentence = not previous.is_ended and (
        line.is_continuation or is_unfinished or lexicon.is_name(bare(first_word))
    )
    if at_page_break:
        return is_mid_sentence
    if line.after_gap or line.is_whole:
        return False
    if _POINTER.search(line.text) and (previous.is_ended or _POINTER.search(previous.text)):
        return False
    is_full = len(previous.text) + len(first_word) >= 0.9 * width
    is_wrapped = math.isfinite(width) or is_unfinished
    return (
        is_full
        or (is_mid_sentence and len(previous.text) >= WRAPPED_LENGTH)
        or (not previous.is_ended and line.is_continuation and is_wrapped)
    )


def _joined(lines: Page, lexicon: Lexicon) -> str:
    pieces = [lines[0].text]
    for line in lines[1:]:
        start, ending = pieces[-1].rpartition(" ")[2], bare(line.text.partition(" ")[0])
        if len(start) < 2 or not start.endswith("-") or ending in word_lists().after_a_hyphen:
            pieces.append(" ")
        elif start[-2].islower() and ending[:1].islower() and not lexicon.has(bare(start) + ending):
            pieces[-1] = pieces[-1][:-1]
        pieces.append(line.text)
    return "".join(pieces)


def _items_apart(paragraph: Line) -> Iterator[Line]:
    """A numbered list that has been run together gets its lines back."""
    text = paragraph.text
    cuts: list[int] = []
    for found in _ITEM_NUMBER.finditer(text):
        opens_list = found.start() == 0 or text[found.start() - 2] == ":"
        is_next = int(found[1]) == len(cuts) + 1
        # "Du får 2. Gå videre." has a number that ends a sentence.
        before = text[max(0, found.start() - 20) : found.start()].split()[-1:]
        if is_next and (opens_list or (cuts and not any(map(is_leading, before)))):
            cuts.append(found.start())
    if len(cuts) < 2 or paragraph.is_heading:
        yield paragraph
        return
    for start, end in pairwise([0, *cuts, len(text)]):
        if piece := text[start:end].strip():
            yield replace(paragraph, text=piece)
