"""Whose turn it is: the heroes in seating order, each answered by one enemy."""

from collections.abc import Sequence
from typing import TypeVar

from assistant.games.helter.play import Handler, Play
from assistant.games.helter.references import acting_hero, figure_in, hero_in, named, require_standing
from assistant.games.helter.scene import ONCE_A_ROUND, ROLL_FOR_ALL, ROLL_FOR_ENEMIES
from assistant.games.helter.state import Counterattack, Enemy, Figure, Hero, State

FigureT = TypeVar("FigureT", bound=Figure)


def next_standing(figures: Sequence[FigureT], after: str | None) -> FigureT | None:
    """Round the table from `after`, which itself comes last."""
    ids = [figure.id for figure in figures]
    start = ids.index(after) + 1 if after in ids else 0
    standing = [figure for figure in [*figures[start:], *figures[:start]] if figure.standing]
    present = [figure for figure in standing if not (isinstance(figure, Hero) and figure.has_stepped_out)]
    return next(iter(present or standing), None)


def pass_turn(state: State) -> None:
    hero = next_standing(state.heroes, state.turn)
    state.turn = hero.id if hero else None


def begin_action(play: Play, actor: Figure) -> None:
    if isinstance(actor, Hero):
        actor.has_stepped_out = False
    if isinstance(actor, Hero) and play.state.fighting and play.state.turn != actor.id:
        play.tell("out_of_turn", actor=actor, due=play.state.hero(play.state.turn) or actor)


def end_action(play: Play, actor: Figure, target: Figure | None = None) -> None:
    fight = play.state.fight
    if fight is None:
        return
    play.prompts = True
    if isinstance(actor, Enemy):
        fight.last_enemy = actor.id
        fight.counter = None
        return
    fight.last_hero = actor.id
    if play.state.turn == actor.id:
        _end_turn(play, actor, target, answered=not play.follows(ONCE_A_ROUND))
    elif not play.follows(ONCE_A_ROUND):
        out_of_turn = fight.counter is None or fight.counter.out_of_turn
        fight.counter = _counter(play, actor, target, out_of_turn)


def _end_turn(play: Play, hero: Hero, target: Figure | None, answered: bool) -> None:
    """Under the gentler house rule, the round's last turn is the one that is answered."""
    state = play.state
    closes_round = play.follows(ONCE_A_ROUND) and hero is next_standing(state.heroes[::-1], None)
    pass_turn(state)
    if state.fight:
        state.fight.counter = _counter(play, hero, target) if answered or closes_round else None


def _counter(
    play: Play, hero: Hero, target: Figure | None, out_of_turn: bool = False
) -> Counterattack | None:
    state = play.state
    enemy: Enemy | None
    if isinstance(target, Enemy):
        enemy = target if target.standing else next_standing(state.enemies, target.id)
    else:
        enemy = next_standing(state.enemies, state.fight.last_enemy if state.fight else None)
    return Counterattack(enemy=enemy.id, victim=hero.id, out_of_turn=out_of_turn) if enemy else None


def mend_turn(state: State) -> None:
    """Moves the turn and the counter off anyone who has fallen, left or given up."""
    hero = state.hero(state.turn)
    if hero is None or not hero.standing:
        if state.fight:
            pass_turn(state)
        else:
            state.turn = None
    if state.fight and (counter := state.counter):
        figures = (state.enemy(counter.enemy), state.hero(counter.victim))
        if not all(figure and figure.standing for figure in figures):
            state.fight.counter = None


def set_turn(play: Play) -> None:
    state = play.state
    figure = figure_in(play, "who", state.standing_figures)
    require_standing(play, figure)
    play.prompts = True
    if isinstance(figure, Hero):
        state.turn, figure.has_stepped_out = figure.id, False
        if state.fight:
            state.fight.counter = None
        if not state.fighting:
            play.tell("turn_is", who=figure)
            play.prompts = False
    elif state.fight and state.turn:
        victim = state.hero(state.fight.last_hero)
        victim_id = victim.id if victim and victim.standing else state.turn
        state.fight.counter = Counterattack(enemy=figure.id, victim=victim_id)
    else:
        play.refuse("no_heroes")


def skip(play: Play) -> None:
    state = play.state
    if not state.fight or not state.fighting:
        play.refuse("no_fight")
    due = state.counter.enemy if state.counter else state.turn
    figure = named(play, "who", likely=due) or state.figure(due) or play.refuse("no_heroes")
    play.fill(who=figure.id)
    if figure.id not in (due, state.turn):
        play.refuse("not_their_turn", who=figure)
    play.tell("skipped", who=figure)
    play.prompts = True
    if isinstance(figure, Hero):
        _end_turn(play, figure, None, answered=False)
    else:
        state.fight.counter = None


def use_turn(play: Play) -> None:
    """A free idea that the leader says yes to."""
    hero = acting_hero(play)
    play.tell("free_idea", actor=hero)
    hero.deeds["idea"] = ""
    end_action(play, hero)


def give_enemy_die(play: Play) -> None:
    if play.state.fight is None:
        play.refuse("no_fight")
    hero = hero_in(play, "who")
    play.state.fight.enemy_roller = hero.id
    play.state.house_rules[ROLL_FOR_ENEMIES] = False
    play.tell("enemy_roller", who=hero)


def set_house_rule(play: Play) -> None:
    rule = play.option("rule", (ROLL_FOR_ENEMIES, ROLL_FOR_ALL, ONCE_A_ROUND))
    switch = play.option("switch", ("on", "off"))
    play.state.house_rules[rule] = switch == "on"
    play.tell(f"{rule}_{switch}")


HANDLERS: dict[str, Handler] = {"set_turn": set_turn, "use_turn": use_turn}
ASIDES: dict[str, Handler] = {"give_enemy_die": give_enemy_die, "house_rule": set_house_rule}
