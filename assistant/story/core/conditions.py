"""Tests of a story's values."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from assistant.language.words import spoken_form

Value = int | str
# A name that is missing has the value 0. A flag that is set, and a thing in the bag, have 1.
Values = Mapping[str, Value]

_MOST_CASE_SPLITS = 8


def fact(words: str) -> str:
    """The name of something that the story can test but not set. No author's own name has brackets."""
    return f"({words})"


def words_of(name: str) -> str:
    return name.strip("()")


# The runtime sets this until the section has been told before.
FIRST_VISIT = fact("første gang")
# The host sets this while one person listens.
ALONE = fact("alene")


@dataclass(frozen=True)
class Clause:
    name: str
    wanted: bool = True
    # A text that is not empty counts as 1.
    at_least: int = 1
    # If it is given, `at_least` is not used. Texts are compared as they are said.
    equals: Value | None = None

    def holds(self, values: Values) -> bool:
        value = values.get(self.name, 0)
        if self.equals is None:
            return ((value if isinstance(value, int) else bool(value)) >= self.at_least) == self.wanted
        return (as_said(value) == as_said(self.equals)) == self.wanted

    def __invert__(self) -> "Clause":
        return replace(self, wanted=not self.wanted)


@dataclass(frozen=True)
class Condition:
    """It holds when all the clauses of one alternative do."""

    alternatives: tuple[tuple[Clause, ...], ...]
    line: int = field(default=0, compare=False, repr=False)

    @classmethod
    def that(cls, *clauses: Clause) -> "Condition":
        return cls((clauses,))

    def holds(self, values: Values) -> bool:
        return any(all(clause.holds(values) for clause in each) for each in self.alternatives)

    @property
    def clauses(self) -> list[Clause]:
        return [clause for each in self.alternatives for clause in each]

    def excludes(self, other: "Condition") -> bool:
        """Whether the two plainly cannot hold at once."""
        return all(
            any(_contradict(one, another) for one in ours for another in theirs)
            for ours in self.alternatives
            for theirs in other.alternatives
        )


ALWAYS = Condition.that()


def one_always_holds(conditions: Iterable[Condition]) -> bool:
    """False too where it would take many cases to show."""
    return _cover([way for each in conditions for way in each.alternatives], _MOST_CASE_SPLITS)


def _cover(alternatives: list[tuple[Clause, ...]], splits: int) -> bool:
    if not (alternatives and splits) or () in alternatives:
        return () in alternatives
    lone = {way[0] for way in alternatives if len(way) == 1}
    if any(~clause in lone for clause in lone):
        return True
    split = min(alternatives, key=len)[0]
    return all(
        _cover(
            [tuple(each for each in way if each != known) for way in alternatives if ~known not in way],
            splits - 1,
        )
        for known in (split, ~split)
    )


def as_said(value: Value) -> Value:
    return value if isinstance(value, int) else spoken_form(value)


def _contradict(one: Clause, other: Clause) -> bool:
    are_two_values = one.wanted and other.wanted and None not in (one.equals, other.equals)
    return one == ~other or (one.name == other.name and are_two_values and one != other)
