"""Rewards that are kept between adventures: the queen's gifts, the spells and the lantern."""

from assistant.games.helter.cards import GIFT_KINDS, SPELLS, GiftKind, Spell
from assistant.games.helter.naming import ME
from assistant.games.helter.play import Handler, Play
from assistant.games.helter.references import hero_in
from assistant.games.helter.scene import Scene
from assistant.games.helter.state import Hero


def gift_names(scene: Scene, hero: Hero) -> dict[GiftKind, str]:
    """The gifts that this hero can still take."""
    names = scene.content.gifts.get(hero.kind, {})
    return {gift: name for gift, name in names.items() if hero.can_take(gift)}


def offer_gifts(play: Play, occasion: str | None = None) -> None:
    for hero in play.state.heroes:
        if occasion not in hero.gifted_in:
            hero.gift_due = bool(gift_names(play, hero))
            hero.gifted_in += [occasion] if occasion else []


def offer_light(play: Play) -> None:
    heroes = play.state.heroes
    play.state.light_due = not any("light" in hero.spells for hero in heroes)
    if play.state.light_due and len(heroes) == 1:
        _teach(play, heroes[0], "light")


def is_anything_owed(scene: Scene) -> bool:
    heroes = scene.state.heroes
    return bool(heroes) and (scene.state.light_due or any(hero.gift_due for hero in heroes))


def choose_for_them(play: Play) -> None:
    heroes = play.state.heroes
    for hero in heroes:
        if hero.gift_due and (offers := list(gift_names(play, hero))):
            someone_opens = any("open" in other.spells for other in heroes)
            _give(play, hero, offers[-1] if someone_opens else offers[0])
    if play.state.light_due and heroes:
        _teach(play, max(heroes, key=lambda hero: hero.max_mana), "light")


def hand_out_gifts(play: Play) -> None:
    """For a leader who tells a story of their own."""
    if not play.state.heroes:
        play.refuse("no_heroes")
    offer_gifts(play)
    play.tell("gifts_handed_out")


def take_gift(play: Play) -> None:
    waiting = [hero for hero in play.state.heroes if hero.gift_due]
    if waiting and play.command.text("actor") in (None, ME):
        play.fill(actor=waiting[0].id)
    hero = hero_in(play, "actor", waiting)
    gift = play.option("gift", GIFT_KINDS)
    if hero.gifts and not hero.gift_due:
        play.refuse("already_gifted", who=hero)
    if gift not in gift_names(play, hero):
        play.refuse(f"cannot_take_{gift}", who=hero)
    _give(play, hero, gift)
    play.prompts = bool(play.state.leads)


def _give(play: Play, hero: Hero, gift: GiftKind) -> None:
    name = gift_names(play, hero)[gift]
    hero.gifts.append(name)
    hero.gift_due = False
    if gift == "open":
        hero.spells.append("open")
    else:
        setattr(hero, gift, hero.value(gift) + 1)
    play.tell(f"gift_taken_{gift}", who=hero, name=name)


def learn(play: Play) -> None:
    hero = hero_in(play, "actor")
    _teach(play, hero, play.option("spell", SPELLS))
    play.prompts = bool(play.state.leads)


def _teach(play: Play, hero: Hero, spell: Spell) -> None:
    if spell not in hero.spells:
        hero.spells.append(spell)
    if spell == "light":
        play.state.light_due = False
    play.tell(f"learned_{spell}", who=hero)


def gain_lantern(play: Play) -> None:
    play.state.lantern = "ready"
    play.tell("lantern_gained")


HANDLERS: dict[str, Handler] = {"gift": take_gift, "learn": learn, "hand_out_gifts": hand_out_gifts}
ASIDES: dict[str, Handler] = {"gain_lantern": gain_lantern}
