"""The lines of an adventure file: headings, keywords and text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum

from assistant.files.suggestion import closest
from assistant.story.adventure import spoken_form

ARROW = re.compile(r"[-–—=]>|[→⇒➔\uf0e0]")
LITERAL_MARK = ">"


class Key(StrEnum):
    """The keywords as people write them, and the kinds of line that have none."""

    AUTHOR = "av"
    NOTE = "notat"
    IF = "hvis"
    CHOICE = "valg"
    PICTURE = "bilde"
    REQUIRES = "krever"
    RIDDLE = "gåte"
    ANSWER = "svar"
    WRONG_ANSWER = "feil svar"
    HINT = "hint"
    FIGHT = "kamp"
    LOCK = "lås"
    SPECIAL_LOCK = "spesiell lås"
    DARKNESS = "mørke"
    HIDDEN = "skjult"
    ROLL = "kast"
    REWARD = "belønning"
    FLAG = "husk"
    ONWARD = "videre"
    OTHERWISE = "ellers"
    END = "slutt"

    HEADING = "#"
    TEXT = ""
    LITERAL = LITERAL_MARK
    UNKNOWN = "?"


KEYWORDS = {key.value: key for key in Key if key.value[:1].isalpha()}
# These run on to a blank line or a keyword, so that the second line of a note is never read aloud.
_PROSE = (Key.TEXT, Key.NOTE, Key.IF, Key.RIDDLE, Key.HINT)
_LABELLED = re.compile(r"(?:[-*•]\s+)?[*_]{0,2}([^\W\d_][\w -]{0,60})[*_]{0,2}\s*:[*_]{0,2}(.*)")
# A note must never be read aloud, even when it is marked in the writer's own way.
_NOTE_IN_OTHER_WORDS = re.compile(
    r"[-*•_(\[ ]{0,6}(?:(?:\w{0,6}leder\w{0,3} ?)?notat|(?:til|for) \w{0,6}leder(?:en)?)"
    r"[*_)\]]{0,3}(?: ?:| [-–—] )[*_]{0,2}(.*)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Entry:
    key: Key
    value: str
    line: int
    # What stood before the colon: the condition of `Hvis`, or an unknown keyword.
    label: str = ""


def entries(text: str) -> Iterator[Entry]:
    run: list[Entry] = []
    for number, line in enumerate([*text.split("\n"), ""], 1):
        entry = classify(line, number)
        if run and entry and entry.key is Key.TEXT and run[0].key in _PROSE:
            run.append(entry)
            continue
        if run:
            yield replace(run[0], value=" ".join(part.value for part in run).strip())
        run = [entry] if entry else []


def classify(raw_line: str, number: int = 1) -> Entry | None:
    """None for a line with nothing to say: blank, or a rule such as "---"."""
    line = " ".join(raw_line.split())
    if not line.strip("-=*_ "):
        return None
    if line.startswith(LITERAL_MARK):
        return Entry(Key.LITERAL, line[1:].strip(), number)
    if line.startswith("#"):
        return Entry(Key.HEADING, line.strip("# "), number)
    if line.strip("*_.!:").lower() == Key.END:
        return Entry(Key.END, "", number)
    if note := _NOTE_IN_OTHER_WORDS.fullmatch(line):
        return Entry(Key.NOTE, note[1].strip(), number)
    if (match := _LABELLED.fullmatch(line)) and (key := _key_for(match[1])):
        return Entry(key, match[2].strip(), number, match[1].strip("_ "))
    return Entry(Key.UNKNOWN if ARROW.search(line) else Key.TEXT, line, number)


def _key_for(label: str) -> Key | None:
    """None when the colon is only part of a sentence, as in "Trollet sier: Hei!"."""
    name = spoken_form(label)
    # People number their choices and hints.
    if keyword := KEYWORDS.get(name.rstrip("0123456789 ")):
        return keyword
    words = name.split()
    if words[:1] == [Key.IF]:
        return Key.IF
    if words[:1] == [Key.NOTE]:
        return Key.NOTE
    # A note under a keyword of the writer's own making must not be read aloud.
    looks_like_keyword = len(words) == 1 and label[0].isupper()
    if looks_like_keyword or closest(name, KEYWORDS, 75):
        return Key.UNKNOWN
    return None
