"""From "hei" to an adventure, one question at a time: names, heroes, who leads, and which story."""

from typing import NoReturn

from assistant.games.helter import party, praise
from assistant.games.helter.play import Handler, Play
from assistant.games.helter.roster import MAX_HEROES
from assistant.language.command import Command
from assistant.language.names import person_called


def welcome(play: Play) -> None:
    """ "Hei", or "vi vil spille"."""
    if play.command.text("how") == "hello":
        play.tell("hello_there")
    _go_on(play)


def introduce(play: Play) -> None:
    """Names with no class yet. A hero that nobody has put a name to takes the first."""
    state, newcomers = play.state, []
    names = list(dict.fromkeys(party.tidy_name(play, str(name)) for name in play.command.values("players")))
    for name in names:
        if person_called(name, [hero.player for hero in state.heroes if hero.player]):
            play.tell("already_seated", player=name)
        elif hero := party.played_by(state.away, name):
            play.tell("rejoined", who=party.bring_back(play, hero))
        elif hero := next((hero for hero in state.heroes if not hero.player), None):
            hero.player = name
            play.tell("seated", who=hero)
        else:
            newcomers.append(name)
    if newcomers:
        if len(state.heroes) + len(newcomers) > MAX_HEROES:
            play.refuse("too_many_heroes", limit=MAX_HEROES)
        play.tell("hello_to", players=newcomers)
        _ask_class(play, newcomers)
    if not names:
        play.ask_for(Command("introduce"), "name")
    if _is_seating(play) and play.awaited:
        _go_on(play)


def seat(play: Play) -> None:
    """A class that answers our question goes to the child who was asked, and the conversation goes on."""
    asked, command = play.awaited, play.command
    if asked is None or asked.intent not in ("introduce", "more_players"):
        party.seat(play)
        return
    play.state.question = None
    waiting = [str(name) for name in asked.command.values("players")]
    if not command.values("players"):
        # With nobody waiting, it is a second thought: "nei, jeg vil være dverg".
        play.fill(
            players=tuple(waiting[: len(command.values("classes"))] or asked.command.values("last")) or None
        )
    party.seat(play, says_how_to_begin=False)
    if waiting := [name for name in waiting if not party.played_by(play.state.heroes, name)]:
        _ask_class(play, waiting)
    if _is_seating(play):
        last = play.state.heroes[-1].player
        following = Command("more_players").with_slots(last=last)
        play.ask_for(following, "confirm", "ask_more_players", enough="yes")


def more_players(play: Play) -> None:
    if play.command.text("enough"):
        _go_on(play)
    play.ask_for(Command("introduce"), "name", "ask_next_name")


def lead(play: Play) -> None:
    leads = play.option("leader", ("bordvenn", "adult")) == "bordvenn"
    was_conversing = play.awaited is not None and play.awaited.intent in ("lead", "more_players")
    play.state.leads = leads
    play.tell("bordvenn_leads" if leads else "adult_leads")
    if _is_seating(play) and (leads or was_conversing):
        _go_on(play)
    play.prompts = True


def offer_adventures(play: Play) -> None:
    if play.command.text("enough"):
        play.command = Command("goodnight")
        praise.say_goodnight(play)
        return
    play.ask_for(Command("start_adventure"), "adventure")


def describe(play: Play) -> None:
    """One class, or all of them."""
    kind = play.command.text("class")
    for each in [kind] if kind in play.content.classes else play.content.classes:
        play.tell(f"about_{each}")
    play.prompts = True


def _go_on(play: Play) -> NoReturn:
    if not play.state.heroes:
        play.ask_for(Command("introduce"), "name")
    if play.state.leads is None:
        play.ask_for(Command("lead", {"leader": "bordvenn"}), "confirm", "ask_who_leads", leader="adult")
    play.ask_for(Command("start_adventure"), "adventure")


def _ask_class(play: Play, players: list[str]) -> NoReturn:
    play.ask_for(Command("introduce", {"players": tuple(players)}), "class")


def _is_seating(play: Play) -> bool:
    return play.state.fight is None and (play.section is None or play.section.is_ending)


HANDLERS: dict[str, Handler] = {
    "welcome": welcome,
    "more_players": more_players,
    "offer_adventures": offer_adventures,
    "list_adventures": offer_adventures,
}
ASIDES: dict[str, Handler] = {"introduce": introduce, "seat": seat, "lead": lead}
REPORTS: dict[str, Handler] = {"describe": describe}
