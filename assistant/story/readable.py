"""An adventure that can be read aloud from its first line to its last, though it is a draft with faults."""

import re
from collections.abc import Collection
from dataclasses import replace
from itertools import takewhile, zip_longest
from pathlib import Path

from assistant.story.adventure import Adventure, section_id
from assistant.story.booklet.booklet import UNTITLED
from assistant.story.core.story import Note, Say, Section
from assistant.story.format.keywords import Key
from assistant.story.format.parser import MAX_FAULTS, parse_adventure
from assistant.story.format.printer import keyword
from assistant.story.format.syntax import entries

# No heading gives this id.
_COVER = "(forside)"
_BRACES = re.compile(r" ?\{[^{}]*\}|[{}]")
_PROSE = (Key.TEXT, Key.READ_ALOUD, Key.RIDDLE, Key.IF, Key.SUCCESS, Key.FAILURE)
# Mending one fault may uncover another.
_ROUNDS = 5


def readable(text: str, path: Path, *, with_cover: bool) -> tuple[Adventure, set[str]]:
    """Also gives the sections whose headings are the leader's. A cover has the title and its notes."""
    if (first := next(entries(text), None)) is None or first.key is not Key.HEADING:
        text = f"# {UNTITLED}\n{text}"
    adventure, faults = parse_adventure(text, path)
    for _ in range(_ROUNDS):
        if not faults or text == (text := _mended(text, {fault.line for fault in faults})):
            break
        adventure, faults = parse_adventure(text, path)
    if len(faults) >= MAX_FAULTS:
        raise faults[0]
    title, *written = entries(text)
    secret_lines = {each.line for each in written if each.is_secret}
    sections = list(adventure.sections.values())
    notes = [
        Note(each.value)
        for each in takewhile(lambda each: each.key is not Key.HEADING, written)
        if each.key is Key.NOTE
    ]
    # An imported booklet has its title once as the adventure's, and once as its first section's.
    if not sections or (
        with_cover and sections[0].line != title.line and (notes or sections[0].title != title.value)
    ):
        start = next(iter(adventure.sections), None)
        sections.insert(0, Section(_COVER, title.value or UNTITLED, tuple(notes), onward=start))
    for at, section in enumerate(sections):
        is_cover = section.id == _COVER or (at == 0 and section.title == title.value)
        is_worth_a_stop = section.title != UNTITLED and (is_cover or section.notes)
        if with_cover and is_worth_a_stop and not section.paragraphs:
            # A section with nothing to say would be passed through.
            sections[at] = replace(section, steps=(Say(()), *section.steps))
    secret = {each.id for each in sections if each.line in secret_lines}
    return replace(adventure, sections={each.id: each for each in sections}), secret


def _mended(text: str, faulty: Collection[int | None]) -> str:
    """A slip in braces costs only the braces. Any other line that cannot be read becomes the leader's."""
    lines, written, ids = text.split("\n"), list(entries(text)), set[str]()
    for entry, following in zip_longest(written, written[1:]):
        at = entry.line - 1
        own = slice(at, max(following.line - 1, entry.line) if following else None)
        if entry.key is Key.HEADING:
            if entry.line in faulty and section_id(entry.value) in ("", *ids):
                lines[at] = f"{lines[at].rstrip('# ') or '##'} {len(ids)}"
            ids.add(section_id(entry.value) or str(at))
        elif entry.line not in faulty or entry.key is Key.NOTE:
            continue
        elif entry.key in _PROSE and _BRACES.search(entry.value):
            lines[own] = [_BRACES.sub("", line) for line in lines[own]]
        elif entry.key not in (Key.RIDDLE, Key.TEXT, Key.READ_ALOUD):
            lines[at] = keyword(Key.NOTE, lines[at])
            lines[own.stop - 1 if own.stop else -1] += "\n"
    return "\n".join(lines)
