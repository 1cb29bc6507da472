"""All that can change at the table, as one value, so that a command can be tried without being kept."""

from dataclasses import dataclass, replace
from typing import Generic

from assistant.games.plug import StateT
from assistant.language.command import Command
from assistant.table.moment import Moment
from assistant.table.narration import Narration
from assistant.table.settings import Settings


@dataclass(frozen=True)
class Night(Generic[StateT]):
    moment: Moment[StateT]
    settings: Settings
    # What "om igjen" says.
    last_said: tuple[str, ...] = ()
    is_paused: bool = False
    # The voice was told to stop, and "fortsett" takes up the thread instead of moving on.
    is_stopped: bool = False
    # A pause reminder is given once; after that, talk at the table is left in peace.
    was_reminded: bool = False
    # The command that "ja" would carry out.
    offer: Command | None = None
    wants_new_game: bool = False

    @property
    def is_confirming(self) -> bool:
        return self.offer is not None or self.wants_new_game

    @property
    def standing(self) -> tuple[object, ...]:
        """Where play stands. The same tap may mean something else once this has changed."""
        step = self.moment.depth, self.moment.serial
        return step, self.offer, self.wants_new_game, self.is_paused, self.is_stopped

    def with_narration(self, narration: Narration) -> "Night[StateT]":
        if narration == self.moment.narration:
            return self
        return replace(self, moment=self.moment.model_copy(update={"narration": narration}))
