"""What is put on the table: a party's game, a trial of an adventure, or a booklet."""

from __future__ import annotations

import argparse
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from assistant.cli.games import load_game
from assistant.cli.saves import open_table
from assistant.errors import FileFault
from assistant.games.catalogue import find_game
from assistant.home.host import Choice, Play, ReadAloud, Trial
from assistant.language.command import Command
from assistant.table.settings import Settings
from assistant.table.table import Table

if TYPE_CHECKING:
    from assistant.story.booklet.booklet import Booklet

_READING_KEYS = {
    "right": Command("next"),
    "left": Command("previous"),
    "up": Command("sentence_back"),
    "down": Command("pause", {"only": "speech"}),
    "enter": Command("resume"),
    "+": Command("faster"),
    "-": Command("slower"),
}


@dataclass(frozen=True)
class Launch:
    open_table: Callable[[Settings], AbstractContextManager[Table[Any]]]
    party: str | None = None
    is_trial: bool = False
    # Named as in `terminal.keys`.
    keys: Mapping[str, Command] = field(default_factory=dict)
    # See Loop.
    onward: Command | None = None
    # The commands that lead from the opened state to what was chosen. Only the last is answered aloud.
    opening: Callable[[Any], Sequence[Command]] = lambda _state: ()


def open_game(
    game: str, adventures: Sequence[Path], settings: Settings, **saving: Any
) -> AbstractContextManager[Table[Any]]:
    """`saving` is as for `open_table`."""
    return open_table(load_game(game, settings, adventures), settings, **saving)


def reading(booklet: Booklet, path: Path, save: Path | None, keep: bool) -> Launch:
    from assistant.cli.bookmarks import bookmark_folder
    from assistant.games.reader.game import Reader

    def open_reader(settings: Settings) -> AbstractContextManager[Table[Any]]:
        folder = bookmark_folder(booklet, path, save) if keep or save else None
        return open_table(Reader(booklet), settings, save=folder, keep=keep)

    # "Fortsett" and not "neste", so that a question in mid-section does not cost the rest of it.
    return Launch(open_reader, keys=_READING_KEYS, onward=Command("resume", {"by_itself": "yes"}))


def launch_for(choice: Choice, settings: Settings, arguments: argparse.Namespace) -> Launch:
    """For a choice made on the page. Files are read here, so that a fault in one stops no running game."""
    if isinstance(choice, ReadAloud):
        from assistant.home.booklets import read_booklet

        return reading(read_booklet(choice.booklet, choice.title), choice.booklet, None, keep=True)
    files = [choice.adventure] if choice.adventure else []
    load_game(choice.game, settings, files)
    seed = getattr(arguments, "seed", None)
    adventures = find_game(choice.game).adventures
    if isinstance(choice, Trial):
        commands = adventures.try_out(choice.section) if adventures else ()
        return Launch(
            partial(open_game, choice.game, files, seed=seed), is_trial=True, opening=lambda _state: commands
        )
    dry_run = getattr(arguments, "dry_run", False)
    opener = partial(_open_party, choice, seed=seed, party=choice.party, keep=True, dry_run=dry_run)
    if choice.adventure and adventures:
        return Launch(opener, choice.party, opening=adventures.start)
    return Launch(opener, choice.party)


def _open_party(choice: Play, settings: Settings, **saving: Any) -> AbstractContextManager[Table[Any]]:
    """It may be opened again after the adventure was deleted or broken. The party then plays on without."""
    if choice.adventure:
        with suppress(FileFault):
            return open_game(choice.game, [choice.adventure], settings, **saving)
    return open_game(choice.game, [], settings, **saving)
