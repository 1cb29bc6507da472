"""Steps through a booklet. Stopping, repeating and the speed of the voice are the table's."""

import re
from collections.abc import Sequence
from random import Random
from typing import Any

from pydantic import BaseModel, ConfigDict

from assistant.dialogue.question import Audience, Option, Question
from assistant.games.plug import LEADER, Listening, Refusal, Step, Viewer
from assistant.language.command import Command
from assistant.language.vocabulary import Vocabulary
from assistant.story.booklet.booklet import Booklet, Section
from assistant.story.importing.secrets import parted_sections
from assistant.telling.cast.casting import Cast
from assistant.telling.events import Event, Passage, Told, event
from assistant.telling.tables import blocks_of

# As many titles as a listener can keep in mind.
_TITLES_AT_A_TIME = 7
# Beyond these, a title must be said as it stands.
_MOST_TITLES_SEARCHED = 200


class Bookmark(BaseModel):
    model_config = ConfigDict(frozen=True)

    # From 1, as people count.
    section: int = 1
    # Only from "les alt" until the next undo or start.
    reads_secrets: bool = False


class Reader:
    name = "reader"
    listening: Listening = "open"
    state_type = Bookmark

    def __init__(self, booklet: Booklet) -> None:
        self._title = booklet.title
        self._sections = booklet.sections
        self._parted = parted_sections(booklet)
        self._public = tuple(each.public for each in self._parted)
        self._cast = Cast([section.read_aloud for section in self._public if section])
        self._numbers = {False: _numbers(self._public), True: _numbers(self._sections)}

    def new_state(self) -> Bookmark:
        return Bookmark(section=next((at for at, each in enumerate(self._public, 1) if each), 1))

    def vocabulary(self, state: Bookmark) -> Vocabulary:
        return Vocabulary({"section": self._numbers[state.reads_secrets]}, frozenset({"story"}))

    def retold(self, state: Bookmark, said: tuple[str, ...]) -> tuple[Bookmark, tuple[str, ...]]:
        """Whoever undoes, or opens the booklet next, may be a child. So no secret comes back."""
        state = state.model_copy(update={"reads_secrets": False})
        return state, self._sentences(state) if said else ()

    def apply(self, state: Bookmark, command: Command, dice: Random) -> Step[Bookmark]:
        here = self._number(state)
        match command.intent:
            case "next":
                return self._turn_to(state, self._next(state, here, 1), command, "booklet_ended")
            case "previous":
                return self._turn_to(state, self._next(state, here, -1), command, "at_first_section")
            case "goto":
                return self._turn_to(state, self._asked_for(state, command), command, "no_such_section")
            case "secrets":
                state = state.model_copy(update={"reads_secrets": command.text("switch") == "on"})
                told = [event("reading_secrets" if state.reads_secrets else "hiding_secrets")]
                return Step(state, [*told, *self._telling(state)], command)
            case "where":
                return Step(state, [self._place("reading_at", state)], command)
            case "choices":
                coming = [*filter(None, self._heard(state)[here:])][:_TITLES_AT_A_TIME]
                titles = tuple(f"«{section.title}»" for section in coming)
                return Step(
                    state, [event("coming_sections" if titles else "at_last_section", titles=titles)], command
                )
        raise Refusal(event("only_reading"))

    def question(self, state: Bookmark) -> Question:
        titles = [*self._numbers[state.reads_secrets].items()][:_MOST_TITLES_SEARCHED]
        return Question(
            prompt=(self._place("reading_at", state),),
            options=tuple(Option(Command("goto", {"section": number}), (title,)) for title, number in titles),
            audience=Audience.FAMILY,
            cue="finding",
        )

    def possible(self, state: Bookmark) -> Sequence[Command]:
        here = self._number(state)
        return [
            Command("next") if here < len(self._sections) else Command("goto", {"section": 1}),
            *([Command("previous")] if here > 1 else []),
            Command("repeat"),
            Command("where"),
        ]

    def greeting(self, state: Bookmark) -> Sequence[Told]:
        if self._number(state) > self.new_state().section:
            return [self._place("bookmark_at", state)]
        secrets = [event("secrets_left_out")] if self._has_secrets() else []
        return [event("booklet_opened", count=len(self._sections)), *secrets, *self._telling(state)]

    def undone(self, left: Bookmark, restored: Bookmark) -> Sequence[Told]:
        return []

    def summary(self, state: Bookmark) -> dict[str, Any]:
        return {
            "section": self._number(state),
            "sections": len(self._sections),
            "title": self._heading(state),
        }

    def scoreboard(self, state: Bookmark) -> Sequence[str]:
        return [f"Del {self._number(state)} av {len(self._sections)}: {self._heading(state)}"]

    def view(self, state: Bookmark, viewer: Viewer) -> dict[str, Any]:
        """The leader sees the secrets beside the text, whether or not they are read aloud."""
        number = self._number(state)
        section = self._public[number - 1]
        view: dict[str, Any] = {
            "title": self._title,
            "number": number,
            "count": len(self._sections),
            "heading": section.title if section else "",
            "blocks": list(blocks_of(section.text.split("\n"))) if section else [],
            "contents": [
                {"number": at, "title": each.title} for at, each in enumerate(self._public, 1) if each
            ],
            "can_go_back": self._next(state, number, -1) >= 1,
            "can_go_on": self._next(state, number, 1) <= len(self._sections),
            "reads_secrets": state.reads_secrets,
        }
        if viewer == LEADER:
            view["has_secrets"] = self._has_secrets()
            view["secrets"] = list(blocks_of(self._parted[number - 1].secrets))
            view["secret_sections"] = [
                {"title": whole.title, "blocks": list(blocks_of(parted.secrets))}
                for whole, parted in zip(self._sections, self._parted, strict=True)
                if parted.public is None
            ]
        return view

    def players(self, state: Bookmark) -> Sequence[str]:
        return []

    def may_tap(self, state: Bookmark, viewer: Viewer, command: Command) -> bool:
        return viewer == LEADER or command.intent != "secrets"

    def _turn_to(self, state: Bookmark, number: int, command: Command, otherwise: str) -> Step[Bookmark]:
        if not 1 <= number <= len(self._sections):
            raise Refusal(event(otherwise, count=len(self._sections)))
        state = state.model_copy(update={"section": number})
        return Step(state, self._telling(state), command)

    def _asked_for(self, state: Bookmark, command: Command) -> int:
        """ "Fra begynnelsen" is the first part that may be heard."""
        number = command.number("section") or 0
        if number == 1:
            return self._next(state, 0, 1)
        if 1 <= number <= len(self._sections) and self._heard(state)[number - 1] is None:
            raise Refusal(event("secret_section"))
        return number

    def _has_secrets(self) -> bool:
        return any(each.secrets or each.public is None for each in self._parted)

    def _heard(self, state: Bookmark) -> Sequence[Section | None]:
        return self._sections if state.reads_secrets else self._public

    def _next(self, state: Bookmark, here: int, step: int) -> int:
        """Past the sections that are all secret."""
        heard, number = self._heard(state), here + step
        while 1 <= number <= len(heard) and heard[number - 1] is None:
            number += step
        return number

    def _telling(self, state: Bookmark) -> list[Told]:
        sentences = self._sentences(state)
        return [Passage.of(sentences) if sentences else event("secret_section")]

    def _sentences(self, state: Bookmark) -> tuple[str, ...]:
        section = self._heard(state)[self._number(state) - 1]
        return self._cast.sentences(section.read_aloud) if section else ()

    def _number(self, state: Bookmark) -> int:
        """The booklet may have been shortened since the bookmark was put in."""
        return max(1, min(state.section, len(self._sections)))

    def _heading(self, state: Bookmark) -> str:
        """Empty for a secret section, whose heading may give it away."""
        section = self._heard(state)[self._number(state) - 1]
        return section.title if section else ""

    def _place(self, kind: str, state: Bookmark) -> Event:
        if title := self._heading(state):
            return event(kind, title=title, number=self._number(state), count=len(self._sections))
        return event("secret_section")


def _numbers(sections: Sequence[Section | None]) -> dict[str, int]:
    numbers: dict[str, int] = {}
    for number, section in enumerate(sections, 1):
        if section:
            numbers.setdefault(section.title, number)
            # Nobody says the number in "2. Bekken".
            numbers.setdefault(re.sub(r"^\d+[.:)]? (?=\w)", "", section.title), number)
    return numbers
