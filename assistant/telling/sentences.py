"""Norwegian text cut into sentences, with every word kept."""

import re
from collections.abc import Iterator

from assistant.telling.tables import tables_as_sentences

# Longer sentences are cut at a comma or a space, so that speech starts soon and can be resumed nearby.
MAX_SENTENCE_LENGTH = 300

MONTHS = (
    *("januar", "februar", "mars", "april", "mai", "juni"),
    *("juli", "august", "september", "oktober", "november", "desember"),
)
LIST_MARKER = re.compile(r"(?:[-*+•◦▪‣·]|\d{1,3}[.)]|[a-z]\))\s+(?=\S)")

# A line this long that stops short of a full stop was wrapped by an editor.
_WRAPPED_LENGTH = 55
_OWN_LINE = re.compile(r"#{1,6}\s|\||[-=*_]{3,}$")
_CLOSERS = "»”\"'’)]*_"
_OPENERS = "«“„\"'‘([*_–—- "
_END = re.compile(rf"[.!?…][{re.escape(_CLOSERS)}]{{0,4}} ")
_AFTER_ORDINAL = re.compile(rf"(?:{'|'.join(MONTHS)})\b", re.IGNORECASE)
_BEFORE_ORDINAL = frozenset({"den", "det", "hver", "hvert"})
# These lead on to something, so they end no sentence. "osv." and its like may.
_LEADING = frozenset(
    {"f.eks", "eks", "bl.a", "dvs", "d.v.s", "ca", "evt", "ev", "jf", "jfr", "nr", "kap", "pkt", "fig", "kl"}
    | {"dr", "hr", "frk", "prof", "st", "pga", "mht", "ifm", "iht", "inkl", "ekskl", "hhv", "vs", "tlf", "pr"}
    | {"t.o.m", "f.o.m", "vedr", "ang", "spm"}
)
_BEFORE_NUMBER = frozenset({"s", "kr", "min", "maks", "max", "v"})


def split_sentences(text: str) -> tuple[str, ...]:
    """Headings, list items and table rows are sentences of their own.

    Markup is kept, for the voice to take its pauses from. Only a table's rows are reworded, as they make no
    sense without their column names.
    """
    return tuple(
        piece for block in _blocks(text) for sentence in _sentences(block) for piece in _shortened(sentence)
    )


def _blocks(text: str) -> Iterator[str]:
    """Lines, with those that were only wrapped joined again."""
    block: list[str] = []
    for written in tables_as_sentences(text.splitlines()):
        line = " ".join(written.split())
        if block and not _continues(block[-1], line):
            yield " ".join(block)
            block = []
        if line:
            block.append(line)
    if block:
        yield " ".join(block)


def _continues(previous: str, line: str) -> bool:
    if not line or _OWN_LINE.match(previous) or _OWN_LINE.match(line) or LIST_MARKER.match(line):
        return False
    if line[0] in "–—>":
        return False
    return line[0].islower() or previous.endswith((",", ".")) or len(previous) >= _WRAPPED_LENGTH


def _sentences(block: str) -> Iterator[str]:
    if _OWN_LINE.match(block):
        yield block
        return
    marker = LIST_MARKER.match(block)
    start = 0
    for end in _END.finditer(block, marker.end() if marker else 0):
        before = block[max(start, end.start() - 40) : end.start()]
        if _ends_sentence(before, end[0].strip(), block[end.end() : end.end() + 20]):
            yield block[start : end.end() - 1]
            start = end.end()
    yield block[start:]


def _ends_sentence(before: str, mark: str, after: str) -> bool:
    first = after.lstrip(_OPENERS)[:1]
    if not (first.isupper() or first.isdigit()):
        return False
    if mark != "." or before.endswith("."):
        return True
    *earlier, word = ["", *(word.lstrip(_OPENERS) for word in before.split(" "))]
    if word.isdigit() or (not earlier[-1] and re.fullmatch("[IVX]+", word)):
        opens_item = not earlier[-1] or earlier[-1].endswith(":")
        return not (opens_item or earlier[-1].lower() in _BEFORE_ORDINAL or _AFTER_ORDINAL.match(after))
    is_initial = len(word) == 1 and word.isupper()
    return not (is_initial or word.lower() in _LEADING or (first.isdigit() and word in _BEFORE_NUMBER))


def _shortened(sentence: str) -> Iterator[str]:
    start = 0
    while len(sentence) - start > MAX_SENTENCE_LENGTH:
        window = sentence[start : start + MAX_SENTENCE_LENGTH]
        clause = max(
            window.rfind(mark, MAX_SENTENCE_LENGTH // 4) for mark in (", ", "; ", ": ", " – ", " | ")
        )
        length = window.find(" ", clause + 1) if clause >= 0 else window.rfind(" ")
        if length <= 0:
            length = MAX_SENTENCE_LENGTH
        yield window[:length]
        start += length + (sentence[start + length] == " ")
    yield sentence[start:]
