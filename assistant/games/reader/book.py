"""What is read: a story for the core to run, and beside it each section's place, heading and secrets."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import zip_longest

from assistant.files.text import checksum
from assistant.story.as_booklet import AdventureBooklet, Wording, keywords_aloud
from assistant.story.booklet.booklet import Booklet, Section
from assistant.story.challenges import Riddle
from assistant.story.core.page import Page
from assistant.story.core.story import Choice, Story
from assistant.story.doubts import is_secret
from assistant.story.importing.secrets import Parted, parted_as_written
from assistant.telling.cast.casting import Cast


@dataclass(frozen=True)
class Part:
    # Of the booklet's section that it is, or is run into. From 1, as people count.
    number: int
    whole: Section
    parted: Parted

    def heard(self, reads_secrets: bool) -> Section | None:
        return self.whole if reads_secrets else self.parted.public


@dataclass(frozen=True)
class Book(ABC):
    booklet: Booklet
    # By the id of the story's section, in the booklet's order.
    parts: Mapping[str, Part]
    cast: Cast
    # It has no jumps, so its pages are the only way through it.
    is_linear: bool = False
    # Its headings and their order are meant for the listener.
    has_order: bool = True
    # To leaf past a choice would get round its conditions.
    has_conditions: bool = False

    @abstractmethod
    def story(self, reads_secrets: bool) -> Story: ...

    def part_at(self, page: Page) -> Part:
        """As it is on this visit. The text may hold the author's directions."""
        return self.parts[page.id]

    @cached_property
    def edition(self) -> str:
        written = repr((self.story(False).sections, [each.number for each in self.parts.values()]))
        return checksum(written)

    @cached_property
    def has_secrets(self) -> bool:
        return any(each.parted.secrets or each.parted.public is None for each in self.parts.values())

    @cached_property
    def openings(self) -> dict[int, str]:
        """The first part of each of the booklet's sections, by its number."""
        return dict(sorted({part.number: name for name, part in reversed([*self.parts.items()])}.items()))

    def beyond(self, name: str, reads_secrets: bool, step: int = 1) -> list[str]:
        """The parts that may be heard after this one in the booklet, or with -1 before it. Nearest first."""
        names = [*self.parts][::step]
        return [each for each in names[names.index(name) + 1 :] if self.parts[each].heard(reads_secrets)]


@dataclass(frozen=True)
class AdventureBook(Book):
    booklet: AdventureBooklet

    @classmethod
    def of(cls, booklet: AdventureBooklet) -> "AdventureBook":
        adventure = booklet.adventure
        parts = {
            name: Part(number, section, parted_as_written(section))
            for number, (name, section) in enumerate(
                zip(adventure.sections, booklet.sections, strict=True), 1
            )
        }
        return cls(booklet, parts, adventure.cast, has_order=booklet.has_order, has_conditions=True)

    def story(self, reads_secrets: bool) -> Story:
        return self.booklet.adventure

    def part_at(self, page: Page) -> Part:
        part, wording = self.parts[page.id], Wording(self.booklet.adventure, self._following[page.id])
        lines = (*wording.told(page), *(wording.ways(page) if self.has_order else wording.links(page)))
        has_heading = self.has_order and not page.step
        text = "\n".join(line.text for line in lines)
        whole = replace(part.whole, text=text, lines=lines, is_page=not has_heading)
        return Part(part.number, whole, parted_as_written(whole))

    @cached_property
    def has_secrets(self) -> bool:
        """What is told only at other times is no secret here, since it is told at those times."""
        sections = self.booklet.adventure.sections.values()
        has_notes = any(
            any(map(is_secret, each.notes)) or isinstance(each.challenge, Riddle) for each in sections
        )
        return has_notes or any(each.is_spoiler for each in self.booklet.sections)

    @cached_property
    def _following(self) -> dict[str, str | None]:
        return dict(zip_longest(self.parts, [*self.parts][1:]))


def ways_from(page: Page) -> list[Choice]:
    """Its choices, and any other way beside them. The listener says how a challenge went."""
    words = keywords_aloud()
    others: list[tuple[tuple[str, ...], str | None]] = []
    if page.challenge and page.otherwise != page.onward:
        others = [(words.won, page.onward), (words.lost, page.otherwise)]
    elif page.choices and page.onward not in [each.target for each in page.choices]:
        others = [(words.won if page.challenge else words.straight_on, page.onward)]
    return [*page.choices, *(Choice(said[0], target, said[1:]) for said, target in others if target)]
