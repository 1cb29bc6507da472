"""From "hei" to an adventure, one question at a time: names, heroes, who leads, and which story."""

from collections.abc import Sequence
from typing import NoReturn

from assistant.games.helter import party, praise, roll_call, story_moves
from assistant.games.helter.introductions import names_in, takes_old_seat, wishes_in
from assistant.games.helter.play import Handler, Play
from assistant.games.helter.roster import MAX_HEROES
from assistant.language.command import Command, Value

_BEFORE_WE_BEGIN = "ask_class_first"
# What the grammar gives for a wish that is no class, such as a dog.
_PRETEND = "pretend"


def welcome(play: Play) -> None:
    """ "Hei", or "vi vil spille"."""
    if play.command.text("how") == "hello":
        play.tell("hello_there")
    if play.roll_call_was:
        play.state.roll_call, play.prompts = "all_here", True
    elif _is_seating(play):
        _go_on(play)
    else:
        play.prompts = True


def introduce(play: Play) -> None:
    """Names with no class yet. An adult who presents the children leads them."""
    state, names = play.state, names_in(play)
    play.fill(players=tuple(names) or None)
    newcomers = [name for name in names if not takes_old_seat(play, name)]
    if len(state.heroes) + len({*state.unseated, *newcomers}) > MAX_HEROES:
        play.refuse("too_many_heroes", limit=MAX_HEROES)
    if newcomers:
        play.tell("hello_to_all" if newcomers[1:] else "hello_to", players=newcomers)
    if is_presenting := play.command.text("leader") == "adult":
        state.leads = False
        play.tell("you_lead")
    if newcomers:
        state.unseated += [name for name in newcomers if name not in state.unseated]
        ask_class(play, [] if play.awaited and play.awaited.kind == "class" else newcomers)
    if not names:
        play.ask_for(Command("introduce"), "name", "ask_the_childrens_names" if is_presenting else "")
    if _is_seating(play) and play.awaited and play.awaited.kind == "name" and not state.unseated:
        _ask_for_more(play)
    if _is_seating(play) and play.awaited:
        _go_on(play)


def seat(play: Play) -> None:
    """A class that answers our question goes to the child who was asked, and the conversation goes on."""
    state, asked, command = play.state, play.awaited, play.command
    is_answer = asked is not None and asked.intent in ("introduce", "more_players")
    if not is_answer and not (state.unseated and _is_seating(play)):
        party.seat(play)
        return
    state.question = None
    waiting = _waiting(play)
    state.unseated = waiting
    if command.text("too") and not waiting and not command.values("players"):
        _seat_someone_new(play)
    if not command.values("players"):
        classes = _classes_in(play, waiting)
        # With nobody waiting, it is a second thought: "nei, jeg vil være dverg".
        last = asked.command.values("last") if asked else ()
        play.fill(classes=classes or None, players=tuple(waiting[: len(classes)] or last) or None)
    party.seat(play, says_how_to_begin=False)
    _after_seating(play)


def set_up(play: Play) -> None:
    """Names, heroes and who leads, in one breath. Whoever is left without a hero is asked."""
    state, said, wishes = play.state, play.command, wishes_in(play, _waiting(play))
    chosen = {name: kind for name, kind in wishes.items() if kind in play.content.classes}
    newcomers = [name for name in wishes if name in chosen or not takes_old_seat(play, name)]
    state.question, state.unseated = None, list(dict.fromkeys([*_waiting(play), *newcomers]))
    party.forget_the_seated(state)
    if len(state.heroes) + len(state.unseated) > MAX_HEROES:
        play.refuse("too_many_heroes", limit=MAX_HEROES)
    if leader := said.text("leader"):
        state.leads = leader == "bordvenn"
        play.tell("bordvenn_leads" if state.leads else "you_lead")
    if chosen:
        play.command = Command("seat", {"players": tuple(chosen), "classes": tuple(chosen.values())})
        party.seat(play, says_how_to_begin=False)
        play.command = said
    elif newcomers:
        play.tell("hello_to_all" if newcomers[1:] else "hello_to", players=newcomers)
    if pretenders := [name for name in newcomers if wishes[name] == _PRETEND]:
        play.tell("may_pretend", players=pretenders)
    _after_seating(play)


def _after_seating(play: Play) -> None:
    state, asked = play.state, play.awaited
    if asked and asked.line == _BEFORE_WE_BEGIN:
        play.command, play.awaited = Command("start_adventure", asked.slots).with_slots(players=None), None
        start_adventure(play)
    elif state.unseated:
        ask_class(play)
    elif _is_seating(play):
        _ask_for_more(play)


def _classes_in(play: Play, waiting: list[str]) -> tuple[Value, ...]:
    """A child may want the same as another, and one wish may be for them all."""
    heroes, classes = play.state.heroes, play.command.values("classes")
    if heroes and (like := play.command.text("like")):
        return ((play.state.hero(like) or heroes[-1]).kind,)
    return classes * len(waiting) if play.command.text("everyone") else classes


def _ask_for_more(play: Play) -> NoReturn:
    following = Command("more_players").with_slots(last=play.state.heroes[-1].player)
    play.ask_for(following, "confirm", "ask_more_players", enough="yes")


def _seat_someone_new(play: Play) -> NoReturn:
    """ "Jeg vil også være kriger", from a child whose name has not been said."""
    party.seat(play, says_how_to_begin=False)
    play.ask_for(Command("introduce"), "name")


def rename(play: Play) -> None:
    """A name that was misheard is first noticed when we ask that child to pick a hero."""
    if not (play.awaited and play.awaited.kind == "class") or play.command.text("who"):
        party.rename(play)
        return
    name = party.tidy_name(play, play.command.text("name") or "")
    if party.played_by(play.state.heroes, name):
        play.refuse("name_is_taken", player=name)
    play.state.unseated = _waiting(play)[1:]
    play.tell("name_mended")
    ask_class(play, [name])


def more_players(play: Play) -> None:
    if play.command.text("enough"):
        _go_on(play)
    else:
        play.ask_for(Command("introduce"), "name", "ask_next_name")


def lead(play: Play) -> None:
    leads = play.option("leader", ("bordvenn", "adult")) == "bordvenn"
    was_conversing = play.awaited is not None and play.awaited.intent in ("lead", "more_players")
    play.state.leads = leads
    play.tell("bordvenn_leads" if leads else "adult_leads")
    if _is_seating(play) and (leads or was_conversing or not play.state.heroes):
        _go_on(play)
    play.prompts = True


def start_adventure(play: Play) -> None:
    """A child who has no hero yet is asked first, but cannot hold up the others twice."""
    was_asked = play.confirmed or (play.awaited is not None and play.awaited.line == _BEFORE_WE_BEGIN)
    if play.state.unseated and _is_seating(play):
        if not was_asked:
            waiting = Command("introduce", {**play.command.slots, "players": tuple(play.state.unseated)})
            play.ask_for(waiting, "class", _BEFORE_WE_BEGIN)
        play.tell("can_join_later", players=play.state.unseated)
    story_moves.start_adventure(play)


def free_play(play: Play) -> None:
    """No adventure: an adult makes it up."""
    if play.adventure_in_progress:
        story_moves.stop_adventure(play)
    play.state.story, play.state.leads, play.state.is_free = None, False, True
    play.tell("free_play")
    if play.state.unseated:
        ask_class(play)
    if not play.state.heroes:
        play.ask_for(Command("introduce"), "name")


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


def attendance(play: Play) -> None:
    """Between adventures, the conversation goes on from who is here."""
    roll_call.attendance(play)
    is_asking_for_class = play.awaited is not None and play.awaited.kind == "class"
    if is_asking_for_class:
        play.state.question = None
        if play.state.unseated:
            ask_class(play)
    if _is_seating(play) and (is_asking_for_class or play.roll_call_was):
        _go_on(play)


def _go_on(play: Play) -> None:
    """Asks for the next thing that is missing. Those who play freely need no adventure."""
    if play.state.unseated:
        ask_class(play)
    if not play.state.heroes:
        play.ask_for(Command("introduce"), "name")
    if play.state.leads is None:
        play.ask_for(Command("lead", {"leader": "bordvenn"}), "confirm", "ask_who_leads", leader="adult")
    if play.state.leads or not play.state.is_free:
        play.ask_for(Command("start_adventure"), "adventure")
    play.tell("free_play_goes_on")


def _waiting(play: Play) -> list[str]:
    """Those with no hero, and first the one who was asked."""
    asked = play.awaited.command.values("players") if play.awaited and play.awaited.kind == "class" else ()
    return list(dict.fromkeys([*map(str, asked), *play.state.unseated]))


def ask_class(play: Play, first: Sequence[str] = ()) -> NoReturn:
    play.state.unseated = list(dict.fromkeys([*first, *play.state.unseated]))
    play.ask_for(Command("introduce", {"players": tuple(play.state.unseated)}), "class")


def _is_seating(play: Play) -> bool:
    return play.state.fight is None and (play.page is None or play.page.is_ending)


HANDLERS: dict[str, Handler] = {
    "more_players": more_players,
    "start_adventure": start_adventure,
    "free_play": free_play,
    "offer_adventures": offer_adventures,
    "list_adventures": offer_adventures,
}
ASIDES: dict[str, Handler] = {
    "welcome": welcome,
    "introduce": introduce,
    "seat": seat,
    "set_up": set_up,
    "rename": rename,
    "lead": lead,
    "attendance": attendance,
}
REPORTS: dict[str, Handler] = {"describe": describe}
