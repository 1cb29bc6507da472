"""`bordvenn play`: a game night."""

import argparse
from pathlib import Path

from assistant.cli.games import add_game_argument, load_game
from assistant.cli.play.wiring import add_table_arguments, chosen_settings, is_at_the_table, run_table
from assistant.cli.saves import open_table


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
    game = load_game(arguments.game, settings, adventures=arguments.adventure)
    with open_table(
        game,
        settings,
        save=arguments.save,
        party=arguments.party,
        keep=is_at_the_table(arguments, settings),
        seed=arguments.seed,
        dry_run=arguments.dry_run,
    ) as table:
        return run_table(table, arguments)
