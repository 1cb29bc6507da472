"""What has happened in free play, written down from each step and told as a recap."""

from collections.abc import Iterator

from assistant.games.helter.naming import known_as
from assistant.games.helter.play import Play
from assistant.games.helter.scene import Scene
from assistant.games.helter.state import Enemy, Happening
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

    def called(enemies: list[Enemy]) -> list[str]:
        names = [known_as(state, enemy) for enemy in enemies]
        twins = (
            enemy.card.definite_plural if names.count(name) > 1 else name
            for enemy, name in zip(enemies, names, strict=True)
        )
        return [*dict.fromkeys(twins)]

    if beaten := called([enemy for enemy in state.enemies if not enemy.hearts]):
        note(play, "beat", [], beaten)
    if friends := called([enemy for enemy in state.enemies if enemy.friend]):
        note(play, "befriended", [], friends)
    if left := called(state.standing_enemies):
        note(play, "left" if state.standing_heroes else "rescued", [], left)


def _happenings(before: Scene, after: Play) -> Iterator[Happening]:
    old, new = before.state, after.state
    pairs = [(earlier, hero) for hero in new.heroes if (earlier := old.hero(hero.id))]
    if fallen := [after.name(hero) for earlier, hero in pairs if earlier.standing and not hero.standing]:
        yield Happening(kind="fell", who=fallen)
    elif not old.fight and (hurt := [after.name(hero) for was, hero in pairs if hero.hearts < was.hearts]):
        yield Happening(kind="hurt", who=hurt)
    if not old.fight and any(hero.is_hurt for hero in old.heroes) and not any(h.is_hurt for h in new.heroes):
        yield Happening(kind="rested")
    for kind, things, others in (("found", new.things, old.things), ("lost", old.things, new.things)):
        if changed := [thing for thing in things if thing not in others]:
            yield Happening(kind=kind, what=changed)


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
    if state.standing_enemies:
        told.append(scene.event("diary_now", who=state.standing_enemies))
    return told or [scene.event("diary_empty")]
