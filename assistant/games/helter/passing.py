"""A choice that is passed on: "kan Live få velge"."""

from assistant.games.helter import party, turns
from assistant.games.helter.play import Handler, Play
from assistant.games.helter.state import Hero
from assistant.games.helter.welcome import ask_class
from assistant.language.command import Command


def pass_choice(play: Play) -> None:
    state, name = play.state, play.command.text("player") or ""
    if name in state.unseated:
        ask_class(play, [name])
    hero = party.played_by(state.heroes, name) or play.refuse("nobody_like_that")
    hero.has_stepped_out, play.prompts = False, True
    if state.fighting:
        play.fill(who=hero.id)
        turns.set_turn(play)
    elif play.awaited and play.awaited.kind == "gift":
        _pass_gift(play, hero)
    elif play.adventure_in_progress and state.story:
        play.tell("passed_to", who=hero)
        state.story.trail[-1].hero, state.question = hero.id, None
    else:
        play.tell("passed_to", who=hero)
        state.question = play.awaited


def _pass_gift(play: Play, hero: Hero) -> None:
    if not hero.gift_due:
        play.refuse("already_gifted", who=hero)
    play.ask_for(Command("gift", {"actor": hero.id}), "gift")


HANDLERS: dict[str, Handler] = {"pass_choice": pass_choice}
