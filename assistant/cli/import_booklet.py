"""`bordvenn import`: a booklet as an adventure to edit."""

import argparse
import sys
from pathlib import Path

from assistant.cli.read import add_booklet_argument, open_booklet
from assistant.errors import FileFault
from assistant.files.output import guard_output
from assistant.files.text import MAX_TEXT_BYTES
from assistant.files.writing import write_file
from assistant.story.parser import MAX_SECTIONS
from assistant.story.writer import write_adventure


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_booklet_argument(parser)
    parser.add_argument(
        "-o", "--output", type=Path, required=True, metavar="UT", help="eventyret som skal lages (.txt)"
    )
    parser.add_argument("--force", action="store_true", help="skriv over eventyret hvis det finnes")


def run(arguments: argparse.Namespace) -> int:
    booklet = open_booklet(arguments.booklet)
    output: Path = arguments.output
    sections = [(section.title, "\n".join(section.paragraphs)) for section in booklet.sections]
    adventure = write_adventure(booklet.title, sections).encode(errors="replace")
    if len(adventure) > MAX_TEXT_BYTES or len(sections) >= MAX_SECTIONS:
        limit = f"{MAX_TEXT_BYTES / 1e6:g} MB tekst og under {MAX_SECTIONS} deler"
        raise FileFault(arguments.booklet, f"for langt til ett eventyr. Grensen er {limit}.")
    if output.exists() and output.samefile(arguments.booklet):
        raise FileFault(output, "dette er selve heftet. Velg et annet navn på eventyret.")
    # An adventure is for editing, so it is the user's from the start, and is not noted as ours.
    guard_output(output, force=arguments.force)
    write_file(output, adventure)
    count = "én del" if len(sections) == 1 else f"{len(sections)} deler"
    print(f'Skrev {output}, med {count}. Spill det med: bordvenn --adventure "{output}"', file=sys.stderr)
    return 0
