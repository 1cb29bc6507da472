"""Knows a typed secret by its shape, for when it is too misspelt for the grammar."""

import re

from rapidfuzz.distance import OSA

from assistant.language.words import keys_of

# These make no compounds: "sitter" is another word.
_WHOSE = ("fra", "frå", "sitt", "sin", "mitt", "min")
# The parts of "hemmelig kort fra Anne til venstre, ett poeng", which come before the secret itself.
_PARTS = (
    ("hemmelig", "hemmelige", "hemmelighet", "hemmeleg", "secret", "skjult", "privat"),
    ("kort", "kortet", "finale", "finalen", "lapp", "lappen", "prestasjon", "bragd"),
    _WHOSE,
    ("venstre", "høyre", "høgre", "alle", "naboen"),
    ("poeng",),
)
_OPENING_WORDS = 14
_SIGNS_NEEDED = 2
_LETTERS_PER_SLIP = 4
_SHORTEST_IN_A_COMPOUND = 4
_TEXT_AFTER_MARK = re.compile(r"[:;]\s*[^\W\d]")


def looks_secret(text: str) -> bool:
    """Generous, since all that it costs to be wrong is a line of talk that is not shown."""
    opening = keys_of(text[:200])[:_OPENING_WORDS]
    parts = sum(any(_is_like(word, known) for word in opening for known in part) for part in _PARTS)
    begins_secretly = any(_is_like(word, _PARTS[0][0]) for word in opening[:1])
    return parts + begins_secretly + len(_TEXT_AFTER_MARK.findall(text)) >= _SIGNS_NEEDED


def _is_like(word: str, known: str) -> bool:
    if len(known) >= _SHORTEST_IN_A_COMPOUND and known not in _WHOSE and known in word:
        return True
    return OSA.distance(word, known) <= len(known) // _LETTERS_PER_SLIP or sorted(word) == sorted(known)
