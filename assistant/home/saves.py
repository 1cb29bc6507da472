"""What each party has saved, as far as the home screen and the questions before deleting need to know."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from assistant.errors import BordvennError
from assistant.games.catalogue import playable_games
from assistant.games.descriptor import Descriptor, Recap, Setup
from assistant.home.parties import Party, list_parties, saved_games
from assistant.table.saved_game import SavedGame


@dataclass(frozen=True)
class Save:
    game: Descriptor
    recap: Recap
    players: Sequence[str]


def saves_of(party: str) -> list[Save]:
    """The newest first."""
    games = playable_games()
    paths = (path for path in saved_games(party) if path.stem in games)
    return [save for path in paths if (save := _save(games[path.stem], path))]


def parties_in(adventure: Path) -> list[Party]:
    """Those that are in the middle of it."""

    def is_in_it(party: Party) -> bool:
        files = (save.recap.adventure_file for save in saves_of(party.name))
        return any(file and file.resolve() == adventure.resolve() for file in files)

    return [*filter(is_in_it, list_parties())]


def _save(descriptor: Descriptor, path: Path) -> Save | None:
    """A game that cannot be read is listed all the same: opening it says what is wrong."""
    assert descriptor.load
    try:
        game = descriptor.load(Setup())
        moment = next(SavedGame(path, game, read_only=True).newest_first(), None)
        if moment is None:
            return None
        return Save(descriptor, descriptor.recap(game, moment.state), game.players(moment.state))
    except BordvennError:
        return Save(descriptor, Recap(), [])
