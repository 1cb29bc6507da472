"""The devices that may reach the page over the home network.

A pairing is a secret address with a role. It lasts until it is withdrawn.
"""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from assistant.errors import BordvennError, FileFault
from assistant.files import places
from assistant.files.writing import sole_writer, write_file
from assistant.games.plug import Role, Viewer

MAX_PAIRINGS = 32


class Pairing(BaseModel):
    id: str = Field(default_factory=lambda: secrets.token_hex(4))
    key: str = Field(default_factory=lambda: secrets.token_urlsafe(16), min_length=22)
    role: Role
    player: str | None = None
    # A player belongs to a party, or else to the `save_id` of a game outside the parties.
    party: str | None = None
    save_id: str | None = None

    @property
    def viewer(self) -> Viewer:
        return Viewer(self.role, self.player)


class _File(BaseModel):
    version: int = 1
    # This machine's address when the home network was last asked for.
    address: str | None = None
    pairings: list[Pairing] = []


def list_pairings() -> list[Pairing]:
    return _load().pairings


def paired_address() -> str | None:
    """Where paired devices will look for this machine."""
    file = _load()
    return file.address if file.pairings else None


def remember_address(address: str) -> None:
    with _changing() as file:
        file.address = address


def find_pairing(key: str) -> Pairing | None:
    given = key.encode(errors="replace")
    return next((each for each in list_pairings() if secrets.compare_digest(each.key.encode(), given)), None)


def pair(viewer: Viewer, party: str | None = None, save_id: str | None = None) -> Pairing:
    with _changing() as file:
        if len(file.pairings) >= MAX_PAIRINGS:
            raise BordvennError(
                f"Høyst {MAX_PAIRINGS} enheter kan være koblet til. Koble fra én av dem først."
            )
        file.pairings.append(Pairing(role=viewer.role, player=viewer.player, party=party, save_id=save_id))
        return file.pairings[-1]


def standing_pairing(viewer: Viewer) -> Pairing:
    """The one that the terminal shows, so that its address is the same at every start."""
    return next((each for each in list_pairings() if each.viewer == viewer), None) or pair(viewer)


def withdraw(pairing_id: str) -> None:
    with _changing() as file:
        file.pairings = [each for each in file.pairings if each.id != pairing_id]


def change(pairing_id: str, **fields: str) -> None:
    with _changing() as file:
        file.pairings = [
            each.model_copy(update=fields) if each.id == pairing_id else each for each in file.pairings
        ]


def _load() -> _File:
    if not _path().exists():
        return _File()
    try:
        return _File.model_validate_json(_path().read_bytes())
    except ValidationError:
        raise FileFault(_path(), "listen over enheter er skadet. Slett den, og koble til på nytt.") from None


@contextmanager
def _changing() -> Iterator[_File]:
    with sole_writer(_path()):
        file = _load()
        yield file
        write_file(_path(), file.model_dump_json(indent=2).encode())


def _path() -> Path:
    return places.data_folder() / "devices" / "pairings.json"
