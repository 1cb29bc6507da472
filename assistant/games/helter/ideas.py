"""The children's own ideas. All are accepted, and the exciting ones are rolled for."""

from assistant.games.helter import journey
from assistant.games.helter.effects import wound
from assistant.games.helter.naming import known_as
from assistant.games.helter.play import Asking, Handler, Play
from assistant.games.helter.references import acting_hero, named, require_standing
from assistant.games.helter.scene import ROLL_FOR_ALL
from assistant.games.helter.state import Enemy, Hero
from assistant.games.helter.turns import begin_action, end_action
from assistant.language.command import Command
from assistant.story.challenges import Darkness, Lock

# Each kind idea that works makes up for this many of an enemy's hearts.
_HEARTS_A_KINDNESS = 2
_KIND_ROLL = 3


def idea(play: Play) -> None:
    """The enemy is kept as `toward`, so that the die is a simple roll and no attack."""
    manner = play.option("manner", ("kind", "daring", "plain"))
    hero = _whose_idea(play)
    if play.state.fighting and play.state.leads and manner == "kind":
        _make_friends(play, hero)
        return
    if play.state.fighting:
        play.fill(toward=_enemy_meant(play).id, target=None, needed=_KIND_ROLL if manner == "kind" else None)
    elif play.awaited and play.awaited.intent == "story_roll":
        _bring_luck(play, play.called_hero or hero)
        raise Asking(play.awaited)
    elif manner != "daring" and not isinstance(play.challenge, Lock | Darkness):
        play.tell("calm_idea", who=hero)
        play.prompts = True
        return
    is_welcome = play.state.fighting and (
        manner == "kind" or (play.is_told and not play.follows(ROLL_FOR_ALL))
    )
    # Where Bordvenn rolls too, nothing else would stand between a stray remark and a lost heart.
    if not is_welcome and (not play.state.leads or play.follows(ROLL_FOR_ALL)):
        play.confirm("confirm_idea")
    if not play.confirmed:
        play.tell("kind_idea" if manner == "kind" else "daring_idea")
    play.fill(target=None)
    play.ask("roll")


def _make_friends(play: Play, hero: Hero) -> None:
    """A child with no adult to ask can always end a fight kindly, just as by the story's own ways out."""
    enemy = _enemy_meant(play)
    play.tell("kind_idea")
    _befriend(play, hero, enemy)
    if others := play.state.standing_enemies:
        play.tell("friends_too", who=others)
    for other in others:
        other.friend = True


def settle(play: Play, command: Command, succeeded: bool) -> None:
    hero = play.state.hero(command.text("actor")) or play.refuse("no_heroes")
    hero.deeds["idea"] = ""
    if (enemy := play.state.enemy(command.text("toward"))) and enemy.standing:
        begin_action(play, hero)
        if succeeded:
            (_warm if command.text("manner") == "kind" else _outwit)(play, hero, enemy)
        end_action(play, hero, enemy)
        # An enemy that is being hugged or tricked forgets to answer.
        if succeeded and play.state.fight:
            play.state.fight.counter = None
    elif isinstance(play.challenge, Lock | Darkness):
        journey.pass_challenge(play, succeeded)
    else:
        if succeeded:
            _bring_luck(play, hero)
        play.prompts = True


def _whose_idea(play: Play) -> Hero:
    if not play.state.fighting and play.command.text("actor") is None and play.called_hero:
        play.fill(actor=play.called_hero.id)
    return acting_hero(play)


def _enemy_meant(play: Play) -> Enemy:
    """With nobody named, it is the one that is nearest to friendship, or else the biggest."""
    standing = play.state.standing_enemies
    likeliest = max(standing, key=lambda enemy: (enemy.warmth, enemy.max_hearts))
    play.fill(target=play.command.text("target") or play.command.text("toward"))
    enemy = named(play, "target", standing, likeliest.id) or likeliest
    if not isinstance(enemy, Enemy):
        play.refuse("heroes_are_friends")
    require_standing(play, enemy)
    return enemy


def _warm(play: Play, hero: Hero, enemy: Enemy) -> None:
    enemy.warmth += 1
    if enemy.warmth * _HEARTS_A_KINDNESS < enemy.hearts:
        play.tell("enemy_softens", who=enemy)
    else:
        _befriend(play, hero, enemy)


def _befriend(play: Play, hero: Hero, enemy: Enemy) -> None:
    enemy.friend = True
    hero.deeds["befriended"] = known_as(play.state, enemy)
    play.tell_as(enemy, "befriended")


def _outwit(play: Play, hero: Hero, enemy: Enemy) -> None:
    play.tell("enemy_outwitted", who=enemy)
    wound(play, hero, enemy)


def _bring_luck(play: Play, hero: Hero) -> None:
    hero.is_lucky, hero.deeds["idea"] = True, ""
    play.tell("lucky", who=hero)


HANDLERS: dict[str, Handler] = {"idea": idea}
