"""Choosing a game on the command line, and loading it with the family's settings."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from assistant.errors import BordvennError
from assistant.games.catalogue import DEFAULT_GAME, find_game, playable_games
from assistant.games.descriptor import Setup
from assistant.games.plug import Game
from assistant.table.settings import Settings


def add_game_argument(parser: "argparse._ActionsContainer") -> None:
    games = playable_games()
    about = "; ".join(f"{name}: {game.about.lower()}" for name, game in games.items())
    parser.add_argument(
        "--game", choices=games, default=DEFAULT_GAME, help=f"{about} (standard: %(default)s)"
    )


def load_game(name: str, settings: Settings, adventures: Sequence[Path] = ()) -> Game[Any]:
    game = find_game(name)
    if not game.load:
        raise BordvennError(f"«{game.title}» kan ikke startes som et spill.")
    return game.load(Setup(settings.house_rules(game), adventures))
