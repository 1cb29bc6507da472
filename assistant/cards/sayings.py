"""One page of things to say, taken from the grammar's own headings and examples."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from assistant.cards.paper import Box, Paper, Type, capital
from assistant.files import places
from assistant.language.grammar import Entry, load_grammar

_SIZES = (13, 12, 11, 10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7)
_COLUMNS = 3
_COLUMN_GAP = 5
_SHARED_FOLDERS = (places.GRAMMARS / "table", places.GRAMMARS / "common")

# Group, to what an example does, to the example.
Sayings = dict[str, dict[str, str]]
_Block = list[tuple[str, Type]]
_Placed = list[tuple[str, Box, Type]]


def sayings(files: Sequence[Path], first: Sequence[str] = ()) -> Sayings:
    """The first example under each heading. Secrets are typed, never said, so they are left out."""
    shared = {entry.about for entry in load_grammar(f for f in files if f.parent in _SHARED_FOLDERS).entries}

    def group(entry: Entry) -> str:
        if entry.intent in first:
            return "Kom i gang"
        if entry.about in shared:
            return "Styr Bordvenn"
        return "Spør" if entry.harmless else "Spill"

    def rank(entry: Entry) -> int:
        return [*first, entry.intent].index(entry.intent)

    found: Sayings = {"Kom i gang": {}, "Spill": {}, "Spør": {}, "Styr Bordvenn": {}}
    for entry in sorted(load_grammar(files).entries, key=rank):
        if entry.about and entry.examples and not entry.secret:
            found[group(entry)].setdefault(entry.about, entry.examples[0])
    return found


def draw_sayings(paper: Paper, found: Sayings, advice: str) -> None:
    head, _, body = paper.new_page().rows(20, 3, 254)
    icon, words = head.columns(20, 170)
    title, subtitle = words.rows(12, 8)
    paper.picture("microphone", icon.inset(1))
    paper.text("Dette kan dere si", title, Type(24, display=True, align="L"))
    paper.text(advice, subtitle, Type(11, align="L"))
    for block in _best_layout(paper, found, body):
        for text, box, style in block:
            paper.text(text, box, style)


def _best_layout(paper: Paper, found: Sayings, body: Box) -> list[_Placed]:
    """The largest type that gets everything on the page; failing that, as much as there is room for."""
    for size in _SIZES:
        blocks = list(_blocks(found, size))
        placed = list(_in_columns(paper, blocks, body, gap=size / 6))
        if len(placed) == len(blocks):
            break
    return placed


def _blocks(found: Sayings, size: float) -> Iterator[_Block]:
    """Lines that stay together in one column."""
    for group, examples in found.items():
        heading = [(group, Type(size * 1.9, display=True, align="L"))]
        for about, example in examples.items():
            said = (f"«{capital(example)}»", Type(size, display=True, align="L"))
            yield [*heading, said, (about, Type(size * 0.85, align="L"))]
            heading = []


def _in_columns(paper: Paper, blocks: list[_Block], body: Box, gap: float) -> Iterator[_Placed]:
    columns = body.columns(*[1] * _COLUMNS)
    width, y = columns[0].width - _COLUMN_GAP, body.y
    for block in blocks:
        heights = [paper.height_of(text, width, style) for text, style in block]
        if y + sum(heights) > body.y + body.height:
            columns, y = columns[1:], body.y
        if not columns:
            return
        boxes = Box(columns[0].x, y, width, sum(heights)).rows(*heights)
        yield [(text, box, style) for (text, style), box in zip(block, boxes, strict=True)]
        y += sum(heights) + gap
