"""The one interface that every recognition engine has."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol

from assistant.audio.samples import Samples
from assistant.language.expectation import Expectation


class Verdict(Enum):
    SURE = auto()
    UNSURE = auto()
    NOTHING = auto()


@dataclass(frozen=True)
class Recognition:
    """SURE is acted on, UNSURE gets "mente du ...?", and NOTHING gets silence."""

    verdict: Verdict
    # A text that the expectation gives a meaning to; None with NOTHING.
    text: str | None
    confidence: float
    # What was said, with no grammar in mind. Rough, and never spoken back.
    transcript: str = ""
    # It sounds like the first half of a command, so the speaker may only be hesitating.
    unfinished: bool = False


class Recogniser(Protocol):
    @property
    def name(self) -> str:
        """The engine and model in use, for people."""

    def prepare(self, expectation: Expectation) -> None:
        """Do ahead of time whatever does not need the sound. Calling it is optional."""

    def recognise(self, samples: Samples, expectation: Expectation) -> Recognition:
        """`samples` is one utterance at HEARING_RATE."""
