"""`bordvenn import`: a booklet as an adventure to edit."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from assistant.cli.read import add_booklet_argument, note_blank_pages
from assistant.errors import FileFault
from assistant.files.output import guard_output
from assistant.files.text import read_text
from assistant.files.writing import write_file
from assistant.games.catalogue import adventure_rules
from assistant.story.booklet.loading import load_booklet
from assistant.story.importing.drafting import Drafted
from assistant.story.loading import imported, load_adventure
from assistant.story.own_format import has_our_keywords

_MOST_REMARKS = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_booklet_argument(parser)
    parser.add_argument(
        "-o", "--output", type=Path, required=True, metavar="UT", help="eventyret som skal lages (.txt)"
    )
    parser.add_argument("--force", action="store_true", help="skriv over eventyret hvis det finnes")


def run(arguments: argparse.Namespace) -> int:
    output: Path = arguments.output
    drafted = _drafted(arguments.booklet)
    if output.exists() and output.samefile(arguments.booklet):
        raise FileFault(output, "dette er selve heftet. Velg et annet navn på eventyret.")
    # An adventure is for editing, so it is the user's from the start, and is not noted as ours.
    guard_output(output, force=arguments.force)
    write_file(output, drafted.text.encode(errors="replace"))
    print(*_report(drafted, output), sep="\n", file=sys.stderr)
    return 0


def _drafted(path: Path) -> Drafted:
    """An adventure that can be played already is kept as it is written."""
    booklet = load_booklet(path)
    note_blank_pages(booklet)
    if has_our_keywords(path):
        with suppress(FileFault):
            load_adventure(path)
            return Drafted.as_written(read_text(path))
    return imported(path, booklet)


def _report(drafted: Drafted, output: Path) -> Iterator[str]:
    yield f"Skrev {output}. {drafted.summary}"
    checked = adventure_rules().check(drafted.text, output)
    remarks = [*drafted.doubts, *((fault.cause, fault.line or 0) for fault in checked.faults)]
    if remarks:
        yield "Disse linjene bør du se på:"
    for cause, line in sorted(remarks, key=lambda remark: remark[1])[:_MOST_REMARKS]:
        yield f"  {FileFault(output, cause, line)}"
    yield f'Spill det med: bordvenn --adventure "{output}"'
