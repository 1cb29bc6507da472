"""The `bordvenn` command: picks a subcommand, and turns faults into one plain message."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from assistant.cli.parser import NorwegianParser
from assistant.errors import BordvennError, cause_of
from assistant.files.privacy import close_own_folders
from assistant.files.text import printable

# Each is a module in this package with `add_arguments(parser)` and `run(arguments) -> int`.
# Only the chosen one is imported, which keeps start-up short.
SUBCOMMANDS = {
    "play": ("play.command", "spill (dette skjer også uten kommando)"),
    "read": ("read", "les et hefte høyt, del for del"),
    "import": ("import_booklet", "gjør et hefte om til et eventyr du kan redigere"),
    "check": ("check.command", "finn feil i et eventyr, en grammatikk eller en innholdsfil"),
    "cards": ("cards", "lag kort til utskrift"),
    "parties": ("parties", "vis eller slett lagrede spill"),
    "hear": ("hear", "finn ut hvilken frase som blir sagt i et lydklipp"),
    "models": ("models", "hent og vis modeller for tale og stemme"),
    "doctor": ("doctor.command", "test mikrofon, høyttaler, stemme og talegjenkjenning"),
}


def main(argv: Sequence[str] | None = None) -> int:
    _survive_any_terminal()
    try:
        arguments = _parse(list(sys.argv[1:] if argv is None else argv))
        close_own_folders()
        return int(arguments.run(arguments))
    except BordvennError as error:
        print(printable(str(error)), file=sys.stderr)
    except KeyboardInterrupt:
        return 0
    except BrokenPipeError:
        # The reader has gone; without this, Python complains again as it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        print(f"{error.filename or 'Systemfeil'}: {cause_of(error)}.", file=sys.stderr)
    except Exception as error:
        if os.environ.get("BORDVENN_DEBUG"):
            raise
        print(f"Uventet feil i Bordvenn: {error!r}. Sett BORDVENN_DEBUG=1 for å se mer.", file=sys.stderr)
    return 1


def _parse(argv: list[str]) -> argparse.Namespace:
    is_bare = not argv
    if is_bare or (argv[0].startswith("-") and argv[0] not in ("-h", "--help")):
        argv.insert(0, "play")
    parser = NorwegianParser(prog="bordvenn", description="En stemme ved rollespillbordet.")
    subparsers = parser.add_subparsers(title="kommandoer", metavar="KOMMANDO", required=True)
    for name, (module_name, purpose) in SUBCOMMANDS.items():
        subparser = subparsers.add_parser(name, help=purpose, description=purpose)
        if name == argv[0]:
            module = import_module(f"assistant.cli.{module_name}")
            module.add_arguments(subparser)
            subparser.set_defaults(run=module.run, usage_error=subparser.error, is_bare=is_bare)
    return parser.parse_args(argv)


def _survive_any_terminal() -> None:
    """A terminal keeps its own encoding and never crashes on ♥; a pipe always gets UTF-8."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
