"""Moments at the table, and what is said in them."""

from functools import cache
from pathlib import Path

from assistant.cli.games import load_game
from assistant.files.yaml_file import Strict, load_yaml
from assistant.table.journal import MemoryJournal
from assistant.table.settings import Settings
from assistant.table.table import Table


class Scene(Strict):
    game: str
    # Another scene that this one goes on from.
    after: str | None = None
    before: tuple[str, ...]
    commands: str
    others: str = ""
    strangers: str = ""


@cache
def load_scenes() -> dict[str, Scene]:
    return load_yaml(Path(__file__).with_name("scenes.yaml"), dict[str, Scene])


def lines_before(name: str) -> tuple[str, ...]:
    scene = load_scenes()[name]
    return (*(lines_before(scene.after) if scene.after else ()), *scene.before)


@cache
def table_in(name: str) -> Table:
    """A table that answers every utterance from this same moment."""
    game, journal = load_game(load_scenes()[name].game, Settings()), MemoryJournal()
    table = Table(game, journal=journal, seed=1)
    for line in lines_before(name):
        if table.hear(line).command is None:
            raise ValueError(f"The scene {name} does not understand {line!r}")
    return Table(game, journal=journal, seed=1, dry_run=True)
