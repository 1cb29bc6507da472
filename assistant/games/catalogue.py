"""Finds the games: each folder here with a `descriptor.py`, and each that an installed package registers."""

from functools import cache
from importlib import import_module
from pathlib import Path

from assistant.games.descriptor import Adventures, Descriptor

ENTRY_POINTS = "bordvenn.games"
DEFAULT_GAME = "helter"


def find_game(name: str) -> Descriptor:
    """Raises KeyError. Looking through the installed packages takes time, so our own games come first."""
    return _own_games().get(name) or all_games()[name]


@cache
def all_games() -> dict[str, Descriptor]:
    from importlib.metadata import entry_points

    installed = (entry.load() for entry in entry_points(group=ENTRY_POINTS))
    return _own_games() | {game.name: game for game in installed if game.name not in _own_games()}


def playable_games() -> dict[str, Descriptor]:
    return {name: game for name, game in all_games().items() if game.load}


def adventure_rules() -> Adventures:
    """Those of the game that a booklet is played in."""
    adventures = find_game(DEFAULT_GAME).adventures
    assert adventures
    return adventures


@cache
def _own_games() -> dict[str, Descriptor]:
    folders = sorted(path.parent.name for path in Path(__file__).parent.glob("*/descriptor.py"))
    return {name: import_module(f"{__package__}.{name}.descriptor").GAME for name in folders}
