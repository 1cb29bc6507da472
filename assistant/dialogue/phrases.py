"""What to listen for outside a game: a plain list of phrases, or a grammar that stands alone."""

from collections.abc import Iterable

from assistant.dialogue.expectation import Expectation, Meanings
from assistant.dialogue.meaning import Meaning, Stake
from assistant.dialogue.score import chance_by_itself
from assistant.language.command import Command
from assistant.language.grammar import Grammar
from assistant.language.grammar_graph import graph_of
from assistant.language.numbers import NUMBERS
from assistant.language.phrase_graph import PhraseList
from assistant.language.understanding import Understanding
from assistant.language.vocabulary import Vocabulary
from assistant.language.words import split_words


class Phrases:
    """A text means the phrase as it was listed. Case, punctuation and digits do not matter."""

    def __init__(self, phrases: Iterable[str]) -> None:
        self._listed: dict[tuple[str | int, ...], Meanings] = {}
        spoken = []
        for phrase in phrases:
            if words := split_words(phrase):
                meaning = Meaning.of(Command("phrase", {"text": phrase}))
                self._listed.setdefault(_key(phrase), [(meaning, 1.0)])
                spoken.append(" ".join(word.key if word.key in NUMBERS else word.written for word in words))
        self.expectation = Expectation(PhraseList(spoken), lambda text, _: self._listed.get(_key(text), ()))

    def __len__(self) -> int:
        return len(self._listed)


def expectation_of_grammar(grammar: Grammar, vocabulary: Vocabulary) -> Expectation:
    """With no game there is no question, so the classifier has nothing to say."""
    understanding = Understanding(grammar, vocabulary)

    def meanings(text: str, _is_called: bool) -> Meanings:
        if (reading := understanding.read(text)) is None:
            return ()
        entry, command = reading.entry, reading.command
        stake = Stake.HARMLESS if entry.harmless else Stake.CHANGE
        meaning = Meaning(
            command, command, stake=stake, is_complete=reading.is_complete, is_secret=entry.secret
        )
        return [(meaning, chance_by_itself(reading))]

    return Expectation(graph_of(grammar, vocabulary), meanings)


def _key(text: str) -> tuple[str | int, ...]:
    return tuple(NUMBERS.get(word.key, word.key) for word in split_words(text))
