"""The lines of an adventure file: headings, keywords and text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from itertools import pairwise, takewhile

from assistant.files.suggestion import closest
from assistant.language.morphology import same_word
from assistant.story.adventure import spoken_form
from assistant.story.challenges import FACTS
from assistant.story.importing.cues import cue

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
_VERBS = (Key.FORGET, Key.GAIN, Key.LOSE, Key.COUNT, Key.SET, Key.CALL)
_MISSPELLABLE = [word for word, key in KEYWORDS.items() if key not in _VERBS]
_NAMING = (Key.FLAG, Key.GAIN, Key.COUNT, Key.SET)
# These can stand after "Hvis …:".
_CONDITIONAL = (*_VERBS, Key.FLAG, Key.REWARD, Key.ONWARD, Key.END, Key.CHOICE)
# These run on to a blank line or a keyword, so that the second line of a note is never read aloud.
_PROSE = (Key.TEXT, Key.READ_ALOUD, Key.NOTE, Key.IF, Key.RIDDLE, Key.HINT, Key.SUCCESS, Key.FAILURE)
_LABELLED = re.compile(r"(?:[-*•]\s+)?[*_]{0,2}([^\W\d_][\w -]{0,60})[*_]{0,2}\s*:[*_]{0,2}(.*)")
_LONG_CONDITION = re.compile(
    rf"(?:[-*•]\s+)?[*_]{{0,2}}({Key.IF} [\w -]+)[*_]{{0,2}}:[*_]{{0,2}}(.*)", re.IGNORECASE
)
# A note must never be read aloud, even when it is marked in the writer's own way.
_NOTE = (
    r"(?P<bracket>[(\[])?[*_]{0,2}(?<![^\W_])(?:(?P<note>(?:\w{0,6}leder\w{0,3} ?)?notat"
    r"(?: (?:til|for) (?:de[nt]? )?\w+)?)|(?:til|for) \w{0,6}leder(?:en)?"
    r"|(?:<attention>\W{1,2})?(?:<for_the_leader>|<game_leader>|<do_not_read>)(?=[*_]{0,2} ?:))"
    r"(?:[*_)\]]{0,3}(?: ?:|(?P<dash> [-–—] ))|(?P<closed>[)\]]))[*_]{0,2}"
)
# Far quicker to look for than the label itself.
_ENDS_A_LABEL = re.compile(r"[:)\]]| [-–—] ")
_ITEM = re.compile(r"(?:[-*•|]|\d{1,2}[.)]) ")
_SENTENCE_ENDS = (".", "!", "?", "…", "»", '"', "”")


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


def entries(text: str) -> Iterator[Entry]:
    """Text is a note too under a heading for the leader, and where a note leads up to it."""
    lines = text.split("\n")
    secret_depth, above = 0, None
    for entry in _paragraphs(lines):
        if entry.key is Key.HEADING:
            written = lines[entry.line - 1].lstrip()
            depth = len(written) - len(written.lstrip("#"))
            if not 0 < secret_depth < depth:
                is_a_mark = above is not None and is_the_leaders_heading(entry.value)
                secret_depth = depth if is_a_mark else 0
            entry = replace(entry, is_secret=bool(secret_depth))
        elif entry.key is Key.TEXT and (secret_depth or (above and _leads_up_to(above, entry, lines))):
            entry = Entry(Key.NOTE, entry.value, entry.line)
        above = entry
        yield entry


def is_the_leaders_heading(title: str) -> bool:
    return bool(cue("<for_the_leader>:?").fullmatch(title))


@dataclass
class _Vocabulary:
    """A long "Hvis …:" is a sentence of the story, unless it is made of the file's own names."""

    lines: list[str]

    def has(self, label: str) -> bool:
        clauses = re.split(f" (?:{AND}|{OR}) ", spoken_form(label))
        return bool(clauses[1:]) and all(self._is_a_clause(each.split()) for each in clauses)

    def _is_a_clause(self, words: list[str]) -> bool:
        named = takewhile(lambda word: word != IS, words)
        own = [
            word for word in named if word not in (Key.IF, NOT, AT_LEAST, AT_MOST) and not word.isdecimal()
        ]
        return bool(own) and all(
            any(same_word(word, name) for name in self._words) for word in set(own) - self._words
        )

    @cached_property
    def _words(self) -> set[str]:
        naming = re.compile(rf"\b(?:{'|'.join(_NAMING)})\W{{0,3}}:(.*)", re.IGNORECASE)
        named = (found[1] for line in self.lines if (found := naming.search(line)))
        return set(spoken_form(" ".join([*named, *FACTS])).split())


def _leads_up_to(note: Entry, entry: Entry, lines: list[str]) -> bool:
    """A bare label heads the next paragraph, and a colon a list. Our own "Notat:" ends at a blank line."""
    if lines[note.line - 1].lstrip().lower().startswith(Key.NOTE):
        return False
    is_a_list = _ITEM.match(entry.value) and (note.value.endswith(":") or _ITEM.match(note.value))
    return note.key is Key.NOTE and not _is_closed(note) and bool(is_a_list or not note.value)


def _paragraphs(lines: list[str]) -> Iterator[Entry]:
    vocabulary = _Vocabulary(lines)
    run: list[Entry] = []
    for number, line in enumerate([*lines, ""], 1):
        for part in _parts(line, number):
            entry = part and _in_its_place(part, run[-1] if run else None, vocabulary)
            if run and entry and entry.key is Key.TEXT and run[0].key in _PROSE and not _is_closed(run[0]):
                run.append(entry)
                continue
            if run:
                yield _joined(run)
            run = [entry] if entry else []


def _in_its_place(entry: Entry, above: Entry | None, vocabulary: _Vocabulary) -> Entry:
    """What a line is, once the line above it and the rest of the file are considered."""
    is_wrapped = above and above.key in _PROSE and not above.value.endswith(_SENTENCE_ENDS)
    if entry.key in _VERBS and is_wrapped and entry.label.islower():
        return Entry(Key.TEXT, f"{entry.label}: {entry.value}", entry.line)
    long = _LONG_CONDITION.fullmatch(entry.value) if entry.key in (Key.TEXT, Key.UNKNOWN) else None
    if long and vocabulary.has(long[1]):
        entry = Entry(Key.IF, long[2].strip(), entry.line, long[1].strip("_ "))
    inner = classify(entry.value, entry.line) if entry.key is Key.IF else None
    # "Hvis sliten: Husk: drikk vann!" is a sentence.
    if (
        inner
        and inner.key in _CONDITIONAL
        and (inner.key in _VERBS or not entry.value.endswith(_SENTENCE_ENDS))
    ):
        return replace(inner, condition=entry.label[len(Key.IF) :])
    return entry


def has_note(line: str) -> bool:
    return _note_in(_with_plain_notes(line)) is not None


def _is_closed(entry: Entry) -> bool:
    return entry.key is Key.NOTE and entry.label == ")"


def _joined(run: list[Entry]) -> Entry:
    apart = (
        below.line
        for above, below in pairwise(run)
        if run[0].key is Key.NOTE and above.value.endswith(_SENTENCE_ENDS) and not below.value[0].islower()
    )
    value = " ".join(part.value for part in run).strip()
    return replace(run[0], value=value, swallowed_line=next(apart, None))


def _parts(raw_line: str, number: int) -> Iterator[Entry | None]:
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
    if tag is None or (
        (label := _LABELLED.fullmatch(line)) and _key_for(label[1]) not in (None, Key.UNKNOWN)
    ):
        return line
    start = max(line.rfind(f"{end} ", 0, max(tag.start() - 2, 0)) for end in _SENTENCE_ENDS) + 1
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
    if (match := _LABELLED.fullmatch(line)) and (key := _key_for(match[1])):
        return Entry(key, match[2].strip(), number, match[1].strip("_ "))
    return Entry(Key.UNKNOWN if ARROW.search(line) else Key.TEXT, line, number)


def _key_for(label: str) -> Key | None:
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
