"""The games that `play` offers, each imported only when it is chosen."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from assistant.games.plug import Game
from assistant.table.settings import Settings

GAMES = ("helter", "moren")


def load_game(name: str, settings: Settings, adventures: Sequence[Path] = ()) -> Game[Any]:
    if name == "moren":
        from assistant.games.moren.game import load_moren

        return load_moren()

    from assistant.games.helter.game import load_helter

    return load_helter(settings.roll_for_enemies, settings.enemies_answer_once_a_round, adventures)
