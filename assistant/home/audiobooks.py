"""A booklet's audiobook: one archive to download, which knows the text that it was made from."""

import io
import shutil
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel, ValidationError

from assistant.files.writing import write_file
from assistant.home.shelf import StoredBooklet


class _Note(BaseModel):
    """The archive's comment."""

    version: str
    warning: str = ""


@dataclass(frozen=True)
class AudiobookState:
    is_current: bool = False
    # There is one, but the booklet has been changed since.
    is_outdated: bool = False
    # One was begun. It is being made, or was interrupted.
    is_unfinished: bool = False
    warning: str = ""


def archive_of(booklet: StoredBooklet) -> Path:
    return booklet.folder / "audiobook.zip"


def chapters_of(booklet: StoredBooklet) -> Path:
    """Kept until the archive is whole, so that an interrupted recording goes on where it stopped."""
    return booklet.folder / "audiobook"


def job_of(booklet_id: str) -> str:
    return f"audiobook {booklet_id}"


def audiobook_state(booklet: StoredBooklet) -> AudiobookState:
    is_unfinished = chapters_of(booklet).is_dir()
    try:
        with zipfile.ZipFile(archive_of(booklet)) as archive:
            # One from 818a21e has no comment, and was made from the file as it was first brought.
            note = (
                _Note.model_validate_json(archive.comment) if archive.comment else _Note(version=booklet.id)
            )
        is_current = note.version == booklet.version
    except (OSError, zipfile.BadZipFile, ValidationError):
        return AudiobookState(is_unfinished=is_unfinished)
    return AudiobookState(is_current, not is_current, is_unfinished, note.warning if is_current else "")


def pack(booklet: StoredBooklet, chapters: Sequence[Path], version: str, warning: str) -> None:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.comment = _Note(version=version, warning=warning).model_dump_json().encode()
        for path in chapters:
            archive.write(path, path.name)
    write_file(archive_of(booklet), packed.getvalue())
    shutil.rmtree(chapters_of(booklet))
