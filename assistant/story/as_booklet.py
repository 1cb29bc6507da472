"""An adventure in our own format as a booklet to be read aloud, with no keywords."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from assistant.files.places import CONTENT
from assistant.files.yaml_file import Strict, load_yaml
from assistant.story import adventure
from assistant.story.booklet.booklet import UNTITLED, Booklet, Section
from assistant.story.booklet.layout import Line
from assistant.story.core.conditions import FIRST_VISIT
from assistant.story.core.text import told
from assistant.story.format import values
from assistant.story.format.braces import BraceParser
from assistant.story.format.names import Names
from assistant.story.format.syntax import ARROW, Entry, Key, entries
from assistant.story.format.values import BadValue
from assistant.telling.marks import taken_apart

_BRACES = re.compile(r" ?\{[^{}]*\}|[{}]")
_THE_LEADERS = (Key.NOTE, Key.ANSWER, Key.WRONG_ANSWER, Key.HINT, Key.UNKNOWN)


class KeywordsAloud(Strict):
    hero: str
    party: str
    choice: str
    onward: str
    otherwise: str
    roll: str
    fight: str
    success: str
    failure: str


@dataclass(frozen=True)
class AdventureBooklet(Booklet):
    """Its spoilers are all its secrets: the format says which they are, so none are looked for."""


def as_booklet(text: str, path: Path) -> AdventureBooklet:
    """Also a draft with faults. A line that cannot be read goes among the leader's."""
    groups: list[tuple[Entry, list[Entry]]] = []
    for entry in entries(text):
        if entry.key is Key.HEADING:
            groups.append((entry, []))
        elif groups:
            groups[-1][1].append(entry)
        else:
            groups.append((Entry(Key.HEADING, UNTITLED, entry.line), [entry]))
    # An imported booklet has its title once as the adventure's, and once as its first section's.
    if len(groups) > 1 and not groups[0][1] and groups[0][0].value == groups[1][0].value:
        del groups[0]
    flags, sections, names = {FIRST_VISIT}, [], Names(entries(text))
    followers = [*(heading.value for heading, _ in groups[1:]), ""]
    for (heading, body), following in zip(groups, followers, strict=True):
        lines = tuple(_lines(body, names, flags, following))
        text = "\n".join(line.text for line in lines)
        sections.append(Section(heading.value or UNTITLED, text, lines, is_spoiler=heading.is_secret))
    title = sections[0].title
    return AdventureBooklet(path.stem if title == UNTITLED else title, tuple(sections))


def _lines(body: Sequence[Entry], names: Names, flags: set[str], following: str) -> Iterator[Line]:
    """Conditions are judged by the flags that the reading has passed, and this section adds to them."""
    named = (name for each in body if each.key is Key.FLAG for name in each.value.split(","))
    flags.update(map(adventure.spoken_form, named))
    for entry in body:
        try:
            told = (
                None
                if entry.key in _THE_LEADERS
                else _prose(entry, names, flags) or _way_on(entry, following)
            )
        except BadValue:
            told = None
        if told:
            yield Line(told)
        elif entry.value and (told is None or entry.key is Key.IF):
            label = f"{entry.label}: " if entry.label and entry.key is not Key.NOTE else ""
            yield Line(label + entry.value, is_spoiler=True)


def _prose(entry: Entry, names: Names, flags: set[str]) -> str:
    match entry.key:
        case Key.LITERAL:
            return entry.value
        case Key.TEXT | Key.READ_ALOUD | Key.RIDDLE:
            return _spoken(entry)
        case Key.IF if names.condition(entry.label[len(Key.IF) :], entry.line).holds(dict.fromkeys(flags, 1)):
            return _spoken(entry)
        case Key.SUCCESS:
            return _words().success.format(text=_spoken(entry))
        case Key.FAILURE:
            return _words().failure.format(text=_spoken(entry))
    return ""


def _way_on(entry: Entry, following: str) -> str:
    """Nothing for a line that only steers play."""
    said, target = ["", *map(str.strip, ARROW.split(entry.value))][-2:]
    match entry.key:
        case Key.ROLL:
            return _words().roll.format(needed=values.roll(entry).needed)
        case Key.FIGHT:
            return _words().fight.format(foes=", ".join(dict.fromkeys(values.fight(entry).enemies(1))))
        case Key.CHOICE if said:
            label = values.items(said)[0]
            return _words().choice.format(choice=label, section=target)
        case Key.ONWARD if adventure.section_id(target) != adventure.section_id(following):
            return _words().onward.format(section=target)
        case Key.OTHERWISE:
            return _words().otherwise.format(section=target)
    return ""


def _spoken(entry: Entry) -> str:
    try:
        text = BraceParser(Names()).text(entry.value, entry.line)
    except BadValue:
        # A slip in braces must not cost the rest of the paragraph.
        return " ".join(_BRACES.sub("", entry.value).split())
    return taken_apart(told(text, {}, 0, adventure.hero_names(_words().hero, _words().party)))[0].strip()


@cache
def _words() -> KeywordsAloud:
    return load_yaml(CONTENT / "reader" / "keywords-aloud.yaml", KeywordsAloud)
