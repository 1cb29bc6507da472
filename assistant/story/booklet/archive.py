"""The zip files that DOCX, ODT and EPUB are."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from assistant.errors import FileFault

MAX_UNPACKED_TEXT = 50_000_000
MAX_UNPACKED = 400_000_000

_TEXT_PARTS = (".xml", ".xhtml", ".html", ".htm", ".rels", ".opf")
# What zip and XML libraries raise on a broken file. lxml's own error is a SyntaxError.
_DAMAGED = (
    BadZipFile, zlib.error, EOFError, SyntaxError, RuntimeError, ValueError, LookupError, AttributeError,
    TypeError,
)  # fmt: skip


@contextmanager
def open_archive(data: bytes, path: Path) -> Iterator[ZipFile]:
    """Anything that breaks inside the block is reported as damage to the file."""
    try:
        with ZipFile(BytesIO(data)) as archive:
            _check(archive, path)
            yield archive
    except _DAMAGED:
        cause = "filen er skadet. Åpne den i programmet den ble laget i, og lagre den på nytt."
        raise FileFault(path, cause) from None


def _check(archive: ZipFile, path: Path) -> None:
    entries = archive.infolist()
    if any(entry.flag_bits & 1 for entry in entries):
        raise FileFault(path, "filen er låst med passord. Lagre en kopi uten passord.")
    text = sum(entry.file_size for entry in entries if entry.filename.lower().endswith(_TEXT_PARTS))
    if text > MAX_UNPACKED_TEXT or sum(entry.file_size for entry in entries) > MAX_UNPACKED:
        limits = f"{MAX_UNPACKED_TEXT / 1e6:g} MB tekst og {MAX_UNPACKED / 1e6:g} MB i alt"
        raise FileFault(path, f"filen er for stor når den pakkes ut. Grensen er {limits}.")
