"""`bordvenn parties`: lists the saved parties, or deletes one."""

import argparse
import sys
from datetime import datetime

from assistant.errors import BordvennError
from assistant.home.losses import losses_with_party
from assistant.home.parties import delete_party, parties_folder, party_files, party_folder


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--delete", metavar="NAVN", help="slett alt dette følget har lagret")


def run(arguments: argparse.Namespace) -> int:
    if arguments.delete:
        _delete(arguments.delete)
        return 0
    games = sorted(parties_folder().glob("*/*.jsonl"))
    for path in games:
        played = datetime.fromtimestamp(path.stat().st_mtime)
        print(f"{path.parent.name}: {path.stem}, sist spilt {played:%d.%m.%Y}")
    print("Spill videre med: bordvenn --party NAVN" if games else "Ingen spill er lagret ennå.")
    return 0


def _delete(party: str) -> None:
    folder = party_folder(party)
    if not party_files(party):
        raise BordvennError(f"Det finnes ikke noe følge som heter «{party}». Se listen med: bordvenn parties")
    words = f"slett {folder.name}"
    print("Dette blir slettet:", *losses_with_party(party).things, sep="\n- ", file=sys.stderr)
    print(f"Dette kan ikke angres. Skriv «{words}» for å slette: ", end="", file=sys.stderr, flush=True)
    if sys.stdin.readline().strip().lower() != words:
        raise BordvennError("Ingenting er slettet.")
    delete_party(party)
    print(f"«{folder.name}» er slettet.")
