"""What the rules report. The wording is in the lines files."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from assistant.telling.script import Role
from assistant.telling.sentences import split_sentences

Fact: TypeAlias = "str | int | tuple[Fact, ...] | Mapping[str, Fact] | Event"


@dataclass(frozen=True)
class Event:
    """`kind` names a line, and `facts` fill it in."""

    kind: str
    facts: Mapping[str, Fact] = field(default_factory=dict)
    # Who says what the line has in quotes.
    speaker: Role | None = None


@dataclass(frozen=True)
class Passage:
    """Text from a story, read as it is written."""

    text: str
    # The same text, where a cast has said how it is performed.
    performed: tuple[str, ...] = field(default=(), compare=False)

    @classmethod
    def of(cls, sentences: tuple[str, ...]) -> "Passage":
        return cls(" ".join(sentences), sentences)

    @property
    def sentences(self) -> tuple[str, ...]:
        return self.performed or split_sentences(self.text)


Told = Event | Passage


def event(kind: str, /, **facts: Fact) -> Event:
    return Event(kind, facts)
