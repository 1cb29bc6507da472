"""The forms of a creature's name, from `beings.yaml`, the dictionary and how the story itself writes it."""

from collections.abc import Collection

from assistant.language.morphology import (
    Article,
    Declension,
    declension,
    inflections,
    is_norwegian,
    listed_being,
)


def singular(word: str, words: Collection[str]) -> str:
    """`words` are the story's, which may show the plain form of a creature that is not listed."""
    if known := listed_being(word):
        return known.singular
    return min(
        (each for each in (word, *words) if word in inflections(each)), key=lambda each: (len(each), each)
    )


def noun(name: str, words: Collection[str] = (), article: Article | None = None) -> Declension:
    known = listed_being(name)
    is_neuter = declension(name, "et").definite in words
    if not known and not is_norwegian(declension(name, "en").definite):
        is_neuter |= is_norwegian(declension(name, "et").definite)
    return declension(name, article or ("et" if is_neuter else known.article if known else "en"))
