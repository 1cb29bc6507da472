"""What Bordvenn stores is its owner's alone. On Windows, the user's profile folder sees to that."""

import os
from pathlib import Path

from assistant.files import places

_FILE_MODE = 0o600
_FOLDER_MODE = 0o700


def is_in_own_folders(path: Path) -> bool:
    own = (places.data_folder(), places.config_folder())
    return any(path.absolute().is_relative_to(folder.absolute()) for folder in own)


def private_opener(path: str, flags: int) -> int:
    """For `open`, so that a new file is private from its first byte."""
    return os.open(path, flags, _FILE_MODE)


def make_private_folder(folder: Path) -> None:
    """With any that are missing above it. One that is there keeps its mode."""
    if not folder.parent.exists() and folder.parent != folder:
        make_private_folder(folder.parent)
    folder.mkdir(mode=_FOLDER_MODE, exist_ok=True)
