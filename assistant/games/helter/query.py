"""A child's question, and how much of it some cue words account for."""

from collections.abc import Iterable, Set
from dataclasses import dataclass
from enum import StrEnum

from assistant.games.helter.knowledge import Cues, Phrase
from assistant.language.morphology import is_misspelt, same_word
from assistant.language.words import keys_of


class Cue(StrEnum):
    """The entries of cues.yaml that the code asks for."""

    WHAT = "hva"
    WHO = "hvem"
    HOW = "hvordan"
    WHERE = "hvor"
    WHY = "hvorfor"
    IS = "er"
    BECAUSE = "fordi"
    MEANING = "betyr"
    PRONOUN = "pronomen"
    SOMEBODY = "noen"
    SOLUTION = "svaret"
    HARMFUL = "slem"
    SLEEPY = "trøtt"
    DEAD = "død"
    WON = "vant"
    TIME_LEFT = "ferdig"
    BAG = "sekk"
    WHEREABOUTS = "gjort av"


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
            for start in self._starts(phrase[0])
            if len(phrase) <= len(self.words) - start
            and all(map(self._is_form_of, self.words[start : start + len(phrase)], phrase))
            for offset in range(len(phrase))
        }

    def _starts(self, word: str) -> list[int]:
        forms = {said for said in set(self.words) if self._is_form_of(said, word)}
        return [place for place, said in enumerate(self.words) if said in forms]

    def _is_form_of(self, said: str, word: str) -> bool:
        # Small words have roots in common by chance: "så" is a form of "se".
        if not self.cues.small_words.isdisjoint((said, word)):
            return said == word
        return same_word(said, word) or is_misspelt(said, word)

    def cue(self, word: str) -> set[int]:
        return self.places(self.cues.synonyms.get(word, [(word,)]))

    def fit(self, questions: Iterable[Phrase], subject: Set[int], spare: Set[int]) -> int:
        """How many words these questions account for, or 0 if none of them is the one that was asked.

        `subject` has the places that are accounted for already. One of those in `spare` may be left over, but
        not beside small words alone: "hvem er naboen til Grums" does not ask who Grums is.
        """
        asked = [
            each
            for each in questions
            if all(map(self.cue, each)) and (Cue.WHY in each or not self.cue(Cue.WHY))
        ]
        covered = {place for question in asked for word in question for place in self.cue(word)}
        left_over = self.content - covered - subject
        is_excused = len(left_over) == 1 and left_over <= spare and covered & self.content
        return len(covered) if not left_over or is_excused else 0
