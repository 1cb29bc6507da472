"""`bordvenn import`: a booklet as an adventure to edit."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from assistant.cli.read import add_booklet_argument, note_blank_pages
from assistant.errors import FileFault
from assistant.files.output import guard_output
from assistant.files.text import printable, read_text
from assistant.files.writing import write_file
from assistant.games.catalogue import adventure_rules
from assistant.story.booklet.loading import load_booklet
from assistant.story.format.parser import parse_adventure
from assistant.story.loading import adventure_text, imported, load_adventure
from assistant.story.own_format import has_our_keywords
from assistant.story.report import report_on
from assistant.story.twine.detection import is_twine

_MOST_FAULTS = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_booklet_argument(parser)
    parser.add_argument(
        "-o", "--output", type=Path, required=True, metavar="UT", help="eventyret som skal lages (.txt)"
    )
    parser.add_argument("--force", action="store_true", help="skriv over eventyret hvis det finnes")


def run(arguments: argparse.Namespace) -> int:
    output: Path = arguments.output
    text = _adventure_text(arguments.booklet)
    if output.exists() and output.samefile(arguments.booklet):
        raise FileFault(output, "dette er selve heftet. Velg et annet navn på eventyret.")
    # An adventure is for editing, so it is the user's from the start, and is not noted as ours.
    guard_output(output, force=arguments.force)
    write_file(output, text.encode(errors="replace"))
    print(*map(printable, _report(text, output)), sep="\n", file=sys.stderr)
    return 0


def _adventure_text(path: Path) -> str:
    """An adventure that can be played already is kept as it is written."""
    if is_twine(path):
        return adventure_text(path)
    booklet = load_booklet(path)
    note_blank_pages(booklet)
    if has_our_keywords(path):
        with suppress(FileFault):
            load_adventure(path)
            return read_text(path)
    return imported(path, booklet)


def _report(text: str, output: Path) -> Iterator[str]:
    report = report_on(parse_adventure(text, output)[0])
    yield f"Skrev {output}. Fant {', '.join(report.counts)}."
    for section in report.sections:
        yield from ("", f"{section.title} (linje {section.line})")
        yield from (f"  {each.kind}: {each.text}" for each in section.findings)
    faults = adventure_rules().check(text, output).faults[:_MOST_FAULTS]
    for heading, lines in (
        ("Dette kom ikke med:", report.unfollowed),
        ("Disse linjene bør du se på:", faults),
    ):
        yield from ("", heading, *(f"  {line}" for line in lines)) if lines else ()
    yield from ("", f'Spill det med: bordvenn --adventure "{output}"')
