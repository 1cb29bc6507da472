"""The one interface that every recognition engine has."""

from typing import Protocol

from assistant.audio.samples import Samples
from assistant.dialogue.expectation import Expectation
from assistant.dialogue.meaning import Recognition


class Recogniser(Protocol):
    @property
    def name(self) -> str:
        """The engine and model in use, for people."""

    def prepare(self, expectation: Expectation) -> None:
        """Do ahead of time whatever does not need the sound. Calling it is optional."""

    def recognise(self, samples: Samples, expectation: Expectation) -> Recognition:
        """`samples` is one utterance at HEARING_RATE."""
