"""The keywords of an adventure file, and what kind of line one line is by itself."""

import re
from dataclasses import dataclass
from enum import StrEnum

from assistant.files.suggestion import closest
from assistant.language.words import spoken_form

ARROW = re.compile(r"[-–—=]>|[→⇒➔\uf0e0]")
LITERAL_MARK = ">"
# The words of a condition.
AND, OR, NOT, IS, AT_LEAST, AT_MOST = "og", "eller", "ikke", "er", "minst", "høyst"


class Key(StrEnum):
    """The keywords as people write them, and the kinds of line that have none."""

    AUTHOR = "av"
    ABOUT = "om"
    VOICES = "stemmer"
    SOUND = "lyd"
    NOTE = "notat"
    READ_ALOUD = "les høyt"
    IF = "hvis"
    CHOICE = "valg"
    PICTURE = "bilde"
    REQUIRES = "krever"
    RIDDLE = "gåte"
    ANSWER = "svar"
    WRONG_ANSWER = "feil svar"
    HINT = "hint"
    FIGHT = "kamp"
    MONSTER = "fiende"
    LOCK = "lås"
    SPECIAL_LOCK = "spesiell lås"
    DARKNESS = "mørke"
    HIDDEN = "skjult"
    ROLL = "kast"
    SUCCESS = "lykkes"
    FAILURE = "mislykkes"
    REWARD = "belønning"
    FLAG = "husk"
    FORGET = "glem"
    GAIN = "får"
    LOSE = "mister"
    COUNT = "tell"
    SET = "sett"
    CALL = "besøk"
    ONWARD = "videre"
    OTHERWISE = "ellers"
    END = "slutt"
    SPARE = "reserve"

    HEADING = "#"
    TEXT = ""
    LITERAL = LITERAL_MARK
    UNKNOWN = "?"


KEYWORDS = {key.value: key for key in Key if key.value[:1].isalpha()}
_OTHER_NAMES = {
    "forfatter": Key.AUTHOR,
    "skrevet av": Key.AUTHOR,
    "laget av": Key.AUTHOR,
    "monster": Key.MONSTER,
    "stemme": Key.VOICES,
}
# A sentence may well end in one of these: "Du mister: …".
VERBS = (Key.FORGET, Key.GAIN, Key.LOSE, Key.COUNT, Key.SET, Key.CALL)
_MISSPELLABLE = [word for word, key in KEYWORDS.items() if key not in VERBS]
LABELLED = re.compile(r"(?:[-*•]\s+)?[*_]{0,2}([^\W\d_][\w -]{0,60})[*_]{0,2}\s*:[*_]{0,2}(.*)")
SENTENCE_ENDS = (".", "!", "?", "…", "»", '"', "”")


@dataclass(frozen=True)
class Entry:
    key: Key
    value: str
    line: int
    # What stood before the colon: the condition of `Hvis`, or an unknown keyword.
    label: str = ""
    # The first line that a note took in though it could be a sentence of the story.
    swallowed_line: int | None = None
    # For a heading: that it names the leader, or stands under one that does.
    is_secret: bool = False
    # The condition of a keyword that stands after "Hvis …:".
    condition: str | None = None


def classify(raw_line: str, number: int = 1) -> Entry | None:
    """None for a line with nothing to say: blank, or a rule such as "---"."""
    line = " ".join(raw_line.split())
    if not line.strip("-=*_ "):
        return None
    if line.startswith(LITERAL_MARK):
        return Entry(Key.LITERAL, line[1:].strip(), number)
    if line.startswith("#"):
        return Entry(Key.HEADING, line.strip("# "), number)
    if (word := line.strip("*_.!:").lower()) in (Key.END, Key.SPARE):
        return Entry(Key(word), "", number)
    if (match := LABELLED.fullmatch(line)) and (key := key_for(match[1])):
        return Entry(key, match[2].strip(), number, match[1].strip("_ "))
    return Entry(Key.UNKNOWN if ARROW.search(line) else Key.TEXT, line, number)


def key_for(label: str) -> Key | None:
    """None when the colon is only part of a sentence, as in "Trollet sier: Hei!"."""
    name = spoken_form(label)
    # People number their choices and hints.
    if keyword := KEYWORDS.get(name.rstrip("0123456789 ")) or _OTHER_NAMES.get(name):
        return keyword
    words = name.split()
    if words[:1] == [Key.IF]:
        return Key.IF
    if words[:1] == [Key.NOTE]:
        return Key.NOTE
    # A note under a keyword of the writer's own making must not be read aloud.
    looks_like_keyword = len(words) == 1 and label[0].isupper()
    if looks_like_keyword or closest(name, _MISSPELLABLE, 75):
        return Key.UNKNOWN
    return None
