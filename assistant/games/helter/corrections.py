"""The leader sets a number, because the paper is right and the assistant has drifted."""

from assistant.games.helter import monsters
from assistant.games.helter.cards import ENEMY_MAX, HERO_MAX, STATS, Stat
from assistant.games.helter.effects import tell_fall
from assistant.games.helter.play import Handler, Play
from assistant.games.helter.references import figure_in
from assistant.games.helter.state import Enemy, Figure, Hero

_CARD_LIMITS = {"hearts": "max_hearts", "mana": "max_mana"}


def correct(play: Play) -> None:
    """Each stat is a slot. With `card` set, the number is the one printed on the card."""
    figure = figure_in(play, "who")
    values = {stat: value for stat in STATS if (value := play.command.number(stat)) is not None}
    if play.is_told and all(figure.value(stat) == value for stat, value in values.items()):
        play.retell("already_counted")
    _apply(play, figure, values or play.refuse("not_now"))


def rest(heroes: list[Hero]) -> None:
    for hero in heroes:
        hero.hearts, hero.mana = hero.max_hearts, hero.max_mana


def _apply(play: Play, figure: Figure, values: dict[Stat, int]) -> None:
    was_standing = figure.standing
    for stat, value in values.items():
        _check(play, figure, stat, value)
        if stat in _CARD_LIMITS and (_is_about_the_card(play, figure) or value > printed(figure, stat)):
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
    is_a_wound = bool(play.command.text("left")) or play.command.number("hearts") == 0
    return bool(play.command.text("card")) or (
        is_new and figure.hearts == figure.max_hearts and not is_a_wound
    )


def printed(figure: Figure, stat: Stat) -> int:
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
    elif not 0 <= value <= printed(figure, stat):
        play.refuse(
            "above_the_card", who=figure, amount=play.event(f"amount_{stat}", number=printed(figure, stat))
        )


ASIDES: dict[str, Handler] = {"correct": correct}
