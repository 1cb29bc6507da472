"""What happens on one run through a passage, in order, each thing with the guard that it stands under."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias

from assistant.story.core.conditions import ALWAYS, Clause, Condition
from assistant.story.core.story import Count, Go, Say, Set, Step
from assistant.story.core.text import Piece
from assistant.story.twine.logic import NEVER
from assistant.story.twine.naming import BRANCH, LOT
from assistant.story.twine.tree import Constant
from assistant.story.twine.variables import Slot, within_limits

_MOST_CLAUSES = 6


@dataclass(eq=False)
class Guard:
    """A condition as it stood at one moment. If its values change before it is used, a flag remembers it."""

    condition: Condition = ALWAYS
    at: int = 0
    # For each chain of ifs and elses around it, which arm it is in.
    arms: tuple[tuple[object, int], ...] = ()
    flag: str = ""

    def excludes(self, other: "Guard") -> bool:
        pairs = zip(self.arms, other.arms, strict=False)
        return any(chain is same and arm != other_arm for (chain, arm), (same, other_arm) in pairs)

    def encloses(self, other: "Guard") -> bool:
        return other.arms[: len(self.arms)] == self.arms


class Words(NamedTuple):
    piece: Piece
    guard: Guard
    at: int
    is_label: bool = False


Event: TypeAlias = Guard | Words | Set | Count | Go


class Timeline:
    def __init__(self) -> None:
        self.events: list[Event] = []
        self._changes = defaultdict[str, list[int]](list)
        self._flags = self._lots = 0
        # When a jump that is certain was made. Nothing after it happens.
        self.left_at: int | None = None

    @property
    def now(self) -> int:
        return len(self.events)

    def guard(self, condition: Condition, arms: tuple[tuple[object, int], ...] = ()) -> Guard:
        self.events.append(guard := Guard(self.small(condition), self.now, arms))
        return guard

    def small(self, condition: Condition) -> Condition:
        """A long one is put in a flag, or it would multiply with each "and" and "not"."""
        if len(condition.clauses) <= _MOST_CLAUSES:
            return condition
        self.events.append(guard := Guard(condition, self.now))
        return self._flagged(guard)

    def condition(self, guard: Guard, at: int | None = None) -> Condition:
        """How to ask, at that moment or now, whether the guard held."""
        names = (clause.name for clause in guard.condition.clauses)
        is_stale = any(self.changes(name, guard.at, self.now if at is None else at) for name in names)
        return self._flagged(guard) if is_stale else guard.condition

    def changes(self, name: str, start: int, end: int) -> bool:
        moments = self._changes.get(name, [])
        return bisect_left(moments, start) < bisect_left(moments, end)

    def add(self, step: Set | Count | Go, guard: Guard) -> None:
        if guard.condition != NEVER:
            step = replace(step, when=self.condition(guard))
            if not isinstance(step, Go):
                self._changes[step.name].append(self.now)
            elif step.when == ALWAYS and self.left_at is None:
                self.left_at = self.now
            self.events.append(step)

    @property
    def happenings(self) -> list[Event]:
        return self.events if self.left_at is None else self.events[: self.left_at + 1]

    def draw(self, numbers: Sequence[int]) -> Slot:
        self._lots += 1
        values: list[Constant] = [*map(within_limits, numbers)]
        lot = Slot(f"{LOT}{self._lots}", dict(zip(values, values, strict=True)), is_set=True)
        self.add(Set(lot.name, tuple(numbers)), Guard())
        return lot

    def steps(self, paragraphs: Mapping[int, Say]) -> Iterator[Step]:
        """Each paragraph is told at the moment that it is given for."""
        for at, event in enumerate(self.happenings):
            if isinstance(event, Guard) and event.flag:
                yield Set(event.flag, (0,))
                is_short = len(event.condition.clauses) <= _MOST_CLAUSES
                parts = (
                    [event.condition] if is_short else [Condition((e,)) for e in event.condition.alternatives]
                )
                yield from (Set(event.flag, (1,), part) for part in parts)
            elif isinstance(event, Set | Count | Go):
                yield event
            if at in paragraphs:
                yield paragraphs[at]

    def _flagged(self, guard: Guard) -> Condition:
        if not guard.flag:
            self._flags += 1
            guard.flag = f"{BRANCH}{self._flags}"
        return Condition.that(Clause(guard.flag))
