"""What the rules report. The wording is in the lines files."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

Fact: TypeAlias = "str | int | tuple[Fact, ...] | Mapping[str, Fact] | Event"


@dataclass(frozen=True)
class Event:
    """`kind` names a line, and `facts` fill it in."""

    kind: str
    facts: Mapping[str, Fact] = field(default_factory=dict)


@dataclass(frozen=True)
class Passage:
    """Text from a story, read as it is written."""

    text: str


Told = Event | Passage


def event(kind: str, /, **facts: Fact) -> Event:
    return Event(kind, facts)
