"""Follows a booklet or an adventure. Stopping, repeating and the speed of the voice are the table's."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from assistant.dialogue.question import Audience, Option, Question
from assistant.games.plug import LEADER, Listening, Refusal, Step, Viewer
from assistant.games.reader.addresses import Addresses
from assistant.games.reader.book import AdventureBook, Book, ways_from
from assistant.games.reader.booklet_book import BookletBook
from assistant.games.reader.bookmark import Bookmark, bookmark_at, found_again
from assistant.games.reader.reading import Reading
from assistant.games.reader.view import view_of
from assistant.language.command import Command, Value
from assistant.language.vocabulary import Vocabulary
from assistant.story.as_booklet import AdventureBooklet
from assistant.story.booklet.booklet import Booklet
from assistant.story.core.run import TURNS, Cursor, Run
from assistant.story.sayings import phrases_of
from assistant.telling.events import Event, Told, event

# As many titles as a listener can keep in mind.
_TITLES_AT_A_TIME = 7
# Beyond these, a title must be said as it stands.
_MOST_TITLES_SEARCHED = 200


class Reader:
    name = "reader"
    listening: Listening = "open"
    state_type = Bookmark

    def __init__(self, booklet: Booklet) -> None:
        self.book: Book = (
            AdventureBook.of(booklet) if isinstance(booklet, AdventureBooklet) else BookletBook.of(booklet)
        )
        self._count = len(booklet.sections)
        self._addresses = Addresses(self.book)

    def new_state(self) -> Bookmark:
        run = Run(self.book.story(False), Cursor())
        run.begin()
        return bookmark_at(self.book, run)

    def vocabulary(self, state: Bookmark) -> Vocabulary:
        """A part that the page leads to is named as that choice, so that one line has one meaning."""
        page, addresses = self._at(state).page, self._addresses
        titles, labels, ways = addresses.titles[state.reads_secrets], addresses.labels, ways_from(page)
        leading = {way.target: way.label for way in reversed(ways)}
        named = titles | addresses.labelled_parts
        # Beside a roll, a bare number may be the die.
        numbers = labels if page.challenge else ()
        offered = {
            said: leading[name] for said, name in named.items() if name in leading and said not in numbers
        }
        lists: dict[str, Mapping[str, Value]] = {
            "section": {said: addresses.slot(name) for said, name in titles.items() if said not in offered},
            "label": labels,
            "way": offered,
            "choice": {phrase: way.label for way in ways for phrase in (way.label, *phrases_of(way))},
        }
        return Vocabulary(lists, frozenset({"story", "choice"} if ways else {"story"}))

    def retold(self, state: Bookmark, said: tuple[str, ...]) -> tuple[Bookmark, tuple[str, ...]]:
        """Whoever undoes, or opens the booklet next, may be a child. So no secret comes back."""
        state = found_again(self.book, state, said).model_copy(
            update={"reads_secrets": False, "was_asked": False}
        )
        return state, self._at(state).sentences if said else ()

    def apply(self, state: Bookmark, command: Command, dice: Random) -> Step[Bookmark]:
        reading = self._at(state)
        cursor, told = reading.run.cursor, list[Told]()
        if not cursor.first_turn and reading.run.story.varies:
            cursor.first_turn = dice.randrange(1, TURNS)
        match command.intent:
            case "next" if command.text("by_itself") and reading.before_going_on():
                # The page has just named the ways, and "om igjen" must still tell the page.
                raise Refusal
            case "next" if (question := reading.before_going_on()) and not state.was_asked:
                return Step(state.model_copy(update={"was_asked": True}), question, command, asked=True)
            case "next":
                told += reading.go_on()
            case "previous":
                reading.go_back()
            case "choose":
                reading.choose(command.text("choice"))
            case "goto" if command.text("afresh"):
                cursor.first_turn += bool(cursor.first_turn)
                reading.run.begin()
            case "goto":
                reading.go_to(self._addresses.asked_for(command))
                command = Command("goto", {"section": reading.number})
            case "secrets":
                reading = self._at(state.model_copy(update={"reads_secrets": command.text("switch") == "on"}))
                told.append(event("reading_secrets" if reading.reads_secrets else "hiding_secrets"))
            case "where":
                return Step(state, [reading.place("reading_at")], command)
            case "choices":
                return Step(state, [reading.ways() or self._coming(reading)], command)
            case _:
                raise Refusal(event("only_reading"))
        return Step(
            bookmark_at(self.book, reading.run, reading.reads_secrets), [*told, reading.telling()], command
        )

    def question(self, state: Bookmark) -> Question:
        """People talk while they are read to, so a loose word picks a way only once we have asked."""
        reading = self._at(state)
        if prompt := reading.ways():
            page = reading.page
            options = (
                Option(
                    Command("choose", {"choice": way.label}),
                    (way.label, *phrases_of(way)),
                    is_quotable=way in page.choices,
                )
                for way in ways_from(page)
                if state.was_asked or way in page.choices
            )
            return Question(
                "choice" if state.was_asked else "",
                (prompt,),
                tuple(options),
                help=(prompt, event("help_at_a_branch")),
                audience=Audience.FAMILY,
                cue="" if state.was_asked else "choosing",
                beside_cue="" if state.was_asked else "beside_choosing",
            )
        titles = [*self._addresses.titles[state.reads_secrets].items()][:_MOST_TITLES_SEARCHED]
        return Question(
            prompt=(reading.place("reading_at"),),
            options=tuple(
                Option(Command("goto", {"section": self._addresses.slot(name)}), (title,))
                for title, name in titles
            ),
            audience=Audience.FAMILY,
            cue="finding",
        )

    def possible(self, state: Bookmark) -> Sequence[Command]:
        reading = self._at(state)
        return [
            Command("goto", {"section": 1, "afresh": "yes"}) if reading.page.is_ending else Command("next"),
            *([Command("previous")] if reading.can_go_back else []),
            Command("repeat"),
            Command("where"),
        ]

    def greeting(self, state: Bookmark) -> Sequence[Told]:
        reading = self._at(state)
        if reading.can_go_back:
            return [reading.place("bookmark_at")]
        secrets = [event("secrets_left_out")] if self.book.has_secrets else []
        return [event("booklet_opened", count=self._count), *secrets, reading.telling()]

    def undone(self, left: Bookmark, restored: Bookmark) -> Sequence[Told]:
        return []

    def summary(self, state: Bookmark) -> dict[str, Any]:
        reading = self._at(state)
        return {
            "section": reading.number,
            "sections": self._count,
            "title": reading.heading,
            "adventure": self.book.booklet.title,
            "bag": reading.page.bag,
        }

    def scoreboard(self, state: Bookmark) -> Sequence[str]:
        reading = self._at(state)
        return [f"Del {reading.number} av {self._count}: {reading.heading}"]

    def view(self, state: Bookmark, viewer: Viewer) -> dict[str, Any]:
        public = self._at(state.model_copy(update={"reads_secrets": False}))
        return view_of(self._at(state), public, is_leader=viewer == LEADER)

    def players(self, state: Bookmark) -> Sequence[str]:
        return []

    def may_tap(self, state: Bookmark, viewer: Viewer, command: Command) -> bool:
        return viewer == LEADER or command.intent != "secrets"

    def _at(self, state: Bookmark) -> Reading:
        cursor = found_again(self.book, state).cursor
        # A run changes its trail in place.
        own = cursor.model_copy(update={"trail": [each.model_copy() for each in cursor.trail]})
        return Reading(self.book, Run(self.book.story(state.reads_secrets), own), state.reads_secrets)

    def _coming(self, reading: Reading) -> Event:
        coming = (self.book.parts[name].heard(reading.reads_secrets) for name in reading.further)
        titles = tuple(f"«{each.title}»" for each in coming if each)[:_TITLES_AT_A_TIME]
        return event("coming_sections" if titles else "at_last_section", titles=titles)
