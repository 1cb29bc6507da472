"""An adventure as a map: its sections, the ways between them, and where the ways fail."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from assistant.story.adventure import Adventure, Darkness, Fight, Lock, Riddle, Roll, Section
from assistant.story.routes import survey

_CHALLENGES = {Fight: "kamp", Riddle: "gåte", Roll: "kast", Lock: "lås", Darkness: "mørke"}


@dataclass(frozen=True)
class Place:
    id: str
    title: str
    line: int
    # In Norwegian, as the keyword: "kamp", "gåte", "kast", "lås" or "mørke".
    challenge: str | None
    is_ending: bool
    # The party can come here and then never reach an ending.
    is_dead_end: bool
    is_unreachable: bool


@dataclass(frozen=True)
class Edge:
    source: str
    target: str
    kind: Literal["choice", "onward", "success", "failure"]
    # In Norwegian: the words of the choice, or how the challenge went.
    label: str


@dataclass(frozen=True)
class StoryMap:
    """The first place is the start."""

    places: tuple[Place, ...]
    edges: tuple[Edge, ...]


def story_map(adventure: Adventure) -> StoryMap:
    """The adventure must have been parsed without faults."""
    routes = survey(adventure)
    sections = adventure.sections.values()
    places = tuple(
        Place(
            section.id,
            section.title,
            section.line,
            _CHALLENGES[type(section.challenge)] if section.challenge else None,
            section.is_ending,
            is_dead_end=section.id in routes.stranded,
            is_unreachable=section.id not in routes.reached,
        )
        for section in sections
    )
    return StoryMap(places, tuple(edge for section in sections for edge in _edges(section)))


def _edges(section: Section) -> Iterator[Edge]:
    for choice in section.choices:
        yield Edge(section.id, choice.target, "choice", choice.label)
    if section.onward and section.otherwise and section.onward != section.otherwise:
        yield Edge(section.id, section.onward, "success", "går bra")
        yield Edge(section.id, section.otherwise, "failure", "går galt")
    elif section.onward and (
        section.challenge or all(way.target != section.onward for way in section.choices)
    ):
        yield Edge(section.id, section.onward, "onward", "videre")
