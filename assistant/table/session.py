"""All that can change at the table, as one value, so that a command can be tried without being kept."""

from dataclasses import dataclass, field, replace
from typing import Generic

from assistant.dialogue.stack import Stack
from assistant.games.plug import StateT
from assistant.table.checkpoint import Checkpoint, Narration
from assistant.table.settings import Settings


@dataclass(frozen=True)
class Session(Generic[StateT]):
    moment: Checkpoint[StateT]
    settings: Settings
    # What "om igjen" says.
    last_said: tuple[str, ...] = ()
    # It is not saved: a "mente du ...?" or a wait would be out of date by the next start.
    stack: Stack = field(default_factory=Stack)

    @property
    def question_key(self) -> tuple[object, ...]:
        """Where play stands. The same tap may mean something else once this has changed."""
        return self.moment.depth, self.moment.serial, self.stack.own, self.stack.hold

    def with_stack(self, stack: Stack) -> "Session[StateT]":
        return replace(self, stack=stack)

    def with_narration(self, narration: Narration) -> "Session[StateT]":
        if narration == self.moment.narration:
            return self
        return replace(self, moment=self.moment.model_copy(update={"narration": narration}))
