"""The leader changes a number: because the story says so, or because the paper is right and we are not."""

from assistant.games.helter import monsters
from assistant.games.helter.cards import ENEMY_MAX, HERO_MAX, SPENT_STATS, STATS, Stat
from assistant.games.helter.effects import tell_fall
from assistant.games.helter.naming import EVERYONE, ME, YOU
from assistant.games.helter.play import Handler, Play
from assistant.games.helter.references import figure_in, meant_by, one_of
from assistant.games.helter.state import Enemy, Figure, Hero

_CARD_LIMITS = {"hearts": "max_hearts", "mana": "max_mana"}


def correct(play: Play) -> None:
    """Each stat is a slot. With `card` set, the number is the one printed on the card."""
    figure = figure_in(play, "who")
    values = {stat: value for stat in STATS if (value := play.command.number(stat)) is not None}
    if play.is_told and all(figure.value(stat) == value for stat, value in values.items()):
        play.retell("already_counted")
    _apply(play, figure, values or play.refuse("not_now"))


def adjust(play: Play) -> None:
    """Hearts or mana go up or down by an amount, or all the way up."""
    stat = play.option("stat", SPENT_STATS)
    way = play.option("way", ("up", "down", "full", "empty"))
    amount = play.command.number("amount") if way in ("up", "down") else ENEMY_MAX
    step = (amount or play.refuse("not_now")) * (-1 if way in ("down", "empty") else 1)
    if play.woken and (stat, step) == ("hearts", 1) and play.is_told:
        # "Og så våkner Emil med ett hjerte."
        return
    _check_it_is_new(play, stat, step)
    figures = _those_meant(play)
    changes = [
        (each, min(max(each.value(stat) + step, 0), _printed(each, stat)) - each.value(stat))
        for each in figures
    ]
    changes = [(figure, change) for figure, change in changes if change]
    if not changes:
        play.tell(f"has_{'no' if step < 0 else 'all'}_{stat}", who=figures)
        return
    for figure, change in changes:
        setattr(figure, stat, figure.value(stat) + change)
    if stat == "mana":
        play.state.just_completed = False
    _tell_changes(play, stat, way, changes)


def _tell_changes(play: Play, stat: Stat, way: str, changes: list[tuple[Figure, int]]) -> None:
    figures, verb = [figure for figure, _ in changes], "loses" if changes[0][1] < 0 else "gains"
    if way == "full":
        play.tell(f"back_with_all_{stat}", who=figures)
    elif len(changes) > 1 and len({change for _, change in changes}) == 1:
        play.tell(f"each_{verb}", who=figures, amount=play.event(f"amount_{stat}", number=abs(changes[0][1])))
    else:
        for figure, change in changes:
            amount, left = play.event(f"amount_{stat}", number=abs(change)), figure.value(stat)
            left_over = play.event(f"amount_{stat}", number=left)
            play.tell(verb if left else "loses_the_last", who=figure, amount=amount, left=left_over)
    for figure in figures:
        if stat == "hearts" and not figure.standing:
            tell_fall(play, figure)


def _check_it_is_new(play: Play, stat: Stat, step: int) -> None:
    """An adult retells each hit: "goblinen mister ett hjerte". That heart must not be lost twice."""
    last, references = play.state.last_change, _references(play)
    meant = {each.id for reference in references for each in _figures_for(play, reference)}
    changed = {figure for figure, amounts in last.amounts.items() if amounts.get(stat, 0) * step > 0}
    is_the_same = bool(changed) and (
        ME in references or meant <= changed or not (last.was_ruled or meant.isdisjoint(changed))
    )
    if play.is_told and is_the_same and not play.command.text("more"):
        if not (last.was_ruled and meant) or ME in references:
            play.retell("already_counted")
        play.doubt(play.event("counted_once"))
    if ME in references:
        # It is most likely a child's wish.
        play.doubt()


def _references(play: Play) -> list[str]:
    """ "Du" is whoever else the line names."""
    said = [str(each) for each in play.command.values("who") if each != YOU]
    return said or [str(each) for each in play.command.values("named")]


def _figures_for(play: Play, reference: str) -> list[Figure]:
    if reference == EVERYONE:
        return [hero for hero in play.state.heroes if hero.standing or not play.state.fighting]
    return meant_by(play, reference)


def _those_meant(play: Play) -> list[Figure]:
    """With nobody named, it is the hero who has just rolled."""
    references = _references(play)
    play.fill(named=None)
    if references[1:] or EVERYONE in references:
        figures = {each.id: each for reference in references for each in _figures_for(play, reference)}
        return [*figures.values()] or play.refuse("no_heroes")
    play.fill(who=references[0] if references else play.state.last_change.roller)
    if play.command.text("who") is None:
        return [one_of(play, "who", play.state.heroes or play.refuse("no_heroes"), "ask_whose")]
    return [figure_in(play, "who", play.state.standing_figures)]


def refill(play: Play) -> None:
    if _references(play) not in ([], [EVERYONE]):
        heroes = [figure for figure in _those_meant(play) if isinstance(figure, Hero)]
        rest(heroes or play.refuse("not_now"))
        play.tell("restored", who=heroes)
    else:
        rest(play.state.heroes or play.refuse("no_heroes"))
        play.tell("refilled")


def rest(heroes: list[Hero]) -> None:
    for hero in heroes:
        hero.hearts, hero.mana = hero.max_hearts, hero.max_mana


def _apply(play: Play, figure: Figure, values: dict[Stat, int]) -> None:
    was_standing = figure.standing
    for stat, value in values.items():
        _check(play, figure, stat, value)
        if stat in _CARD_LIMITS and (_is_about_the_card(play, figure) or value > _printed(figure, stat)):
            setattr(figure, _CARD_LIMITS[stat], value)
        setattr(figure, stat, value)
    if isinstance(figure, Enemy):
        monsters.remember(play, figure)
    if "mana" in values:
        play.state.just_completed = False
    amounts = [play.event(f"amount_{stat}", number=value) for stat, value in values.items()]
    play.tell("corrected", who=figure, amounts=amounts)
    if was_standing and not figure.standing:
        tell_fall(play, figure)


def _is_about_the_card(play: Play, figure: Figure) -> bool:
    """Before the first blow, a number for one of the leader's own monsters is the one that it always has."""
    fight = play.state.fight
    is_new = figure.kind in play.state.invented and fight is not None and fight.last_hero is None
    return bool(play.command.text("card")) or (
        is_new and figure.hearts == figure.max_hearts and play.command.number("hearts") != 0
    )


def _printed(figure: Figure, stat: Stat) -> int:
    return int(getattr(figure, _CARD_LIMITS.get(stat, stat)))


def _check(play: Play, figure: Figure, stat: Stat, value: int) -> None:
    """An enemy's card is whatever the leader says. A hero's changes only when the card is named."""
    on_card = bool(play.command.text("card"))
    if isinstance(figure, Enemy):
        if not (1 if on_card and stat == "hearts" else 0) <= value <= ENEMY_MAX:
            play.refuse("enemy_value_out_of_range", limit=ENEMY_MAX)
    elif on_card or stat not in _CARD_LIMITS:
        if not 1 <= value <= HERO_MAX:
            play.refuse("hero_value_out_of_range")
    elif not 0 <= value <= _printed(figure, stat):
        play.refuse(
            "above_the_card", who=figure, amount=play.event(f"amount_{stat}", number=_printed(figure, stat))
        )


ASIDES: dict[str, Handler] = {"correct": correct, "adjust": adjust, "refill": refill}
