"""Names what a line states about each of its words. script/fit_statements.py fits it on marked examples."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise, takewhile
from pathlib import Path

from assistant.files.places import MODELS
from assistant.language.morphology import listed_being
from assistant.language.numbers import DIE_FACES, NUMBERS
from assistant.language.regression import Features, Regression

NOTHING = "none"

_NUMBER, _FACE = "9", "9er"
_ARTICLES = ("en", "et", "ei", "ett", "ein", "eit")
# So many letters are the same in most forms of a word: "mister", "mistet".
_STEM = 4
_SMALL_WORD = 3
_NEAR, _REACH = 3, 7
_LONG_LINE = 10


def weights_of(game: str) -> Path:
    return MODELS / "statements" / f"{game}.zip"


@cache
def load_tagger(game: str) -> Regression:
    return Regression(weights_of(game))


def plain(word: str) -> str:
    """Which number it is makes no difference to what is stated."""
    if word in _ARTICLES:
        return word
    return _NUMBER if word in NUMBERS else _FACE if word in DIE_FACES else word


def features(words: Sequence[str], place: int | None) -> Features:
    """Of one word, or with no place of the line as a whole."""
    if place is None:
        return _line(words, "line"), _pairs(words), _letters(words)
    padded = ["^", "^", *words, "$", "$"]
    return _word(words[place]), _beside(padded[place : place + 5]), _sides(words, place), _line(words, "in")


def _line(words: Sequence[str], name: str) -> Iterator[str]:
    yield f"{name} length={min(len(words), _LONG_LINE)}"
    yield f"{name} opens={words[0]}"
    yield from (f"{name}={word}" for word in words)


def _pairs(words: Sequence[str]) -> Iterator[str]:
    stems = [word[:_STEM] for word in ("^", *words, "$")]
    yield from (f"pair={one} {other}" for one, other in pairwise(stems))
    yield from (f"gap={one} {other}" for one, other in zip(stems, stems[2:], strict=False))


def _letters(words: Sequence[str]) -> Iterator[str]:
    for padded in (f" {word} " for word in words):
        yield from (
            f"run={padded[start : start + _STEM]}" for start in range(max(len(padded) - _STEM, 0) + 1)
        )


def _word(word: str) -> Iterator[str]:
    yield from (f"word={word}", f"stem={word[:_STEM]}", f"shape={_shape(word)}", f"end={word[-_STEM:]}")
    if creature := listed_being(word):
        yield f"person={creature.is_person}"


def _beside(five: Sequence[str]) -> Iterator[str]:
    stems, shapes = [word[:_STEM] for word in five], [_shape(word) for word in five]
    yield from (f"at{at}={five[at]}" for at in (0, 1, 3, 4))
    yield from (f"stems{at}={stems[at]} {stems[at + 1]}" for at in range(4))
    yield from (f"shapes{at}={' '.join(shapes[at : at + 3])}" for at in range(3))
    # A noun has an article before it and a small word after it, and an adjective has not.
    sizes = [word if len(word) <= _SMALL_WORD else "*" for word in five]
    yield from (f"size{at}={sizes[at]}" for at in (1, 3))
    yield f"sizes={' '.join(sizes[:3])} {sizes[3] == '*'}"


def _sides(words: Sequence[str], place: int) -> Iterator[str]:
    own = words[place] if not words[place].isalpha() else ""
    # What came before a "men" is about somebody else: "den røde løper hjem, men den blå blir".
    before = [*takewhile(lambda word: word != "men", reversed(words[:place]))]
    for side, others in (("<", before), (">", words[place + 1 :])):
        stems = [word[:_STEM] for word in others[:_REACH]]
        yield from (f"near{side}{stem}" for stem in stems[:_NEAR])
        yield from (f"side{own}{side}{stem}" for stem in stems)
        yield from (f"side{side}{one} {other}" for one, other in pairwise(stems))


def _shape(word: str) -> str:
    return word if len(word) <= _SMALL_WORD else f"*{word[-2:]}"
