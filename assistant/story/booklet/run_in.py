"""Finds headings that have been run into the text: "… og går hjem. Neste morgen Sola står opp."

The sign is a few words with no punctuation, and then a capital letter that no name explains. A heading that
is missed costs little, as its words stay in the text; so when in doubt, it is not one.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from assistant.language.morphology import infinitive
from assistant.story.booklet.layout import Line, Page
from assistant.story.booklet.words import Lexicon, bare, is_leading, is_listed, word_lists

_MOST_WORDS = 7
_MOST_WORDS_UNPROVEN = 3
# With this many clear cases the booklet is known to run its headings in.
_HABIT = 3
_PLAIN_WORD = re.compile(r"\w[\w-]*")
_SENTENCE_END = re.compile(r"[.!?…][»”\"')]*$")


def with_run_in_headings(paragraphs: Page, lexicon: Lexicon) -> Page:
    careful = _Finder(lexicon, is_habit=False).split(paragraphs)
    found = sum(line.is_heading for line in careful) - sum(line.is_heading for line in paragraphs)
    return _Finder(lexicon, is_habit=True).split(paragraphs) if found >= _HABIT else careful


@dataclass(frozen=True)
class _Finder:
    lexicon: Lexicon
    is_habit: bool

    def split(self, paragraphs: Page) -> Page:
        return [piece for paragraph in paragraphs for piece in self._pieces(paragraph)]

    def _pieces(self, paragraph: Line) -> Iterator[Line]:
        if paragraph.is_heading or paragraph.is_spoiler or paragraph.text.startswith("|"):
            yield paragraph
            return
        words = paragraph.text.split()
        text_start = 0
        position = 2 if paragraph.is_item else 0
        while position < len(words):
            before = words[position - 1] if position > text_start else "."
            if length := self._heading_length(before, words[position : position + 2 * _MOST_WORDS]):
                if position > text_start:
                    yield replace(paragraph, text=" ".join(words[text_start:position]))
                yield Line(" ".join(words[position : position + length]), is_heading=True)
                text_start = position + length
            position += length or 1
        if text_start < len(words):
            yield replace(paragraph, text=" ".join(words[text_start:]))

    def _heading_length(self, before: str, words: list[str]) -> int:
        if not words[0][0].isupper() or words[0].lower() in word_lists().continuing:
            return 0
        if doubled := _doubled_length(words):
            return doubled
        # After text that lacks its full stop, the heading's own capital must be unexplained too.
        if not _SENTENCE_END.search(before) and not (
            before.isalpha() and not is_leading(before) and self.lexicon.opens_sentence(words[0])
        ):
            return 0
        for length in range(1, min(_MOST_WORDS, len(words) - 2) + 1):
            heading, rest = words[:length], words[length:]
            if not _PLAIN_WORD.fullmatch(heading[-1]) and not _is_numbered(heading):
                return 0
            if self._begins_text(heading, rest):
                return length if _can_end_heading(heading) else 0
        return 0

    def _begins_text(self, heading: list[str], rest: list[str]) -> bool:
        first, last = bare(rest[0]), heading[-1]
        is_possessive = last.endswith("s") and self.lexicon.is_name(last[:-1])
        if not first.istitle() or last.endswith(":") or is_possessive:
            return False
        if _doubled_length(rest) or (" ".join(heading).isupper() and len(heading[0]) > 3):
            return True
        # Two such capitals in a row are a name, or the first is the end of the heading.
        if rest[0].isalpha() and self.lexicon.opens_sentence(bare(rest[1])):
            return False
        if rest[0].isalpha() and self.lexicon.opens_sentence(first):
            return True
        stands_free = rest[0].isalpha() or len(heading) == 1
        return (
            self.is_habit and _looks_like_title(heading) and stands_free and not self.lexicon.is_name(first)
        )


def _doubled_length(words: list[str]) -> int:
    """A card or a place is often named, and then opens its own first sentence: "Ulven Ulven er sulten"."""
    for length in (1, 2, 3):
        name, again, after = words[:length], words[length : 2 * length], words[2 * length : 2 * length + 1]
        if name == again and all(map(_PLAIN_WORD.fullmatch, name)) and after and after[0].islower():
            return length
    return 0


def _looks_like_title(words: list[str]) -> bool:
    """Like "Feil tann" or "Å gå i skogen". "Da kommer" and "Den lille katten" may lead to a name."""
    first = words[0].lower()
    if not is_listed(first):
        return len(words) <= _MOST_WORDS_UNPROVEN
    has_verb = any(map(infinitive, words[1:]))
    return is_leading(first) and first not in word_lists().articles and not has_verb


def _can_end_heading(heading: list[str]) -> bool:
    if heading[-1].isdigit():
        return _is_numbered(heading)
    return not is_leading(heading[-1]) and not (len(heading) == 1 and is_listed(heading[0]))


def _is_numbered(words: list[str]) -> bool:
    return len(words) == 2 and words[0].lower() in word_lists().numbered and words[1].rstrip(":").isdigit()
