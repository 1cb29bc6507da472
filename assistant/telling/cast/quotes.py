"""Where the quotes are in a text: between quotation marks, or after a dash."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from assistant.telling.cast.lexicon import load_lexicon

# A quote may run over several lines, but one that is not closed by then was never a quote.
_MARKED = re.compile(
    r"«(?:[^«»]|«[^«»\n]{1,200}»){1,2000}+»|«[^«»\n]+(?=\n+«)"
    r"|(?<![^\s(])»(?=\w)[^«»\n]+«(?!\w)"
    r"|[“„”](?=\S)[^“„”\n]+[”“]"
    r"|(?<![^\s(*_])\"(?=\S)[^\"\n]+\""
    r"|(?<![^\s(])[‘'](?=[A-ZÆØÅ])[^‘\n]+?[’'](?!\w)"
)
_DASH = re.compile(r"(?:^|(?<=[.!?:…,] ))[-–—―] ?(?=[^\W\d]|\.\.\.|…)", re.MULTILINE)
_SENTENCE = re.compile(r"[^.!?…]+[.!?…]*")
# After a reporting clause, speech may go on with no new dash. Then it sounds like speech.
_LIKE_SPEECH = re.compile(r"\b(?:jeg|meg|min|mitt|mine|du|deg|din|ditt|dine|vi|oss)\b|[?!]$", re.IGNORECASE)
_PRESENT = re.compile(r"\b(?:er|har|kan|skal|må|vil|får|blir|kommer|går|ligger|står)\b")
_CLAUSE_THEN_SPEECH = re.compile(
    r"\w+(?: \w+){1,3}, (?=\w)(?!(?:og|mens|som|før|enda|men) (?!jeg|du|vi|nå|det))"
)


@dataclass(frozen=True)
class Quote:
    """Its place in the text, marks included."""

    start: int
    end: int


def find_quotes(text: str) -> list[Quote]:
    marked = [Quote(*found.span()) for found in _MARKED.finditer(text)]
    dashed = [quote for line in re.finditer(r"(?m)^.+", text) for quote in _dashed(text, line)]
    # Dashes also make lists. A story that uses them for speech has reporting clauses after them.
    reported = sum(bool(_reporting_clause().match(text, quote.end - 1)) for quote in dashed)
    if reported <= len(marked) // 10:
        return marked
    quotes: list[Quote] = []
    for quote in sorted(marked + dashed, key=lambda quote: quote.start):
        if not quotes or quote.start >= quotes[-1].end:
            quotes.append(quote)
    return quotes


def _dashed(text: str, line: re.Match[str]) -> Iterator[Quote]:
    starts = [dash.start() for dash in _DASH.finditer(text, line.start(), line.end())]
    for start, end in zip(starts, [*starts[1:], line.end()], strict=False):
        clause = _reporting_clause().search(text, start, end)
        yield Quote(start, clause.start() + 1 if clause else end)
        if clause and end == line.end() and (resumed := _speech_resumes(text, clause.start() + 2, end)):
            yield Quote(resumed, end)


def _speech_resumes(text: str, clause: int, end: int) -> int | None:
    if short := _CLAUSE_THEN_SPEECH.match(text, clause, end):
        rest = text[short.end() : end]
        return short.end() if _LIKE_SPEECH.search(rest) or _PRESENT.search(rest) else None
    is_past = not text[clause:end].partition(" ")[0].endswith("r")
    for sentence in list(_SENTENCE.finditer(text, clause, end))[1:]:
        if _LIKE_SPEECH.search(sentence[0]) or (is_past and _PRESENT.search(sentence[0])):
            return sentence.start() + 1
    return None


@cache
def _reporting_clause() -> re.Pattern[str]:
    verbs = "|".join(load_lexicon().speech_verbs)
    anyone = r"(?:han|hun|[A-ZÆØÅ]\w+)(?=[.,]| og | \w+\.)"
    return re.compile(
        rf"[?!] [a-zæøå]|[,…] (?:{verbs}|kom det|lød det) \w|, [a-zæøå]+(?:et|te|de|er) {anyone}"
    )
