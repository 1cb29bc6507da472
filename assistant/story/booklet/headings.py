"""Marks the lines that are headings, by the best evidence there is: markup, then type, then shape."""

import math
import re
from collections import Counter
from itertools import groupby, pairwise

from assistant.story.booklet.layout import Line, Page, body_size, text_length, wrap_width
from assistant.story.booklet.links import is_only_a_link
from assistant.story.booklet.words import is_leading, word_lists

# Stands in for the line before the first and after the last.
_EDGE = Line(".", after_gap=True)
_LONGEST_HEADING = 100
_LONGEST_BARE_HEADING = 60
_LONGEST_LARGE_SENTENCE = 30
_MOST_WORDS = 9
# A line that comes this many times is a refrain.
_REFRAIN = 3
_NUMBERED = re.compile(r"[0-9]{1,3}(?:\.[0-9]{1,2})*[.)]? (?=\w)")
_LETTERED = re.compile(r"[A-H]\) ")
# A line in a table of contents, or one that gives a value: "Skogen ..... 3", "Hjerter: 3", "Broen -> 4".
_ENTRY = re.compile(r"\.{4}|\. \. \.|: | [0-9]+ [0-9]+$|[.!?] \w|->|→|(?: [0-9]\b.+){2} [0-9]\b")


def mark_headings(lines: Page) -> None:
    for mark in (_mark_by_type, _mark_by_shape):
        if not has_headings(lines):
            mark(lines)
    _level_by_numbers([line for line in lines if line.is_heading])


def has_headings(lines: Page) -> bool:
    """A title, or a single bold line in the text, is too little to go by."""
    return sum(line.is_heading and not before.is_heading for before, line in pairwise([_EDGE, *lines])) > 1


def unmark_running_text(lines: Page) -> None:
    """A picture book may set its whole story as headings, for the sake of the large type."""
    whole = text_length(lines)
    for level in {line.level for line in lines if line.is_heading}:
        headings = [line for line in lines if line.is_heading and line.level == level and not line.is_page]
        sentences = [line for line in headings if line.is_ended]
        if len(sentences) > 1 and 2 * text_length(sentences) > whole:
            for line in headings:
                line.is_heading, line.level, line.is_bold, line.size = False, 0, False, 0


def is_text_above_a_rule(paragraph: list[str]) -> bool:
    """Hyphens under a line make it a heading, but people also draw them under a sentence or a dialogue."""
    last = paragraph[-1].rstrip("*_ ")
    is_speech = len(paragraph) > 1 or ": " in last or last.endswith(("»", "”", '"'))
    return last.endswith(".") or (is_speech and Line(last).is_ended)


def _mark_by_type(lines: Page) -> None:
    size = body_size(lines)
    is_mostly_bold = 2 * text_length(line for line in lines if line.is_bold) > text_length(lines)
    times = Counter(line.text for line in lines)
    found: Page = []
    for group in _same_type(lines):
        first, length = group[0], text_length(group)
        is_large = first.is_larger_than(size)
        is_bold = first.is_bold and not is_mostly_bold and not first.is_continuation and first.size >= size
        is_sentence = group[-1].text.endswith((".", ",")) and (
            length > _LONGEST_LARGE_SENTENCE or not is_large
        )
        is_item = first.is_item and not _NUMBERED.match(first.text)
        is_refrain = times[first.text] >= _REFRAIN and group[-1].text.endswith((".", ",", "!", "?", "…"))
        if (
            (is_large or is_bold)
            and length <= _LONGEST_HEADING
            and not (is_sentence or is_item or is_refrain)
        ):
            found += [
                line for line in group if not (line.is_heading or line.is_spoiler or is_only_a_link(line))
            ]
    _level_by_type(found, below=max((line.level for line in lines), default=0))
    for line in found:
        line.is_heading = True


def _level_by_type(headings: Page, below: int) -> None:
    """The largest type is the outermost, under any heading that has markup."""
    types = sorted({(round(line.size), line.is_bold) for line in headings}, reverse=True)
    for line in headings:
        line.level = below + 1 + types.index((round(line.size), line.is_bold))


def _level_by_numbers(headings: Page) -> None:
    """ "2.1" stands under "2", where nothing else tells them apart."""
    outline: dict[str, int] = {}
    numbered = [(line, found[0].rstrip(".) ")) for line in headings if (found := _NUMBERED.match(line.text))]
    if not any("." in number for _, number in numbered):
        return
    for line, number in numbered:
        parent = number.rpartition(".")[0]
        line.level = max(line.level, outline.get(parent, number.count(".")) + 1)
        outline[number] = line.level


def _same_type(lines: Page) -> list[Page]:
    """Lines that follow each other in one type with no gap: one heading, or one paragraph."""
    groups: list[Page] = []
    for before, line in pairwise([_EDGE, *lines]):
        if groups and not line.after_gap and (before.size, before.is_bold) == (line.size, line.is_bold):
            groups[-1].append(line)
        else:
            groups.append([line])
    return groups


def _mark_by_shape(lines: Page) -> None:
    is_wrapped = math.isfinite(wrap_width(lines))
    times = Counter(line.text for line in lines)
    shaped = [
        times[line.text] < _REFRAIN
        and not (line.is_spoiler or is_only_a_link(line))
        # A heading has something under it.
        and (after is not _EDGE or before is _EDGE)
        and _stands_alone(before, line, after, is_wrapped)
        and _has_heading_shape(before, line, after)
        for before, line, after in zip([_EDGE, *lines], lines, [*lines[1:], _EDGE], strict=False)
    ]
    # Where headings have a blank line above them, a short line without one is part of the text.
    gaps = [line.after_gap for line, is_shaped in zip(lines[1:], shaped[1:], strict=True) if is_shaped]
    uses_gaps = any(gaps) and 2 * sum(line.after_gap for line in lines) > len(gaps)
    for is_shaped, group in groupby(range(len(lines)), shaped.__getitem__):
        places = list(group)
        for line in _headings_among(lines, places[0], places[-1] + 1) if is_shaped else ():
            if line.after_gap or not uses_gaps or line is lines[0]:
                line.is_heading = line.after_gap = True


def _headings_among(lines: Page, start: int, end: int) -> Page:
    """Two short lines are a heading and a subheading. More are a list or a verse, perhaps with a heading."""
    run = lines[start:end]
    is_announced = start > 0 and lines[start - 1].text.endswith(":")
    if len(run) <= (3 if start == 0 else 2) and not is_announced:
        return run
    first = [] if is_announced else run[:1]
    is_set_apart = run[-1].after_gap and not all(line.after_gap for line in run)
    return first + (run[-1:] if is_set_apart and end < len(lines) else [])


def _stands_alone(before: Line, line: Line, after: Line, is_wrapped: bool) -> bool:
    """Whether the line neither ends the sentence above nor begins the one below."""
    if after.is_continuation and (not after.after_gap or is_leading(line.text.rpartition(" ")[2])):
        return False
    is_above_open = len(before.text) > _LONGEST_BARE_HEADING and not (before.is_ended or before.is_item)
    return line.after_gap or not (is_wrapped and is_above_open)


def _has_heading_shape(before: Line, line: Line, after: Line) -> bool:
    text = line.text
    words = text.split()
    if len(text) > _LONGEST_BARE_HEADING or len(words) > _MOST_WORDS or text.endswith((",", ";", "-")):
        return False
    if words[0].lower() in word_lists().numbered and len(words) > 1 and re.match(r"[0-9]|[A-Z]\b", words[1]):
        return not line.is_ended
    if _LETTERED.match(text) and (_LETTERED.match(before.text) or _LETTERED.match(after.text)):
        return False
    is_above_text = len(after.text) > _LONGEST_BARE_HEADING
    if number := _NUMBERED.match(text):
        if _NUMBERED.match(before.text) or (_NUMBERED.match(after.text) and not is_above_text):
            return False
        text = text[number.end() :]
    if text.isdigit():
        return line.after_gap or before is _EDGE
    if not text[0].isupper() or _ENTRY.search(text):
        return False
    # A question is a heading only when it sits right on top of its answer.
    sits_on_text = line.after_gap and not after.after_gap and is_above_text
    return not line.is_ended or (text.endswith(("?", "!")) and sits_on_text)
