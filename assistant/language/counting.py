"""A child who counts the dots on a die aloud."""

from itertools import pairwise

from assistant.language.numbers import DIE_FACES, NUMBERS
from assistant.language.words import split_words

_VALUES = NUMBERS | {face: value for value, face in enumerate(DIE_FACES, 1)}


def is_counting(*wordings: str) -> bool:
    """A child who counts the dots says "en", "en to", "en to tre", and must be allowed to finish."""
    return any(map(_ends_in_a_count, wordings))


def trails_off(text: str) -> bool:
    """Whether a count ends in some other word, which may be the last number misheard."""
    numbers = _numbers(text)
    return (1, 2) in pairwise(numbers) and numbers[-1] is None


def _ends_in_a_count(text: str) -> bool:
    numbers = _numbers(text)
    if not numbers or not (last := numbers[-1]):
        return False
    return numbers[-last:] == list(range(1, last + 1))


def _numbers(text: str) -> list[int | None]:
    return [_VALUES.get(word.key) for word in split_words(text)]
