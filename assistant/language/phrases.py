"""A fixed list of phrases as something to listen for."""

from collections.abc import Iterable

from assistant.language.command import Command
from assistant.language.expectation import Expectation, Meaning
from assistant.language.numbers import NUMBERS
from assistant.language.phrase_graph import PhraseList
from assistant.language.words import split_words


class Phrases:
    """A text means the phrase as it was listed. Case, punctuation and digits do not matter."""

    def __init__(self, phrases: Iterable[str]) -> None:
        self._listed: dict[tuple[str | int, ...], Meaning] = {}
        spoken = []
        for phrase in phrases:
            if words := split_words(phrase):
                self._listed.setdefault(_key(phrase), Meaning(Command("phrase", {"text": phrase})))
                spoken.append(" ".join(word.key if word.key in NUMBERS else word.written for word in words))
        self.expectation = Expectation(PhraseList(spoken), lambda text: self._listed.get(_key(text)))

    def __len__(self) -> int:
        return len(self._listed)


def _key(text: str) -> tuple[str | int, ...]:
    return tuple(NUMBERS.get(word.key, word.key) for word in split_words(text))
