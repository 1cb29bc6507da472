"""`bordvenn play`: a game night."""

import argparse
import os
import stat
import sys
from functools import partial
from pathlib import Path

from assistant.cli.games import add_game_argument
from assistant.cli.play.launches import Launch, open_game
from assistant.cli.play.screen import has_desktop
from assistant.cli.play.wiring import (
    add_table_arguments,
    chosen_settings,
    is_at_the_table,
    run_from_home,
    run_table,
)
from assistant.home.parties import DEFAULT_PARTY, chosen_party, party_folder


def add_arguments(parser: argparse.ArgumentParser) -> None:
    game = parser.add_argument_group("spillet")
    add_game_argument(game)
    game.add_argument(
        "--adventure", type=Path, action="append", default=[], metavar="FIL", help="spill et eget eventyr"
    )
    place = game.add_mutually_exclusive_group()
    place.add_argument(
        "--party", metavar="NAVN", help="hvilket følge som spiller; hvert følge har sitt eget spill"
    )
    place.add_argument(
        "--save", type=Path, metavar="MAPPE", help="lagre spillet her, og fortsett hvis det finnes"
    )
    game.add_argument("--seed", type=int, metavar="TALL", help="samme tall gir samme terninger og ordvalg")
    game.add_argument(
        "--dry-run",
        action="store_true",
        help="svar på hver ytring fra samme utgangspunkt, og lagre ingenting",
    )
    add_table_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    settings = chosen_settings(arguments)
    if arguments.is_bare and has_desktop() and not _is_piped():
        return run_from_home(_launch(arguments, chosen_party(), keep=True), arguments, settings)
    keep = is_at_the_table(arguments, settings)
    party = arguments.party or (DEFAULT_PARTY if keep and not arguments.save else None)
    return run_table(_launch(arguments, party, keep), arguments, settings)


def _launch(arguments: argparse.Namespace, party: str | None, keep: bool) -> Launch:
    opener = partial(
        open_game,
        arguments.game,
        arguments.adventure,
        save=arguments.save,
        party=party,
        keep=keep,
        seed=arguments.seed,
        dry_run=arguments.dry_run,
    )
    return Launch(opener, party and party_folder(party).name)


def _is_piped() -> bool:
    """A terminal is a device, and so is the empty input of a program that was started by its icon."""
    return sys.stdin is not None and not stat.S_ISCHR(os.fstat(sys.stdin.fileno()).st_mode)
