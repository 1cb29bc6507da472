"""Takes a step in the game, takes it again another way, or takes it back."""

from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random
from typing import Generic

from assistant.dialogue.mending import INSTEAD
from assistant.dialogue.question import Question
from assistant.dialogue.stack import Hold
from assistant.games.plug import Game, Refusal, Retelling, StateT, Step
from assistant.language.command import Command
from assistant.language.several import one_by_one
from assistant.table.checkpoint import Checkpoint
from assistant.table.interpreters import Interpreters
from assistant.table.journal import Journal, moment_before
from assistant.table.permissions import Permissions
from assistant.table.reply import Outcome
from assistant.table.result import CommandResult
from assistant.table.session import Session
from assistant.telling.events import Passage, event


@dataclass(frozen=True)
class Steps(Generic[StateT]):
    _game: Game[StateT]
    _journal: Journal[StateT]
    _seed: int
    _interpreters: Interpreters[StateT]
    _permissions: Permissions[StateT]

    def play(self, session: Session[StateT], command: Command) -> CommandResult[StateT]:
        moment = session.moment
        step = self._step_for_each(moment.state, command, Random(f"{self._seed}/{moment.serial}"))
        is_change = step.state != moment.state
        is_narration = is_change or any(isinstance(part, Passage) for part in step.told)
        if is_change:
            session = self._after(session, step, command)
        elif is_narration:
            session = session.with_stack(session.stack.talking_again())
        if step.ends_evening:
            session = session.with_stack(session.stack.holding(Hold.DOZING))
        outcome = Outcome.ASKED if step.asked else Outcome.DONE
        return CommandResult(
            session, step.command, step.told, outcome, step.private, is_narration, is_repeatable=True
        )

    def _step_for_each(self, state: StateT, command: Command, dice: Random) -> Step[StateT]:
        """What is said in one breath is one step. It stops where the game has to ask something."""
        first, *others = one_by_one(command)
        try:
            step = self._permissions.apply(state, first, dice)
        except Retelling:
            if not others:
                raise
            return self._step_for_each(state, replace(others[0], then=tuple(others[1:])), dice)
        for other in others:
            if step.asked:
                return replace(step, told=[event("one_at_a_time"), *step.told])
            # Where play stands is said once, at the end.
            passed = (self._game.question(step.state) or Question()).prompt
            with suppress(Retelling):
                following = self._permissions.apply(step.state, other, dice)
                told = [part for part in step.told if part not in (*passed, *following.told)]
                step = replace(following, told=[*told, *following.told], command=step.command)
        return step

    def mend(self, session: Session[StateT], command: Command) -> CommandResult[StateT]:
        """Takes the last step again with another answer, and with the same luck for the enemies."""
        left = session.moment
        earlier = self._back_from(left)
        dice = Random(f"{self._seed}/{left.serial - 1}")
        step = self._step_for_each(earlier.state, command.with_slots(**{INSTEAD: None}), dice)
        rewound = replace(session, moment=earlier.model_copy(update={"serial": left.serial}))
        told = [event("mended"), *self._game.undone(left.state, earlier.state), *step.told]
        outcome = Outcome.ASKED if step.asked else Outcome.DONE
        session = self._after(rewound, step, command)
        return CommandResult(session, step.command, told, outcome, step.private, is_narration=True)

    def _after(self, session: Session[StateT], step: Step[StateT], said: Command) -> Session[StateT]:
        session = self.advanced(session, step.state, step.command)
        ruling = replace(step.command, then=said.then) if step.is_ruling else None
        return session.with_stack(replace(session.stack, ruling=ruling))

    def advanced(self, session: Session[StateT], state: StateT, command: Command) -> Session[StateT]:
        depth, serial = session.moment.depth + 1, session.moment.serial + 1
        moment = Checkpoint(depth=depth, serial=serial, command=command.to_json(), state=state)
        return replace(session, moment=moment, stack=session.stack.going_on())

    def undo(self, session: Session[StateT], command: Command) -> CommandResult[StateT]:
        left = session.moment
        earlier = self._back_from(left)
        restored = earlier.model_copy(
            update={"serial": left.serial, "narration": earlier.narration.finished()}
        )
        session = replace(session, moment=restored, stack=session.stack.going_on())
        told = [
            event("undone"),
            *self._game.undone(left.state, earlier.state),
            *self._interpreters.question(session).prompt,
        ]
        return CommandResult(session, command, told, is_repeatable=True)

    def _back_from(self, left: Checkpoint[StateT]) -> Checkpoint[StateT]:
        earlier = moment_before(left, self._journal)
        if earlier is None:
            raise Refusal(event("nothing_to_undo"))
        self._permissions.check_undo(left, earlier)
        return earlier
