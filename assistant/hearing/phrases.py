"""A fixed list of phrases as something to listen for."""

from collections.abc import Iterable

from assistant.language.expectation import Expectation
from assistant.language.numbers import NUMBERS
from assistant.language.phrase_graph import PhraseList
from assistant.language.words import split_words

_NEGATIONS = frozenset(("ikke", "ikkje", "aldri"))


class Phrases:
    """The meaning of a text is the phrase as it was listed. Case, punctuation and digits do not matter."""

    def __init__(self, phrases: Iterable[str]) -> None:
        self._listed: dict[tuple[str | int, ...], str] = {}
        spoken = []
        for phrase in phrases:
            if words := split_words(phrase):
                self._listed.setdefault(_key(phrase), phrase)
                spoken.append(" ".join(word.key if word.key in NUMBERS else word.written for word in words))
        self.expectation = Expectation(PhraseList(spoken), self.find, self._is_negated)

    def __len__(self) -> int:
        return len(self._listed)

    def find(self, text: str) -> str | None:
        return self._listed.get(_key(text))

    def _is_negated(self, text: str) -> bool:
        return self.find(text) is None and not _NEGATIONS.isdisjoint(_key(text))


def _key(text: str) -> tuple[str | int, ...]:
    return tuple(NUMBERS.get(word.key, word.key) for word in split_words(text))
