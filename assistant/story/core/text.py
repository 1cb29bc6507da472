"""A paragraph with its blanks and variations, and how it comes out on one telling."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from assistant.story.core.conditions import Condition, Values

_OPENS_A_SENTENCE = re.compile(r"(?:^|[.!?]»?\s+)(?:\ufdd0[^\ufdd1]*\ufdd1 ?)*«?$")
_LONGEST_OPENING = 300


@dataclass(frozen=True)
class Blank:
    """A name that the host fills in, or else one of the story's values."""

    name: str


@dataclass(frozen=True)
class Vary:
    """One of them, and the next one the next time. Those of one length in a section keep in step."""

    options: tuple["Text", ...]


@dataclass(frozen=True)
class Either:
    condition: Condition
    then: "Text"
    otherwise: "Text" = ()


Piece: TypeAlias = str | Blank | Vary | Either
# A plain piece may hold the marks of `telling.marks`.
Text: TypeAlias = tuple[Piece, ...]


def text_of(*pieces: Piece) -> Text:
    """In the one form that two equal texts share: no plain piece is empty, or follows another."""
    joined: list[Piece] = []
    for piece in filter(None, pieces):
        if joined and isinstance(piece, str) and isinstance(last := joined[-1], str):
            joined[-1] = last + piece
        else:
            joined.append(piece)
    return tuple(joined)


def pieces_in(text: Text) -> Iterator[Piece]:
    """Those inside variations too."""
    for piece in text:
        yield piece
        if isinstance(piece, Vary | Either):
            for inner in piece.options if isinstance(piece, Vary) else (piece.then, piece.otherwise):
                yield from pieces_in(inner)


def all_words(text: Text) -> str:
    """Whatever it can come to say, without the blanks."""
    return " ".join(piece.strip() for piece in pieces_in(text) if isinstance(piece, str))


def in_every_wording(text: Text, names: Mapping[str, str]) -> list[str]:
    """Enough tellings to hear each option, with every condition holding and with none."""
    pieces = [*pieces_in(text)]
    turns = max((len(piece.options) for piece in pieces if isinstance(piece, Vary)), default=1)
    tested = {
        each.name: 1 for piece in pieces if isinstance(piece, Either) for each in piece.condition.clauses
    }
    return [
        *dict.fromkeys(told(text, values, turn, names) for values in ({}, tested) for turn in range(turns))
    ]


def _settled(text: Text, values: Values, turn: int) -> Iterator[str | Blank]:
    for piece in text:
        if isinstance(piece, Vary):
            count = len(piece.options)
            yield from _settled(piece.options[turn % count], values, turn // count)
        elif isinstance(piece, Either):
            yield from _settled(
                piece.then if piece.condition.holds(values) else piece.otherwise, values, turn
            )
        else:
            yield piece


def told(text: Text, values: Values, turn: int, names: Mapping[str, str]) -> str:
    said = ""
    for piece in _settled(text, values, turn):
        if isinstance(piece, Blank):
            words = names.get(piece.name, str(values.get(piece.name, 0)))
            opens = _OPENS_A_SENTENCE.search(said[-_LONGEST_OPENING:])
            said = _joined(said, words[:1].upper() + words[1:] if opens else words)
        else:
            said = _joined(said, piece)
    return said.strip()


def _joined(before: str, after: str) -> str:
    """An option may be empty, or have spaces around it."""
    if after.lstrip().startswith(tuple(",.!?:;»")) and before.endswith(" "):
        return before.rstrip() + after.lstrip()
    return before + (after.lstrip() if before.endswith((" ", "«")) else after)
