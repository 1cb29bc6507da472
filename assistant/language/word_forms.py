"""Norwegian word forms: simplemma's dictionary knows "gikk", and Snowball's rules know new words."""

from functools import lru_cache

_REMEMBERED_WORDS = 50_000
# Snowball leaves the ending on a short word, and the dictionary takes "tauet" for the verb "taue".
_SHORT_WORD_ENDINGS = ("ene", "en", "et", "er", "a", "e", "r")
_LONGEST_SHORT_WORD = 3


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
    """Two forms of one word have a root in common. The word is in lower case."""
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


def singular(noun: str) -> str:
    return lemma(noun) if noun.endswith(("er", "ene")) and is_norwegian(noun) else noun


def _stem(word: str) -> str:
    from snowballstemmer.norwegian_stemmer import NorwegianStemmer

    # A stemmer keeps the word it works on, so threads cannot share one.
    return str(NorwegianStemmer().stemWord(word))
