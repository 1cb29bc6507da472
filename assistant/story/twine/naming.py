"""Names that come back the same when the adventure is printed and parsed."""

import re
from collections import Counter
from collections.abc import Iterable

from assistant.story.adventure import PLACEHOLDERS, section_id
from assistant.story.challenges import FACTS, RESERVED_FACTS
from assistant.story.core.conditions import words_of
from assistant.story.format.draft import NAMED_TARGETS
from assistant.story.format.keywords import AND, AT_LEAST, AT_MOST, IS, NOT, OR
from assistant.story.format.notes import has_note
from assistant.story.format.values import MAX_PHRASE_WORDS, SET_TO
from assistant.story.importing.cues import wording
from assistant.telling.marks import Direction

# The compiler's own variables, which are numbered. Every section uses the same ones afresh.
BRANCH, LOT, OPEN_LINK = "gren", "lodd", "lenke"
TAKEN_LINK, JUST_TAKEN = "valgt", "nyvalgt"

_GRAMMAR = {AND, OR, NOT, IS, AT_LEAST, AT_MOST, SET_TO}
_RESERVED = {*_GRAMMAR, *PLACEHOLDERS, *Direction, *map(words_of, (*FACTS, *RESERVED_FACTS))}
_OURS = re.compile(rf"(?:{BRANCH}|{LOT}|{OPEN_LINK})[0-9]+|{TAKEN_LINK}|{JUST_TAKEN}")
_WORD = re.compile(r"[^\W_]+")
_PLAIN = re.compile(r"[^\W\d_]+(?: [^\W\d_]+)*")
_LONGEST = 24


class Unique:
    """Numbers a name that is taken."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._taken = set(taken)
        self._tries = Counter[str]()

    def name(self, wanted: str, gap: str = " ") -> str:
        name, key = wanted, section_id(wanted)
        while section_id(name) in self._taken:
            self._tries[key] += 1
            name = f"{wanted}{gap}{self._tries[key] + 1}"
        self._taken.add(section_id(name))
        return name


def section_titles() -> Unique:
    return Unique(NAMED_TARGETS)


def variable_names() -> Unique:
    return Unique(_RESERVED)


def title_for(name: str) -> str:
    return " ".join(_WORD.findall(name)) or wording("title_for_the_nameless")


def variable_for(name: str) -> str:
    word = "".join(_WORD.findall(name.lower()))[:_LONGEST]
    is_fit = word[:1].isalpha() and not _OURS.fullmatch(word.rstrip("0123456789") + "1")
    return (
        word
        if is_fit and not (_OURS.fullmatch(word) or _is_a_note(word))
        else f"{word}verdi".lstrip("0123456789")
    )


def label_for(words: str) -> str:
    """As it is said after "vil dere"."""
    label = ""
    for word in re.findall(r"[^\W_]+(?:['’-][^\W_]+)*", words):
        # One word is left for telling it from another.
        if len(_WORD.findall(f"{label} {word}")) >= MAX_PHRASE_WORDS:
            break
        label = f"{label} {word}".lstrip()
    return label.lower() if label.isupper() or label.istitle() else label[:1].lower() + label[1:]


def can_stand_in_a_condition(text: str) -> bool:
    is_plain = len(text) <= _LONGEST and _PLAIN.fullmatch(text)
    return bool(is_plain) and _GRAMMAR.isdisjoint(text.lower().split()) and not _is_a_note(text.lower())


def _is_a_note(words: str) -> bool:
    return has_note(f"Hvis {words}: ja")
