"""The zip files that DOCX, ODT and EPUB are, and the XML in them."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from lxml import etree

from assistant.errors import FileFault

Element = etree._Element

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


def read_part(archive: ZipFile, name: str) -> bytes:
    """A part that is read as text is held to the limit for text, whatever it is called."""
    if archive.getinfo(name).file_size > MAX_UNPACKED_TEXT:
        raise ValueError(name)
    return archive.read(name)


def xml_part(archive: ZipFile, name: str) -> Element:
    return parse_xml(read_part(archive, name))


def parse_xml(data: bytes) -> Element:
    """By default lxml fetches nothing, and opens no file that an entity names."""
    return etree.fromstring(data, etree.XMLParser(remove_comments=True, remove_pis=True))


def local_name(element: Element) -> str:
    return element.tag.rpartition("}")[2]
