"""Every way through a story, with its values considered: what is never reached, and what never ends."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations, product
from typing import NamedTuple

from assistant.story.core.conditions import Value, Values
from assistant.story.core.page import Page, Place, page_at
from assistant.story.core.steering import Steering
from assistant.story.core.story import UNDO, Choice, Set, Story

MAX_POSITIONS = 50_000
# A position counts once more for each further way that facts and lots can make it turn out.
_PAGES_PER_POSITION = 4


class TooManyWays(Exception):
    def __init__(self, section: str) -> None:
        super().__init__(section)
        self.section = section


class Position(NamedTuple):
    place: Place
    # Only those that can still decide anything.
    values: frozenset[tuple[str, Value]]
    # Something has been told on the way here, so there is a step to undo.
    has_past: bool = False


@dataclass
class Survey:
    reached: set[str] = field(default_factory=set)
    # Reached, but with no certain way on to an ending.
    stranded: set[str] = field(default_factory=set)
    # Each with its section.
    offered: set[tuple[str, Choice]] = field(default_factory=set)
    endings: set[str] = field(default_factory=set)


class _Case(NamedTuple):
    """A position under one set of facts. Nobody can count on a fact, so each case needs its own way out."""

    position: Position
    facts: tuple[str, ...]


def survey(story: Story) -> Survey:
    """Raises TooManyWays."""
    steering, found = Steering(story), Survey()
    start = Position(Place(story.start.id), frozenset())
    open_cases: dict[Position, set[_Case]] = {start: set()}
    comes_from: defaultdict[Position, list[_Case]] = defaultdict(list)
    ended: list[_Case] = []
    can_undo: list[_Case] = []
    passed_from: defaultdict[Position, list[_Case]] = defaultdict(list)
    waiting, pages = [start], 0
    while waiting:
        position = waiting.pop()
        section = position.place.section
        found.reached.add(section)
        for case, page in _pages(story, steering, position):
            pages += 1
            if len(open_cases) > MAX_POSITIONS or pages > _PAGES_PER_POSITION * MAX_POSITIONS:
                raise TooManyWays(section)
            open_cases[position].add(case)
            found.offered.update((section, choice) for choice in page.choices)
            if page.is_ending:
                found.endings.add(section)
                ended.append(case)
            for target, is_certain in _ways(page):
                if target == UNDO:
                    can_undo += [case] if position.has_past else []
                    continue
                place, values = page.leave(target, story)
                has_past = story.leads_back and (position.has_past or not page.is_silent)
                following = Position(place, steering.that_matter(place.section, values), has_past)
                comes_from[following] += [case] if is_certain else []
                passed_from[following] += [case] if page.is_silent else []
                if following not in open_cases:
                    open_cases[following] = set()
                    waiting.append(following)
    _close(ended, open_cases, comes_from)
    # Whoever undoes a step is where they were last told anything, and that position answers for itself.
    _close(can_undo, open_cases, passed_from)
    found.stranded = {each.place.section for each, cases in open_cases.items() if cases}
    return found


def _pages(story: Story, steering: Steering, position: Position) -> Iterator[tuple[_Case, Page]]:
    section = story.sections[position.place.section]
    values: Values = dict(position.values)
    facts = steering.facts_in(section)
    lots = {
        number: step.values
        for number, step in enumerate(section.steps)
        if isinstance(step, Set) and step.values[1:] and step.name in steering.names
    }
    for holding in (each for count in range(len(facts) + 1) for each in combinations(facts, count)):
        for outcome in product(*lots.values()):
            drawn = dict(zip(lots, outcome, strict=True))
            yield _Case(position, holding), page_at(story, position.place, values, holding, drawn=drawn)


def _ways(page: Page) -> Iterator[tuple[str, bool]]:
    """A way is not certain when it takes a spell, the answer to a riddle or the leader's help."""
    yield from ((choice.target, True) for choice in page.choices)
    if page.onward and page.otherwise:
        yield page.onward, page.challenge is None or page.challenge.is_open_to_all
        yield page.otherwise, True


def _close(
    ended: list[_Case], open_cases: dict[Position, set[_Case]], comes_from: dict[Position, list[_Case]]
) -> None:
    """Strikes out each case that has a certain way to one of these."""
    waiting = list(ended)
    while waiting:
        case = waiting.pop()
        cases = open_cases[case.position]
        if case in cases:
            cases.remove(case)
            waiting += [] if cases else comes_from[case.position]
