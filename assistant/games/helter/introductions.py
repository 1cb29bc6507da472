"""The names that are given in one breath, and which of them have been at the table before."""

from assistant.games.helter import party
from assistant.games.helter.naming import ME
from assistant.games.helter.play import Play
from assistant.language.names import person_called

# The grammar ends a word with this when it belongs to the next name: "lille" in "lille Aksel".
_EPITHET = "_"


def names_in(play: Play) -> list[str]:
    return list(dict.fromkeys(_each_name(play)))


def wishes_in(play: Play, waiting: list[str]) -> dict[str, str]:
    """Each child, and the class that came with the name. "Jeg" is the first who waits and is not named."""
    names = [person_called(name, play.state.unseated) or name for name in _each_name(play)]
    kinds = [str(kind) for kind in play.command.values("classes")]
    if not names or len(names) != len(kinds):
        play.refuse("name_not_caught")
    speaker = next((name for name in waiting if name not in names), None)
    wishes: dict[str, str] = {}
    for name, kind in zip(names, kinds, strict=True):
        child = (speaker or play.refuse("name_not_caught")) if name.lower() == ME else name
        if wishes.get(child) not in play.content.classes:
            wishes[child] = kind
    return wishes


def _each_name(play: Play) -> list[str]:
    """ "Lille Aksel" is plain Aksel, unless there is another."""
    words = [str(word) for word in play.command.values("players")]
    bare = [party.tidy_name(play, word) for word in words if not word.endswith(_EPITHET)]
    everyone = [*bare, *play.state.expected]
    names = []
    for before, word in zip(["", *words], words, strict=False):
        if not word.endswith(_EPITHET):
            name = party.tidy_name(play, word)
            needs_it = before.endswith(_EPITHET) and everyone.count(name) > 1
            names.append(party.tidy_name(play, f"{before[:-1]} {name}".title()) if needs_it else name)
    return names


def takes_old_seat(play: Play, name: str) -> bool:
    """Their own, or that of a hero whom nobody has put a name to."""
    state = play.state
    seated = person_called(name, [hero.player for hero in state.heroes if hero.player])
    if hero := party.played_by(state.heroes, seated) if seated else None:
        play.tell("rejoined" if hero.has_stepped_out else "already_seated", who=hero, player=name)
        hero.has_stepped_out = False
    elif hero := party.played_by(state.away, name):
        play.tell("rejoined", who=party.bring_back(play, hero))
    elif hero := next((hero for hero in state.heroes if not hero.player), None):
        hero.player = name
        party.forget_the_seated(state)
        play.tell("seated", who=hero)
    return hero is not None
