"""Åpne and Lys, from a hero who has learnt them or from the lantern."""

from assistant.games.helter import journey
from assistant.games.helter.cards import Spell
from assistant.games.helter.effects import require_mana, spend_mana
from assistant.games.helter.naming import ME
from assistant.games.helter.play import Handler, Play
from assistant.games.helter.references import acting_hero, meant_by, one_of
from assistant.games.helter.scene import Subject
from assistant.games.helter.state import Hero
from assistant.games.helter.turns import begin_action, end_action
from assistant.story.challenges import Darkness, Lock

_PROOF_AGAINST_OPEN = ("portal", "machine")


def cast_open(play: Play) -> None:
    lock = play.challenge if isinstance(play.challenge, Lock) else None
    if play.command.text("thing") in _PROOF_AGAINST_OPEN:
        play.refuse("open_fails")
    if lock and not lock.yields_to_spell:
        play.refuse("open_fails_on", thing=lock.thing)
    caster = _caster(play, "open")
    if play.page and not lock:
        play.confirm("confirm_no_lock")
    _cast(play, caster, "open", lock.thing if lock else play.event("the_lock"), solves=lock is not None)
    _finish(play, caster, solves=lock is not None)


def cast_light(play: Play) -> None:
    """The slot `source` is "spell" or "lantern". Without it, this asks if both would do."""
    source = play.command.text("source")
    if source is None and play.state.lantern == "ready":
        if _could_cast(play):
            play.ask("source")
        source = "lantern"
    elif source is None and play.state.lantern and not _knowers(play, "light"):
        source = "lantern"
    if play.awaited and play.awaited.kind == "source" and play.command.text("actor") is None:
        play.fill(actor=play.awaited.command.text("actor"))
    caster = _lantern_bearer(play) if source == "lantern" else _caster(play, "light")
    is_dark = isinstance(play.challenge, Darkness)
    play.fill(source=source or "spell")
    if play.page and not is_dark:
        play.confirm("confirm_no_darkness")
    if source == "lantern":
        _light_lantern(play, caster)
    elif caster:
        _cast(play, caster, "light", "", solves=is_dark)
    _finish(play, caster, solves=is_dark)


def _knowers(play: Play, spell: Spell) -> list[Hero]:
    return [hero for hero in play.state.heroes if spell in hero.spells]


def _could_cast(play: Play) -> bool:
    reference = play.command.text("actor") or (ME if play.state.fighting else None)
    casters = play.casters("light")
    return any(hero in casters for hero in meant_by(play, reference)) if reference else bool(casters)


def _caster(play: Play, spell: Spell) -> Hero:
    """Outside a fight, an unnamed caster is whoever can."""
    knowers = _knowers(play, spell) or play.refuse(f"nobody_knows_{spell}")
    if play.command.text("actor") in (None, ME):
        if play.awaited and play.awaited.kind == "spell":
            play.fill(actor=play.awaited.command.text("actor"))
        elif not play.state.fighting:
            one_of(play, "actor", play.casters(spell) or knowers[:1], "ask_who_casts")
    caster = acting_hero(play, knowers)
    if caster not in knowers:
        play.refuse("does_not_know", who=caster, spell=play.event(f"spell_{spell}"), knowers=knowers)
    require_mana(play, caster)
    return caster


def _cast(play: Play, caster: Hero, spell: Spell, thing: Subject, solves: bool) -> None:
    begin_action(play, caster)
    spend_mana(play, caster)
    caster.deeds[spell] = ""
    play.tell(f"cast_{spell}", who=caster, thing=thing)
    if solves:
        play.refunded = caster.id
    else:
        play.tell("cross_out_star")


def _lantern_bearer(play: Play) -> Hero | None:
    """The lantern is everyone's, but in a fight it takes someone's turn."""
    if play.state.lantern != "ready":
        play.refuse("lantern_is_used" if play.state.lantern else "no_lantern")
    if play.state.fighting or play.command.text("actor") not in (None, ME):
        return acting_hero(play)
    play.fill(actor=None)
    return None


def _light_lantern(play: Play, bearer: Hero | None) -> None:
    if bearer:
        begin_action(play, bearer)
        bearer.deeds["light"] = ""
    play.state.lantern = "used"
    play.tell("lantern_lit")


def _finish(play: Play, caster: Hero | None, solves: bool) -> None:
    if solves:
        journey.pass_challenge(play, succeeded=True)
    elif caster:
        end_action(play, caster)


HANDLERS: dict[str, Handler] = {"open": cast_open, "light": cast_light}
