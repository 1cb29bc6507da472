"""The devices that may reach the page over the home network.

A pairing is a secret address with a role. It lasts until it is withdrawn.
"""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock
from pydantic import BaseModel, Field, ValidationError

from assistant.errors import BordvennError, FileFault
from assistant.files import places
from assistant.files.writing import write_file
from assistant.games.plug import Role, Viewer

MAX_PAIRINGS = 32


class Pairing(BaseModel):
    id: str = Field(default_factory=lambda: secrets.token_hex(4))
    key: str = Field(default_factory=lambda: secrets.token_urlsafe(16), min_length=22)
    role: Role
    player: str | None = None

    @property
    def viewer(self) -> Viewer:
        return Viewer(self.role, self.player)


class _File(BaseModel):
    version: int = 1
    pairings: list[Pairing] = []


def list_pairings() -> list[Pairing]:
    if not _path().exists():
        return []
    try:
        return _File.model_validate_json(_path().read_bytes()).pairings
    except ValidationError:
        raise FileFault(_path(), "listen over enheter er skadet. Slett den, og koble til på nytt.") from None


def find_pairing(key: str) -> Pairing | None:
    given = key.encode(errors="replace")
    return next((each for each in list_pairings() if secrets.compare_digest(each.key.encode(), given)), None)


def pair(viewer: Viewer) -> Pairing:
    with _changing() as pairings:
        if len(pairings) >= MAX_PAIRINGS:
            raise BordvennError(
                f"Høyst {MAX_PAIRINGS} enheter kan være koblet til. Koble fra én av dem først."
            )
        pairings.append(Pairing(role=viewer.role, player=viewer.player))
        return pairings[-1]


def standing_pairing(viewer: Viewer) -> Pairing:
    """The one that the terminal shows, so that its address is the same at every start."""
    return next((each for each in list_pairings() if each.viewer == viewer), None) or pair(viewer)


def withdraw(pairing_id: str) -> None:
    with _changing() as pairings:
        pairings[:] = [each for each in pairings if each.id != pairing_id]


@contextmanager
def _changing() -> Iterator[list[Pairing]]:
    # The keys are as good as passwords, so only their owner may look in the folder.
    _path().parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with FileLock(_path().with_name("lock")):
        pairings = list_pairings()
        yield pairings
        write_file(_path(), _File(pairings=pairings).model_dump_json(indent=2).encode())


def _path() -> Path:
    return places.data_folder() / "devices" / "pairings.json"
