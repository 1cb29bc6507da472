"""The one interface that every recognition engine has."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Protocol

from assistant.audio.samples import Samples
from assistant.language.expectation import Expectation, Meaning


@dataclass(frozen=True)
class Candidate:
    meaning: Meaning
    # Its likeliest wording.
    text: str
    probability: float


@dataclass(frozen=True)
class Recognition:
    # Likeliest first.
    candidates: tuple[Candidate, ...] = ()
    # What was said, with no grammar in mind. Rough, and never spoken back.
    transcript: str = ""
    # The probability that it is the first half of a command. It is part of `no_command`.
    unfinished: float = 0.0

    @property
    def best(self) -> Candidate | None:
        return self.candidates[0] if self.candidates else None

    @property
    def no_command(self) -> float:
        return 1 - sum(candidate.probability for candidate in self.candidates)


def by_meaning(wordings: Iterable[tuple[str, float]], expectation: Expectation) -> tuple[Candidate, ...]:
    """Adds up the probabilities of texts that ask for the same."""
    ranked = sorted(wordings, key=lambda wording: -wording[1])
    each = [
        Candidate(meaning, text, chance) for text, chance in ranked if (meaning := expectation.meaning(text))
    ]
    if expectation.any_answer:
        each.append(
            Candidate(expectation.any_answer, "", 1 - sum(candidate.probability for candidate in each))
        )
    found: dict[object, Candidate] = {}
    for candidate in each:
        key = candidate.meaning.command, candidate.meaning.is_addressed
        known = found.get(key, replace(candidate, probability=0.0))
        found[key] = replace(known, probability=known.probability + candidate.probability)
    return tuple(sorted(found.values(), key=lambda candidate: -candidate.probability))


class Recogniser(Protocol):
    @property
    def name(self) -> str:
        """The engine and model in use, for people."""

    def prepare(self, expectation: Expectation) -> None:
        """Do ahead of time whatever does not need the sound. Calling it is optional."""

    def recognise(self, samples: Samples, expectation: Expectation) -> Recognition:
        """`samples` is one utterance at HEARING_RATE."""
