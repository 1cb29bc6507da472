"""A command about several figures, carried out for each in turn as one step."""

from dataclasses import replace
from random import Random

from assistant.games.plug import Game, StateT, Step
from assistant.language.command import Command
from assistant.language.own_words.several import ALSO, ALSO_AS
from assistant.telling.events import event


def step_for_each(game: Game[StateT], state: StateT, command: Command, dice: Random) -> Step[StateT]:
    """It stops where the game has to ask something."""
    slot, first = command.text(ALSO_AS), command.with_slots(**{ALSO: None, ALSO_AS: None})
    step = game.apply(state, first, dice)
    for other in command.values(ALSO) if slot else ():
        if step.asked:
            return replace(step, told=[event("one_at_a_time"), *step.told])
        # Where play stands is said once, at the end.
        passed = [*game.prompt(step.state)]
        following = game.apply(step.state, first.with_slots(**{str(slot): other}), dice)
        told = [part for part in step.told if part not in (*passed, *following.told)]
        step = replace(following, told=[*told, *following.told], command=step.command)
    return step
