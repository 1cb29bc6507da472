"""Every way through an adventure, with flags considered: what is never reached, and what never ends."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from assistant.errors import FileFault
from assistant.story.adventure import GAME_FLAGS, Adventure, Choice, Fight, Roll, Section

MAX_POSITIONS = 50_000


class Position(NamedTuple):
    section: str
    # Only the flags that some choice depends on.
    flags: frozenset[str]


class Way(NamedTuple):
    target: str
    # False when it takes a spell, the answer to a riddle or the leader's help.
    is_certain: bool
    choice: Choice | None = None


class Survey(NamedTuple):
    reached: set[str]
    # Reached, but with no certain way on to an ending.
    stranded: set[str]
    offered: set[Choice | None]


def survey(adventure: Adventure) -> Survey:
    ways = _explore(adventure)
    reached = {position.section for position in ways}
    offered = {way.choice for onward in ways.values() for way, _ in onward}
    stranded = {position.section for position in ways.keys() - _with_a_way_out(adventure, ways)}
    return Survey(reached, stranded, offered)


def route_faults(adventure: Adventure) -> Iterator[FileFault]:
    reached, stranded, offered = survey(adventure)
    for section in adventure.sections.values():
        if section.id not in reached:
            # Notes alone, such as a list of enemies at the back, are there to be looked up.
            has_story = section.paragraphs or section.choices or section.challenge or not section.notes
            if has_story and not section.is_spare:
                yield FileFault(adventure.path, f"ingen vei fører til «{section.title}».", section.line)
            continue
        if section.id in stranded:
            cause = f"blindvei: fra «{section.title}» kan heltene bli gående i ring uten å nå en slutt."
            yield FileFault(adventure.path, cause, section.line)
        for choice in section.choices:
            if choice not in offered:
                cause = f"valget «{choice.label}» kan aldri velges, for «Krever» er aldri oppfylt her."
                yield FileFault(adventure.path, cause, choice.line)


def _explore(adventure: Adventure) -> dict[Position, list[tuple[Way, Position]]]:
    choices = (choice for section in adventure.sections.values() for choice in section.choices)
    deciding = frozenset(choice.condition.flag for choice in choices if choice.condition)

    def enter(section_id: str, flags: frozenset[str]) -> Position:
        return Position(section_id, flags | deciding.intersection(adventure.sections[section_id].sets_flags))

    ways: dict[Position, list[tuple[Way, Position]]] = {}
    waiting = [enter(adventure.start.id, frozenset())]
    while waiting:
        position = waiting.pop()
        if position in ways:
            continue
        if len(ways) == MAX_POSITIONS:
            cause = f"«Krever» gir over {MAX_POSITIONS} kombinasjoner av del og flagg. Bruk færre flagg."
            raise FileFault(adventure.path, cause, adventure.sections[position.section].line)
        onward = _ways_from(adventure.sections[position.section], position.flags)
        ways[position] = [(way, enter(way.target, position.flags)) for way in onward]
        waiting += (target for _, target in ways[position])
    return ways


def _ways_from(section: Section, flags: frozenset[str]) -> Iterator[Way]:
    for choice in section.choices:
        if choice.condition and choice.condition.flag in GAME_FLAGS:
            yield Way(choice.target, False, choice)
        elif choice.condition is None or choice.condition.holds(flags):
            yield Way(choice.target, True, choice)
    if section.onward and section.otherwise:
        yield Way(section.onward, isinstance(section.challenge, Roll | Fight))
        yield Way(section.otherwise, True)


def _with_a_way_out(adventure: Adventure, ways: dict[Position, list[tuple[Way, Position]]]) -> set[Position]:
    comes_from = defaultdict(list)
    for position, onward in ways.items():
        for way, target in onward:
            if way.is_certain:
                comes_from[target].append(position)
    waiting = [position for position in ways if adventure.sections[position.section].is_ending]
    safe = set(waiting)
    while waiting:
        for earlier in comes_from[waiting.pop()]:
            if earlier not in safe:
                safe.add(earlier)
                waiting.append(earlier)
    return safe
