"""Lines from a pipe or a file, in whatever encoding and of whatever length they come."""

import codecs
import os
import sys
from collections.abc import Iterable, Iterator
from itertools import chain

from assistant.files.text import as_text
from assistant.language.understanding import MAX_CHARACTERS

_MAX_BYTES = 8 * MAX_CHARACTERS
_CHUNK_BYTES = 65_536


def standard_input_lines() -> Iterator[str]:
    return lines_of(_standard_input_chunks())


def lines_of(chunks: Iterable[bytes]) -> Iterator[str]:
    line = b""
    for chunk in _without_cr_line_ends(_without_utf_16(iter(chunks))):
        *ends, beginning = chunk.split(b"\n")
        for end in ends:
            yield _decoded(line + end)
            line = b""
        line = (line + beginning)[: _MAX_BYTES + 1]
    if line:
        yield _decoded(line)


def _standard_input_chunks() -> Iterator[bytes]:
    # Not through sys.stdin, whose lock a waiting thread would still hold when Python exits.
    while sys.stdin and (chunk := os.read(sys.stdin.fileno(), _CHUNK_BYTES)):
        yield chunk


def _without_utf_16(chunks: Iterator[bytes]) -> Iterator[bytes]:
    """PowerShell writes UTF-16, where Norwegian has a zero in nearly every other byte."""
    first = next(chunks, b"")
    whole = chain([first], chunks)
    for high, low, encoding in (
        (first[1::2], first[::2], "utf-16-le"),
        (first[::2], first[1::2], "utf-16-be"),
    ):
        if len(high) > 2 and high.count(0) > len(high) / 2 > 4 * low.count(0):
            return (text.encode() for text in codecs.iterdecode(whole, encoding, "replace"))
    return whole


def _without_cr_line_ends(chunks: Iterator[bytes]) -> Iterator[bytes]:
    """A CR ends a line until the first LF. After that it is a stray, and must not cut off an "ikke"."""
    follows_cr = False
    for chunk in filter(None, chunks):
        before, line_feed, after = chunk.partition(b"\n")
        if not line_feed:
            follows_cr = chunk.endswith(b"\r")
            yield chunk.replace(b"\r", b"\n")
            continue
        before = before.rstrip(b"\r")
        yield after if follows_cr and not before else before.replace(b"\r", b"\n") + line_feed + after
        yield from chunks


def _decoded(line: bytes) -> str:
    text = " ".join((as_text(line[:_MAX_BYTES], ("utf-8", "cp1252")) or "").split())
    # The end that was cut off may have said "ikke", so what is left must stay too long to be obeyed.
    return text[:MAX_CHARACTERS].ljust(MAX_CHARACTERS) + "…" if len(line) > _MAX_BYTES else text
