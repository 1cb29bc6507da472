"""How much two texts have in common, to know a booklet again after it has been corrected."""

from collections.abc import Iterable

from assistant.language.words import spoken_form


def word_pairs(texts: Iterable[str]) -> set[tuple[str, str]]:
    """Pairs of words tell two texts apart better than single ones."""
    words = spoken_form(" ".join(texts)).split()
    return set(zip(["", *words], words, strict=False))


def likeness(one: str, other: str) -> float:
    """From 0 to 1."""
    first, second = word_pairs([one]), word_pairs([other])
    return 2 * len(first & second) / max(len(first) + len(second), 1)
