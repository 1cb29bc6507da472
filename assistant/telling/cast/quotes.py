"""Where the quotes are in a text: between quotation marks, or after a dash."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from assistant.telling.cast.lexicon import load_lexicon

# A quote may run over several lines, but one that is not closed by then was never a quote.
_MARKED = re.compile(
    r"«(?:[^«»]|«[^«»\n]{1,200}»){1,2000}+»|«[^«»\n]+(?=\n+«)"
    r"|(?<![^\s(])»(?=[\w.…])[^«»\n]+«(?!\w)"
    r"|[“„”](?=\S)(?:[^“„”\n]|(?<= )[“„”]\w[^“„”\n]{0,200}[”“])++[”“]"
    r"|(?<![^\s(*_:])\"(?=\S)(?:[^\"\n]|(?<= )\"\w[^\"\n]{0,200}(?<! )\")++\""
    r"|(?<![^\s(])[‘'’](?=[A-ZÆØÅ])[^‘\n]{1,2000}?[’'](?!\w)"
)
_DASH = re.compile(r"(?:^|(?<=[.!?:…,] ))[-–—―] ?(?=[^\W\d]|\.\.\.|…)", re.MULTILINE)


@dataclass(frozen=True)
class Quote:
    """Its place in the text, marks included."""

    start: int
    end: int


def find_quotes(text: str) -> list[Quote]:
    marked = [Quote(*found.span()) for found in _MARKED.finditer(text)]
    dashed = [quote for line in re.finditer(r"(?m)^.+", text) for quote in _dashed(text, line)]
    quotes: list[Quote] = []
    for quote in sorted(marked + dashed, key=lambda quote: quote.start):
        if not quotes or quote.start >= quotes[-1].end:
            quotes.append(quote)
    return quotes


def _dashed(text: str, line: re.Match[str]) -> Iterator[Quote]:
    """From a dash to its "sa reven". In a line with quotation marks, only an opening dash is speech."""
    starts = [dash.start() for dash in _DASH.finditer(text, *line.span())]
    if not starts or (starts[0] > line.start() and _MARKED.search(line[0])):
        return
    for start, end in zip(starts, [*starts[1:], line.end()], strict=True):
        tag = _tag().search(text, start, end)
        yield Quote(start, tag.start() + 1 if tag else end)


@cache
def _tag() -> re.Pattern[str]:
    """It also finds a tag whose verb is unknown, so that the speech ends there."""
    lexicon = load_lexicon()
    verbs, pronouns = "|".join(lexicon.manners), "|".join(lexicon.pronouns)
    return re.compile(
        rf"[?!] [a-zæøå]|[,…] (?:{verbs}) \w|, [a-zæøå]+(?:et|te|de|er) (?:{pronouns}|[A-ZÆØÅ]\w+|\w+en)\."
    )
