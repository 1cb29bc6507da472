"""A good deed for each child who goes home or to bed."""

from assistant.games.helter.play import Handler, Play
from assistant.games.helter.state import Hero

# Best first. Each has a line called "deed_" and its name.
DEEDS = ("befriended", "healed", "idea", "light", "open", "chased", "arrow", "hit", "dared")


def say_goodnight(play: Play) -> None:
    """One good deed for each child, and different ones as far as they go. The game waits as it is."""
    play.tell("goodnight_opening" if play.state.heroes else "goodnight_alone")
    if play.state.heroes and (adventure := play.adventure):
        line = "goodnight_about" if adventure.subject else "goodnight_title"
        play.tell(line, about=adventure.subject or adventure.title)
    praised: set[str] = set()
    for hero in play.state.heroes:
        praise(play, hero, praised)
    if play.state.heroes:
        play.tell("until_next_time")
        play.tell("goodnight_closing")


def praise(play: Play, hero: Hero, praised: set[str]) -> None:
    deeds = [deed for deed in DEEDS if deed in hero.deeds]
    deeds = [deed for deed in deeds if deed not in praised] or deeds
    if deeds:
        praised.add(deeds[0])
        play.tell(f"deed_{deeds[0]}", who=hero, other=hero.deeds[deeds[0]])
    else:
        play.tell("deed_came_along", who=hero)


ASIDES: dict[str, Handler] = {"goodnight": say_goodnight}
