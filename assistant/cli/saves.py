"""Sets a table, with its saved game if it has one."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path

from assistant.errors import BordvennError
from assistant.files.text import printable
from assistant.games.catalogue import find_game
from assistant.games.plug import Game, NeedsFiles, StateT
from assistant.home.belonging import follow_renaming
from assistant.home.parties import DEFAULT_PARTY, party_folder
from assistant.table.retelling import retelling
from assistant.table.saved_game import SavedGame, sole_use
from assistant.table.settings import Settings, store_settings
from assistant.table.table import Table

_SETTING_OF_INTENT = {
    "faster": "speed",
    "slower": "speed",
    "louder": "volume",
    "softer": "volume",
    "wake_word": "wake_word",
}


@contextmanager
def open_table(
    game: Game[StateT],
    settings: Settings,
    save: Path | None = None,
    party: str | None = None,
    keep: bool = False,
    seed: int | None = None,
    dry_run: bool = False,
) -> Iterator[Table[StateT]]:
    """`keep` says that people are at the table, so the game and spoken settings are kept unasked."""
    folder = save or (party_folder(party or DEFAULT_PARTY) if party or keep else None)
    with ExitStack() as stack:
        if folder and not dry_run:
            stack.enter_context(sole_use(folder))
        journal = SavedGame(folder / f"{game.name}.jsonl", game, read_only=dry_run) if folder else None
        if journal:
            game = _resumed(game, journal)
        table = Table(game, journal=journal, settings=settings, seed=seed, dry_run=dry_run)
        table.on_renaming = follow_renaming
        for remark in find_game(game.name).remarks(game, table.state):
            print(printable(remark), file=sys.stderr)
        if keep:
            for intent, setting in _SETTING_OF_INTENT.items():
                table.watch_for(intent, partial(_keep_setting, table, setting))
        yield table


def _resumed(game: Game[StateT], journal: SavedGame[StateT]) -> Game[StateT]:
    """What has become of the game's files is saved at once, so that it is news only this once."""
    if not isinstance(game, NeedsFiles) or not (saved := next(journal.newest_first(), None)):
        return game
    game = game.resumed(saved.state)
    now = next(retelling(journal, game).newest_first())
    if now.state != saved.state:
        # A full disk is reported with the first move.
        with suppress(OSError):
            journal.append(now)
    return game


def _keep_setting(table: Table[StateT], name: str) -> None:
    try:
        store_settings({name: getattr(table.settings, name)})
    except (OSError, BordvennError) as error:
        print(f"Innstillingen gjelder bare i kveld. {error}", file=sys.stderr)
