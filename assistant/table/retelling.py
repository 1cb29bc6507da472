"""What comes back from the journal is told as things stand now: a text may have been mended since."""

from collections.abc import Iterator
from typing import Any, Generic, Protocol, runtime_checkable

from assistant.games.plug import Game, StateT
from assistant.table.checkpoint import Checkpoint, Narration
from assistant.table.journal import Journal


@runtime_checkable
class Retells(Protocol):
    def retold(self, state: Any, said: tuple[str, ...]) -> tuple[Any, tuple[str, ...]]:
        """An earlier state and its narration, as they may be played and told now."""


def retelling(journal: Journal[StateT], game: Game[StateT]) -> Journal[StateT]:
    return _RetoldJournal(journal, game) if isinstance(game, Retells) else journal


class _RetoldJournal(Generic[StateT]):
    def __init__(self, journal: Journal[StateT], game: Retells) -> None:
        self.was_damaged = journal.was_damaged
        self._journal = journal
        self._game = game

    def append(self, moment: Checkpoint[StateT]) -> None:
        self._journal.append(moment)

    def newest_first(self) -> Iterator[Checkpoint[StateT]]:
        return map(self._retold, self._journal.newest_first())

    def _retold(self, moment: Checkpoint[StateT]) -> Checkpoint[StateT]:
        state, sentences = self._game.retold(moment.state, moment.narration.sentences)
        return moment.model_copy(update={"state": state, "narration": _as_far(moment.narration, sentences)})


def _as_far(told: Narration, sentences: tuple[str, ...]) -> Narration:
    """The voice goes on from the same sentence if it is still there, and otherwise from the first."""
    anew = Narration(sentences=sentences)
    if told.is_finished:
        return anew.finished()
    if sentences == told.sentences:
        return anew.at(told.position)
    following = told.sentences[told.position]
    return anew.at(sentences.index(following)) if following in sentences else anew
