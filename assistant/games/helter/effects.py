"""Hearts and mana changing hands, and what to cross out for it."""

from assistant.games.helter.dice import FACES, needed_to_hit
from assistant.games.helter.naming import known_as
from assistant.games.helter.play import Play
from assistant.games.helter.scene import ROLL_FOR_ENEMIES
from assistant.games.helter.state import Enemy, Figure, Hero
from assistant.games.helter.turns import end_action

_SHARE_OF_BLUNDERS = 0.5


def strike(play: Play, actor: Figure, target: Figure, roll: int) -> None:
    """A weapon attack whose die is known."""
    if roll < needed_to_hit(actor, target):
        _miss(play, actor, roll)
    elif isinstance(actor, Hero):
        play.tell(
            "hero_hits_last" if is_last_heart(target) else "hero_hits", actor=actor, target=target, roll=roll
        )
        actor.deeds["hit"] = known_as(play.state, target)
        wound(play, actor, target)
        if roll == FACES[-1] and actor.mana < actor.max_mana:
            actor.mana += 1
            play.tell("six_returns_mana", actor=actor)
    else:
        play.tell("enemy_hits", actor=actor, target=target, roll=roll)
        wound(play, actor, target)
    end_action(play, actor, target)
    if (counter := play.state.counter) and counter.victim == actor.id:
        counter.hero_roll = roll


def _miss(play: Play, actor: Figure, roll: int) -> None:
    if isinstance(actor, Hero):
        actor.deeds["dared"] = ""
        play.tell("hero_misses", actor=actor, roll=roll)
    elif actor.card.blunders and play.dice.random() < _SHARE_OF_BLUNDERS:
        play.tell("enemy_blunders", actor=actor, roll=roll, blunder=play.dice.choice(actor.card.blunders))
    else:
        play.tell("enemy_misses", actor=actor, roll=roll)


def is_last_heart(target: Figure) -> bool:
    """An enemy's last heart gets a shorter line, since the next sentence names who gives up."""
    return isinstance(target, Enemy) and target.hearts == 1


def wound(play: Play, actor: Figure, target: Figure) -> None:
    target.hearts -= 1
    if target.hearts == 0:
        if isinstance(actor, Hero):
            actor.deeds["chased"] = known_as(play.state, target)
        tell_fall(play, target)


def tell_fall(play: Play, figure: Figure) -> None:
    if isinstance(figure, Enemy):
        play.tell_as(figure, "enemy_gives_up")
    elif play.state.fighting:
        play.tell("hero_falls", who=figure)
        if not play.follows(ROLL_FOR_ENEMIES):
            play.tell("roll_meanwhile")


def require_mana(play: Play, caster: Figure) -> None:
    if caster.mana > 0:
        return
    if isinstance(caster, Enemy):
        play.refuse("enemy_has_no_magic", who=caster)
    line = "no_mana_in_fight" if play.state.fighting else "no_mana"
    play.refuse(line, who=caster, stars=play.event("star_spent" if caster.max_mana == 1 else "stars_spent"))


def spend_mana(play: Play, caster: Figure) -> None:
    caster.mana -= 1
    play.state.just_completed = False
