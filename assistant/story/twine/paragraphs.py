"""A timeline's words gathered into paragraphs, so that no branch or line break cuts a sentence in two."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from assistant.story.core.conditions import ALWAYS, Condition
from assistant.story.core.story import Go, Say
from assistant.story.core.text import Blank, Either, Piece, Text, text_of
from assistant.story.twine.logic import NEVER, any_of, negated
from assistant.story.twine.timeline import Timeline, Words

_BREAK = "\n"
_ENDED = re.compile(r"""[.!?…][»”"')\s]*$""")
_GOES_ON = re.compile(r"\s*[,.;:!?»)]")
# What stands between links that are only listed.
_BETWEEN_LINKS = re.compile(r"[\W\d]*(?:(?:eller|og|or|and|[a-zA-Z][.)])\W*)?", re.IGNORECASE)
_MOST_CLAUSES = 8
_FURTHEST_LOOK = 200


def paragraphs(timeline: Timeline) -> dict[int, Say]:
    """Each by the moment when it is told."""
    found = {}
    for _, events in groupby(timeline.happenings, lambda event: isinstance(event, Go)):
        words = [each for each in events if isinstance(each, Words) and each.guard.condition != NEVER]
        for paragraph in _split(_without_listed_links(words), timeline):
            at = max(paragraph[0].at, *(_earliest(each) for each in paragraph if _text(each).strip()))
            if say := _say(paragraph, timeline, at):
                found[at] = say
    return found


def _earliest(words: Words) -> int:
    """Plain words need not wait for the changes before them."""
    return words.at if isinstance(words.piece, Blank) else words.guard.at


def _text(words: Words) -> str:
    """A value counts as a word in mid-sentence."""
    if isinstance(words.piece, str):
        return words.piece
    options = () if isinstance(words.piece, Blank | Either) else words.piece.options
    return "".join(map(str, options[0])) if options else "0"


def _without_listed_links(words: list[Words]) -> Iterator[Words]:
    """A link that is no part of a sentence is only a choice."""
    for _, group in groupby(words, lambda each: each.piece == _BREAK):
        line = [*group]
        prose = [*_prose_in(line)]
        if not any(each.is_label for each in line):
            yield from line
        elif prose:
            yield from _in_sentences(line, prose)


def _prose_in(line: list[Words]) -> Iterator[Words]:
    for is_label, group in groupby(line, lambda each: each.is_label):
        said = [each for each in group if _text(each).strip()]
        if not is_label and not _BETWEEN_LINKS.fullmatch("".join(str(each.piece) for each in said)):
            yield from said


def _in_sentences(line: list[Words], prose: list[Words]) -> Iterator[Words]:
    passed, is_listing, last = 0, False, None
    for each in line:
        if each.is_label:
            before = _nearest(reversed(prose[max(passed - _FURTHEST_LOOK, 0) : passed]), each)
            after = _nearest(prose[passed : passed + _FURTHEST_LOOK], each)
            goes_on = after and _text(after).lstrip(" ,")[:1].islower()
            is_listing = not (goes_on or (before and not _ENDED.search(_text(before))))
            if not is_listing and last and last.is_label and _text(each)[:1].isupper():
                yield each._replace(piece=" " if _ENDED.search(_text(last)) else ", ")
        elif passed < len(prose) and each is prose[passed]:
            if is_listing and isinstance(each.piece, str):
                # The full stop after the link goes with it.
                each = each._replace(piece=each.piece.lstrip(".!?"))
            passed, is_listing = passed + 1, False
        if not is_listing:
            yield each
            last = each if _text(each).strip() else last


def _nearest(others: Iterable[Words], words: Words) -> Words | None:
    """The first that can be told along with these."""
    return next((each for each in others if not each.guard.excludes(words.guard)), None)


def _split(words: Iterable[Words], timeline: Timeline) -> Iterator[list[Words]]:
    paragraph: list[Words] = []
    blanks: list[tuple[str, int]] = []
    for each in words:
        if _text(each).strip():
            # A paragraph is told at one moment, so it cannot say a value both before and after a change.
            outdated = [(name, at) for name, at in blanks if timeline.changes(name, at, each.at)]
            must_wait = any(timeline.changes(name, at, _earliest(each)) for name, at in outdated)
            if paragraph and (must_wait or _begins_anew(paragraph[-_FURTHEST_LOOK:], each, bool(outdated))):
                yield paragraph
                paragraph, blanks = [], []
        elif not paragraph:
            continue
        paragraph.append(each)
        if isinstance(each.piece, Blank) and all(name != each.piece.name for name, _ in blanks):
            blanks.append((each.piece.name, each.at))
    if paragraph:
        yield paragraph


def _begins_anew(paragraph: list[Words], words: Words, at_any_sentence: bool) -> bool:
    said = [each for each in reversed(paragraph) if _text(each).strip()]
    before = _nearest(said, words)
    if said and said[0] is not before and not _ENDED.search(_text(said[0])):
        return False
    if before is None:
        return True
    if _text(words).lstrip()[0].islower() or _GOES_ON.match(_text(words)):
        return False
    breaks = [each.guard for each in paragraph if each.piece == _BREAK and each.at > before.at]
    if _ENDED.search(_text(before)):
        return at_any_sentence or any(not guard.excludes(words.guard) for guard in breaks)
    is_sure = any(guard.encloses(before.guard) and guard.encloses(words.guard) for guard in breaks)
    return is_sure and not _text(before).rstrip().endswith(",")


def _say(paragraph: list[Words], timeline: Timeline, at: int) -> Say | None:
    said = [each for each in paragraph if _text(each).strip()]
    if not any(re.search(r"\w", _text(each)) for each in said):
        return None
    conditions = {each.guard: timeline.condition(each.guard, at) for each in said}
    when = any_of(conditions.values())
    when = when if len(when.clauses) <= _MOST_CLAUSES else ALWAYS
    guarded: list[tuple[Condition, Piece]] = []
    for each in paragraph:
        condition = conditions.get(each.guard, ALWAYS)
        piece = " " if each.piece == _BREAK else each.piece
        # Sentences in neighbouring hooks often have no space between them.
        if guarded and _text(each)[:1].isupper() and _ENDED.search(str(guarded[-1][1])):
            guarded.append((ALWAYS if condition == when else condition, " "))
        guarded.append((ALWAYS if condition == when else condition, piece))
    return Say(_tidy(_pieces(guarded), is_whole=True), when)


def _pieces(guarded: list[tuple[Condition, Piece]]) -> list[Piece]:
    pieces: list[Piece] = []
    for condition, group in groupby(guarded, lambda each: each[0]):
        text = _tidy(piece for _, piece in group)
        last = pieces[-1] if pieces else None
        if condition == ALWAYS:
            pieces += text
        elif isinstance(last, Either) and not last.otherwise and condition == negated(last.condition):
            pieces[-1] = Either(last.condition, last.then, text)
        else:
            pieces.append(Either(condition, text))
    return pieces


def _tidy(pieces: Iterable[Piece], is_whole: bool = False) -> Text:
    text = [
        re.sub(r" (?=[,.!?](?!\.))", "", re.sub(r"\s+", " ", each)) if isinstance(each, str) else each
        for each in text_of(*pieces)
    ]
    if is_whole and isinstance(text[0], str):
        text[0] = text[0].lstrip()
    if is_whole and isinstance(text[-1], str):
        text[-1] = text[-1].rstrip()
    return text_of(*text)
