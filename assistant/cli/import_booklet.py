"""`bordvenn import`: a booklet as an adventure to edit."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from assistant.cli.read import add_booklet_argument, open_booklet
from assistant.errors import FileFault
from assistant.files.output import guard_output
from assistant.files.writing import write_file
from assistant.games.catalogue import adventure_rules
from assistant.story.importing.drafting import Drafted
from assistant.story.loading import imported

_MOST_REMARKS = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_booklet_argument(parser)
    parser.add_argument(
        "-o", "--output", type=Path, required=True, metavar="UT", help="eventyret som skal lages (.txt)"
    )
    parser.add_argument("--force", action="store_true", help="skriv over eventyret hvis det finnes")


def run(arguments: argparse.Namespace) -> int:
    booklet = open_booklet(arguments.booklet)
    output: Path = arguments.output
    drafted = imported(arguments.booklet, booklet)
    if output.exists() and output.samefile(arguments.booklet):
        raise FileFault(output, "dette er selve heftet. Velg et annet navn på eventyret.")
    # An adventure is for editing, so it is the user's from the start, and is not noted as ours.
    guard_output(output, force=arguments.force)
    write_file(output, drafted.text.encode(errors="replace"))
    print(*_report(drafted, output), sep="\n", file=sys.stderr)
    return 0


def _report(drafted: Drafted, output: Path) -> Iterator[str]:
    yield f"Skrev {output}. {drafted.summary}"
    checked = adventure_rules().check(drafted.text, output)
    remarks = [*drafted.doubts, *((fault.cause, fault.line or 0) for fault in checked.faults)]
    if remarks:
        yield "Disse linjene bør du se på:"
    for cause, line in sorted(remarks, key=lambda remark: remark[1])[:_MOST_REMARKS]:
        yield f"  {FileFault(output, cause, line)}"
    yield f'Spill det med: bordvenn --adventure "{output}"'
