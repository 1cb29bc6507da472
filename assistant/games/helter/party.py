"""Players sitting down, changing their minds and going home."""

from assistant.games.helter import roster
from assistant.games.helter.naming import MAX_NAME_LENGTH
from assistant.games.helter.play import Handler, Play
from assistant.games.helter.praise import praise
from assistant.games.helter.references import hero_in, one_of
from assistant.games.helter.state import Hero, State
from assistant.games.helter.turns import next_standing, pass_turn
from assistant.language.morphology import is_someone
from assistant.language.names import nearest_name, person_called, sounds_like
from assistant.language.words import spoken_form
from assistant.telling.rude_words import is_rude

MAX_AWAY = 20


def seat(play: Play, says_how_to_begin: bool = True) -> None:
    """Slots `players` and `classes` go in pairs. A class may also come alone, with no player's name."""
    kinds = [str(kind) for kind in play.command.values("classes")]
    second_name = play.command.text("second_name") or ""
    players = [tidy_name(play, f"{player} {second_name}") for player in play.command.values("players")]
    if not kinds or len(players) not in (0, len(kinds)) or not set(kinds) <= set(play.content.classes):
        play.refuse("which_class", classes=[card.name for card in play.content.classes.values()])
    if "newcomer" in play.command.slots:
        _seat_newcomer(play, kinds[0])
        return
    if not players:
        for kind in kinds:
            play.tell("hero_joins", who=roster.add_hero(play, kind))
        return
    if len(players) == 1 and not play.command.text("new"):
        players = [_who_is_meant(play, players[0], kinds[0])]
    if any(_would_lose_progress(play, player, kind) for player, kind in zip(players, kinds, strict=True)):
        play.confirm("confirm_new_class")
    if any(_may_be_talk(play, player) for player in players):
        play.confirm("confirm_new_player")
    is_first = not (play.state.heroes or play.state.away or play.state.fight or play.state.story)
    heroes = [_seat_player(play, player, kind) for player, kind in zip(players, kinds, strict=True)]
    forget_the_seated(play.state)
    if len(heroes) == 1:
        play.tell("seated", who=heroes[0])
    else:
        play.tell("seated_several", seats=[play.event("seat", who=hero) for hero in heroes])
    if is_first and says_how_to_begin:
        play.tell("how_to_begin")
        play.told += [play.event("offer_to_lead")] if play.state.leads is None else []


def _seat_newcomer(play: Play, kind: str) -> None:
    """The page's "Ny helt", with a name or none. It never takes or changes a hero who is at the table."""
    typed = play.command.text("newcomer")
    player = tidy_name(play, typed) if typed else None
    if player is None:
        play.tell("hero_joins", who=roster.add_hero(play, kind))
        return
    if played_by(play.state.heroes, player):
        play.refuse("name_is_taken", player=player)
    away = played_by(play.state.away, player)
    hero = bring_back(play, away) if away and away.kind == kind else roster.add_hero(play, kind, player)
    forget_the_seated(play.state)
    play.tell("seated", who=hero)


def forget_the_seated(state: State) -> None:
    state.unseated = [name for name in state.unseated if not played_by(state.heroes, name)]


def tidy_name(play: Play, name: str) -> str:
    name = " ".join(name.split())
    if not name[:1].isalpha() or not name.isprintable() or len(name) > MAX_NAME_LENGTH:
        play.refuse("bad_name", limit=MAX_NAME_LENGTH)
    if is_rude(name):
        play.refuse("name_not_caught")
    return name.title() if name.islower() or name.isupper() else name


def _who_is_meant(play: Play, said: str, kind: str) -> str:
    """A short form of a seated child's name is that child, but nobody gets a new hero on a guess."""
    heroes = play.state.heroes
    if waiting := person_called(said, play.state.unseated):
        return waiting
    names = [hero.player for hero in heroes if hero.player]
    known = person_called(said, names)
    name = known or sounds_like(said, names)
    hero = played_by(heroes, name or "")
    if name is None or hero is None or played_by(heroes, said):
        return said
    if not known or hero.kind != kind:
        play.fill(who=hero.id)
        play.confirm("confirm_same_player", new="yes")
    return name


def played_by(heroes: list[Hero], player: str) -> Hero | None:
    return next((hero for hero in heroes if (hero.player or "").casefold() == player.casefold()), None)


def _would_lose_progress(play: Play, player: str, kind: str) -> bool:
    hero = played_by(play.state.heroes, player)
    if hero is None or hero.kind == kind:
        return False
    return bool(play.state.fight or play.state.story or hero.gifts or hero.spells or hero.deeds)


def _may_be_talk(play: Play, player: str) -> bool:
    """A child who shouts "skjæra er tyv" is not asking for a new player."""
    if played_by([*play.state.heroes, *play.state.away], player) or player in play.state.unseated:
        return False
    cards = [*play.content.classes.values(), *play.bestiary.values()]
    words = {word for card in cards for word in (card.name, card.definite)}
    if play.state.heroes and (play.state.fight or play.state.story) and is_someone(player.lower()):
        return True
    for section in play.adventure.sections.values() if play.adventure else ():
        words.update(spoken_form(section.prose).split())
    return player.lower() in words


def _seat_player(play: Play, player: str, kind: str) -> Hero:
    state = play.state
    if hero := played_by(state.heroes, player):
        return hero if hero.kind == kind else _change_class(play, hero, kind)
    if (hero := played_by(state.away, player)) and hero.kind == kind:
        return bring_back(play, hero)
    if hero := next((hero for hero in state.heroes if hero.kind == kind and not hero.player), None):
        hero.player = player
        return hero
    return roster.add_hero(play, kind, player)


def _change_class(play: Play, old: Hero, kind: str) -> Hero:
    heroes = play.state.heroes
    place = heroes.index(old)
    heroes.remove(old)
    new = roster.add_hero(play, kind, old.player)
    heroes.insert(place, heroes.pop())
    if play.state.turn == old.id:
        play.state.turn = new.id
    return new


def bring_back(play: Play, hero: Hero) -> Hero:
    play.state.away.remove(hero)
    hero.has_stepped_out = hero.sits_out = False
    if play.state.fight is None:
        hero.hearts = max(hero.hearts, 1)
    return roster.seat_hero(play, hero)


def rejoin(play: Play) -> None:
    if play.command.text("everyone"):
        for each in play.state.heroes:
            each.has_stepped_out = False
        play.tell("all_are_here")
        play.prompts = True
        return
    if hero := play.state.hero(play.command.text("who")):
        hero.has_stepped_out = False
    else:
        gone = played_by(play.state.away, play.command.text("player") or "") or play.refuse(
            "nobody_like_that"
        )
        hero = bring_back(play, gone)
    play.tell("rejoined", who=hero)


def step_out(play: Play) -> None:
    """Their turns are skipped until they are back."""
    state, hero = play.state, hero_in(play, "who")
    hero.has_stepped_out = True
    if all(each.has_stepped_out for each in state.heroes):
        play.tell("all_stepped_out")
        return
    play.tell("stepped_out", who=hero)
    if state.question and state.question.command.text("actor") == hero.id:
        state.question = None
    if state.turn == hero.id:
        pass_turn(state)
    if state.story and state.story.hero == hero.id and (other := next_standing(state.heroes, hero.id)):
        state.story.trail[-1].hero = other.id


def rename(play: Play) -> None:
    """With nobody named, it is the one whose name is most like the new, or else we ask."""
    name = tidy_name(play, play.command.text("name") or "")
    heroes = play.state.heroes or play.refuse("no_heroes")
    if play.command.text("who") is None:
        alike = nearest_name(name, [hero.player for hero in heroes if hero.player])
        one_of(play, "who", [hero for hero in heroes if alike in (None, hero.player)], "ask_who")
    hero = hero_in(play, "who")
    if played_by(heroes, name) not in (None, hero):
        play.refuse("name_is_taken", player=name)
    hero.player = name
    play.tell("renamed", who=hero)


def leave(play: Play) -> None:
    hero = hero_in(play, "who")
    if play.command.text("unwilling"):
        play.fill(who=hero.id)
        play.confirm("confirm_leave")
    praise(play, hero, set())
    play.tell("left", who=hero)
    put_away(play, hero)


def put_away(play: Play, hero: Hero) -> None:
    """The hero is kept, gifts and all, for when the player comes back."""
    state = play.state
    if state.turn == hero.id and state.fight:
        pass_turn(state)
    state.heroes.remove(hero)
    if hero.player:
        others = [other for other in state.away if other.player != hero.player]
        state.away = [*others, hero][-MAX_AWAY:]


def who_is_here(play: Play) -> None:
    state = play.state
    seats = [play.event("seat" if hero.player else "empty_seat", who=hero) for hero in state.heroes]
    if not (seats or state.unseated):
        play.refuse("no_heroes")
    if seats:
        play.tell("party_is", seats=seats)
    if state.unseated:
        play.tell("yet_to_choose", players=state.unseated)


ASIDES: dict[str, Handler] = {"rejoin": rejoin, "leave": leave, "step_out": step_out}
REPORTS: dict[str, Handler] = {"who_is_here": who_is_here}
