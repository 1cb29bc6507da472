"""What a search finds in an utterance, before any of it is weighed."""

from dataclasses import dataclass
from typing import NamedTuple


class Word(NamedTuple):
    """All three numbers are log-probabilities."""

    text: str
    # Given the sound.
    heard: float
    # Given no sound: the model's own liking for the word.
    prior: float
    # In the grammar.
    expected: float


@dataclass(frozen=True)
class Hypothesis:
    # The last is the end of the utterance, and has no text.
    words: tuple[Word, ...]
    # False for the beginning of a phrase.
    is_whole: bool = True

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words[:-1])


@dataclass(frozen=True)
class Transcript:
    """What was said, with no grammar in mind."""

    text: str = ""
    heard: float = 0.0
    tokens: int = 0
