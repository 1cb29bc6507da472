"""What the last moves did to the figures. An adult retells each hit, and that heart must not go twice."""

from collections.abc import Collection

from assistant.games.helter.cards import SPENT_STATS, Stat
from assistant.games.helter.play import Play
from assistant.games.helter.scene import Scene
from assistant.games.helter.state import Amounts, Change


def note(before: Scene, play: Play, was_ruled: bool) -> None:
    amounts = {
        figure.id: changed
        for figure in play.state.figures
        if (earlier := before.state.figure(figure.id))
        if (changed := {stat: by for stat in SPENT_STATS if (by := figure.value(stat) - earlier.value(stat))})
    }
    last = before.state.last_change
    play.state.last_change = Change(
        amounts=amounts, earlier=last.amounts, was_ruled=was_ruled, roller=play.roller
    )


def last_stat(play: Play) -> Stat:
    """What a bare number counts, in "og Emil mister to"."""
    stats = {stat for amounts in play.state.last_change.amounts.values() for stat in amounts}
    return "mana" if stats == {"mana"} else "hearts"


def check_it_is_new(play: Play, meant: Collection[str], stat: Stat, step: int) -> None:
    """`meant` is empty when the line names nobody. Where it may be either, the leader is asked."""
    last = play.state.last_change

    def is_in(amounts: Amounts) -> bool:
        changes = {figure: each.get(stat, 0) for figure, each in amounts.items()}
        changed = {figure for figure, by in changes.items() if by == step}
        return bool(changed) and changed.issuperset(meant)

    if not play.is_told or play.command.text("more"):
        return
    if is_in(last.amounts) and not (last.was_ruled and meant):
        play.retell("already_counted")
    if is_in(last.amounts) or (meant and is_in(last.earlier)):
        play.doubt(play.event("counted_once"))
