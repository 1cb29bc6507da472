"""A child's question, and how much of it some cue words account for."""

from collections.abc import Iterable, Set
from dataclasses import dataclass

from assistant.games.helter.knowledge import Cues, Phrase
from assistant.language.morphology import same_word
from assistant.language.words import keys_of

# The entries of cues.yaml that the code asks for.
WHY, HOW, WHO, WHAT = "hvorfor", "hvordan", "hvem", "hva"
MEANING, BECAUSE, PRONOUN, SOLUTION = "betyr", "fordi", "pronomen", "svaret"


@dataclass(frozen=True)
class Query:
    words: Phrase
    cues: Cues

    @classmethod
    def of(cls, line: str, cues: Cues) -> "Query":
        words = keys_of(line)
        return cls(words[1:] if cues.callers.intersection(words[:1]) else words, cues)

    @property
    def content(self) -> set[int]:
        """The places of the words that say what it is about."""
        return {place for place, word in enumerate(self.words) if word not in self.cues.small_words}

    def places(self, phrases: Iterable[Phrase]) -> set[int]:
        """Where any of these stand, in any of their forms."""
        return {
            start + offset
            for phrase in phrases
            for start in range(len(self.words) - len(phrase) + 1)
            if all(map(self._is_form_of, self.words[start:], phrase))
            for offset in range(len(phrase))
        }

    def _is_form_of(self, said: str, word: str) -> bool:
        # Small words have roots in common by chance: "så" is a form of "se".
        return said == word or (self.cues.small_words.isdisjoint((said, word)) and same_word(said, word))

    def cue(self, word: str) -> set[int]:
        return self.places(self.cues.synonyms.get(word, [(word,)]))

    def fit(self, questions: Iterable[Phrase], subject: Set[int], spare: int) -> int:
        """How many words these questions account for, or 0 if none of them is the one that was asked.

        `subject` has the places that are accounted for already. `spare` other words may be left over, but not
        beside small words alone: "hvem er mammaen til Grums" does not ask who Grums is.
        """
        asked = [
            each for each in questions if all(map(self.cue, each)) and (WHY in each or not self.cue(WHY))
        ]
        covered = {place for question in asked for word in question for place in self.cue(word)}
        left_over = self.content - covered - subject
        return len(covered) if len(left_over) <= (spare if covered & self.content else 0) else 0
