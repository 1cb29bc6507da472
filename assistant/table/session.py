"""All that can change at the table, as one value, so that a command can be tried without being kept."""

from dataclasses import dataclass, replace
from typing import Generic

from assistant.games.plug import StateT
from assistant.language.asked import Option
from assistant.language.command import Command
from assistant.table.checkpoint import Checkpoint, Narration
from assistant.table.settings import Settings
from assistant.telling.events import Event


@dataclass(frozen=True)
class Clarification:
    """The table's own question: "mente du ...?" about one command, or which of several options."""

    question: Event
    command: Command | None = None
    options: tuple[Option, ...] = ()


@dataclass(frozen=True)
class Session(Generic[StateT]):
    moment: Checkpoint[StateT]
    settings: Settings
    # What "om igjen" says.
    last_said: tuple[str, ...] = ()
    is_paused: bool = False
    # The voice was told to stop, and "fortsett" takes up the thread instead of moving on.
    is_stopped: bool = False
    # A pause reminder is given once; after that, talk at the table is left in peace.
    was_reminded: bool = False
    clarification: Clarification | None = None
    wants_new_game: bool = False
    # How often the open question has been asked again, and how many silences have come in a row.
    askings: int = 0
    silences: float = 0
    # Nobody answered, so we called once more, and then dozed off until someone speaks.
    has_called: bool = False
    is_dozing: bool = False

    @property
    def offered(self) -> Command | None:
        """The command that "ja" would carry out."""
        return self.clarification.command if self.clarification else None

    @property
    def is_confirming(self) -> bool:
        return self.offered is not None or self.wants_new_game

    @property
    def question_key(self) -> tuple[object, ...]:
        """Where play stands. The same tap may mean something else once this has changed."""
        step = self.moment.depth, self.moment.serial
        return (
            step,
            self.clarification,
            self.wants_new_game,
            self.is_paused,
            self.is_stopped or self.is_dozing,
        )

    def reset_idle(self) -> "Session[StateT]":
        """Somebody is there after all."""
        is_stopped = self.is_stopped or self.is_dozing
        askings = 0 if self.has_called else self.askings
        return replace(
            self, silences=0, askings=askings, has_called=False, is_dozing=False, is_stopped=is_stopped
        )

    def with_narration(self, narration: Narration) -> "Session[StateT]":
        if narration == self.moment.narration:
            return self
        return replace(self, moment=self.moment.model_copy(update={"narration": narration}))
