"""What an adventure's conditions can ask about the party."""

from collections.abc import Mapping

from assistant.games.helter.cards import GIFT_KINDS, Spell
from assistant.games.helter.state import Hero, State
from assistant.language.words import spoken_form
from assistant.story import challenges
from assistant.story.adventure import Adventure
from assistant.story.core.conditions import ALONE, fact


def facts_of(state: State, adventures: Mapping[str, Adventure]) -> set[str]:
    here = state.story.adventure if state.story else None
    holds = {
        ALONE: state.has_one_child,
        challenges.CAN_OPEN: casters(state, "open"),
        challenges.CAN_LIGHT: casters(state, "light") or state.lantern == "ready",
        challenges.KNOWS_LIGHT: any("light" in hero.spells for hero in state.heroes),
        challenges.HAS_LANTERN: state.lantern,
        challenges.HAS_LANTERN_READY: state.lantern == "ready",
        challenges.HAS_GIFTS_COMING: any(_gets_a_gift(hero, here) for hero in state.heroes),
        challenges.HAS_PLAYED_THIS: here in state.played,
    }
    played = (adventures[name] for name in state.played if name in adventures)
    return {*(name for name, does in holds.items() if does), *map(having_played, played)}


def having_played(adventure: Adventure) -> str:
    return fact(f"{challenges.HAS_PLAYED} {spoken_form(adventure.title)}")


def casters(state: State, spell: Spell) -> list[Hero]:
    return [hero for hero in state.standing_heroes if spell in hero.spells and hero.mana > 0]


def _gets_a_gift(hero: Hero, adventure: str | None) -> bool:
    return hero.gift_due or (adventure not in hero.gifted_in and any(map(hero.can_take, GIFT_KINDS)))
