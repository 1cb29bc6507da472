"""What an utterance may have been, as the search hands it to the judge."""

import math
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from assistant.hearing.sound_alike import distance

_COST_OF_A_WRONG_SOUND = 0.5


class Kind(Enum):
    WHOLE = auto()
    BEGINNING = auto()
    # Talk that is a word away from a command, and means nothing.
    TWIN = auto()


class Candidate(NamedTuple):
    text: str
    run: tuple[int, ...]
    # What the grammar charges for it.
    cost: float = 0.0
    kind: Kind = Kind.WHOLE


@dataclass(frozen=True)
class Phrase:
    """A candidate that has been held against the sound."""

    text: str
    run: tuple[int, ...]
    cost: float
    kind: Kind
    # The log-probability given the sound, ending included.
    heard: float
    # Each word's log-probability given the sound, less its prior.
    word_gains: tuple[float, ...]
    # The log-probability that nothing more was said.
    ending: float

    @property
    def score(self) -> float:
        return sum(self.word_gains) + self.ending - self.cost

    @property
    def fluency(self) -> float:
        """The mean probability of its tokens, its ending among them."""
        return math.exp(self.heard / (len(self.run) + 1))


@dataclass(frozen=True)
class Evidence:
    phrases: list[Phrase]
    # What it sounds like with no grammar in mind.
    transcript: Phrase


def merit(phrase: Phrase, transcript: str) -> float:
    """What phrases are ranked by."""
    return phrase.score - _COST_OF_A_WRONG_SOUND * distance(phrase.text, transcript)
