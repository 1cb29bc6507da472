"""What an adventure's conditions can ask about the party."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from assistant.games.helter.cards import GIFT_KINDS, Spell
from assistant.games.helter.state import Hero, State
from assistant.language.words import spoken_form
from assistant.story import challenges
from assistant.story.adventure import Adventure
from assistant.story.core.conditions import ALONE, fact

_TESTS: dict[str, Callable[[State], object]] = {
    ALONE: lambda state: state.has_one_child,
    challenges.CAN_OPEN: lambda state: casters(state, "open"),
    challenges.CAN_LIGHT: lambda state: casters(state, "light") or state.lantern == "ready",
    challenges.KNOWS_LIGHT: lambda state: any("light" in hero.spells for hero in state.heroes),
    challenges.HAS_LANTERN: lambda state: state.lantern,
    challenges.HAS_LANTERN_READY: lambda state: state.lantern == "ready",
    challenges.HAS_GIFTS_COMING: lambda state: any(_gets_a_gift(hero, _here(state)) for hero in state.heroes),
    challenges.HAS_PLAYED_THIS: lambda state: _here(state) in state.played,
}


@dataclass(frozen=True)
class PartyFacts:
    """Each is worked out when it is asked for, as most sections ask for none."""

    state: State
    adventures: Mapping[str, Adventure]

    def __contains__(self, name: object) -> bool:
        if isinstance(name, str) and name in _TESTS:
            return bool(_TESTS[name](self.state))
        played = (self.adventures[each] for each in self.state.played if each in self.adventures)
        return any(name == having_played(each) for each in played)


def having_played(adventure: Adventure) -> str:
    return fact(f"{challenges.HAS_PLAYED} {spoken_form(adventure.title)}")


def casters(state: State, spell: Spell) -> list[Hero]:
    return [hero for hero in state.standing_heroes if spell in hero.spells and hero.mana > 0]


def _here(state: State) -> str | None:
    return state.story.adventure if state.story else None


def _gets_a_gift(hero: Hero, adventure: str | None) -> bool:
    return hero.gift_due or (adventure not in hero.gifted_in and any(map(hero.can_take, GIFT_KINDS)))
