"""The forms of one word: simplemma's dictionary knows "gikk", and Snowball's rules know new words."""

import re
from functools import cache, lru_cache

from rapidfuzz.distance import OSA

from assistant.files.places import CONTENT
from assistant.files.yaml_file import Strict, load_yaml
from assistant.language.sounds import sound_of

remembered = lru_cache(50_000)
VOWELS = frozenset("aeiouyæøå")
# Snowball leaves the ending on a short word, and the dictionary takes "tauet" for the verb "taue".
_SHORT_WORD_ENDINGS = ("ene", "en", "et", "er", "a", "e")
_LETTERS_OF_ENDINGS = frozenset("aenrst")
_LONGEST_SHORT_WORD = 3
_SHORTEST_MISSPELT = 5


class WordClasses(Strict):
    function_words: frozenset[str]
    no_compounds: tuple[str, ...]
    short_verbs: frozenset[str]
    irregular_present: dict[str, str]
    irregular_plurals: dict[str, str]


@cache
def word_classes() -> WordClasses:
    return load_yaml(CONTENT / "word-classes.yaml", WordClasses)


@remembered
def _headword(word: str) -> str:
    import simplemma

    return simplemma.lemmatize(word, lang="nb", low_memory=True) if word else word


def lemma(word: str) -> str:
    base = _headword(word).lower()
    # A guess at an unknown word may cut off more than an ending: "kjemperedd", "kjemper".
    is_miscut = word.startswith(base) and not set(word[len(base) :]) <= _LETTERS_OF_ENDINGS
    return word if is_miscut and not is_norwegian(word) else base


def is_proper_name(word: str) -> bool:
    """The dictionary has it only with a capital."""
    return _headword(word) == word.title() != word


@remembered
def is_norwegian(word: str) -> bool:
    import simplemma

    return bool(word) and simplemma.is_known(word, lang="nb", low_memory=True)


@remembered
def roots(word: str) -> frozenset[str]:
    """Two forms of one word have a root in common."""
    base = lemma(word)
    found = {word, base, _stem(word), _stem(base), infinitive(word) or word}
    for ending in _SHORT_WORD_ENDINGS:
        stem = word.removesuffix(ending)
        if 2 <= len(stem) <= _LONGEST_SHORT_WORD and stem[-1] in VOWELS:
            found.add(stem)
    return frozenset(found)


def same_word(one: str, other: str) -> bool:
    return not roots(one).isdisjoint(roots(other))


@remembered
def forms_of(word: str) -> tuple[str, ...]:
    """The word, and those of its everyday forms that the dictionary has."""
    base = lemma(word)
    stem = base.removesuffix("e")
    guesses = (base, f"{base}r", f"{stem}er", f"{stem}en", f"{stem}et", f"{stem}a")
    real = (form for form in guesses if is_norwegian(form) and same_word(form, word))
    return tuple(dict.fromkeys([word, *real]))


@remembered
def is_misspelt(said: str, word: str) -> bool:
    """A real word is never taken for a misspelling."""
    if is_norwegian(said):
        return False
    # A drawn-out letter counts once, or "rææææ" would be long enough to pass for "fe".
    slips = 1 if len(re.sub(r"(.)\1\1+", r"\1", said)) >= _SHORTEST_MISSPELT else 0
    return any(OSA.distance(sound_of(said), sound_of(form)) <= slips for form in forms_of(word))


def present_tense(verb: str) -> str:
    """A word that cannot be an infinitive stays as it is."""
    classes = word_classes()
    is_regular = verb in classes.short_verbs or (verb.endswith("e") and not verb.endswith("ene"))
    return classes.irregular_present.get(verb) or verb + "r" * is_regular


@remembered
def infinitive(word: str) -> str | None:
    """For a word that can be a verb in the present tense. Only a verb has a participle: "kastende"."""
    classes, verb = word_classes(), word.removesuffix("r")
    if irregular := next((verb for verb, now in classes.irregular_present.items() if now == word), None):
        return irregular
    is_verb = verb in classes.short_verbs or (
        verb.endswith("e") and word not in classes.function_words and is_norwegian(f"{verb}nde")
    )
    return verb if is_verb and verb != word else None


def _stem(word: str) -> str:
    from snowballstemmer.norwegian_stemmer import NorwegianStemmer

    # A stemmer keeps the word it works on, so threads cannot share one.
    return str(NorwegianStemmer().stemWord(word))
