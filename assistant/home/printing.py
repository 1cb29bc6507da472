"""The saved games whose own inventions are printed with the cards."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from assistant.errors import BordvennError
from assistant.games.descriptor import Descriptor, Setup
from assistant.home.parties import parties_folder
from assistant.table.saved_game import SavedGame


def party_folders() -> list[Path]:
    with suppress(OSError):
        return sorted(parties_folder().iterdir())
    return []


def saved_states(descriptor: Descriptor, folders: Iterable[Path]) -> Iterator[Any]:
    """The latest whole one from each folder. Nothing is locked or mended, as the game may be open."""
    game = None
    for folder in folders:
        path = folder / f"{descriptor.name}.jsonl"
        # The other cards are wanted all the same.
        with suppress(BordvennError, OSError):
            if descriptor.load and path.is_file():
                game = game or descriptor.load(Setup())
                if moment := next(SavedGame(path, game, read_only=True).newest_first(), None):
                    yield moment.state
