"""What a recogniser listens for in a template, and how likely each way through it is."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from assistant.language.lists import Item, Lists
from assistant.language.numbers import DIE_FACES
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
    lists_in,
)

Rest = tuple[Template | str, ...]
"""What remains to be said of one template. A str is a word from a list."""
Step = tuple[str, Rest, float]
"""A word, what remains after it, and the chance of both."""

# People mostly name the figure, and mostly leave out the trimmings.
_NAME_LEFT_OUT = 0.3
_LEFT_OUT = 0.65
# What a `~` does to the chance of a wording, and the least chance worth listening for.
_SELDOM = 0.1
_TOO_SELDOM = 0.0005
_RARE_PHRASE = 0.03
_NO_FACE = 0.05


@dataclass(frozen=True)
class _Opening:
    """The ways into a template. It cannot be spoken if there are none."""

    steps: tuple[Step, ...] = ()
    # The chance of getting through without a word.
    passing: float = 0.0

    def __bool__(self) -> bool:
        return bool(self.steps or self.passing)


_SILENT = _Opening(passing=1.0)


class SpokenTemplates:
    def __init__(self, lists: Lists, rare: frozenset[str], with_seldom: bool = True) -> None:
        self._lists = lists
        self._rare = rare
        self._seldom = _SELDOM if with_seldom else 0.0
        self._openings: dict[Template | str, _Opening] = {}
        self._listed: dict[str, _Opening] = {}

    def without_seldom(self) -> "SpokenTemplates":
        return SpokenTemplates(self._lists, self._rare, with_seldom=False)

    def first_words(self, rest: Rest) -> Iterator[Step]:
        passed = 1.0
        for index, part in enumerate(rest):
            opening, later = self._opening(part), rest[index + 1 :]
            yield from ((word, inner + later, passed * chance) for word, inner, chance in opening.steps)
            if not (passed := passed * opening.passing):
                return

    def chance_of_passing(self, rest: Rest) -> float:
        return math.prod(self._opening(part).passing for part in rest)

    def _opening(self, part: Template | str) -> _Opening:
        if part not in self._openings:
            self._openings[part] = self._find(part)
        return self._openings[part]

    def _find(self, part: Template | str) -> _Opening:
        match part:
            case str():
                return _Opening(((part, (), 1.0),))
            case Literal():
                return self._opening(part.key if part.written.isdecimal() else part.written)
            case Series():
                return self._all_of(part.parts)
            case Choice():
                return self._any_of(part)
            case Repeat():
                steps = ((word, (*rest, part), p) for word, rest, p in self._opening(part.inner).steps)
                return _optional(_Opening(tuple(steps)), _LEFT_OUT)
            case TextOnly():
                inner = self._opening(part.inner)
                steps = ((word, rest, chance * self._seldom) for word, rest, chance in inner.steps)
                return _Opening(tuple(s for s in steps if s[2] > _TOO_SELDOM), float(inner.passing > 0))
            case ListSlot():
                return self._any_item(part)
            case FixedSlot() | Wildcard():
                return _SILENT

    def _all_of(self, parts: Rest) -> _Opening:
        if not all(map(self._opening, parts)):
            return _Opening()
        # Without the silent parts, more of what remains is alike.
        spoken = tuple(part for part in parts if self._opening(part).steps)
        return _Opening(tuple(self.first_words(spoken)), self.chance_of_passing(spoken))

    def _any_of(self, choice: Choice) -> _Opening:
        """The plainest wording comes first, and the nth is taken to be n times less likely."""
        options = filter(None, (self._opening(option) for option in choice.options if option != NOTHING))
        mixed = _mixed((option, 1 / rank) for rank, option in enumerate(options, 1))
        if not choice.is_optional:
            return mixed
        names_something = any(name in self._lists.named for name in lists_in(choice))
        return _optional(mixed, _NAME_LEFT_OUT if names_something else _LEFT_OUT)

    def _any_item(self, slot: ListSlot) -> _Opening:
        if slot.source in ("name", "person", "newcomer"):
            return _Opening() if slot.slot == "_" else self._opening(ANY_WORD)
        if slot.source not in self._listed:
            self._listed[slot.source] = _mixed(
                (_Opening(((item.written[0], item.written[1:], 1.0),)), self._weight(item, slot.source))
                for item in self._lists[slot.source].items
                if item.is_common
            )
        return self._listed[slot.source]

    def _weight(self, item: Item, source: str) -> float:
        if source == "die":
            return 1.0 if item.value in range(1, len(DIE_FACES) + 1) else _NO_FACE
        if source == "number":
            # Small numbers are said most, but zero is not.
            return 1 / (3 + (int(item.value) or 10))
        first = item.written[0]
        return _RARE_PHRASE if self._rare & {" ".join(item.written), first, first.removesuffix("s")} else 1.0


def _optional(opening: _Opening, left_out: float) -> _Opening:
    return _mixed([(opening, 1 - left_out), (_SILENT, left_out)])


def _mixed(weighted: Iterable[tuple[_Opening, float]]) -> _Opening:
    """One of these, with chances that add up to one."""
    chances: dict[tuple[str, Rest], float] = defaultdict(float)
    passing = 0.0
    for opening, weight in weighted:
        passing += weight * opening.passing
        for word, rest, chance in opening.steps:
            chances[word, rest] += weight * chance
    total = passing + sum(chances.values()) or 1.0
    return _Opening(tuple((word, rest, p / total) for (word, rest), p in chances.items()), passing / total)
