"""What a figure can do on its turn: attack, shoot the magic arrow, or heal."""

from collections.abc import Sequence

from assistant.games.helter import roster
from assistant.games.helter.dice import FACES, throw
from assistant.games.helter.effects import is_last_heart, require_mana, spend_mana, strike, wound
from assistant.games.helter.naming import ME, SELF, known_as, plain
from assistant.games.helter.play import Handler, Play
from assistant.games.helter.references import acting_hero, hero_in, meant_by, named, one_of, require_standing
from assistant.games.helter.scene import ROLL_FOR_ENEMIES
from assistant.games.helter.state import Enemy, Figure, Hero
from assistant.games.helter.turns import begin_action, end_action, mend_turn
from assistant.language.command import Command


def attack(play: Play) -> None:
    actor = _attacker(play)
    target = _opponent(
        play, actor, "ask_whom_to_attack" if isinstance(actor, Hero) else "ask_whom_enemy_attacks"
    )
    if not _is_awaiting_die_from(play, actor):
        begin_action(play, actor)
    roll = play.command.number("roll")
    if roll is None and isinstance(actor, Enemy) and play.follows(ROLL_FOR_ENEMIES):
        roll = throw(play.dice)
        play.tell("enemy_attacks", actor=actor, target=target)
    if roll is None or roll not in FACES:
        if roll is not None:
            play.tell("impossible_roll")
        play.fill(roll=None)
        play.ask("roll")
    strike(play, actor, target, roll)


def arrow(play: Play) -> None:
    actor = _attacker(play)
    require_mana(play, actor)
    target = _opponent(play, actor, "ask_whom_to_shoot")
    begin_action(play, actor)
    spend_mana(play, actor)
    if isinstance(actor, Hero):
        actor.deeds["arrow"] = known_as(play.state, target)
        line = "arrow_hits_last" if is_last_heart(target) else "arrow_hits"
        if play.state.leads and is_last_heart(target) and play.state.standing_enemies == [target]:
            line, play.refunded = "arrow_ends_fight", actor.id
        play.tell(line, actor=actor, target=target)
    else:
        play.tell("enemy_arrow_hits", actor=actor, target=target)
    wound(play, actor, target)
    end_action(play, actor, target)


def heal(play: Play) -> None:
    _carry_over(play)
    if play.command.text("target") == ME and play.command.text("actor") in (None, ME):
        play.fill(target=SELF)
    healer = acting_hero(play, [hero for hero in play.state.standing_heroes if hero.mana])
    hurt = [hero for hero in play.state.standing_heroes if hero.is_hurt]
    patient = named(play, "target", hurt)
    if isinstance(patient, Enemy):
        play.refuse("cannot_heal_enemy", who=patient)
    if patient:
        require_standing(play, patient)
    require_mana(play, healer)
    if patient is None:
        patient = one_of(play, "target", hurt or play.refuse("nobody_to_heal"), "ask_whom_to_heal")
    if patient not in hurt:
        play.refuse("not_hurt", who=patient)
    begin_action(play, healer)
    spend_mana(play, healer)
    patient.hearts += 1
    if patient is not healer:
        healer.deeds["healed"] = play.name(patient)
    play.tell("heals_self" if patient is healer else "heals", actor=healer, target=patient)
    end_action(play, healer)


def offer_heart(play: Play) -> None:
    """ "Gi Sofie ett hjerte" names no healer, so nobody pays for it unasked."""
    patient = hero_in(play, "who")
    if not patient.is_hurt:
        play.refuse("not_hurt", who=patient)
    gift = Command("adjust", {"who": patient.id, "stat": "hearts", "way": "up", "amount": 1})
    play.ask_for(gift, "confirm", "confirm_free_heart")


def magic(play: Play) -> None:
    require_mana(play, acting_hero(play))
    play.ask("spell")


def which_arrow(play: Play) -> None:
    """A bare "pil" is the bow or the magic arrow, unless only one of them can be meant."""
    if play.awaited and play.awaited.kind == "spell":
        play.command = Command("arrow", play.command.slots)
        arrow(play)
        return
    actor = _attacker(play)
    if named(play, "target", _opponents(play, actor)) is None and not play.state.fighting:
        play.refuse("no_enemies")
    if actor.mana > 0:
        play.ask("weapon")
    play.command = Command("attack", play.command.slots)
    attack(play)


def _is_awaiting_die_from(play: Play, actor: Figure) -> bool:
    awaited = play.awaited
    return awaited is not None and awaited.kind == "roll" and awaited.command.text("actor") == actor.id


def _carry_over(play: Play) -> None:
    """An action that answers a question keeps the figures that the question was about."""
    if play.awaited is None:
        return
    kind, earlier, now = play.awaited.kind, play.awaited.command, play.command
    is_choice = kind in ("spell", "weapon")
    if is_choice and now.text("actor") in (None, ME):
        play.fill(actor=earlier.text("actor"))
    if kind == "target" and earlier.intent == now.intent and now.text("actor") in (None, ME):
        play.fill(actor=earlier.text("actor"))
    is_heros = play.state.hero(earlier.text("actor")) is not None
    if kind == "roll" and is_heros and now.text("actor") in (None, ME):
        play.fill(actor=earlier.text("actor"))
    if play.command.text("actor") != earlier.text("actor"):
        return
    aimed_at = meant_by(play, earlier.text("target") or "")
    fits = all(isinstance(figure, Hero) == (now.intent == "heal") for figure in aimed_at)
    if is_heros and fits and now.text("target") is None:
        play.fill(target=earlier.text("target"))
    if now.intent == earlier.intent and now.number("roll") is None:
        play.fill(roll=earlier.number("roll"))


def _attacker(play: Play) -> Figure:
    _carry_over(play)
    state = play.state
    _check_fight_is_wanted(play)
    _bring_in_those_named(play)
    if play.command.text("actor") is None:
        aimed_at = meant_by(play, play.command.text("target") or "")
        redirects = any(isinstance(figure, Hero) for figure in aimed_at) and play.command.intent == "attack"
        play.fill(actor=state.counter.enemy if state.counter and redirects else ME)
    if play.command.text("actor") == ME and state.heroes and not state.standing_enemies:
        play.refuse("no_enemies")
    actor = named(play, "actor", state.standing_figures, state.whose_turn) or play.refuse("no_heroes")
    require_standing(play, actor)
    return actor


def _check_fight_is_wanted(play: Play) -> None:
    """A child who hears of a troll shouts "jeg slår trollet", and that must not derail the story."""
    in_a_story = play.page is not None and not play.page.is_ending and play.state.fight is None
    is_a_childs = bool(play.state.heroes) and play.command.text("actor") in (None, ME)
    if in_a_story and is_a_childs and plain(play.command.text("target") or "") in play.bestiary:
        play.confirm("confirm_extra_fight")
        if play.called_hero:
            play.fill(actor=play.called_hero.id)


def _bring_in_those_named(play: Play) -> None:
    """With no fight running, naming someone who is not at the table is enough to start one.

    Where no player has been seated, a hero can also join a running fight that way.
    """
    state = play.state
    was_fighting = state.fighting
    takes_heroes = not was_fighting or not any(hero.player for hero in state.heroes)
    newcomers: list[Figure] = []
    for slot in ("actor", "target"):
        kind = plain(play.command.text(slot) or "")
        if kind in play.content.classes and not state.of_kind(kind) and takes_heroes:
            newcomers.append(roster.add_hero(play, kind))
        elif kind in play.bestiary and not state.of_kind(kind) and not was_fighting:
            newcomers.append(roster.add_enemy(play, kind, play.bestiary[kind]))
    if not newcomers:
        return
    play.tell("fight_joined", who=newcomers)
    if was_fighting:
        return
    # The hero who picks the fight has the first turn.
    actors = meant_by(play, play.command.text("actor") or "")
    if len(actors) == 1 and isinstance(actors[0], Hero):
        state.turn = actors[0].id
    mend_turn(state)


def _opponents(play: Play, actor: Figure) -> Sequence[Figure]:
    return play.state.standing_enemies if isinstance(actor, Hero) else play.state.standing_heroes


def _opponent(play: Play, actor: Figure, line: str) -> Figure:
    counter = play.state.counter
    likely = counter.victim if counter and isinstance(actor, Enemy) else None
    if "roll" in play.command.slots and play.awaited and _is_awaiting_die_from(play, actor):
        likely = play.awaited.command.text("target")
    said = play.command.text("target")
    if likely and (said is None or (said == ME and isinstance(actor, Enemy))):
        play.fill(target=likely)
    options = _opponents(play, actor)
    target = named(play, "target", options, likely)
    if target is None:
        if not options:
            play.refuse("no_enemies" if isinstance(actor, Hero) else "no_heroes")
        return one_of(play, "target", options, line)
    if isinstance(actor, Hero) == isinstance(target, Hero):
        play.refuse("heroes_are_friends" if isinstance(actor, Hero) else "enemies_are_friends")
    if isinstance(target, Hero) and not target.standing:
        play.refuse("fallen_are_left_alone", who=target)
    require_standing(play, target)
    return target


HANDLERS: dict[str, Handler] = {
    "attack": attack,
    "arrow": arrow,
    "heal": heal,
    "magic": magic,
    "which_arrow": which_arrow,
}
ASIDES: dict[str, Handler] = {"offer_heart": offer_heart}
