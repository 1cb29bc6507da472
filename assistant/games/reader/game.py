"""Steps through a booklet. Stopping, repeating and the speed of the voice are the table's."""

from collections.abc import Sequence
from random import Random
from typing import Any

from pydantic import BaseModel, ConfigDict

from assistant.games.plug import Listening, Refusal, Step, Viewer
from assistant.language.asked import Asked, Option
from assistant.language.command import Command
from assistant.language.vocabulary import Vocabulary
from assistant.story.booklet.booklet import Booklet, Section
from assistant.telling.events import Event, Passage, Told, event

# As many titles as a listener can keep in mind.
_TITLES_AT_A_TIME = 7
# Beyond these, a title must be said as it stands.
_MOST_TITLES_SEARCHED = 200


class Bookmark(BaseModel):
    model_config = ConfigDict(frozen=True)

    # From 1, as people count.
    section: int = 1


class Reader:
    name = "reader"
    listening: Listening = "open"
    state_type = Bookmark

    def __init__(self, booklet: Booklet) -> None:
        self._title = booklet.title
        self._sections = booklet.sections
        numbers: dict[str, int] = {}
        for number, section in enumerate(self._sections, 1):
            numbers.setdefault(section.title, number)
        titles = tuple(
            Option(Command("goto", {"section": number}), (title,)) for title, number in numbers.items()
        )
        asked = Asked(options=titles[:_MOST_TITLES_SEARCHED], cue="finding")
        self._vocabulary = Vocabulary({"section": numbers}, frozenset({"story"}), asked=asked)

    def new_state(self) -> Bookmark:
        return Bookmark()

    def vocabulary(self, state: Bookmark) -> Vocabulary:
        return self._vocabulary

    def apply(self, state: Bookmark, command: Command, dice: Random) -> Step[Bookmark]:
        here = self._number(state)
        match command.intent:
            case "next":
                return self._turn_to(here + 1, command, "booklet_ended")
            case "previous":
                return self._turn_to(here - 1, command, "at_first_section")
            case "goto":
                return self._turn_to(command.number("section") or 0, command, "no_such_section")
            case "where":
                return Step(state, [self._place("reading_at", state)], command)
            case "choices":
                coming = self._sections[here : here + _TITLES_AT_A_TIME]
                titles = tuple(f"«{section.title}»" for section in coming)
                return Step(
                    state, [event("coming_sections" if titles else "at_last_section", titles=titles)], command
                )
        raise Refusal(event("only_reading"))

    def question(self, state: Bookmark) -> str | None:
        return None

    def possible(self, state: Bookmark) -> Sequence[Command]:
        here = self._number(state)
        return [
            Command("next") if here < len(self._sections) else Command("goto", {"section": 1}),
            *([Command("previous")] if here > 1 else []),
            Command("repeat"),
            Command("where"),
        ]

    def greeting(self, state: Bookmark) -> Sequence[Told]:
        if self._number(state) > 1:
            return [self._place("bookmark_at", state)]
        return [event("booklet_opened", count=len(self._sections)), Passage(self._sections[0].read_aloud)]

    def prompt(self, state: Bookmark) -> Sequence[Told]:
        return [self._place("reading_at", state)]

    def undone(self, left: Bookmark, restored: Bookmark) -> Sequence[Told]:
        return []

    def summary(self, state: Bookmark) -> dict[str, Any]:
        return {
            "section": self._number(state),
            "sections": len(self._sections),
            "title": self._section(state).title,
        }

    def scoreboard(self, state: Bookmark) -> Sequence[str]:
        return [f"Del {self._number(state)} av {len(self._sections)}: {self._section(state).title}"]

    def view(self, state: Bookmark, viewer: Viewer) -> dict[str, Any]:
        section = self._section(state)
        return {"story": {"adventure": self._title, "section": section.title, "text": section.text}}

    def players(self, state: Bookmark) -> Sequence[str]:
        return []

    def may_tap(self, state: Bookmark, viewer: Viewer, command: Command) -> bool:
        return True

    def _turn_to(self, number: int, command: Command, otherwise: str) -> Step[Bookmark]:
        if not 1 <= number <= len(self._sections):
            raise Refusal(event(otherwise, count=len(self._sections)))
        return Step(Bookmark(section=number), [Passage(self._sections[number - 1].read_aloud)], command)

    def _number(self, state: Bookmark) -> int:
        """The booklet may have been shortened since the bookmark was put in."""
        return max(1, min(state.section, len(self._sections)))

    def _section(self, state: Bookmark) -> Section:
        return self._sections[self._number(state) - 1]

    def _place(self, kind: str, state: Bookmark) -> Event:
        return event(
            kind, title=self._section(state).title, number=self._number(state), count=len(self._sections)
        )
