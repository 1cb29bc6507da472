"""A good deed for each child who goes home or to bed."""

from collections import Counter
from collections.abc import Iterable

from assistant.games.helter.play import Handler, Play
from assistant.games.helter.state import Hero

# Best first. Each has a line called "deed_" and its name.
DEEDS = ("befriended", "healed", "idea", "light", "open", "chased", "arrow", "hit", "dared")
_WORDINGS_OF_A_DEED = 2


def begin_evening(play: Play) -> None:
    """An adventure's deeds last until the next one begins, but free play has only its evenings."""
    if play.state.has_said_goodnight and play.state.is_free:
        for hero in play.state.heroes:
            hero.deeds = {}
    play.state.has_said_goodnight = False


def say_goodnight(play: Play) -> None:
    """One good deed for each child, and different ones as far as they go. The game waits as it is."""
    play.tell("goodnight_opening" if play.state.heroes else "goodnight_alone")
    if play.state.heroes and (adventure := play.adventure):
        line = "goodnight_about" if adventure.subject else "goodnight_title"
        play.tell(line, about=adventure.subject or adventure.title)
    praised: list[str] = []
    for hero in play.state.heroes:
        praised.append(praise(play, hero, praised))
    if play.state.heroes:
        if not (play.page and play.page.is_ending):
            play.tell("until_next_time")
        play.tell("goodnight_closing")


def praise(play: Play, hero: Hero, praised: Iterable[str]) -> str:
    """Gives the deed that it chose. `praised` has those of the children before."""
    uses = Counter(praised)
    deeds = [deed for deed in DEEDS if deed in hero.deeds and uses[deed] < _WORDINGS_OF_A_DEED]
    deed = min(deeds, key=lambda each: uses[each], default="came_along")
    play.tell(f"deed_{deed}", who=hero, other=hero.deeds.get(deed, ""))
    return deed


ASIDES: dict[str, Handler] = {"goodnight": say_goodnight}
