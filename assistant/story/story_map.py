"""An adventure as a map: its sections, the ways between them, and where the ways fail."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from assistant.story.challenges import Darkness, Fight, Lock, Riddle, Roll
from assistant.story.core.conditions import ALWAYS
from assistant.story.core.routes import Survey
from assistant.story.core.story import Call, Go, Section, Story
from assistant.story.format.printer import condition_text

_CHALLENGES: dict[type, str] = {Fight: "kamp", Riddle: "gåte", Roll: "kast", Lock: "lås", Darkness: "mørke"}


@dataclass(frozen=True)
class Place:
    id: str
    title: str
    line: int
    # In Norwegian, as the keyword: "kamp", "gåte", "kast", "lås" or "mørke".
    challenge: str | None
    is_ending: bool
    # To wherever the party came from, which no edge can show.
    leads_back: bool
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


def story_map(story: Story, routes: Survey) -> StoryMap:
    """The story must have been parsed without faults."""
    sections = story.sections.values()
    places = tuple(
        Place(
            section.id,
            section.title,
            section.line,
            _CHALLENGES[type(section.challenge)] if section.challenge else None,
            section.is_ending or section.id in routes.endings,
            leads_back=section.leads_back,
            is_dead_end=section.id in routes.stranded,
            is_unreachable=section.id not in routes.reached,
        )
        for section in sections
    )
    edges = (edge for section in sections for edge in _edges(section))
    return StoryMap(places, tuple(edge for edge in edges if edge.target in story.sections))


def _edges(section: Section) -> Iterator[Edge]:
    for step in section.steps:
        if isinstance(step, Call | Go) and step.target:
            why = "" if step.when == ALWAYS else f" hvis {condition_text(step.when)}"
            yield Edge(
                section.id, step.target, "onward", ("besøk" if isinstance(step, Call) else "videre") + why
            )
    for choice in section.choices:
        yield Edge(section.id, choice.target, "choice", choice.label)
    if section.onward and section.otherwise and section.onward != section.otherwise:
        yield Edge(section.id, section.onward, "success", "går bra")
        yield Edge(section.id, section.otherwise, "failure", "går galt")
    elif section.onward and (
        section.challenge or all(way.target != section.onward for way in section.choices)
    ):
        yield Edge(section.id, section.onward, "onward", "videre")
