"""Writes a file in one move, so that a full disk or a power cut leaves neither half a file nor a lost one."""

import os
import shutil
import threading
from pathlib import Path

from assistant.errors import FileFault, cause_of


def write_file(path: Path, data: bytes) -> None:
    """The folder is made if it is missing."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and not path.is_file():
            # A pipe or a device is written to, never replaced.
            path.write_bytes(data)
        else:
            _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        raise FileFault(path, f"kan ikke skrives ({cause_of(error)}).") from None


def _replace(path: Path, data: bytes) -> None:
    draft = path.with_name(f".bordvenn-{os.getpid()}-{threading.get_ident()}.utkast")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
