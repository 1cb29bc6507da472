"""Text files in the encodings and line endings that people save them with."""

import re
import unicodedata
import zlib
from collections.abc import Sequence
from functools import partial
from itertools import islice
from pathlib import Path

import chardet

from assistant.errors import FileFault, cause_of

_PIECE_BYTES = 1 << 16
MAX_TEXT_BYTES = 2_000_000

# With more than this, it is some other kind of file.
_STRAY_ZEROS = 2
_ENCODINGS = ("utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_LINE_END = re.compile("\r\r\n|\r\n|[\r\x85\u2028\u2029]")
_INVISIBLE = re.compile("[\ufeff\u200b\u2060\u00ad\x1a]")
_HARD_SPACE = re.compile("[\u00a0\u2007\u202f]")


def read_bytes(path: Path, max_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            # In pieces, as one read would set aside room for the whole limit.
            pieces = islice(iter(partial(file.read, _PIECE_BYTES), b""), max_bytes // _PIECE_BYTES + 1)
            data = b"".join(pieces)
    except FileNotFoundError:
        raise FileFault(path, "filen finnes ikke.") from None
    except OSError as error:
        cause = "dette er en mappe, ikke en fil." if path.is_dir() else f"kan ikke leses ({cause_of(error)})."
        raise FileFault(path, cause) from None
    if len(data) > max_bytes:
        raise FileFault(path, f"filen er for stor. Grensen er {max_bytes / 1e6:g} MB.")
    return data


def read_text(path: Path, max_bytes: int = MAX_TEXT_BYTES) -> str:
    return decode(read_bytes(path, max_bytes), path)


def decode(data: bytes, path: Path) -> str:
    text = as_text(data)
    if text is None or text.count("\0") > _STRAY_ZEROS:
        raise FileFault(path, "dette ser ikke ut som tekst. Lagre filen som ren tekst i UTF-8.")
    if "\0" in text:
        line = text.partition("\0")[0].count("\n") + 1
        raise FileFault(path, "her er et usynlig nulltegn. Skriv linjen på nytt.", line)
    return text


def as_text(data: bytes, encodings: Sequence[str] = _ENCODINGS) -> str | None:
    """Tidy text, or None if it is in none of the encodings."""
    encoding = chardet.detect(data, include_encodings=encodings, max_bytes=len(data) + 1)["encoding"]
    try:
        # chardet calls a short text with a control character binary.
        return tidy(data.decode(encoding or "utf-8"))
    except UnicodeDecodeError:
        return None


def tidy(text: str) -> str:
    """Composed letters, one kind of line end and space, and nothing invisible."""
    text = _HARD_SPACE.sub(" ", _INVISIBLE.sub("", _LINE_END.sub("\n", text)))
    return unicodedata.normalize("NFC", text)


def printable(text: str) -> str:
    """Without the control characters that could steer a terminal."""
    return "".join(letter if letter.isprintable() or letter == "\n" else " " for letter in text)


def checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode(errors='replace')):08x}"
