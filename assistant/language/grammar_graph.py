"""A grammar as a PhraseGraph, built only as far as someone walks it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from assistant.language.grammar import Entry
from assistant.language.lists import FREE_TEXT_LENGTHS, Lists
from assistant.language.phrase_graph import ANY_WORD
from assistant.language.template import (
    NOTHING,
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

Rest = tuple[Template | str, ...]
"""What remains to be said of one template. A str is a word from a list."""


class GrammarGraph:
    """A node is the set of all that may remain after the words so far."""

    def __init__(self, entries: Iterable[Entry], lists: Lists) -> None:
        self._lists = lists
        self._spoken: dict[Template, Template | None] = {}
        templates = (self._speakable(entry.template) for entry in entries if not entry.secret)
        start: frozenset[Rest] = frozenset((template,) for template in templates if template)
        self._nodes = [start]
        self._numbers = {start: 0}
        self._expanded: dict[int, tuple[dict[str, int], bool]] = {}

    def arcs(self, node: int) -> Mapping[str, int]:
        return self._expand(node)[0]

    def is_final(self, node: int) -> bool:
        return node != 0 and self._expand(node)[1]

    def _expand(self, node: int) -> tuple[dict[str, int], bool]:
        if node not in self._expanded:
            following: dict[str, set[Rest]] = defaultdict(set)
            waiting, seen = list(self._nodes[node]), set(self._nodes[node])
            while waiting:
                if not (rest := waiting.pop()):
                    continue
                if isinstance(rest[0], str):
                    following[rest[0]].add(rest[1:])
                    continue
                unfolded = {beginning + rest[1:] for beginning in self._unfold(rest[0])} - seen
                seen |= unfolded
                waiting += unfolded
            arcs = {word: self._number(frozenset(following[word])) for word in sorted(following)}
            self._expanded[node] = arcs, () in seen
        return self._expanded[node]

    def _number(self, rests: frozenset[Rest]) -> int:
        if rests not in self._numbers:
            self._numbers[rests] = len(self._nodes)
            self._nodes.append(rests)
        return self._numbers[rests]

    def _unfold(self, template: Template) -> list[Rest]:
        match template:
            case Literal():
                return [(template.key if template.written.isdecimal() else template.written,)]
            case Series():
                return [template.parts]
            case Choice():
                return [(option,) for option in template.options]
            case Repeat():
                return [(), (template.inner, template)]
            case ListSlot(source="name"):
                return [(ANY_WORD,)]
            case ListSlot():
                return [item.written for item in self._lists[template.source].items if item.is_common]
            case _:
                return [()]

    def _speakable(self, template: Template) -> Template | None:
        """The template without the branches that a search could enter but never finish."""
        if template not in self._spoken:
            self._spoken[template] = self._pruned(template)
        return self._spoken[template]

    def _pruned(self, template: Template) -> Template | None:
        match template:
            case Series():
                parts = [part for part in map(self._speakable, template.parts) if part]
                return Series(tuple(parts)) if len(parts) == len(template.parts) else None
            case Choice():
                options = tuple(option for option in map(self._speakable, template.options) if option)
                return Choice(options) if options else None
            case Repeat():
                inner = self._speakable(template.inner)
                return Repeat(inner) if inner else NOTHING
            case ListSlot(source="name"):
                return template
            case ListSlot():
                is_listed = template.source not in FREE_TEXT_LENGTHS and self._lists[template.source].items
                return template if is_listed else None
            case TextOnly():
                return NOTHING if _is_optional(template.inner) else None
            case FixedSlot() | Wildcard():
                return NOTHING
            case Literal():
                return template


def _is_optional(template: Template) -> bool:
    return isinstance(template, Repeat) or (isinstance(template, Choice) and NOTHING in template.options)
