"""Text cut into words, in the one spelling that everything else compares."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from assistant.language.numbers import DIE_FACES, spell

# "4,5", "-3" and "2-3" stay whole, so that they are never taken for a die.
_TOKEN = re.compile(
    r"(?<![\w-])[-−]\d+|\d+(?:[.,:/-]\d+)+|\d['’-]?er(?!\w)|\d+|[^\W\d_]+(?:['’][^\W\d_]+)*|[,.;:!?…–—]"
)
_PAUSES = frozenset(",.;:!?…–—")
_SAME_LETTER = str.maketrans("äöüéèêáàóòôíë", "æøyeeeaaoooie", "'’")
_DIE_FACE = re.compile(r"([1-6])['’-]?er")


@dataclass(frozen=True)
class Word:
    key: str
    written: str
    after_pause: bool = False
    # The line from this word on, exactly as it was typed.
    onwards: str = ""


def split_words(text: str) -> tuple[Word, ...]:
    words = []
    paused = False
    text = unicodedata.normalize("NFC", text)
    for match in _TOKEN.finditer(text):
        if (token := match[0]) in _PAUSES:
            paused = True
            continue
        # Dice are often typed as "6,5,1", and a decimal has only one comma.
        for part in token.split(",") if token.count(",") > 1 else (token,):
            words.append(Word(_key(part), part, paused, text[match.start() :].strip()))
            paused = False
    return tuple(words)


def keys_of(text: str) -> tuple[str, ...]:
    return tuple(word.key for word in split_words(text))


def spoken_form(text: str) -> str:
    """The words alone, spelt as they stand: "Over  brua!" is "over brua"."""
    return " ".join(re.findall(r"[^\W_]+", text.lower()))


def listed(items: Iterable[str], conjunction: str = "og") -> str:
    """ "Ola, Kari og Emma" """
    *others, last = [*items] or [""]
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def _key(token: str) -> str:
    if token.isdecimal() and len(token) <= 3 and int(token) <= 100:
        return spell(int(token))
    if face := _DIE_FACE.fullmatch(token):
        return DIE_FACES[int(face[1]) - 1]
    return token.lower().translate(_SAME_LETTER)
