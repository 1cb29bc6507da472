"""Finds the wake word at the start of what was said or typed."""

import re

from rapidfuzz import fuzz

from assistant.language.sounds import sound_of

_SOUNDS_ALIKE = 85
# A transcript may cut the word in pieces: "Bord venn".
_EXTRA_PIECES = 1
_GREETINGS = frozenset({"hei", "du", "ok", "okei", "ja", "nei", "og", "så", "eh"})
_WORD = re.compile(r"\w+")
_LONGEST_OPENING = 200
_LONGEST_LINE = 2000


def after_wake_word(text: str, wake_word: str) -> str | None:
    """What follows the wake word, or None if the text does not begin with it."""
    words = list(_WORD.finditer(text[:_LONGEST_OPENING]))
    wanted = _as_one_word(wake_word)
    best_score, rest = 0.0, None
    for first in (0, 1) if words and words[0][0].casefold() in _GREETINGS else (0,):
        for last in words[first : first + len(wake_word.split()) + _EXTRA_PIECES]:
            said = _as_one_word(text[words[first].start() : last.end()])
            if (score := fuzz.ratio(said, wanted, score_cutoff=_SOUNDS_ALIKE)) > best_score:
                best_score, rest = score, text[last.end() :].lstrip(" ,.!?:;-")
    return rest


def is_addressed(text: str, wake_word: str) -> bool:
    """Whether the text has it. In the middle it must be exact: "vent litt, Bordvenn, ta en pause"."""
    wanted = " ".join(_WORD.findall(wake_word.casefold()))
    has_it = f" {wanted} " in f" {' '.join(_WORD.findall(text[-_LONGEST_LINE:].casefold()))} "
    ending = _WORD.findall(text[-_LONGEST_OPENING:])[-len(wake_word.split()) :]
    return has_it or any(after_wake_word(part, wake_word) is not None for part in (text, " ".join(ending)))


def _as_one_word(text: str) -> str:
    return sound_of("".join(_WORD.findall(text.casefold())))
