"""All that can change at the table, as one value, so that a command can be tried without being kept."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic

from assistant.games.plug import StateT
from assistant.language.command import Command
from assistant.table.moment import Moment
from assistant.table.reply import Outcome
from assistant.table.settings import Settings
from assistant.telling.events import Told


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


@dataclass(frozen=True)
class Turn(Generic[StateT]):
    """What one command leads to."""

    night: Night[StateT]
    command: Command | None
    told: Sequence[Told] = ()
    outcome: Outcome = Outcome.DONE
    private: Sequence[Told] = ()
    # What is told becomes the narration, which can be stopped and taken up again.
    is_narration: bool = False
    # What is told is worth saying again. "Nå snakker jeg fortere" is not.
    is_repeatable: bool = False
    # After what is told, the narration goes on from this sentence.
    narrate_from: int | None = None
    # After what is told, these sentences are said as they are.
    verbatim: tuple[str, ...] = ()
