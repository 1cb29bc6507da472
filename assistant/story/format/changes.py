"""The lines that change a value: flags, things and counters."""

from collections.abc import Iterator, Sequence

from assistant.story.core.conditions import Condition
from assistant.story.core.story import Count, Section, Set, Step
from assistant.story.core.text import Text, Vary
from assistant.story.format import values
from assistant.story.format.braces import BraceParser
from assistant.story.format.keywords import Entry, Key
from assistant.story.format.values import BadValue

CHANGES = (Key.FLAG, Key.FORGET, Key.GAIN, Key.LOSE, Key.COUNT, Key.SET)


def changes_in(entry: Entry, when: Condition, braces: BraceParser) -> Iterator[Set | Count]:
    """Nothing for any other line. Raises BadValue."""
    names, is_on = braces.names, int(entry.key in (Key.FLAG, Key.GAIN))
    match entry.key:
        case Key.FLAG | Key.FORGET:
            yield from (Set(names.own(flag), (is_on,), when) for flag in values.phrases(entry.value))
        case Key.GAIN | Key.LOSE:
            yield from (Set(names.thing(thing), (is_on,), when) for thing in values.things(entry.value))
        case Key.COUNT:
            name, amount = values.count(entry.value)
            yield Count(names.own(name), amount, when)
        case Key.SET:
            name, written = values.assignment(entry.value)
            own, options = names.own(name), _options(braces.text(written, entry.line))
            yield Set(own, tuple(names.value(own, each) for each in options), when)


def tested_in(steps: Sequence[Step]) -> set[str]:
    return Section("", "", tuple(steps)).tested


def _options(text: Text) -> Iterator[str]:
    for option in text[0].options if len(text) == 1 and isinstance(text[0], Vary) else [text]:
        if not all(isinstance(piece, str) for piece in option):
            raise BadValue("«Sett» tar et tall, noen ord, eller flere å trekke mellom: {sol|regn}.")
        yield "".join(map(str, option)).strip()
