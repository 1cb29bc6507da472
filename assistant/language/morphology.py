"""Norwegian word forms: simplemma's dictionary knows "gikk", and Snowball's rules know new words.

Every function takes words in lower case.
"""

from functools import cache, lru_cache

from rapidfuzz.distance import OSA

from assistant.files.places import CONTENT
from assistant.files.yaml_file import Strict, load_yaml
from assistant.language.sounds import sound_of

_REMEMBERED_WORDS = 50_000
# Snowball leaves the ending on a short word, and the dictionary takes "tauet" for the verb "taue".
_SHORT_WORD_ENDINGS = ("ene", "en", "et", "er", "a", "e", "r")
_LONGEST_SHORT_WORD = 3
_SHORTEST_FIRST_PART = 2
_SHORTEST_LAST_PART = 3
_SHORTEST_MISSPELT = 5


class _WordClasses(Strict):
    function_words: str


@cache
def _function_words() -> frozenset[str]:
    return frozenset(load_yaml(CONTENT / "word-classes.yaml", _WordClasses).function_words.split())


@lru_cache(_REMEMBERED_WORDS)
def lemma(word: str) -> str:
    import simplemma

    return simplemma.lemmatize(word, lang="nb", low_memory=True).lower() if word else word


@lru_cache(_REMEMBERED_WORDS)
def is_norwegian(word: str) -> bool:
    import simplemma

    return bool(word) and simplemma.is_known(word, lang="nb", low_memory=True)


@lru_cache(_REMEMBERED_WORDS)
def roots(word: str) -> frozenset[str]:
    """Two forms of one word have a root in common."""
    base = lemma(word)
    found = {word, base, _stem(word), _stem(base)}
    for ending in _SHORT_WORD_ENDINGS:
        stem = word.removesuffix(ending)
        if stem != word and 2 <= len(stem) <= _LONGEST_SHORT_WORD and stem[-1] in "aeiouyæøå":
            found.add(stem)
    return frozenset(found)


@lru_cache(_REMEMBERED_WORDS)
def forms_of(word: str) -> tuple[str, ...]:
    """The word, and those of its everyday forms that the dictionary has."""
    base = lemma(word)
    stem = base.removesuffix("e")
    guesses = (base, f"{base}r", f"{stem}er", f"{stem}en", f"{stem}et", f"{stem}a")
    real = (form for form in guesses if is_norwegian(form) and not roots(form).isdisjoint(roots(word)))
    return tuple(dict.fromkeys([word, *real]))


def same_word(one: str, other: str) -> bool:
    return not roots(one).isdisjoint(roots(other))


@lru_cache(_REMEMBERED_WORDS)
def compound_parts(word: str) -> tuple[tuple[str, str], ...]:
    """The ways to read it as two real words: "tømmer" and "flåte"."""
    base = lemma(word)
    found = []
    for cut in range(_SHORTEST_FIRST_PART, len(base) - _SHORTEST_LAST_PART + 1):
        first, last = base[:cut], base[cut:]
        unlinked = (first, first.removesuffix("s"), first.removesuffix("e"))
        first = next(
            (part for part in unlinked if len(part) >= _SHORTEST_FIRST_PART and is_norwegian(part)), ""
        )
        if first and is_norwegian(last) and _function_words().isdisjoint((first, last)):
            found.append((first, last))
    return tuple(found)


@lru_cache(_REMEMBERED_WORDS)
def is_kind_of(word: str, head: str) -> bool:
    """A compound is a kind of its last part."""
    return same_word(word, head) or any(same_word(last, head) for _, last in compound_parts(word))


@lru_cache(_REMEMBERED_WORDS)
def is_misspelt(said: str, word: str) -> bool:
    """A real word is never taken for a misspelling."""
    if is_norwegian(said):
        return False
    slips = 1 if len(said) >= _SHORTEST_MISSPELT else 0
    return any(OSA.distance(sound_of(said), sound_of(form)) <= slips for form in (word, lemma(word)))


def _stem(word: str) -> str:
    from snowballstemmer.norwegian_stemmer import NorwegianStemmer

    # A stemmer keeps the word it works on, so threads cannot share one.
    return str(NorwegianStemmer().stemWord(word))
