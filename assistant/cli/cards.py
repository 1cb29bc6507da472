"""`bordvenn cards`: an A4 PDF to print and cut out."""

import argparse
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
    parser.add_argument("--force", action="store_true", help="skriv over filen selv om den er din egen")


def run(arguments: argparse.Namespace) -> int:
    output = arguments.output or Path(f"bordvenn-kort-{arguments.game}.pdf")
    guard_output(output, force=arguments.force)
    from assistant.games.printing import printable

    paper = printable(find_game(arguments.game))
    write_output(output, paper.to_bytes(), force=arguments.force)
    print(f"Kortene ligger i {output}: {paper.page_count} A4-sider. Skriv dem ut ensidig.")
    return 0
