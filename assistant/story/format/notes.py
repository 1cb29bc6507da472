"""Notes for the leader, wherever on a line they start and however they are marked."""

import re
from collections.abc import Iterator

from assistant.language.words import spoken_form
from assistant.story.format.keywords import (
    LABELLED,
    LITERAL_MARK,
    SENTENCE_ENDS,
    Entry,
    Key,
    classify,
    key_for,
)
from assistant.story.importing.cues import cue

# A note must never be read aloud, even when it is marked in the writer's own way.
_NOTE = (
    r"(?P<bracket>[(\[])?[*_]{0,2}(?<![^\W_])(?:(?P<note>(?:\w{0,6}leder\w{0,3} ?)?notat"
    r"(?: (?:til|for) (?:de[nt]? )?\w+)?)|(?:til|for) \w{0,6}leder(?:en)?"
    r"|(?:<attention>\W{1,2})?(?:<for_the_leader>|<game_leader>|<do_not_read>)(?=[*_]{0,2} ?:))"
    r"(?:[*_)\]]{0,3}(?: ?:|(?P<dash> [-–—] ))|(?P<closed>[)\]]))[*_]{0,2}"
)
# Far quicker to look for than the label itself.
_ENDS_A_LABEL = re.compile(r"[:)\]]| [-–—] ")


def has_note(line: str) -> bool:
    return _note_in(_with_plain_notes(line)) is not None


def parts_of(raw_line: str, number: int) -> Iterator[Entry | None]:
    """A note takes the rest of its line, or with a bracket before it, the words up to the other bracket."""
    line = " ".join(raw_line.split())
    if not line.startswith((LITERAL_MARK, "#")):
        line = _with_plain_notes(line)
    said, notes = "", []
    while not raw_line.lstrip().startswith(LITERAL_MARK) and (mark := _note_in(line)):
        said, line = said + line[: mark.start()], line[mark.end() :]
        end = _closing_bracket(line) if mark["bracket"] and not re.search(r"[)\]]", mark[0]) else None
        notes.append(Entry(Key.NOTE, line[:end].strip(), number, "" if end is None else ")"))
        line = "" if end is None else line[end + 1 :]
    said = (said.rstrip() if line[:1] in ".,!?" else said) + line
    if not notes or spoken_form(said):
        yield classify(said.rstrip(" -–—*_/") if notes else said, number)
    yield from notes


def _with_plain_notes(line: str) -> str:
    """A spoiler in bars, and a sentence that is tagged as secret, written the way that we write a note."""
    if "||" in line:
        line = cue("<spoiler>").sub(lambda spoiler: f"(Notat: {spoiler[0][2:-2]})", line)
    tag = cue("<tag>").search(line) if ")" in line or "]" in line else None
    # After a keyword it is part of a name, as in "Videre: Fasit (ikke les)".
    if tag is None or ((label := LABELLED.fullmatch(line)) and key_for(label[1]) not in (None, Key.UNKNOWN)):
        return line
    start = max(line.rfind(f"{end} ", 0, max(tag.start() - 2, 0)) for end in SENTENCE_ENDS) + 1
    return f"{line[:start]} Notat: {line[start:]}"


def _note_in(line: str) -> re.Match[str] | None:
    """In mid-sentence, "dere finner et notat: …" and "hun sier til lederen: …" are story."""
    if not _ENDS_A_LABEL.search(line):
        return None
    for mark in cue(_NOTE).finditer(line):
        before = line[max(0, mark.start() - 9) : mark.start()].rstrip(" *_")
        is_in_sentence = before[-1:].isalnum() and not mark["bracket"]
        is_capital = mark[0].lstrip("([*_")[0].isupper()
        is_noun = before.lower().split()[-1:] in (["et"], ["ett"], ["lite"], ["gammelt"])
        is_plain_label = mark["note"] and not (mark["dash"] or is_noun)
        if (mark["bracket"] or not mark["closed"]) and (not is_in_sentence or is_capital or is_plain_label):
            return mark
    return None


def _closing_bracket(text: str) -> int | None:
    depth = 1
    for bracket in re.finditer(r"[()\[\]]", text):
        depth += 1 if bracket[0] in "([" else -1
        if not depth:
            return bracket.start()
    return None
