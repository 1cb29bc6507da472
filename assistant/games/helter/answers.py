"""Answers to the game's questions: a die, a figure, a yes or a no."""

from typing import NoReturn

from assistant.games.helter import diary, ideas, journey
from assistant.games.helter.dice import FACES, needed_to_hit, throw
from assistant.games.helter.effects import strike
from assistant.games.helter.naming import ME, SELF
from assistant.games.helter.play import Asking, Handler, Play
from assistant.games.helter.questions import figures_in, needed_for, standing_question
from assistant.games.helter.references import acting_hero, meant_by
from assistant.games.helter.state import Enemy, Figure, Hero, Pending
from assistant.games.helter.turns import end_action
from assistant.language.command import Command, Slot

# Where "da lar vi det være" would sound like giving up the fight or the riddle.
_AFTER_A_NO = {
    "confirm_leave_fight": "staying_in_fight",
    "confirm_give_up": "guessing_on",
    "confirm_tell_answer": "guessing_on",
    "confirm_same_die": "same_die",
    "confirm_skip_roll": "same_die",
}


def join_to_question(play: Play) -> None:
    """Turns "ja" or "goblinen" into the command that was waiting for it."""
    question = play.awaited
    if play.command.intent == "yes" and question and question.line == "suggest_roll":
        play.command = Command("roll_for_me")
    elif play.command.intent == "yes":
        if question is None or question.kind != "confirm":
            play.refuse("nothing_asked")
        play.command = question.command
        play.confirmed = True
    elif play.command.intent == "no" and question and question.if_no:
        play.command = question.command.with_slots(**question.if_no)
    elif play.command.intent == "gift" and question and question.kind == "gift":
        play.fill(actor=play.command.text("actor") or question.command.text("actor"))
    elif play.command.intent == "roll" and question:
        _join_die(play, question)
    elif play.command.intent == "target":
        _join_target(play, question or play.refuse("nothing_asked"))


def _join_die(play: Play, question: Pending) -> None:
    if question.kind == "target":
        _keep_for_later(play, question, roll=play.command.number("roll"))
    if question.kind == "weapon":
        # Only an ordinary arrow needs a die.
        play.command = Command("attack", question.slots).with_slots(roll=play.command.number("roll"))


def _join_target(play: Play, question: Pending) -> None:
    answer = play.command.text("target")
    if question.kind in ("spell", "weapon"):
        _keep_for_later(play, question, target=answer)
    if question.kind != "target":
        play.refuse("nothing_asked")
    if answer is None:
        play.command = question.command
        play.tell("cannot_see")
        raise Asking(question)
    if answer == ME and play.state.hero(question.command.text("actor")):
        answer = SELF
    play.command = question.command.with_slots(**{question.slot: answer})


def _keep_for_later(play: Play, question: Pending, **slots: Slot | None) -> NoReturn:
    """A piece of the command that comes before the one asked for."""
    play.command = question.command.with_slots(**slots)
    play.tell("noted")
    raise Asking(question.model_copy(update={"slots": dict(play.command.slots)}))


def roll(play: Play) -> None:
    question = _die_question(play)
    face = play.command.number("roll")
    if face is None or face not in FACES:
        play.tell("ask_face" if face is None else "ask_face_again")
        raise Asking(question, is_worded=True)
    settle_die(play, question, face)


def roll_for_me(play: Play) -> None:
    question = _die_question(play)
    face = throw(play.dice)
    play.fill(roll=face)
    play.tell("assistant_rolls")
    settle_die(play, question, face)


def simple_roll(play: Play) -> None:
    """The leader lets the die decide. With `everyone`, the heroes roll in turn, or those `waiting`."""
    over, needed = play.command.number("over"), play.command.number("needed")
    play.fill(needed=needed if over is None else over + 1, over=None, target=None)
    if (play.command.number("needed") or 0) > FACES[-1]:
        play.refuse("no_such_face")
    if (
        play.is_told
        and play.awaited
        and play.awaited.kind == "roll"
        and _is_the_same_roll(play, play.awaited)
    ):
        play.retell("already_counted")
    is_for_all = play.command.text("everyone") and not play.command.values("waiting")
    if is_for_all and (heroes := play.state.standing_heroes):
        play.fill(actor=heroes[0].id, waiting=tuple(hero.id for hero in heroes[1:]) or None)
    if play.state.heroes and (play.state.turn or play.command.text("actor") or not play.state.heroes[1:]):
        acting_hero(play)
    else:
        play.fill(actor=None)
    play.ask("roll")


def _is_the_same_roll(play: Play, awaited: Pending) -> bool:
    """An adult passes our call on: "trill nå, Nora, du må få tre"."""
    actor, needed = play.command.text("actor"), play.command.number("needed")
    is_the_same_hero = actor in (None, awaited.command.text("actor"))
    return is_the_same_hero and (needed in (None, needed_for(play, awaited)) or awaited.intent == "attack")


def _die_question(play: Play) -> Pending:
    if play.confirmed:
        play.awaited = standing_question(play)
    if play.awaited is None or play.awaited.kind != "roll":
        play.refuse("no_die_awaited")
    actor, _ = figures_in(play, play.awaited)
    roller = play.command.text("roller")
    # Anyone may throw for an enemy, but a hero's die is the player's own.
    if isinstance(actor, Hero) and roller not in (None, ME) and actor not in meant_by(play, roller):
        play.refuse("someone_elses_roll", who=actor)
    if isinstance(actor, Enemy) and play.command.number("roll") is not None:
        _check_for_the_heros_die(play, actor)
    play.fill(roller=None, again=None)
    return play.awaited


def _check_for_the_heros_die(play: Play, enemy: Enemy) -> None:
    """Someone cheers "Ola fikk seks!" while the enemy's answer to that six is awaited."""
    fight, counter, face = play.state.fight, play.state.counter, play.command.number("roll")
    if fight is None or counter is None or face is None or face != counter.hero_roll:
        return
    roller, victim = play.command.text("roller"), play.state.hero(counter.victim)
    if roller == counter.victim != fight.enemy_roller:
        play.refuse("die_already_counted", who=enemy)
    if (roller == ME or play.command.text("again")) and victim and face >= needed_to_hit(enemy, victim):
        play.fill(who=enemy.id)
        play.confirm("confirm_same_die")
        play.fill(who=None)


def settle_die(play: Play, question: Pending, face: int) -> None:
    actor, target = figures_in(play, question)
    if actor and target:
        strike(play, actor, target, face)
        return
    succeeded = face >= needed_for(play, question)
    _tell_attempt(play, actor, face, succeeded)
    if question.intent == "story_roll":
        journey.pass_challenge(play, succeeded)
    elif question.intent == "idea":
        ideas.settle(play, question.command, succeeded)
    elif question.command.text("everyone"):
        # It costs nobody a turn.
        _pass_the_die(play, question.command)
    elif actor:
        end_action(play, actor)


def _pass_the_die(play: Play, call: Command) -> None:
    if waiting := [each for each in call.values("waiting") if play.state.hero(str(each))]:
        slots = call.with_slots(actor=waiting[0], waiting=tuple(waiting[1:]) or None).slots
        play.state.question = Pending(kind="roll", intent=call.intent, slots=dict(slots))


def _tell_attempt(play: Play, actor: Figure | None, face: int, succeeded: bool) -> None:
    if isinstance(actor, Hero):
        actor.deeds["dared"], actor.is_lucky = "", False
        play.roller = actor.id
        if not play.state.fight:
            diary.note(play, "managed" if succeeded else "stumbled", [play.name(actor)])
    result = play.event("attempt_succeeds" if succeeded else "attempt_fails")
    if actor:
        play.tell("hero_attempts", who=actor, roll=face, result=result)
    else:
        play.tell("anyone_attempts", roll=face, result=result)


def decline(play: Play) -> None:
    if play.awaited is None:
        play.refuse("nothing_asked")
    if play.awaited.line == "ask_complete" and play.state.fight:
        play.state.fight.ending_declined = True
        play.tell("complete_later")
    else:
        play.tell(_AFTER_A_NO.get(play.awaited.line, "never_mind"))
        play.prompts = True


HANDLERS: dict[str, Handler] = {
    "roll": roll,
    "roll_for_me": roll_for_me,
    "simple_roll": simple_roll,
    "no": decline,
    "cancel": decline,
}
