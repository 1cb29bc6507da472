"""Questions that the state of the game answers: did anyone die, did we win, and how much is left."""

from collections.abc import Iterator

from assistant.games.helter.query import Cue, Query
from assistant.games.helter.scene import Scene
from assistant.telling.events import Event

# Beside the cue there may be a name and one more word.
_MOST_WORDS_BESIDE = 2
_MINUTES_A_SECTION = 1
_MINUTES_ROUNDED_TO = 5


def answer(scene: Scene, query: Query) -> list[Event]:
    for cue, tell in ((Cue.DEAD, _nobody_dies), (Cue.WON, _who_won), (Cue.TIME_LEFT, time_left)):
        if (places := query.cue(cue)) and len(query.content - places) <= _MOST_WORDS_BESIDE:
            return [*tell(scene)]
    return []


def _nobody_dies(scene: Scene) -> Iterator[Event]:
    yield scene.event("nobody_dies")
    if fallen := scene.state.fallen_heroes:
        yield scene.event("only_resting", who=fallen)


def _who_won(scene: Scene) -> Iterator[Event]:
    state = scene.state
    if state.fighting:
        yield scene.event("not_won_yet")
    elif state.fight or any("won" in hero.deeds for hero in state.heroes):
        yield scene.event("you_won")
    else:
        yield scene.event("nothing_to_win")


def minutes_left(scene: Scene) -> int:
    """Roughly, by the way that "neste" takes."""
    ahead = len(run.ahead()) if (run := scene.run) else 0
    return round(ahead * _MINUTES_A_SECTION / _MINUTES_ROUNDED_TO) * _MINUTES_ROUNDED_TO


def time_left(scene: Scene) -> Iterator[Event]:
    if scene.adventure_in_progress is None:
        return
    minutes = minutes_left(scene)
    yield scene.event("minutes_left" if minutes else "nearly_over", minutes=minutes)
