"""Norwegian words: their forms, their parts, and whether two are the same. Words are given in lower case."""

from assistant.language.morphology.beings import Being, Gender, all_beings, being, is_someone, listed_being
from assistant.language.morphology.compounds import compound_parts, head_among, is_kind_of
from assistant.language.morphology.nouns import Article, Declension, declension, definite_plural, inflections
from assistant.language.morphology.words import (
    forms_of,
    infinitive,
    is_misspelt,
    is_norwegian,
    is_proper_name,
    lemma,
    present_tense,
    roots,
    same_word,
)

__all__ = [
    "Article",
    "Being",
    "Declension",
    "Gender",
    "all_beings",
    "being",
    "compound_parts",
    "declension",
    "definite_plural",
    "forms_of",
    "head_among",
    "infinitive",
    "inflections",
    "is_kind_of",
    "is_misspelt",
    "is_norwegian",
    "is_proper_name",
    "is_someone",
    "lemma",
    "listed_being",
    "present_tense",
    "roots",
    "same_word",
]
