"""A paragraph's braces: names, variations, words that depend on a condition, and how it is performed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from assistant.files.suggestion import suggestion
from assistant.language.words import spoken_form
from assistant.story.adventure import PLACEHOLDERS
from assistant.story.core.conditions import ALONE, Clause, Condition
from assistant.story.core.text import Blank, Either, Piece, Text, Vary, text_of
from assistant.story.format.directions import DirectionParser
from assistant.story.format.keywords import Key
from assistant.story.format.names import Names
from assistant.story.format.values import BadValue

MAX_DEPTH = 8
WHEN_ALONE = Condition.that(Clause(ALONE))

# A quoted sign, a direction that has become a mark, a sign of our own, or anything else.
_TOKEN = re.compile(r'\{"(?P<quoted>.)"\}|\ufdd0[^\ufdd1]*\ufdd1|(?P<sign>[{}|/])|[^{}|/\ufdd0]+|.')
_IF = re.compile(rf" *{Key.IF} ([^:]+):", re.IGNORECASE)
_STRAY = "en krøllparentes står alene. Skriv {helt}, eller begynn linjen med «>»."


class _Sign(str):
    """A bar or a slash that was not quoted."""


@dataclass
class BraceParser:
    names: Names
    stage: DirectionParser = field(default_factory=DirectionParser)

    def text(self, written: str, line: int) -> Text:
        """Raises BadValue."""
        open_braces: list[list[Piece]] = [[]]
        for token in _TOKEN.finditer(self.stage.marked(written, line)):
            if token["sign"] == "{":
                if len(open_braces) > MAX_DEPTH:
                    raise BadValue(f"for mange krøllparenteser inni hverandre. Grensen er {MAX_DEPTH}.")
                open_braces.append([])
            elif token["sign"] == "}":
                if not open_braces[1:]:
                    raise BadValue(_STRAY)
                piece = self._piece(open_braces.pop(), line)
                open_braces[-1].append(piece)
            else:
                open_braces[-1].append(_Sign(token[0]) if token["sign"] else token["quoted"] or token[0])
        if open_braces[1:]:
            raise BadValue(_STRAY)
        return _plain(open_braces[0])

    def _piece(self, inside: list[Piece], line: int) -> Piece:
        first = inside[0] if inside else ""
        if isinstance(first, str) and (found := _IF.match(first)):
            then, *otherwise = _parts([first[found.end() :], *inside[1:]], "|")
            if otherwise[1:]:
                raise BadValue("skriv ord med vilkår slik: {hvis nøkkel: åpen|låst}.")
            return Either(self.names.condition(found[1], line), then, *otherwise)
        if (options := [*_parts(inside, "|")])[1:]:
            return Vary(tuple(options))
        if len(forms := [*_parts(inside, "/")]) == len(("du", "dere")):
            return Either(WHEN_ALONE, *forms)
        written = "".join(piece if isinstance(piece, str) else "…" for piece in inside)
        name = spoken_form(written)
        if known := name if name in PLACEHOLDERS else name and self.names.variable(name):
            return Blank(known)
        advice = suggestion(name, PLACEHOLDERS) or f" Velg blant: {', '.join(PLACEHOLDERS)}."
        raise BadValue(f"ukjent navn i krøllparentes «{written[:40]}».{advice}")


def _parts(pieces: list[Piece], sign: str) -> Iterator[Text]:
    part: list[Piece] = []
    for piece in pieces:
        if isinstance(piece, _Sign) and piece == sign:
            yield _plain(part)
            part = []
        else:
            part.append(piece)
    yield _plain(part)


def _plain(pieces: list[Piece]) -> Text:
    return text_of(*(f"{piece}" if isinstance(piece, str) else piece for piece in pieces))
