"""What we know about words: the lists in `booklet-words.yaml`, and what a booklet shows about its own."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from assistant.files.places import CONTENT
from assistant.files.yaml_file import load_yaml
from assistant.language.morphology import forms_of, inflections, lemma

_PUNCTUATION = ".,!?:;()[]«»\"“”'*_…"


@dataclass(frozen=True)
class WordLists:
    leading: frozenset[str]
    opening: frozenset[str]
    numbered: frozenset[str]
    makers: frozenset[str]
    imprint: frozenset[str]
    licences: frozenset[str]
    unnamed: frozenset[str]
    front_matter: frozenset[str]
    articles: frozenset[str]
    continuing: frozenset[str]
    after_a_hyphen: frozenset[str]
    definite_endings: frozenset[str]
    page: frozenset[str]
    short_for_page: frozenset[str]
    out_of: frozenset[str]


@cache
def word_lists() -> WordLists:
    lists = load_yaml(CONTENT / "reader" / "booklet-words.yaml", dict[str, str])
    return WordLists(**{name: frozenset(words.split()) for name, words in lists.items()})


def any_of(words: Iterable[str]) -> str:
    """As a regular expression."""
    return f"(?:{'|'.join(map(re.escape, sorted(words, reverse=True)))})"


def bare(word: str) -> str:
    return word.strip(_PUNCTUATION)


def is_leading(word: str) -> bool:
    return word.lower() in word_lists().leading


class Lexicon:
    """Tells a name from an ordinary word that has a capital because it begins a sentence."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._lower: Counter[str] = Counter()
        self._names: Counter[str] = Counter()
        for text in texts:
            for before, word in pairwise(["", *text.split()]):
                if word[0].islower():
                    self._lower[bare(word)] += 1
                elif word[0].isupper() and is_leading(before):
                    self._names[bare(word)] += 2
                elif word[0].isupper() and before.isalpha() and before.islower():
                    # Weaker: the word before may be the end of a heading.
                    self._names[bare(word)] += 1

    def has(self, word: str) -> bool:
        return word in self._lower or word in self._names

    def is_name(self, word: str) -> bool:
        return not is_listed(word) and self._names[word] > max(1, 2 * self._lower[word.lower()])

    def opens_sentence(self, word: str) -> bool:
        if not word.istitle() or self.is_name(word):
            return False
        lower = word.lower()
        is_ordinary = any(form in self._lower for form in (*forms_of(lower), *inflections(lemma(lower))))
        is_definite = re.fullmatch(rf"\w{{3,}}{any_of(word_lists().definite_endings)}", lower)
        return is_listed(word) or is_ordinary or bool(is_definite)


def is_listed(word: str) -> bool:
    return is_leading(word) or word.lower() in word_lists().opening
