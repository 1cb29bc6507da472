"""Writes a file in one move, so that a full disk or a power cut leaves neither half a file nor a lost one."""

import os
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from assistant.errors import FileFault, cause_of
from assistant.files.privacy import FILE_MODE, is_in_own_folders, make_private_folder, private_opener


def write_file(path: Path, data: bytes, private: bool = False) -> None:
    """The folder is made if it is missing. All that is in Bordvenn's own folders is `private` too."""
    private = private or is_in_own_folders(path)
    try:
        if private:
            make_private_folder(path.parent)
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and not path.is_file():
            # A pipe or a device is written to, never replaced.
            path.write_bytes(data)
        else:
            _replace(Path(os.path.realpath(path)), data, private)
    except OSError as error:
        raise FileFault(path, f"kan ikke skrives ({cause_of(error)}).") from None


@contextmanager
def sole_writer(path: Path) -> Iterator[None]:
    """Other threads and processes wait, so that one of our own files can be read, changed and written."""
    from filelock import FileLock

    try:
        make_private_folder(path.parent)
        lock = FileLock(path.with_name(".lock"), mode=FILE_MODE).acquire()
    except OSError as error:
        raise FileFault(path, f"kan ikke skrives ({cause_of(error)}).") from None
    with lock:
        yield


def _replace(path: Path, data: bytes, private: bool) -> None:
    draft = path.with_name(f".bordvenn-{os.getpid()}-{threading.get_ident()}.utkast")
    try:
        with open(draft, "wb", opener=private_opener if private else None) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists() and not private:
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
