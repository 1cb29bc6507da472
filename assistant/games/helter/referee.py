"""Carries out one command, and then whatever the rules make follow from it."""

from random import Random

from assistant.games.helter import (
    answers,
    combat,
    corrections,
    encounters,
    gifts,
    journey,
    party,
    praise,
    questions,
    reports,
    spells,
    story_moves,
    turns,
)
from assistant.games.helter.dice import throw
from assistant.games.helter.effects import strike
from assistant.games.helter.play import Asking, Play
from assistant.games.helter.scene import ROLL_FOR_ENEMIES, Scene
from assistant.games.helter.state import State
from assistant.games.plug import Step
from assistant.language.command import Command

# These take the place of an open question.
ACTIONS = {
    **answers.HANDLERS,
    **combat.HANDLERS,
    **encounters.HANDLERS,
    **gifts.HANDLERS,
    **spells.HANDLERS,
    **story_moves.HANDLERS,
    **turns.HANDLERS,
}
# These leave it open.
ASIDES = {
    **corrections.ASIDES,
    **encounters.ASIDES,
    **gifts.ASIDES,
    **party.ASIDES,
    **praise.ASIDES,
    **reports.ASIDES,
    **story_moves.ASIDES,
    **turns.ASIDES,
}

_HALF_DONE = ("attack", "arrow", "heal", "magic", "which_arrow")


def carry_out(before: Scene, command: Command, dice: Random) -> Step[State]:
    state = State.model_validate(before.state.model_dump())
    play = Play(state, before.content, before.default_rules, command, dice, questions.awaited(before))
    try:
        _dispatch(play)
    except Asking as asking:
        _tell_what_is_dropped(play)
        turns.mend_turn(state)
        is_standing = asking.question == questions.standing_question(play)
        state.question = None if is_standing else asking.question
        if not asking.is_worded:
            _tell_prompt(play)
        return Step(state, play.told, play.plain_command, asked=True)
    _tell_what_is_dropped(play)
    if play.command.intent not in reports.ASIDES:
        _follow_up(play)
    if play.prompts or _where_play_stands(play) != _where_play_stands(before):
        _tell_prompt(play)
    return Step(state, play.told, play.plain_command)


def _where_play_stands(scene: Scene) -> tuple[object, ...]:
    """It is said again whenever this changes."""
    question = questions.awaited(scene)
    needed = questions.needed_for(scene, question) if question else None
    return question, needed, scene.state.turn, scene.state.fight is None


def _dispatch(play: Play) -> None:
    question = play.state.question
    # An answer uses its question up, or the same name said again would be a second answer.
    if question and play.command.intent in ("target", "no"):
        play.state.question = None
    answers.join_to_question(play)
    intent = play.command.intent
    # A "ja" that comes after something else has happened must not find an old question to agree to.
    if question and intent not in reports.ASIDES and (intent in ACTIONS or question.kind == "confirm"):
        play.state.question = None
    handler = ACTIONS.get(intent) or ASIDES.get(intent) or play.refuse("not_now")
    handler(play)


def _tell_what_is_dropped(play: Play) -> None:
    """A hero whose die or target was awaited must hear that somebody else has gone ahead."""
    earlier = play.awaited
    if earlier is None or earlier.intent not in _HALF_DONE or play.command.intent not in _HALF_DONE:
        return
    hero = play.state.hero(earlier.command.text("actor"))
    if hero and play.state.figure(play.command.text("actor")) not in (None, hero):
        play.told.insert(0, play.event("action_dropped", who=hero))


def _follow_up(play: Play) -> None:
    state = play.state
    turns.mend_turn(state)
    if state.question and questions.is_out_of_date(play, state.question):
        state.question = None
    if play.follows(ROLL_FOR_ENEMIES):
        _roll_for_enemy(play)
    if state.heroes and state.standing_enemies and not state.standing_heroes:
        play.tell("all_fall")
        journey.end_encounter(play, succeeded=False)
    turns.mend_turn(state)
    for hero in state.heroes:
        hero.gift_due = hero.gift_due and bool(gifts.gift_names(play, hero))


def _roll_for_enemy(play: Play) -> None:
    question = questions.awaited(play)
    if question is None or question.kind != "roll":
        return
    enemy, victim = questions.figures_in(play, question)
    if enemy in play.state.enemies and enemy and victim:
        play.state.question = None
        play.tell("enemy_answers")
        strike(play, enemy, victim, throw(play.dice))


def _tell_prompt(play: Play) -> None:
    state = play.state
    play.told += questions.prompt(play)
    if (
        state.counter
        and not state.has_offered_to_roll
        and play.command.intent in ACTIONS
        and not state.question
    ):
        state.has_offered_to_roll = True
        play.tell("offer_to_roll")
