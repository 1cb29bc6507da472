"""An adventure's earlier texts, kept so that nothing that was typed is lost by typing over it."""

import hashlib
import time
from collections import Counter
from pathlib import Path

from assistant.errors import BordvennError
from assistant.files.privacy import make_private_folder
from assistant.files.text import read_text
from assistant.files.writing import write_file

_MOST_KEPT = 500
# Past this size the oldest go, down to the fewest that are always kept.
_MOST_BYTES = 50_000_000
_FEWEST_KEPT = 30
# While text is only added, a copy this often is enough.
_SECONDS_BETWEEN = 300


def version_of(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def lines_not_in(text: str, other: str) -> list[str]:
    """A line that has been written on, or split or joined, is still there."""
    left = Counter(text.splitlines()) - Counter(other.splitlines())
    if not left:
        return []
    added = " ".join(Counter(other.splitlines()) - Counter(text.splitlines()))
    flowing = " ".join(added.split())
    return [line for line in left if " ".join(line.split()) not in flowing]


class Versions:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def all(self) -> dict[int, Path]:
        """By the time each was replaced, in milliseconds, newest first."""
        files = self._folder.glob("*.txt")
        return dict(sorted(((int(path.stem), path) for path in files if path.stem.isdecimal()), reverse=True))

    def text(self, replaced: int) -> str:
        if path := self.all().get(replaced):
            return read_text(path)
        raise BordvennError("Denne utgaven finnes ikke lenger.")

    def is_due(self, before: str, after: str) -> bool:
        """Whether `before` must be kept as `after` takes its place."""
        newest = max(self.all(), default=0)
        if time.time() - newest / 1000 > _SECONDS_BETWEEN:
            return True
        kept = self.text(newest)
        return bool(set(lines_not_in(before, after)) & set(lines_not_in(before, kept)))

    def keep(self, text: str) -> None:
        now = max(time.time_ns() // 1_000_000, max(self.all(), default=0) + 1)
        write_file(self._folder / f"{now}.txt", text.encode())
        size = 0
        for number, path in enumerate(self.all().values(), 1):
            size += path.stat().st_size
            if number > _MOST_KEPT or (number > _FEWEST_KEPT and size > _MOST_BYTES):
                path.unlink()

    def remove(self) -> None:
        """The folder stays, so that no later adventure gets the name that a saved game remembers."""
        make_private_folder(self._folder)
        for path in self.all().values():
            path.unlink()
