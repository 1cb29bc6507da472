"""How written Norwegian sounds, roughly, and how far apart two texts are to the ear."""

import re
import unicodedata
from functools import lru_cache

from rapidfuzz.distance import Levenshtein

from assistant.language.words import keys_of

_SAME_LETTERS = (
    ("ph", "f"), ("th", "t"), ("ch|c|q", "k"), ("x", "ks"), ("z", "s"), ("w", "v"), ("aa", "å"),
)  # fmt: skip
# In this order. Small children say kj and sj alike; "c" stands for both.
_SAME_SOUND = (
    ("^det$", "de"), ("^og$", "o"), ("^([jmds])eg$", r"\1ei"), ("(?<=..)ig$", "i"),
    ("^tj|skj|sj|kj|sh|^s?k(?=[iy]|ei|øy)", "c"), ("^[hg]j|^g(?=[iy]|ei)", "j"), ("rge", "rje"), ("^hv", "v"),
    ("(?<=[ln])d$|(?<=r)d", ""), ("ah", "a"), ("å", "o"), ("æ", "e"),
)  # fmt: skip
# One of a kind for another is half a mistake.
_KINDS = ("aeøiyou", "ptkbdg", "mnlrj", "scfvh")
_KIND_OF = {letter: str(kind) for kind, letters in enumerate(_KINDS) for letter in letters}
_REMEMBERED = 30_000


@lru_cache(_REMEMBERED)
def spelling_of(word: str) -> str:
    """The same for spellings that can only be read alike: "sekks" and "seks"."""
    return _single(_replaced(word, _SAME_LETTERS))


@lru_cache(_REMEMBERED)
def sound_of(word: str) -> str:
    """The same for words that are easily heard alike: "trålet" and "trollet"."""
    return _single(_replaced(_replaced(word, _SAME_LETTERS), _SAME_SOUND))


@lru_cache(_REMEMBERED)
def sounds_in(text: str) -> str:
    """Two characters for each sound, its kind and itself, for measuring with an edit distance."""
    # Other scripts may pack a whole syllable into one character.
    letters = unicodedata.normalize("NFD", "".join(map(sound_of, keys_of(text))))
    return "".join(_KIND_OF.get(letter, letter) + letter for letter in letters)


def distance(one: str, other: str) -> float:
    """About how many sounds differ."""
    return Levenshtein.distance(sounds_in(one), sounds_in(other)) / 2


def likeness(one: str, other: str) -> float:
    """From 0 to 1."""
    return Levenshtein.normalized_similarity(sounds_in(one), sounds_in(other))


def _replaced(word: str, rules: tuple[tuple[str, str], ...]) -> str:
    for spelling, sound in rules:
        word = re.sub(spelling, sound, word)
    return word


def _single(word: str) -> str:
    return re.sub(r"(.)\1+", r"\1", word)
