"""Files that a command writes where the user says. Nothing of the user's is overwritten without --force.

A file is ours only while it is exactly as we wrote it. We know it by its digest, whatever its format.
"""

import hashlib
from contextlib import suppress
from pathlib import Path

from assistant.errors import FileFault, cause_of
from assistant.files.places import data_folder
from assistant.files.privacy import make_private_folder
from assistant.files.writing import write_file


def write_output(path: Path, data: bytes, *, force: bool = False) -> None:
    """For what can be made again, such as cards: a later run may replace it."""
    guard_output(path, force=force)
    # Noted first, so that an interruption cannot leave a file of ours that we do not know.
    # Without the note, the worst is that the next run asks for --force.
    with suppress(OSError):
        note = _note(hashlib.sha256(data).hexdigest())
        make_private_folder(note.parent)
        note.touch(mode=0o600)
    write_file(path, data)


def remove_output(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise FileFault(path, f"kan ikke slettes ({cause_of(error)}).") from None


def guard_output(path: Path, *, force: bool = False) -> None:
    """Raises FileFault if writing here would cost the user a file."""
    if path.is_dir():
        raise FileFault(path, "dette er en mappe. Skriv navnet på filen som skal lages.")
    if path.is_file() and not (force or is_ours(path)):
        raise FileFault(path, "filen finnes fra før. Velg et annet navn, eller skriv over den med --force.")


def is_ours(path: Path) -> bool:
    """Whether `write_output` made it, and nobody has changed it since."""
    try:
        with path.open("rb") as file:
            return _note(hashlib.file_digest(file, "sha256").hexdigest()).exists()
    except OSError:
        return False


def _note(digest: str) -> Path:
    return data_folder() / "made" / digest
