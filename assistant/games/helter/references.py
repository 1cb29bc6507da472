"""From what was said ("goblinen", "jeg", nothing at all) to one figure at the table."""

from collections.abc import Sequence
from typing import TypeVar

from assistant.games.helter.naming import ANY_OF_COLOUR, ANY_OF_KIND, ME, SELF, colour_of, plain
from assistant.games.helter.play import Play
from assistant.games.helter.state import Enemy, Figure, Hero

FigureT = TypeVar("FigureT", bound=Figure)


def meant_by(play: Play, reference: str) -> list[Figure]:
    """Everyone at the table that a reference could mean."""
    state = play.state
    if reference == SELF and (actor := play.command.text("actor")) and actor != SELF:
        return meant_by(play, actor)
    if reference in (ME, SELF):
        hero = state.hero(state.turn)
        return [hero] if hero else [*state.heroes]
    if reference.startswith(ANY_OF_KIND):
        return state.of_kind(plain(reference))
    if reference.startswith(ANY_OF_COLOUR):
        return [figure for figure in state.figures if colour_of(state, figure) == plain(reference)]
    return [figure for figure in state.figures if figure.id == reference]


def all_standing(play: Play, kind: str | None) -> list[Enemy]:
    """The enemies of a kind who are still in the fight. With no kind, all of them."""
    standing = [enemy for enemy in play.state.standing_enemies if not kind or enemy.kind == kind]
    return standing or play.refuse("no_enemies")


def named(play: Play, slot: str, fitting: Sequence[Figure] = (), likely: str | None = None) -> Figure | None:
    """The figure in a slot, or None if the slot is empty.

    Among twins, the only one that is `fitting` or `likely` is taken; otherwise this asks which.
    """
    reference = play.command.text(slot)
    if reference is None:
        return None
    meant = meant_by(play, reference)
    if not meant:
        _refuse_absent(play, reference)
    meant = [figure for figure in meant if figure in fitting] or meant
    meant = [figure for figure in meant if figure.id == likely] or meant
    return one_of(play, slot, meant, "ask_who" if reference in (ME, SELF) else "ask_which")


def one_of(play: Play, slot: str, options: Sequence[FigureT], line: str) -> FigureT:
    """Fills the slot with the only option, or asks."""
    if len(options) > 1:
        play.ask_for_figure(slot, line, options)
    play.fill(**{slot: options[0].id})
    return options[0]


def figure_in(play: Play, slot: str, fitting: Sequence[Figure] = ()) -> Figure:
    """As `named`, but an empty slot means "jeg"."""
    if play.command.text(slot) is None:
        play.fill(**{slot: ME})
    return named(play, slot, fitting) or play.refuse("no_heroes")


def hero_in(play: Play, slot: str, fitting: Sequence[Hero] = ()) -> Hero:
    figure = figure_in(play, slot, fitting)
    if not isinstance(figure, Hero):
        play.refuse("only_heroes", who=figure)
    return figure


def acting_hero(play: Play, fitting: Sequence[Hero] = ()) -> Hero:
    hero = hero_in(play, "actor", fitting or play.state.standing_heroes)
    require_standing(play, hero)
    return hero


def require_standing(play: Play, figure: Figure) -> None:
    if figure.standing:
        return
    if isinstance(figure, Hero):
        play.refuse("hero_is_down" if play.state.fight else "hero_needs_waking", who=figure)
    play.refuse("enemy_is_friend" if figure.friend else "enemy_is_beaten", who=figure)


def _refuse_absent(play: Play, reference: str) -> None:
    kind = plain(reference)
    if kind in play.content.classes:
        play.refuse("hero_absent", who=play.content.classes[kind])
    if kind in play.bestiary:
        play.refuse("enemy_absent", who=play.bestiary[kind])
    play.refuse("no_heroes" if reference in (ME, SELF) else "nobody_like_that")
