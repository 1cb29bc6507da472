"""`bordvenn read`: any booklet, read aloud, listed, or made into an audiobook."""

import argparse
import json
import sys
from pathlib import Path

from assistant.cli.audiobook import record
from assistant.cli.play.launches import reading
from assistant.cli.play.wiring import add_table_arguments, chosen_settings, is_at_the_table, run_table
from assistant.story.as_booklet import AdventureBooklet
from assistant.story.booklet.booklet import Booklet
from assistant.story.doubts import doubt_lines, doubts_of
from assistant.story.importing.importer import find_game
from assistant.story.importing.secrets import public_sections
from assistant.story.loading import load_reading
from assistant.telling.sentences import split_sentences
from assistant.telling.speakable.phrases import speakable

_KEY_HELP = (
    "Taster: pil høyre og venstre blar, pil opp går én setning tilbake, pil ned stopper, "
    "Enter fortsetter, og + og - endrer farten."
)
_PAGES_NAMED = 10


def add_booklet_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "booklet", type=Path, metavar="FIL", help="tekst, Markdown, HTML, DOCX, ODT, EPUB, PDF eller Twine"
    )


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = f"{_KEY_HELP} Med --speak-to alene lages lydboka som WAV-filer."
    add_booklet_argument(parser)
    parser.add_argument(
        "--list", action="store_true", help="vis delene uten å lese dem; med --json også teksten"
    )
    parser.add_argument("--save", type=Path, metavar="MAPPE", help="legg bokmerket her")
    parser.add_argument("--audiobook", type=Path, metavar="MAPPE", help="lag en lydbok av MP3-filer her")
    parser.add_argument(
        "--all", action="store_true", help="ta med det som er for spillederen, i lydboka og i --list --json"
    )
    parser.add_argument("--force", action="store_true", help="la lydboka skrive over filer med samme navn")
    add_table_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    booklet = load_reading(arguments.booklet)
    note_blank_pages(booklet)
    if arguments.list:
        _list(booklet, as_json=arguments.json, reads_secrets=arguments.all)
    elif arguments.audiobook or (arguments.speak_to and not (arguments.typed or arguments.audio)):
        record(booklet, arguments, _note)
    else:
        return _narrate(booklet, arguments)
    return 0


def note_blank_pages(booklet: Booklet) -> None:
    if blank := booklet.blank_pages:
        pages = ", ".join(map(str, blank[:_PAGES_NAMED])) + (
            " med flere" if len(blank) > _PAGES_NAMED else ""
        )
        _note(f"Side {pages} har ingen tekst som kan leses. Tekst i bilder blir ikke med.")


def _list(booklet: Booklet, *, as_json: bool, reads_secrets: bool) -> None:
    heard = public_sections(booklet) if as_json and not reads_secrets else booklet.sections
    for number, (section, told) in enumerate(zip(booklet.sections, heard, strict=True), 1):
        if as_json:
            sentences = split_sentences(told.read_aloud) if told else ()
            spoken = " ".join(phrase.text for each in sentences for phrase in speakable(each) if phrase.text)
            print(
                json.dumps(
                    {"title": section.title, "text": section.text, "spoken": spoken}, ensure_ascii=False
                )
            )
        else:
            print(f"{number:3}. {section.title} ({len(section.text.split())} ord)")


def _narrate(booklet: Booklet, arguments: argparse.Namespace) -> int:
    settings = chosen_settings(arguments)
    keep = is_at_the_table(arguments, settings)
    doubts = (
        doubts_of(booklet.adventure)
        if isinstance(booklet, AdventureBooklet)
        else find_game(booklet).unfollowed
    )
    for line in doubt_lines(doubts):
        _note(line)
    if sys.stdin and sys.stdin.isatty():
        _note(_KEY_HELP)
    return run_table(reading(booklet, arguments.booklet, arguments.save, keep), arguments, settings)


def _note(message: str) -> None:
    print(message, file=sys.stderr)
