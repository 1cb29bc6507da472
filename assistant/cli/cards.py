"""`bordvenn cards`: an A4 PDF to print and cut out."""

import argparse
from pathlib import Path

from assistant.cli.games import GAMES
from assistant.errors import FileFault
from assistant.files.writing import write_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        default=Path("bordvenn-kort.pdf"),
        metavar="UT.pdf",
        help="hvor kortene skal lagres (standard: bordvenn-kort.pdf)",
    )
    parser.add_argument(
        "--game",
        choices=GAMES,
        default="helter",
        help="helter er barnespillet (standard), moren er for voksne",
    )


def run(arguments: argparse.Namespace) -> int:
    if arguments.output.is_dir():
        raise FileFault(arguments.output, "dette er en mappe. Oppgi et filnavn, for eksempel kort.pdf.")
    from assistant.screen.cards.printable import printable

    paper = printable(arguments.game)
    write_file(arguments.output, paper.to_bytes())
    print(f"Kortene ligger i {arguments.output}: {paper.page_count} A4-sider. Skriv dem ut ensidig.")
    return 0
