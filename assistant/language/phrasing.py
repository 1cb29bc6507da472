"""From a command back to the plainest way of saying it, for help and for "mente du ...?"."""

from collections.abc import Iterable

from assistant.language.command import Command, Value
from assistant.language.grammar import Entry
from assistant.language.lists import FREE_TEXT_LENGTHS, Lists
from assistant.language.template import (
    Choice,
    FixedSlot,
    ListSlot,
    Literal,
    Repeat,
    Series,
    Template,
    TextOnly,
    Wildcard,
)

Unsaid = tuple[tuple[str, Value], ...]
Wordings = dict[Unsaid, tuple[str, ...]]
"""The first wording found for each set of slots that it leaves unsaid."""


def phrase_for(command: Command, entries: Iterable[Entry], lists: Lists) -> str | None:
    """None when no entry has the intent. Slots that no template can say are left out."""
    slots = tuple((slot, value) for slot in command.slots for value in command.values(slot))
    found: Wordings = {}
    for entry in entries:
        may_be_said = not (entry.secret or entry.spoiler)
        if entry.intent == command.intent and may_be_said and set(entry.slots.items()) <= set(slots):
            unsaid = tuple(pair for pair in slots if pair not in entry.slots.items())
            _add_new(found, _wordings(entry.template, unsaid, lists))
    return " ".join(found[min(found, key=len)]) if found else None


def _wordings(template: Template, unsaid: Unsaid, lists: Lists) -> Wordings:
    match template:
        case Literal():
            return {unsaid: (template.written,)}
        case Wildcard():
            return {unsaid: ()}
        case TextOnly():
            return _wordings(template.inner, unsaid, lists)
        case Choice():
            found: Wordings = {}
            for option in template.options:
                _add_new(found, _wordings(option, unsaid, lists))
            return found
        case Series():
            found = {unsaid: ()}
            for part in template.parts:
                found = _continued(found, part, lists)
            return found
        case Repeat():
            found = {unsaid: ()}
            for _ in unsaid:
                _add_new(found, _continued(found, template.inner, lists))
            return found
        case FixedSlot() | ListSlot():
            return _slot_wordings(template, unsaid, lists)


def _continued(so_far: Wordings, part: Template, lists: Lists) -> Wordings:
    found: Wordings = {}
    for unsaid, words in so_far.items():
        _add_new(found, {left: words + more for left, more in _wordings(part, unsaid, lists).items()})
    return found


def _slot_wordings(slot: FixedSlot | ListSlot, unsaid: Unsaid, lists: Lists) -> Wordings:
    index = next((index for index, (name, _) in enumerate(unsaid) if name == slot.slot), None)
    if index is None:
        return {}
    value, left = unsaid[index][1], unsaid[:index] + unsaid[index + 1 :]
    if isinstance(slot, FixedSlot):
        return {left: ()} if slot.value == value else {}
    if slot.source in FREE_TEXT_LENGTHS:
        return {left: (str(value),)}
    item = next((item for item in lists[slot.source].items if item.value == value), None)
    return {left: item.written} if item else {}


def _add_new(found: Wordings, more: Wordings) -> None:
    for unsaid, words in more.items():
        found.setdefault(unsaid, words)
