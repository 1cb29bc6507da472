"""What a game must bring to be played at the table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import Any, Generic, Literal, Protocol, TypeVar, runtime_checkable

from pydantic import BaseModel

from assistant.dialogue.question import Question
from assistant.language.command import Command
from assistant.language.vocabulary import Vocabulary
from assistant.telling.events import Told

StateT = TypeVar("StateT", bound=BaseModel)
Listening = Literal["open", "wake", "button"]


class Role(StrEnum):
    TABLE = "table"
    LEADER = "leader"
    PLAYER = "player"


@dataclass(frozen=True)
class Viewer:
    """Whose device a view is for. The table's never gets a secret or a leader's note."""

    role: Role
    # The player's name, for that role alone.
    player: str | None = None


TABLE = Viewer(Role.TABLE)
LEADER = Viewer(Role.LEADER)


@dataclass(frozen=True)
class Step(Generic[StateT]):
    """A command carried out. It can be undone if the state differs from the one before."""

    state: StateT
    told: Sequence[Told]
    # The command as it was carried out: defaults filled in, and an answer joined to its question.
    command: Command
    # True when the command lacks a piece, and this step only asks for it.
    asked: bool = False
    # Shown on the terminal for one person, then wiped. Never spoken, logged or put in JSON.
    private: Sequence[Told] = ()
    # The table then says no more until it is spoken to.
    ends_evening: bool = False
    # The leader's word changed the game, and a "nei" takes that back.
    is_ruling: bool = False


class Refusal(Exception):
    """Understood, but the rules forbid it. Nothing changes."""

    def __init__(self, *told: Told, command: Command | None = None, private: Sequence[Told] = ()) -> None:
        """`private` is a reason that would give a secret away. Only whoever typed or tapped gets it."""
        super().__init__(*told)
        self.told = told
        self.command = command
        self.private = private


class Retelling(Refusal):
    """The line only tells of what has just been done. It gets no reply, unless it had the wake word."""


class Doubt(Refusal):
    """The line may be only a part of the story. It is read back, and a yes carries it out without `TOLD`."""


@runtime_checkable
class NeedsFiles(Protocol):
    """A game whose saved state can name files that must be read before play goes on."""

    def resumed(self, state: Any) -> "Game[Any]": ...


@runtime_checkable
class HasSecrets(Protocol):
    def looks_secret(self, text: str) -> bool:
        """For a line that the grammar did not take as a secret. It is then never echoed."""


@runtime_checkable
class CanBePlayedAlone(Protocol):
    def has_one_player(self, state: Any) -> bool:
        """Its lines, and the table's, then take the first form of `{du/dere}`."""


@runtime_checkable
class Renames(Protocol):
    def renamed(self, before: Any, after: Any) -> Mapping[str, str]:
        """The new name of each player who has got one, by the old. Their devices follow them."""


class Game(Protocol[StateT]):
    """Pure: no method does I/O, words a reply, changes the state it is given, or has its own dice.

    The game's grammar is every file in `grammars/<name>/`, and its lines every file in
    `content/<name>/lines/`. The table itself handles the intents in `grammars/table/`.
    """

    name: str
    listening: Listening
    state_type: type[StateT]

    def new_state(self) -> StateT: ...

    def vocabulary(self, state: StateT) -> Vocabulary: ...

    def apply(self, state: StateT, command: Command, dice: Random) -> Step[StateT]:
        """Raises Refusal. A tap can carry any intent and any slots, so trust neither."""

    def question(self, state: StateT) -> Question | None:
        """What is awaited, or else where play stands. None where there is nothing to say of either."""

    def possible(self, state: StateT) -> Sequence[Command]:
        """A few commands that would work now, best first. Help names them if the question has no help."""

    def greeting(self, state: StateT) -> Sequence[Told]:
        """The opening of a new game, or a one-sentence recap of a saved one."""

    def undone(self, left: StateT, restored: StateT) -> Sequence[Told]:
        """What to rub out or cross out again, now that `left` has been taken back."""

    def summary(self, state: StateT) -> dict[str, Any]:
        """The `state` of the JSON output."""

    def scoreboard(self, state: StateT) -> Sequence[str]:
        """Short lines for the terminal."""

    def view(self, state: StateT, viewer: Viewer) -> dict[str, Any]:
        """All that the page needs to draw this game, and nothing that this viewer may not see."""

    def players(self, state: StateT) -> Sequence[str]:
        """The names of those who are seated. A device can be given to one of them."""

    def may_tap(self, state: StateT, viewer: Viewer, command: Command) -> bool:
        """False for a command that is not this viewer's to give.

        It is asked about each command that a tap leads to, with the state that this is applied to: as it
        is given, and as its `Step` or `Refusal` gives it back. Undo asks about the `Step.command` that it
        takes back. So that command must say whom it concerns.
        """
