"""One moment in a reading: what is told there, and where the listener can go from it."""

from dataclasses import dataclass

from assistant.games.plug import Refusal
from assistant.games.reader.book import Book, Part, ways_from
from assistant.story.core.page import Page
from assistant.story.core.run import Run
from assistant.telling.events import Event, Passage, Told, event


@dataclass(frozen=True)
class Reading:
    """Its moves change the run's cursor, and raise Refusal where there is no way."""

    book: Book
    run: Run
    reads_secrets: bool

    @property
    def page(self) -> Page:
        return self.run.page

    @property
    def part(self) -> Part:
        return self.book.part_at(self.page)

    @property
    def number(self) -> int:
        return self.book.parts[self.page.id].number

    @property
    def heading(self) -> str:
        """Empty for a secret section, whose heading may give it away."""
        section = self.part.heard(self.reads_secrets)
        return section.title if section else ""

    @property
    def sentences(self) -> tuple[str, ...]:
        section = self.part.heard(self.reads_secrets)
        return self.book.cast.sentences(section.read_aloud) if section else ()

    @property
    def further(self) -> list[str]:
        """The parts that can be leafed on to."""
        return self.book.beyond(self.page.id, self.reads_secrets) if self.book.has_order else []

    @property
    def can_go_on(self) -> bool:
        return bool(self.page.onward or self.further)

    @property
    def can_go_back(self) -> bool:
        return bool(self._earlier) if self.book.is_linear else self.run.can_go_back()

    def telling(self) -> Told:
        sentences = self.sentences
        return Passage.of(sentences) if sentences else event("secret_section")

    def place(self, kind: str) -> Event:
        if title := self.heading:
            return event(kind, title=title, number=self.number, count=len(self.book.booklet.sections))
        return event("secret_section")

    def ways(self) -> Event | None:
        labels = tuple(f"«{way.label}»" for way in ways_from(self.page))
        return event("ways_on", ways=labels) if labels else None

    def before_going_on(self) -> list[Told]:
        """What must be said where "neste" would take a way that nobody has chosen. Else nothing."""
        if not self._is_at_a_branch:
            return [event("ending_reached")] if self.page.is_ending and self.further else []
        is_leafed = self._leafs_on
        insisting = [event("insist_to_leaf" if is_leafed else "insist_to_go")] if self.can_go_on else []
        return [*filter(None, [self.ways()]), *insisting]

    def go_on(self) -> list[Told]:
        """Gives what must be said about the way that was taken."""
        page = self.page
        if self._leafs_on:
            self.run.go(self.further[0])
            return []
        if page.onward is None:
            raise Refusal(self.ways() or event("booklet_ended" if self.book.is_linear else "story_ended"))
        taken = [way.label for way in ways_from(page) if way.target == page.onward and self._is_at_a_branch]
        self.run.go(page.onward)
        return [event("chosen_for_you", choice=label) for label in taken[:1]]

    def go_back(self) -> None:
        if not self.can_go_back:
            raise Refusal(event("at_first_section"))
        if self.book.is_linear:
            self.run.go(self._earlier[0])
        else:
            self.run.go_back()

    def choose(self, label: str | None) -> None:
        way = next((way for way in ways_from(self.page) if way.label == label), None)
        if way is None:
            raise Refusal(event("no_such_choice"), *filter(None, [self.ways()]))
        self.run.go(way.target)

    def go_to(self, name: str) -> None:
        """To the section where we are, it is only told again, unless the story itself leads there."""
        page = self.page
        # A secret opening is passed by, as it is when the booklet is opened.
        if self.book.parts[name].heard(self.reads_secrets) is None and name != self.run.story.start.id:
            raise Refusal(event("secret_section"))
        is_open = name in (page.onward, page.otherwise, *(choice.target for choice in page.choices))
        if not is_open and name != page.id and any(each.target == name for each in page.section.choices):
            raise Refusal(event("way_is_closed"), *filter(None, [self.ways()]))
        if is_open or name != page.id:
            self.run.go(name)

    @property
    def _earlier(self) -> list[str]:
        return self.book.beyond(self.page.id, self.reads_secrets, -1)

    @property
    def _is_at_a_branch(self) -> bool:
        """A booklet's lone choice may be turned down, unless it only leads to the next page."""
        targets = {way.target for way in ways_from(self.page)}
        if self.book.has_conditions and not self.page.is_ending:
            return len(targets) > 1
        return bool(targets - set(self.further[:1]))

    @property
    def _leafs_on(self) -> bool:
        is_free = self._is_at_a_branch and not self.book.has_conditions
        return bool(self.further) and (self.page.is_ending or is_free)
