"""A way through a story. The cursor is all that must be saved, and a run moves it."""

from collections.abc import Container, Iterator
from dataclasses import dataclass

from pydantic import BaseModel

from assistant.story.core.conditions import Value, Values
from assistant.story.core.page import Page, Place, page_at
from assistant.story.core.story import UNDO, Story

MAX_TRAIL = 500
# A first turn that is drawn by chance is below this.
TURNS = 100_000
# Sections with nothing to tell may lead round in a ring.
_MOST_PASSED_THROUGH = 100


class Visit(BaseModel):
    section: str
    step: int = 0
    # Whom the story called on last. That is for the host to say.
    hero: str | None = None
    # A checksum, by which the section is found again under a new heading.
    text: str = ""
    # It settles the variations and the lots.
    turn: int = 0
    # Those that held on arrival, of the facts that the section tests. None in older saves.
    facts: list[str] | None = None
    # Each value that was another when the visit before this one began.
    before: dict[str, Value] = {}


class Cursor(BaseModel):
    # The way here, with the present section last.
    trail: list[Visit] = []
    # As they were when the present visit began.
    values: dict[str, Value] = {}
    # The turn of each section's first visit. One more than last time makes every variation another.
    first_turn: int = 0

    @property
    def section(self) -> str | None:
        return self.trail[-1].section if self.trail else None

    @property
    def hero(self) -> str | None:
        return self.trail[-1].hero if self.trail else None


@dataclass(frozen=True)
class Run:
    story: Story
    cursor: Cursor
    # What the host knows to hold now.
    facts: Container[str] = ()

    @property
    def page(self) -> Page:
        return self._page(self.cursor.trail[-1], self.cursor.values)

    def begin(self) -> Page:
        self.cursor.trail, self.cursor.values = [], {}
        return self._arrive(Place(self.story.start.id), {})

    def go(self, target: str) -> Page:
        """On to the first section from `target` that has something to tell."""
        if target == UNDO:
            return self.go_back() or self.page
        return self._arrive(*self.page.leave(target, self.story))

    def can_go_back(self) -> bool:
        return any(not page.is_silent for _, page in self._backwards(skip=1))

    def go_back(self) -> Page | None:
        """To the section that was told before this one, with the values that it had then."""
        if not self.can_go_back():
            return None
        self._step_back()
        while self.page.is_silent:
            self._step_back()
        return self.look_again()

    def look_again(self) -> Page:
        """The present section as it is with the facts that hold now."""
        self.cursor.trail[-1].facts = self._facts_for(self.page.id)
        return self.page

    def overrule(self, name: str, value: Value) -> None:
        """As if the present visit had begun with this value."""
        values = self.cursor.values
        self.cursor.trail[-1].before.setdefault(name, values.get(name, 0))
        self.cursor.values = {key: each for key, each in {**values, name: value}.items() if each != 0}

    def _step_back(self) -> None:
        self.cursor.values = _restored(self.cursor.values, self.cursor.trail.pop())

    def pages(self) -> list[tuple[Visit, Page]]:
        """Each section on the way here as it was told, the first one first."""
        return [*self._backwards()][::-1]

    def ahead(self) -> list[Place]:
        """The places that "neste" leads through from here, until the story ends or comes round."""
        page = self.page
        places = {Place(page.id, page.step): None}
        while page.onward and page.onward != UNDO:
            place, values = page.leave(page.onward, self.story)
            if place in places:
                break
            places[place] = None
            page = page_at(self.story, place, values, self.facts)
        return [*places]

    def first_values(self) -> Values:
        """Those at the start of the trail. They are empty unless the trail has been cut."""
        values = self.cursor.values
        for visit in reversed(self.cursor.trail[1:]):
            values = _restored(values, visit)
        return values

    def retrace(self, visits: list[Visit], values: Values) -> None:
        """Takes these visits as the trail, and works out what they give in the story as it is now."""
        self.cursor.trail, self.cursor.values = [], {}
        for visit in visits:
            if self.cursor.trail:
                page = self.page
                leads_here = (
                    way for way in _ways(page) if page.leave(way, self.story)[0][0] == visit.section
                )
                values = page.leave(next(leads_here, visit.section), self.story)[1]
            facts = self._facts_for(visit.section) if visit.facts is None else visit.facts
            self._add(visit.model_copy(update={"facts": facts}), values)

    def _arrive(self, place: Place, values: Values) -> Page:
        passed = set[object]()
        for _ in range(_MOST_PASSED_THROUGH):
            section = self.story.sections[place.section]
            earlier = (
                each.turn + 1 for each in reversed(self.cursor.trail) if (each.section, each.step) == place
            )
            turn = next(earlier, self.cursor.first_turn) if section.varies else 0
            facts = self._facts_for(section.id)
            hero = self.cursor.hero
            self._add(Visit(section=section.id, step=place.step, hero=hero, turn=turn, facts=facts), values)
            page = self.page
            position = (place, turn, *values.items())
            if not page.is_silent or page.onward is None or position in passed:
                break
            passed.add(position)
            if page.onward == UNDO:
                return self.go_back() or page
            place, values = page.leave(page.onward, self.story)
        return page

    def _add(self, visit: Visit, values: Values) -> None:
        old = self.cursor.values
        visit.before = {
            name: old.get(name, 0) for name in {**old, **values} if old.get(name) != values.get(name)
        }
        visit.text = self.story.sections[visit.section].checksum
        self.cursor.trail, self.cursor.values = [*self.cursor.trail, visit][-MAX_TRAIL:], dict(values)

    def _facts_for(self, section: str) -> list[str]:
        return self.story.sections[section].tested_among(self.facts)

    def _page(self, visit: Visit, values: Values) -> Page:
        then = self.facts if visit.facts is None else visit.facts
        place = Place(visit.section, visit.step)
        return page_at(self.story, place, values, then, visit.turn, facts_now=self.facts)

    def _backwards(self, skip: int = 0) -> Iterator[tuple[Visit, Page]]:
        values = self.cursor.values
        for age, visit in enumerate(reversed(self.cursor.trail)):
            if age >= skip:
                yield visit, self._page(visit, values)
            values = _restored(values, visit)


def _ways(page: Page) -> list[str]:
    ways = (page.onward, *(choice.target for choice in page.choices), page.otherwise)
    return [way for way in ways if way and way != UNDO]


def _restored(values: Values, visit: Visit) -> dict[str, Value]:
    return {name: value for name, value in {**values, **visit.before}.items() if value != 0}
