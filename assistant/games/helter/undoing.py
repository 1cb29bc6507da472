"""What to change on the paper when a step is taken back."""

from collections.abc import Iterator, Sequence

from assistant.games.helter.bag import noun_of
from assistant.games.helter.cards import SPENT_STATS, STATS, Stat
from assistant.games.helter.scene import Scene
from assistant.games.helter.state import Enemy, Figure, Hero
from assistant.language.morphology import lemma
from assistant.telling.events import Event


def differences(left: Scene, restored: Scene) -> Iterator[Event]:
    for figure in restored.state.figures:
        if before := left.state.figure(figure.id):
            yield from _on_card(restored, before, figure)
    if gone := [figure for figure in left.state.figures if not restored.state.figure(figure.id)]:
        yield left.event("undo_joined", who=gone)
    if back := [figure for figure in restored.state.figures if not left.state.figure(figure.id)]:
        yield restored.event("undo_left", who=back)
    if left.state.lantern == "used" and restored.state.lantern == "ready":
        yield restored.event("lantern_is_ready")
    yield from _in_the_bag(left, restored)
    yield from _monsters(left, restored)
    if restored.page and restored.page.id != (left.page and left.page.id):
        yield restored.event("undo_move", section=restored.page.title)


def _in_the_bag(left: Scene, restored: Scene) -> Iterator[Event]:
    if left.adventure is not restored.adventure:
        return
    if back := [thing for thing in restored.bag if thing not in left.bag]:
        yield restored.event("undo_lost", things=back)
    # Where only the number has changed, all is said.
    nouns = {lemma(noun_of(left, thing)) for thing in back}
    gone = [thing for thing in left.bag if thing not in restored.bag]
    if gone := [thing for thing in gone if lemma(noun_of(left, thing)) not in nouns]:
        yield restored.event("undo_found", things=gone)


def _monsters(left: Scene, restored: Scene) -> Iterator[Event]:
    before, now = left.state.invented, restored.state.invented
    if gone := [card for kind, card in before.items() if kind not in now]:
        yield left.event("undo_invented", who=gone)
    if back := [card for kind, card in now.items() if before.get(kind) != card]:
        yield restored.event("undo_forgotten", who=back)


def _on_card(scene: Scene, before: Figure, now: Figure) -> Iterator[Event]:
    if isinstance(before, Hero) and isinstance(now, Hero) and len(before.gifts) > len(now.gifts):
        # The gift is what changed the attack or the defence, so that need not be said too.
        yield scene.event("undo_gift", who=now, name=before.gifts[-1])
        yield from _values(scene, before, now, SPENT_STATS)
        return
    yield from _values(scene, before, now, STATS)
    if isinstance(before, Hero) and isinstance(now, Hero) and len(before.spells) > len(now.spells):
        yield scene.event("undo_spell", who=now, spell=scene.event(f"spell_{before.spells[-1]}"))
    if isinstance(before, Enemy) and isinstance(now, Enemy) and before.friend and not now.friend:
        yield scene.event("undo_left", who=[now])


def _values(scene: Scene, before: Figure, now: Figure, stats: Sequence[Stat]) -> Iterator[Event]:
    for stat in stats:
        change = now.value(stat) - before.value(stat)
        if change and stat in SPENT_STATS:
            amount = scene.event(f"amount_{stat}", number=abs(change))
            rub_out = "undo_rub_out" if change == 1 else "undo_rub_out_several"
            line = rub_out if change > 0 else "undo_cross_out"
            yield scene.event(line, who=now, amount=amount)
        elif change:
            yield scene.event(
                "undo_value", who=now, amount=scene.event(f"amount_{stat}", number=now.value(stat))
            )
