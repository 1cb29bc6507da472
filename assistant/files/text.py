"""Text files in the encodings and line endings that people save them with."""

import codecs
import re
import unicodedata
from functools import partial
from itertools import islice
from pathlib import Path

from assistant.errors import FileFault, cause_of

_PIECE_BYTES = 1 << 16
MAX_TEXT_BYTES = 2_000_000

# With more than this, it is some other kind of file.
_STRAY_ZEROS = 2
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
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
    """UTF-8, UTF-16 or Windows-1252, to tidy text."""
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return tidy(text)
        if text.count("\0") <= _STRAY_ZEROS:
            line = tidy(text).partition("\0")[0].count("\n") + 1
            raise FileFault(path, "her er et usynlig nulltegn. Skriv linjen på nytt.", line)
    raise FileFault(path, "dette ser ikke ut som tekst. Lagre filen som ren tekst i UTF-8.")


def tidy(text: str) -> str:
    """Composed letters, one kind of line end and space, and nothing invisible."""
    text = _HARD_SPACE.sub(" ", _INVISIBLE.sub("", _LINE_END.sub("\n", text)))
    return unicodedata.normalize("NFC", text)


def printable(text: str) -> str:
    """Without the control characters that could steer a terminal."""
    return "".join(letter if letter.isprintable() or letter == "\n" else " " for letter in text)


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return (encoding,)
    # Norwegian in UTF-16 has a zero in nearly every other byte, with or without the mark.
    for zeros, encoding in ((data[1::2], "utf-16-le"), (data[0::2], "utf-16-be")):
        if zeros.count(0) > len(zeros) / 2:
            return (encoding,)
    return ("utf-8", "cp1252")
