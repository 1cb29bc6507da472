"""A journal on disk: a header line, then one checksummed moment per line. See docs/saved-games.md."""

import json
import os
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO, Generic

from pydantic import ValidationError

from assistant.errors import FileFault, cause_of
from assistant.files.privacy import FILE_MODE, close_to_others, make_private_folder, private_opener
from assistant.files.writing import write_file
from assistant.games.plug import Game, StateT
from assistant.table.checkpoint import Checkpoint

VERSION = 1

_BLOCK = 1 << 16
_RECORD = re.compile(rb'\{"check":"([0-9a-f]{8})","moment":(.*)\}')


class SavedGame(Generic[StateT]):
    """Only the end of the file is read at the start, so a long game opens as fast as a short one."""

    def __init__(self, path: Path, game: Game[StateT], read_only: bool = False) -> None:
        self.path = path
        self._game = game.name
        self._moment_type = Checkpoint[game.state_type]  # type: ignore[name-defined]
        self._read_only = read_only
        # The depth and serial of the moment last written.
        self._last_step: tuple[int, int] | None = None
        # Where the last line starts, if it only says how far the voice got.
        self._bookmark_offset: int | None = None
        self.was_damaged = self._is_damaged()
        if read_only:
            return
        for stored in (path, *path.parent.glob(f"{path.name}.skadet-*")):
            close_to_others(stored)
        if self.was_damaged:
            self._recover()

    def append(self, moment: Checkpoint[StateT]) -> None:
        if self._read_only:
            return
        body = moment.model_dump_json().encode()
        line = b'{"check":"%08x","moment":%s}\n' % (zlib.crc32(body), body)
        step = (moment.depth, moment.serial)
        is_bookmark = step == self._last_step
        replaced, self._bookmark_offset = self._bookmark_offset, None
        # Each bookmark replaces the last, or a long text would be stored once for every sentence in it.
        offset = self._write_line(line, instead_of=replaced if is_bookmark else None)
        self._last_step, self._bookmark_offset = step, offset if is_bookmark else None

    def newest_first(self) -> Iterator[Checkpoint[StateT]]:
        return (moment for line in self._lines_backwards() if (moment := self._moment(line)))

    def _write_line(self, line: bytes, instead_of: int | None) -> int:
        """Writes all of it or none, and gives where it starts."""
        with open(self.path, "ab", buffering=0, opener=private_opener) as file:
            offset = file.tell()
            if instead_of is not None and instead_of < offset:
                offset = file.truncate(instead_of)
            try:
                _write_all(file, line if offset else self._header() + line)
            except OSError:
                with suppress(OSError):
                    file.truncate(offset)
                raise
        return offset

    def _header(self) -> bytes:
        return json.dumps({"format": "bordvenn", "version": VERSION, "game": self._game}).encode() + b"\n"

    def _moment(self, line: bytes) -> Checkpoint[StateT] | None:
        record = _RECORD.fullmatch(line.strip())
        if not record or int(record[1], 16) != zlib.crc32(record[2]):
            return None
        try:
            return self._moment_type.model_validate_json(record[2])
        except ValidationError:
            return None

    def _is_damaged(self) -> bool:
        if not self.path.exists() or not self.path.stat().st_size:
            return False
        with self.path.open("rb") as file:
            has_header = self._check_header(file.readline(_BLOCK))
            file.seek(-1, os.SEEK_END)
            is_torn = file.read(1) != b"\n"
        return is_torn or not has_header or not self._moment(next(self._lines_backwards(), b""))

    def _check_header(self, line: bytes) -> bool:
        try:
            header = json.loads(line)
            version, game = int(header["version"]), header["game"]
        except (ValueError, KeyError, TypeError, OverflowError, RecursionError):
            return False
        if version > VERSION:
            raise FileFault(
                self.path, "spillet er lagret av en nyere Bordvenn. Oppdater Bordvenn for å åpne det."
            )
        return bool(game == self._game)

    def _recover(self) -> None:
        """Keeps the original, and replaces the file, in one move, by its lines that are whole."""
        copies = (self.path.with_name(f"{self.path.name}.skadet-{number}") for number in count(1))
        original = self.path.read_bytes()
        write_file(next(path for path in copies if not path.exists()), original, private=True)
        whole = b"".join(line.strip() + b"\n" for line in original.split(b"\n") if self._moment(line))
        write_file(self.path, self._header() + whole if whole else b"", private=True)

    def _lines_backwards(self) -> Iterator[bytes]:
        if not self.path.exists():
            return
        with self.path.open("rb") as file:
            position, unfinished = file.seek(0, os.SEEK_END), b""
            while position:
                size = min(_BLOCK, position)
                position = file.seek(position - size)
                unfinished, *lines = (file.read(size) + unfinished).split(b"\n")
                yield from (line for line in reversed(lines) if line.strip())
            yield unfinished


@contextmanager
def sole_use(folder: Path) -> Iterator[None]:
    """The system holds the lock, so it is gone the moment a killed program is."""
    import filelock

    try:
        make_private_folder(folder)
        lock = filelock.FileLock(folder / "lock", mode=FILE_MODE).acquire(blocking=False)
    except filelock.Timeout:
        raise FileFault(folder, "spillet er åpent i en annen Bordvenn. Lukk den først.") from None
    except OSError as error:
        raise FileFault(
            folder, f"kan ikke lagre spillet her ({cause_of(error)}). Velg en annen mappe."
        ) from None
    with lock:
        yield


def _write_all(file: BinaryIO, data: bytes) -> None:
    while data:
        data = data[file.write(data) :]
    os.fsync(file.fileno())
