"""The moments of a game, in the order they came. Undo adds a moment too; nothing is rewritten."""

from collections.abc import Iterator
from typing import Generic, Protocol

from assistant.games.plug import StateT
from assistant.table.checkpoint import Checkpoint


class Journal(Protocol[StateT]):
    # True when the newest part of a saved game could not be read.
    was_damaged: bool

    def append(self, moment: Checkpoint[StateT]) -> None:
        """Raises OSError if the moment could not be kept."""

    def newest_first(self) -> Iterator[Checkpoint[StateT]]: ...


class MemoryJournal(Generic[StateT]):
    """For a game that is not kept."""

    was_damaged = False

    def __init__(self) -> None:
        self._moments: list[Checkpoint[StateT]] = []

    def append(self, moment: Checkpoint[StateT]) -> None:
        # What was undone, or only told further, can never be returned to.
        while self._moments and self._moments[-1].depth >= moment.depth:
            self._moments.pop()
        self._moments.append(moment)

    def newest_first(self) -> Iterator[Checkpoint[StateT]]:
        return reversed(self._moments)


def moment_before(moment: Checkpoint[StateT], journal: Journal[StateT]) -> Checkpoint[StateT] | None:
    if not moment.depth:
        return None
    return next((earlier for earlier in journal.newest_first() if earlier.depth < moment.depth), None)
