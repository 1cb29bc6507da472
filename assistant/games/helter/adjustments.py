"""Hearts and stars that are lost or regained on the leader's word."""

from assistant.games.helter import changes
from assistant.games.helter.cards import ENEMY_MAX, SPENT_STATS, Stat
from assistant.games.helter.corrections import printed, rest
from assistant.games.helter.effects import tell_fall
from assistant.games.helter.naming import ALL_OF_KIND, EVERYONE, ME, YOU
from assistant.games.helter.play import Handler, Play
from assistant.games.helter.references import all_standing, figure_in, meant_by, one_of
from assistant.games.helter.state import Figure, Hero


def adjust(play: Play) -> None:
    """Hearts or mana go up or down by an amount, or all the way up."""
    play.fill(stat=play.command.text("stat") or changes.last_stat(play))
    stat = play.option("stat", SPENT_STATS)
    way = play.option("way", ("up", "down", "full", "empty"))
    amount = play.command.number("amount") if way in ("up", "down") else ENEMY_MAX
    step = (amount or play.refuse("not_now")) * (-1 if way in ("down", "empty") else 1)
    figures = _new_for(play, stat, step)
    made = [
        (each, min(max(each.value(stat) + step, 0), printed(each, stat)) - each.value(stat))
        for each in figures
    ]
    made = [(figure, change) for figure, change in made if change]
    for figure, change in made:
        setattr(figure, stat, figure.value(stat) + change)
    if made:
        play.state.just_completed &= stat != "mana"
        _tell_changes(play, stat, way, made)
    elif figures:
        play.tell(f"has_{'no' if step < 0 else 'all'}_{stat}", who=figures)


def _new_for(play: Play, stat: Stat, step: int) -> list[Figure]:
    """Those meant, unless the line only tells of what they have had already."""
    references = _references(play)
    if play.woken and (stat, step) == ("hearts", 1) and play.is_told:
        # "Og så våkner Emil med ett hjerte."
        return [each for each in _those_meant(play) if each.id not in play.woken] if references else []
    meant = {each.id for reference in references if reference != ME for each in _figures_for(play, reference)}
    changes.check_it_is_new(play, meant, stat, step)
    if ME in references:
        # It is most likely a child's wish.
        play.doubt()
    return _those_meant(play)


def _tell_changes(play: Play, stat: Stat, way: str, made: list[tuple[Figure, int]]) -> None:
    figures, verb = [figure for figure, _ in made], "loses" if made[0][1] < 0 else "gains"
    if way == "full":
        play.tell(f"back_with_all_{stat}", who=figures)
    elif len(made) > 1 and len({change for _, change in made}) == 1:
        play.tell(f"each_{verb}", who=figures, amount=play.event(f"amount_{stat}", number=abs(made[0][1])))
    else:
        for figure, change in made:
            amount, left = play.event(f"amount_{stat}", number=abs(change)), figure.value(stat)
            left_over = play.event(f"amount_{stat}", number=left)
            wakes = stat == "hearts" and isinstance(figure, Hero) and left == change
            line = "wakes_with" if wakes else verb if left else "loses_the_last"
            play.tell(line, who=figure, amount=amount, left=left_over)
    for figure in figures:
        if stat == "hearts" and not figure.standing:
            tell_fall(play, figure)


def _references(play: Play) -> list[str]:
    """ "Du" is whoever else the line names."""
    said = [str(each) for each in play.command.values("who") if each != YOU]
    return said or [str(each) for each in play.command.values("named")]


def _figures_for(play: Play, reference: str) -> list[Figure]:
    if reference == EVERYONE:
        heroes = [hero for hero in play.state.heroes if hero.id not in play.command.values("spared")]
        return [hero for hero in heroes if hero.standing or not play.state.fighting]
    if reference.startswith(ALL_OF_KIND):
        return [*all_standing(play, reference.removeprefix(ALL_OF_KIND))]
    return meant_by(play, reference)


def _those_meant(play: Play) -> list[Figure]:
    references = _references(play)
    play.fill(named=None)
    if references[1:] or any(each == EVERYONE or each.startswith(ALL_OF_KIND) for each in references):
        figures = {each.id: each for reference in references for each in _figures_for(play, reference)}
        return [*figures.values()] or play.refuse("no_heroes")
    if not references:
        return [_the_unnamed(play)]
    play.fill(who=references[0])
    return [figure_in(play, "who", play.state.standing_figures)]


def _the_unnamed(play: Play) -> Figure:
    """The hero who has just rolled. But in "beistet mister et hjerte", it is an enemy by another name."""
    figures: list[Figure] = [*play.state.heroes]
    roller = play.state.last_change.roller
    if play.state.fighting and play.command.text("stat") == "hearts" and not play.command.values("who"):
        figures, roller = [*figures, *play.state.standing_enemies], None
    play.fill(who=roller)
    if roller:
        return figure_in(play, "who", play.state.standing_figures)
    return one_of(play, "who", figures or play.refuse("no_heroes"), "ask_whose")


def refill(play: Play) -> None:
    if _references(play) not in ([], [EVERYONE]):
        heroes = [figure for figure in _those_meant(play) if isinstance(figure, Hero)]
        rest(heroes or play.refuse("not_now"))
        play.tell("restored", who=heroes)
    else:
        rest(play.state.heroes or play.refuse("no_heroes"))
        play.tell("refilled")


ASIDES: dict[str, Handler] = {"adjust": adjust, "refill": refill}
