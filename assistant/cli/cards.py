"""`bordvenn cards`: an A4 PDF to print and cut out."""

import argparse
import sys
from pathlib import Path

from assistant.cli.games import add_game_argument
from assistant.files.output import guard_output, write_output
from assistant.games.catalogue import find_game


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        metavar="UT.pdf",
        help="hvor kortene skal lagres (standard: bordvenn-kort-SPILL.pdf)",
    )
    add_game_argument(parser)
    parser.add_argument(
        "--save",
        type=Path,
        metavar="MAPPE",
        help="ta med egne monstre fra spillet i denne mappen (standard: fra alle følgene)",
    )
    parser.add_argument("--force", action="store_true", help="skriv over filen selv om den er din egen")


def run(arguments: argparse.Namespace) -> int:
    output = arguments.output or Path(f"bordvenn-kort-{arguments.game}.pdf")
    guard_output(output, force=arguments.force)
    from assistant.games.printing import printable
    from assistant.home.printing import party_folders, saved_states

    game = find_game(arguments.game)
    states = [*saved_states(game, [arguments.save] if arguments.save else party_folders())]
    if arguments.save and not states:
        missing = f"Fant ikke noe lagret spill som kan leses i {arguments.save}. Lager de vanlige kortene."
        print(missing, file=sys.stderr)
    paper = printable(game, states)
    write_output(output, paper.to_bytes(), force=arguments.force)
    print(f"Kortene ligger i {output}: {paper.page_count} A4-sider. Skriv dem ut ensidig.")
    return 0
