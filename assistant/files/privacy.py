"""What Bordvenn stores is its owner's alone. On Windows, the user's profile folder sees to that."""

import os
import stat
from contextlib import suppress
from pathlib import Path

from assistant.files import places

FILE_MODE = 0o600
_FOLDER_MODE = 0o700
_FOR_OTHERS = stat.S_IRWXG | stat.S_IRWXO
# What earlier releases left readable. A folder that the user has named may hold other things too.
_RELEASED_DATA = ("parties", "booklets", "shelf", "versions", "devices", "made", "chosen-party.txt")
_RELEASED_CONFIG = ("settings.yaml", "helter")


def is_in_own_folders(path: Path) -> bool:
    own = (places.data_folder(), places.config_folder())
    return any(path.absolute().is_relative_to(folder.absolute()) for folder in own)


def private_opener(path: str, flags: int) -> int:
    """For `open`, so that a new file is private from its first byte."""
    return os.open(path, flags, FILE_MODE)


def make_private_folder(folder: Path) -> None:
    """With any that are missing above it. One that is there keeps its mode."""
    if not folder.parent.exists() and folder.parent != folder:
        make_private_folder(folder.parent)
    folder.mkdir(mode=_FOLDER_MODE, exist_ok=True)


def close_own_folders() -> None:
    """At every start, since a backup that is put back may open them again."""
    own = {places.data_folder(): _RELEASED_DATA, places.config_folder(): _RELEASED_CONFIG}
    for folder, names in own.items():
        with suppress(OSError):
            contents = [*folder.iterdir()]
            stored = [path for path in contents if path.name in names and not path.is_symlink()]
            if folder.name == "bordvenn" or stored == contents:
                close_to_others(folder)
            for path in stored:
                for each in (path, *path.rglob("*")):
                    close_to_others(each)


def close_to_others(path: Path) -> None:
    """What a link leads to is left alone, and so is a file whose mode cannot be changed."""
    with suppress(OSError):
        mode = path.lstat().st_mode
        if os.name == "posix" and mode & _FOR_OTHERS and (stat.S_ISREG(mode) or stat.S_ISDIR(mode)):
            path.chmod(stat.S_IMODE(mode) & ~_FOR_OTHERS)
