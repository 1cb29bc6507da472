"""The parties. Each is a folder, with a saved game for every game that it has played."""

import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, count
from pathlib import Path

from pydantic import BaseModel, ValidationError

from assistant.errors import BordvennError
from assistant.files import places
from assistant.files.writing import write_file
from assistant.home.pairings import list_pairings, withdraw
from assistant.story.covers import one_of
from assistant.table.saved_game import sole_use

DEFAULT_PARTY = "standard"
# A party that is made by choosing a picture is named after it.
MASCOTS = {
    "frosk": "Froskene",
    "drage": "Dragene",
    "geit": "Geitene",
    "ulv": "Ulvene",
    "fugl": "Fuglene",
    "sau": "Sauene",
    "spøkelse": "Spøkelsene",
    "troll": "Trollene",
}

_LONGEST_NAME = 60
# What some system does not allow in the name of a folder, or would take for a path.
_UNFIT = re.compile(r'[\x00-\x1f\x7f-\x9f/\\:*?"<>|]|^[.\s]+|[.\s]+$')
_LABEL = "party.json"
_CHOSEN = "chosen-party.txt"


class _Label(BaseModel):
    title: str
    picture: str


@dataclass(frozen=True)
class Party:
    # As `--party` takes it.
    name: str
    title: str
    picture: str


def parties_folder() -> Path:
    return places.data_folder() / "parties"


def party_folder(party: str) -> Path:
    name = unicodedata.normalize("NFC", party).strip().lower()
    if not _is_fit(name):
        raise BordvennError(
            f"«{party}» kan ikke være navnet på et følge. Bruk høyst {_LONGEST_NAME} tegn, "
            'ingen av / \\ : * ? " < > |, og ikke punktum først eller sist.'
        )
    return parties_folder() / name


def saved_games(party: str) -> list[Path]:
    """The newest first."""
    return sorted(party_folder(party).glob("*.jsonl"), key=lambda path: -path.stat().st_mtime)


def list_parties() -> list[Party]:
    """The one that played last comes first. The default one is always there."""
    files = [*parties_folder().glob("*/*.jsonl"), *parties_folder().glob(f"*/{_LABEL}")]
    newest = sorted(files, key=lambda path: -path.stat().st_mtime)
    names = (unicodedata.normalize("NFC", path.parent.name) for path in newest)
    return [party_named(name) for name in dict.fromkeys([*names, DEFAULT_PARTY]) if _is_fit(name)]


def chosen_party() -> str:
    """The one that was last chosen on the home screen."""
    path = places.data_folder() / _CHOSEN
    name = path.read_text("utf-8", errors="replace") if path.is_file() else ""
    return name if any(party.name == name for party in list_parties()) else DEFAULT_PARTY


def choose_party(name: str) -> None:
    write_file(places.data_folder() / _CHOSEN, name.encode())


def new_party(picture: str, title: str = "") -> Party:
    if picture not in MASCOTS:
        raise BordvennError("Velg et av bildene.")
    taken = {name for party in list_parties() for name in (party.name, party.title.lower())}
    numbered = chain([MASCOTS[picture]], (f"{MASCOTS[picture]} {number}" for number in count(2)))
    title = " ".join(title.split()) or next(each for each in numbered if each.lower() not in taken)
    if not (name := " ".join(_UNFIT.sub(" ", title).split()).strip(". ")):
        raise BordvennError("Navnet må ha minst én bokstav eller ett tall.")
    folder = party_folder(name)
    if taken & {folder.name, title.lower()}:
        raise BordvennError(f"Det finnes allerede et følge som heter «{title}». Velg et annet navn.")
    write_file(folder / _LABEL, _Label(title=title, picture=picture).model_dump_json().encode())
    return Party(folder.name, title, picture)


def party_files(party: str) -> list[Path]:
    """All that goes when the party is deleted."""
    folder = party_folder(party)
    return [*folder.glob("*.jsonl*"), *folder.glob(_LABEL)]


def delete_party(party: str) -> list[str]:
    """Its players' pairings hold their names, and go too. Gives the ids of those."""
    folder = party_folder(party)
    if chosen_party() == folder.name:
        choose_party(DEFAULT_PARTY)
    with sole_use(folder):
        for path in party_files(party):
            path.unlink()
    # The folder has the party's name. It stays if someone has put anything else in it.
    with suppress(OSError):
        (folder / "lock").unlink(missing_ok=True)
        folder.rmdir()
    devices = [each.id for each in list_pairings() if each.party == folder.name]
    for device in devices:
        withdraw(device)
    return devices


def party_named(name: str) -> Party:
    try:
        label = _Label.model_validate_json((party_folder(name) / _LABEL).read_bytes())
    except (OSError, ValidationError):
        if name == DEFAULT_PARTY:
            return Party(name, "Vårt følge", "hjerte")
        return Party(name, name.capitalize(), one_of(tuple(MASCOTS), name))
    return Party(name, label.title, label.picture)


def _is_fit(name: str) -> bool:
    return 0 < len(name) <= _LONGEST_NAME and not _UNFIT.search(name)
