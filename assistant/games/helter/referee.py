"""Carries out one command, and then whatever the rules make follow from it."""

from random import Random

from assistant.games.helter import (
    adjustments,
    answers,
    changes,
    combat,
    corrections,
    diary,
    encounters,
    gifts,
    ideas,
    interruptions,
    journey,
    memory,
    monsters,
    packing,
    party,
    passing,
    play_along,
    praise,
    questions,
    reports,
    riddles,
    roll_call,
    spells,
    story_moves,
    turns,
    waking,
    welcome,
)
from assistant.games.helter.asked import asked_in, prompt_after_a_move
from assistant.games.helter.dice import throw
from assistant.games.helter.play import Asking, Play
from assistant.games.helter.scene import ROLL_FOR_ALL, ROLL_FOR_ENEMIES, Scene
from assistant.games.helter.state import Enemy, State
from assistant.games.plug import Step
from assistant.language.command import Command
from assistant.telling.events import Passage

# These take the place of an open question.
ACTIONS = {
    **answers.HANDLERS,
    **combat.HANDLERS,
    **encounters.HANDLERS,
    **gifts.HANDLERS,
    **ideas.HANDLERS,
    **monsters.HANDLERS,
    **passing.HANDLERS,
    **riddles.HANDLERS,
    **waking.HANDLERS,
    **play_along.HANDLERS,
    **spells.HANDLERS,
    **welcome.HANDLERS,
    **story_moves.HANDLERS,
    **turns.HANDLERS,
}
# These change nothing.
REPORTS = {**memory.REPORTS, **reports.REPORTS, **party.REPORTS, **welcome.REPORTS}
# These leave it open.
ASIDES = {
    **adjustments.ASIDES,
    **combat.ASIDES,
    **corrections.ASIDES,
    **encounters.ASIDES,
    **gifts.ASIDES,
    **monsters.ASIDES,
    **packing.ASIDES,
    **party.ASIDES,
    **praise.ASIDES,
    **memory.ASIDES,
    **REPORTS,
    **roll_call.ASIDES,
    **welcome.ASIDES,
    **story_moves.ASIDES,
    **turns.ASIDES,
}
_ON_NUMBERS = (*corrections.ASIDES, *adjustments.ASIDES)
# The leader's word on what happens in the game.
RULINGS = (
    *_ON_NUMBERS,
    *encounters.HANDLERS,
    *monsters.HANDLERS,
    *monsters.ASIDES,
    *packing.ASIDES,
    *("recount", "flee", "complete_encounter", "simple_roll"),
)

# A story whose rolls lead round in a ring must stop somewhere.
_MOST_ROLLS_IN_A_ROW = 6
# With these the leader has moved on from a fight that is won.
_AFTER_A_FIGHT = ("find", "refill", "simple_roll")
_HALF_DONE = ("attack", "arrow", "heal", "magic", "which_arrow")


def carry_out(before: Scene, command: Command, dice: Random) -> Step[State]:
    state = State.model_validate(before.state.model_dump())
    play = Play(
        state, before.content, before.default_rules, command, dice, questions.awaited(before), state.roll_call
    )
    try:
        _dispatch(play)
    except Asking as asking:
        _tell_what_is_dropped(play)
        turns.mend_turn(state)
        if play.command.intent in ASIDES:
            interruptions.ask_aside(play, asking.question)
        else:
            interruptions.open_question(play, asking.question)
        if not _is_ours_to_roll(play):
            if not asking.is_worded:
                _tell_prompt(play)
            return Step(state, play.told, play.plain_command, asked=True, is_ruling=_is_ruling(play))
    else:
        _tell_what_is_dropped(play)
    if play.command.intent not in REPORTS:
        _follow_up(play)
        _note_the_change(before, play)
    if play.command.intent == "goodnight":
        roll_call.end_evening(state)
    ends_evening = play.command.intent == "goodnight" or (
        play.command.intent == "step_out" and all(hero.has_stepped_out for hero in state.heroes)
    )
    has_moved = _where_play_stands(play) != _where_play_stands(before)
    if (play.prompts or has_moved) and play.command.intent != "goodnight":
        _tell_prompt(play)
    asked = state.is_calling_the_roll and play.command.intent not in REPORTS
    return Step(
        state, play.told, play.plain_command, asked, ends_evening=ends_evening, is_ruling=_is_ruling(play)
    )


def _is_ruling(play: Play) -> bool:
    """A "nei" to a question is an answer, unless the question came of a line that may be misunderstood."""
    question = questions.awaited(play)
    asks_yes_or_no = question is not None and question.kind == "confirm"
    return play.command.intent in RULINGS and not play.state.leads and (play.is_told or not asks_yes_or_no)


def _note_the_change(before: Scene, play: Play) -> None:
    if play.state == before.state or play.command.intent == "help_up":
        return
    diary.write(before, play)
    changes.note(before, play, was_ruled=play.command.intent in _ON_NUMBERS)


def _where_play_stands(scene: Scene) -> tuple[object, ...]:
    """It is said again whenever this changes."""
    question = questions.awaited(scene)
    needed = questions.needed_for(scene, question) if question else None
    return question, needed, scene.state.turn, scene.state.fight is None


def _dispatch(play: Play) -> None:
    roll_call.answer_or_drop(play, is_report=play.command.intent in REPORTS)
    question = play.state.question
    if play.command.intent == "roll" and question and question.line == "confirm_idea":
        # Whoever rolls has said yes.
        play.awaited = question.model_copy(update={"kind": "roll", "line": ""})
    # An answer uses its question up, or the same name said again would be a second answer.
    if question and play.command.intent in ("target", "no"):
        play.state.question = None
    answers.join_to_question(play)
    intent = play.command.intent
    # A "ja" that comes after something else has happened must not find an old question to agree to.
    if question and intent not in REPORTS and (intent in ACTIONS or question.kind == "confirm"):
        play.state.question = None
    if intent in ACTIONS and intent not in ("no", "cancel"):
        interruptions.drop_move(play)
    if intent == "goodnight" and play.state.has_said_goodnight:
        play.tell("goodnight_again")
        return
    if intent not in REPORTS:
        praise.begin_evening(play)
        waking.finish(play)
        if question and question.kind == "loose_riddle":
            play.state.question = None
    if intent in _AFTER_A_FIGHT and not play.adventure_in_progress:
        encounters.clear_the_field(play)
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
    _settle(play)
    for _ in range(_MOST_ROLLS_IN_A_ROW):
        if not _is_ours_to_roll(play):
            break
        _roll(play)
        _settle(play)


def _settle(play: Play) -> None:
    state = play.state
    turns.mend_turn(state)
    if state.question and questions.is_out_of_date(play, state.question):
        state.question = None
    if state.heroes and state.standing_enemies and not state.standing_heroes:
        play.tell("all_fall")
        journey.end_encounter(play, succeeded=False)
    elif (state.leads or _has_declared_it_over(play)) and state.fight and not state.standing_enemies:
        play.tell("fight_won")
        journey.end_encounter(play)
    turns.mend_turn(state)
    for hero in state.heroes:
        hero.gift_due = hero.gift_due and bool(gifts.gift_names(play, hero))
    if state.light_due and state.has_one_child:
        gifts.offer_light(play)
    interruptions.resume(play)


def _has_declared_it_over(play: Play) -> bool:
    """In free play, a fight that the leader has ended needs no question."""
    return play.state.is_free and play.command.intent in ("enemy_flees", "befriend")


def _is_ours_to_roll(play: Play) -> bool:
    question = questions.awaited(play)
    if question is None or question.kind != "roll":
        return False
    is_an_enemys = isinstance(questions.figures_in(play, question)[0], Enemy)
    return play.follows(ROLL_FOR_ENEMIES if is_an_enemys else ROLL_FOR_ALL)


def _roll(play: Play) -> None:
    question = questions.awaited(play)
    assert question
    play.state.question = None
    is_an_enemys = isinstance(questions.figures_in(play, question)[0], Enemy)
    play.tell("enemy_answers" if is_an_enemys else "assistant_rolls")
    answers.settle_die(play, question, throw(play.dice))


def _has_asked_the_only_hero(play: Play) -> bool:
    """The story has just asked how to meet the enemy, and there is no doubt whose turn it is."""
    last = play.told[-1]
    is_asked = isinstance(last, Passage) and last.text.endswith("?")
    return is_asked and len(play.state.heroes) == 1 and not questions.awaited(play)


def _tell_prompt(play: Play) -> None:
    state = play.state
    is_in_the_telling = (
        any(isinstance(part, Passage) for part in play.told) and play.command.intent != "recap"
    )
    if is_in_the_telling and _has_asked_the_only_hero(play):
        return
    has_strayed = (
        play.command.intent in (*REPORTS, "no") or play.roll_call_was or (play.page and not state.fight)
    )
    is_in_full = play.prompts and has_strayed and not is_in_the_telling
    play.told += asked_in(play).prompt if is_in_full else prompt_after_a_move(play)
    if (
        state.counter
        and not (state.has_offered_to_roll or state.leads)
        and play.command.intent in ACTIONS
        and not state.question
    ):
        state.has_offered_to_roll = True
        play.tell("offer_to_roll")
