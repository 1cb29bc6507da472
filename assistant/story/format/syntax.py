"""The lines of an adventure file in their context: paragraphs, conditions, and what a note covers."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise, takewhile

from assistant.language.morphology import same_word
from assistant.language.words import spoken_form
from assistant.story.challenges import FACTS
from assistant.story.format.keywords import (
    AND,
    AT_LEAST,
    AT_MOST,
    IS,
    NOT,
    OR,
    SENTENCE_ENDS,
    VERBS,
    Entry,
    Key,
    classify,
)
from assistant.story.format.notes import parts_of
from assistant.story.importing.cues import cue

_NAMING = (Key.FLAG, Key.GAIN, Key.COUNT, Key.SET)
# These can stand after "Hvis …:".
_CONDITIONAL = (*VERBS, Key.FLAG, Key.REWARD, Key.ONWARD, Key.END, Key.CHOICE)
# These run on to a blank line or a keyword, so that the second line of a note is never read aloud.
_PROSE = (Key.TEXT, Key.READ_ALOUD, Key.NOTE, Key.IF, Key.RIDDLE, Key.HINT, Key.SUCCESS, Key.FAILURE)
_LONG_CONDITION = re.compile(
    rf"(?:[-*•]\s+)?[*_]{{0,2}}({Key.IF} [\w -]+)[*_]{{0,2}}:[*_]{{0,2}}(.*)", re.IGNORECASE
)
_ITEM = re.compile(r"(?:[-*•|]|\d{1,2}[.)]) ")


def entries(text: str) -> Iterator[Entry]:
    """Text is a note too under a heading for the leader, and where a note leads up to it."""
    lines = text.split("\n")
    secret_depth, above = 0, None
    for entry in _paragraphs(lines):
        if entry.key is Key.HEADING:
            written = lines[entry.line - 1].lstrip()
            depth = len(written) - len(written.lstrip("#"))
            if not 0 < secret_depth < depth:
                is_a_mark = above is not None and is_the_leaders_heading(entry.value)
                secret_depth = depth if is_a_mark else 0
            entry = replace(entry, is_secret=bool(secret_depth))
        elif entry.key is Key.TEXT and (secret_depth or (above and _leads_up_to(above, entry, lines))):
            entry = Entry(Key.NOTE, entry.value, entry.line)
        above = entry
        yield entry


def is_the_leaders_heading(title: str) -> bool:
    return bool(cue("<for_the_leader>:?").fullmatch(title))


@dataclass
class _Vocabulary:
    """A long "Hvis …:" is a sentence of the story, unless it is made of the file's own names."""

    lines: list[str]

    def has(self, label: str) -> bool:
        clauses = re.split(f" (?:{AND}|{OR}) ", spoken_form(label))
        return bool(clauses[1:]) and all(self._is_a_clause(each.split()) for each in clauses)

    def _is_a_clause(self, words: list[str]) -> bool:
        named = takewhile(lambda word: word != IS, words)
        own = [
            word for word in named if word not in (Key.IF, NOT, AT_LEAST, AT_MOST) and not word.isdecimal()
        ]
        return bool(own) and all(
            any(same_word(word, name) for name in self._words) for word in set(own) - self._words
        )

    @cached_property
    def _words(self) -> set[str]:
        naming = re.compile(rf"\b(?:{'|'.join(_NAMING)})\W{{0,3}}:(.*)", re.IGNORECASE)
        named = (found[1] for line in self.lines if (found := naming.search(line)))
        return set(spoken_form(" ".join([*named, *FACTS])).split())


def _leads_up_to(note: Entry, entry: Entry, lines: list[str]) -> bool:
    """A bare label heads the next paragraph, and a colon a list. Our own "Notat:" ends at a blank line."""
    if lines[note.line - 1].lstrip().lower().startswith(Key.NOTE):
        return False
    is_a_list = _ITEM.match(entry.value) and (note.value.endswith(":") or _ITEM.match(note.value))
    return note.key is Key.NOTE and not _is_closed(note) and bool(is_a_list or not note.value)


def _paragraphs(lines: list[str]) -> Iterator[Entry]:
    vocabulary = _Vocabulary(lines)
    run: list[Entry] = []
    for number, line in enumerate([*lines, ""], 1):
        for part in parts_of(line, number):
            entry = part and _in_its_place(part, run[-1] if run else None, vocabulary)
            if run and entry and entry.key is Key.TEXT and run[0].key in _PROSE and not _is_closed(run[0]):
                run.append(entry)
                continue
            if run:
                yield _joined(run)
            run = [entry] if entry else []


def _in_its_place(entry: Entry, above: Entry | None, vocabulary: _Vocabulary) -> Entry:
    """What a line is, once the line above it and the rest of the file are considered."""
    is_wrapped = above and above.key in _PROSE and not above.value.endswith(SENTENCE_ENDS)
    if entry.key in VERBS and is_wrapped and entry.label.islower():
        return Entry(Key.TEXT, f"{entry.label}: {entry.value}", entry.line)
    long = _LONG_CONDITION.fullmatch(entry.value) if entry.key in (Key.TEXT, Key.UNKNOWN) else None
    if long and vocabulary.has(long[1]):
        entry = Entry(Key.IF, long[2].strip(), entry.line, long[1].strip("_ "))
    inner = classify(entry.value, entry.line) if entry.key is Key.IF else None
    # "Hvis sliten: Husk: drikk vann!" is a sentence.
    if (
        inner
        and inner.key in _CONDITIONAL
        and (inner.key in VERBS or not entry.value.endswith(SENTENCE_ENDS))
    ):
        return replace(inner, condition=entry.label[len(Key.IF) :])
    return entry


def _is_closed(entry: Entry) -> bool:
    return entry.key is Key.NOTE and entry.label == ")"


def _joined(run: list[Entry]) -> Entry:
    apart = (
        below.line
        for above, below in pairwise(run)
        if run[0].key is Key.NOTE and above.value.endswith(SENTENCE_ENDS) and not below.value[0].islower()
    )
    value = " ".join(part.value for part in run).strip()
    return replace(run[0], value=value, swallowed_line=next(apart, None))
