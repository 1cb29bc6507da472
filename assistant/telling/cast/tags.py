"""The ways in which a text says who speaks. The letters in the patterns are those of `Kind`."""

import re
from dataclasses import dataclass

from assistant.telling.cast.words import Passage

# What may stand before the verb when the subject comes after it: "Da", "Til musa", "Da det ble kveld,".
_OPENING = r"(?:[idp]?j?[OS]+|O*p[ij]*[Bw]|S[^,.\nQ]*,)"
SUBJECT = rf"(?:(?<![^.\nQ])&?|,&)(?:{_OPENING}[wVv=]d?)?(?P<who>[BH])(?!&[BHX])"
# The rest of a clause, in which nobody else takes over, as in "til portneren kom og sa".
_REST = r"(?:(?!pBw|pww&)[^,&S.:\nQ]|[,&][wv])*"
_INTO_THE_QUOTE = r"(?:[^,&SNVv.:\nQ]{0,4}:\n?Q|Q(?![wp]))"

_BEFORE = [
    re.compile(pattern + _INTO_THE_QUOTE)
    for pattern in (
        # Reven sa til musa: «…»
        r"(?<![^.\nQ,&S])(?<![BHX]&)(?P<who>[BH])O?(?P<verb>V)",
        # Til slutt sa reven: «…»
        rf"(?:(?<![^.\nQ&]){_OPENING}|,O?)(?P<verb>V)(?P<who>[BH])(?!&[BHX])",
        # Da kom reven bort til musa og sa: «…»
        rf"{SUBJECT}{_REST},?&O?(?P<verb>V)",
    )
]
# «…», sa reven. A quote in the middle of a sentence is a name or a word, unless it is introduced.
_AFTER = re.compile(r"(?<![^.\nQ,:])Q,?(?P<verb>[Vv])(?:O?(?P<who>[BH])(?!&[BHX]))?")
# «…», sa reven til musa. «…» Nobody else comes in between the two.
_GOES_ON = re.compile(r"Q,?[^,.\nQ]{2}(?:p[BHX]|[^BHX.:\nQ])*\.?Q")


@dataclass(frozen=True)
class Tag:
    """Places among the words of a passage."""

    # None in «…», roper de.
    who: int | None
    verb: int


def find_tags(passage: Passage) -> dict[int, Tag]:
    """By the place of the quote."""
    after = {found.start(): _tag(found) for found in _AFTER.finditer(passage.kinds)}
    before = {found.end() - 1: _tag(found) for each in _BEFORE for found in each.finditer(passage.kinds)}
    return after | before


def continuations(passage: Passage) -> dict[int, int]:
    """For each quote that goes on after a tag, the place of the quote before the tag."""
    found = (_GOES_ON.match(passage.kinds, at) for at in passage.quotes)
    return {each.end() - 1: each.start() for each in found if each and not _runs_on(passage, each.end())}


def _runs_on(passage: Passage, after: int) -> bool:
    """Then the quote is part of a sentence of its own: «Stengt», sto det."""
    return any(word.text == "," or word.text[0].islower() for word in passage.words[after : after + 1])


def _tag(found: re.Match[str]) -> Tag:
    return Tag(found.start("who") if found["who"] else None, found.start("verb"))
