"""A child who counts the dots aloud says "en" first, and must be allowed to finish."""

from assistant.hearing.recogniser import Recognition
from assistant.language.numbers import NUMBERS
from assistant.language.words import split_words


def is_counting(so_far: Recognition) -> bool:
    """Whether the speech ends in "en", "en to", "en to tre" and so on."""
    return any(_ends_in_a_count(text) for text in (so_far.text or "", so_far.transcript))


def _ends_in_a_count(text: str) -> bool:
    numbers = [NUMBERS.get(word.key) for word in split_words(text)]
    if not numbers or not (last := numbers[-1]):
        return False
    return numbers[-last:] == list(range(1, last + 1))
