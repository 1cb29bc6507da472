"""The files that someone meant to put in a folder."""

from collections.abc import Collection
from pathlib import Path


def files_in(folder: Path, suffixes: Collection[str]) -> list[Path]:
    """In name order. No folder gives none."""
    return sorted(
        path for path in folder.glob("*") if path.suffix.lower() in suffixes and not is_hidden(path)
    )


def is_hidden(path: Path) -> bool:
    """Such as the copies and lock files that editors and macOS leave."""
    return path.name.startswith((".", "~"))
