"""What has happened in free play, written down from each step and told as a recap."""

from collections.abc import Iterator

from assistant.games.helter.naming import title_of
from assistant.games.helter.play import Play
from assistant.games.helter.scene import Scene
from assistant.games.helter.state import Enemy, Happening, State
from assistant.telling.events import Event

_KEPT = 40
_RETOLD = 6
# When there is too much to tell, these are left out first.
_MINOR = ("stumbled", "managed", "hurt", "lost", "rested")


def write(before: Scene, play: Play) -> None:
    if not play.adventure_in_progress and not before.adventure_in_progress:
        play.state.diary = [*play.state.diary, *_happenings(before, play)][-_KEPT:]


def note(play: Play, kind: str, who: list[str], what: list[str] | None = None) -> None:
    """For what the state does not show afterwards."""
    if not play.adventure_in_progress:
        play.state.diary.append(Happening(kind=kind, who=who, what=what or []))


def note_the_end(play: Play) -> None:
    """Of a fight, while its enemies are still at the table."""
    state = play.state
    out = [enemy for enemy in state.enemies if not enemy.hearts]
    if beaten := [enemy for enemy in out if not enemy.has_left]:
        note(play, "beat", [], _called(state, beaten))
    if gone := [enemy for enemy in out if enemy.has_left]:
        note(play, "yielded", [], _called(state, gone))
    if friends := [enemy for enemy in state.enemies if enemy.friend]:
        note(play, "befriended", [], _called(state, friends))
    if left := state.standing_enemies:
        note(play, "left" if state.standing_heroes else "rescued", [], _called(state, left))


def _called(state: State, enemies: list[Enemy]) -> list[str]:
    """Twins go by their colours, unless all of them are meant."""

    def name(enemy: Enemy) -> str:
        twins = state.of_kind(enemy.kind)
        are_all = twins[1:] and all(twin in enemies for twin in twins)
        return enemy.card.definite_plural if are_all else title_of(state, enemy)

    return [*dict.fromkeys(map(name, enemies))]


def _happenings(before: Scene, after: Play) -> Iterator[Happening]:
    old, new = before.state, after.state
    pairs = [(earlier, hero) for hero in new.heroes if (earlier := old.hero(hero.id))]
    if fallen := [after.name(hero) for earlier, hero in pairs if earlier.standing and not hero.standing]:
        foes = _called(old, old.standing_enemies)
        yield Happening(kind="outfought" if foes else "fell", who=fallen, what=foes)
    elif not old.fight and (hurt := [after.name(hero) for was, hero in pairs if hero.hearts < was.hearts]):
        yield Happening(kind="hurt", who=hurt)
    if not old.fight and any(hero.is_hurt for hero in old.heroes) and not any(h.is_hurt for h in new.heroes):
        yield Happening(kind="rested")


def recap(scene: Scene) -> list[Event]:
    state = scene.state
    by_weight = sorted(range(len(state.diary)), key=lambda at: state.diary[at].kind not in _MINOR)
    chosen = [state.diary[at] for at in sorted(by_weight[-_RETOLD:])]
    told = [
        scene.event(
            f"diary_{each.kind}", when=scene.event("then" if at else "first"), who=each.who, what=each.what
        )
        for at, each in enumerate(chosen)
    ]
    if len(state.diary) > _RETOLD:
        told.insert(0, scene.event("diary_in_short"))
    if state.standing_enemies:
        told.append(scene.event("diary_now", what=_called(state, state.standing_enemies)))
    return told or [scene.event("diary_empty")]
