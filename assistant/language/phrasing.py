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
    phraser = _Phraser(lists)
    for entry in entries:
        may_be_said = not (entry.secret or entry.spoiler)
        if entry.intent == command.intent and may_be_said and set(entry.slots.items()) <= set(slots):
            unsaid = tuple(pair for pair in slots if pair not in entry.slots.items())
            _add_new(found, phraser.wordings(entry.template, unsaid))
    return " ".join(found[min(found, key=len)]) if found else None


class _Phraser:
    """Remembers its work, since rules within rules would multiply it."""

    def __init__(self, lists: Lists) -> None:
        self._lists = lists
        self._known: dict[tuple[Template, Unsaid], Wordings] = {}

    def wordings(self, template: Template, unsaid: Unsaid) -> Wordings:
        if (template, unsaid) not in self._known:
            self._known[template, unsaid] = self._find(template, unsaid)
        return self._known[template, unsaid]

    def _find(self, template: Template, unsaid: Unsaid) -> Wordings:
        match template:
            case Literal():
                return {unsaid: (template.written,)}
            case Wildcard():
                return {unsaid: ()}
            case TextOnly():
                return self.wordings(template.inner, unsaid)
            case Choice():
                found: Wordings = {}
                for option in template.options:
                    _add_new(found, self.wordings(option, unsaid))
                return found
            case Series():
                found = {unsaid: ()}
                for part in template.parts:
                    found = self._continued(found, part)
                return found
            case Repeat():
                found = {unsaid: ()}
                for _ in unsaid:
                    _add_new(found, self._continued(found, template.inner))
                return found
            case FixedSlot() | ListSlot():
                return self._slot(template, unsaid)

    def _continued(self, so_far: Wordings, part: Template) -> Wordings:
        found: Wordings = {}
        for unsaid, words in so_far.items():
            _add_new(found, {left: words + more for left, more in self.wordings(part, unsaid).items()})
        return found

    def _slot(self, slot: FixedSlot | ListSlot, unsaid: Unsaid) -> Wordings:
        index = next((index for index, (name, _) in enumerate(unsaid) if name == slot.slot), None)
        if index is None:
            return {}
        value, left = unsaid[index][1], unsaid[:index] + unsaid[index + 1 :]
        if isinstance(slot, FixedSlot):
            return {left: ()} if slot.value == value else {}
        if slot.source in FREE_TEXT_LENGTHS:
            return {left: (str(value),)}
        item = next((item for item in self._lists[slot.source].items if item.value == value), None)
        return {left: item.written} if item else {}


def _add_new(found: Wordings, more: Wordings) -> None:
    for unsaid, words in more.items():
        found.setdefault(unsaid, words)
