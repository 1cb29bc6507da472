"""The parts of a story. Values are finite and calls do not pile up, so every way through it can be tried."""

from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar, TypeAlias

from assistant.files.text import checksum
from assistant.story.core.conditions import ALWAYS, Clause, Condition, Value
from assistant.story.core.text import Blank, Either, Text, Vary, all_words, pieces_in
from assistant.telling.marks import taken_apart

# Targets that are no section. BACK ends a call, or else leads to the section that was told before this one.
BACK = "(tilbake)"
# And this one also takes back all that has happened here.
UNDO = "(angre)"

_SMALLEST_RANGE = 99
_RANGE_PER_NUMBER = 10


@dataclass(frozen=True)
class Say:
    """One paragraph."""

    text: Text
    when: Condition = ALWAYS


@dataclass(frozen=True)
class Note:
    """For the leader, and never told."""

    text: str


@dataclass(frozen=True)
class Set:
    name: str
    # If there are several, one is drawn by lot.
    values: tuple[Value, ...] = (1,)
    when: Condition = ALWAYS


@dataclass(frozen=True)
class Count:
    name: str
    by: int = 1
    when: Condition = ALWAYS


@dataclass(frozen=True)
class Grant:
    """Something that only the game can give."""

    reward: str
    when: Condition = ALWAYS


@dataclass(frozen=True)
class Call:
    """The way on leads into `target`, and BACK from there leads to the rest of this section."""

    target: str
    when: Condition = ALWAYS


@dataclass(frozen=True)
class Go:
    """The rest of the section is left out, with its choices and its task. None ends the story."""

    target: str | None
    when: Condition = ALWAYS


Step: TypeAlias = Say | Note | Set | Count | Grant | Call | Go


@dataclass(frozen=True)
class Task:
    """The hook for a fight, a roll or a lock. The game carries it out, and says whether it was won."""

    # Whether anyone can win it, given enough tries.
    is_open_to_all: ClassVar[bool] = False
    line: int = field(default=0, compare=False, repr=False, kw_only=True)


@dataclass(frozen=True)
class Choice:
    label: str
    target: str
    synonyms: tuple[str, ...] = ()
    # None leaves it to the words.
    picture: str | None = None
    # It is judged by the values that the section's steps have left.
    when: Condition = ALWAYS
    line: int = field(default=0, compare=False, repr=False)


@dataclass(frozen=True)
class Section:
    """Its steps are taken in order, and then it waits for a choice or for its challenge."""

    id: str
    title: str
    steps: tuple[Step, ...] = ()
    choices: tuple[Choice, ...] = ()
    challenge: Task | None = None
    # Where success and "neste" lead. Without it, that is where the first open choice does, and
    # with no choice open the story ends.
    onward: str | None = None
    # Where a challenge that is lost or abandoned leads. Without it, that is `onward` too.
    otherwise: str | None = None
    # Told when the challenge is over, before the way on is taken.
    on_success: tuple[Text, ...] = ()
    on_failure: tuple[Text, ...] = ()
    # Only "gå til" leads here, and the author knows it.
    is_spare: bool = False
    line: int = field(default=0, compare=False, repr=False)

    def __post_init__(self) -> None:
        always = (choice.target for choice in self.choices if choice.when == ALWAYS)
        object.__setattr__(self, "onward", self.onward or next(always, None))
        object.__setattr__(self, "otherwise", self.otherwise or self.onward)

    @property
    def is_ending(self) -> bool:
        """Whatever the values are."""
        return not any(self.targets)

    @property
    def leads_back(self) -> bool:
        return BACK in self.targets or UNDO in self.targets

    @property
    def paragraphs(self) -> list[Say]:
        return [step for step in self.steps if isinstance(step, Say)]

    @property
    def notes(self) -> list[str]:
        return [step.text for step in self.steps if isinstance(step, Note)]

    @property
    def rewards(self) -> list[str]:
        return [step.reward for step in self.steps if isinstance(step, Grant)]

    @cached_property
    def prose(self) -> str:
        """All that it can come to tell, a paragraph to a line."""
        return taken_apart("\n".join(all_words(each.text) for each in self.paragraphs))[0]

    @cached_property
    def checksum(self) -> str:
        return checksum(self.prose) if self.prose else ""

    @cached_property
    def targets(self) -> list[str]:
        jumps = (step.target for step in self.steps if isinstance(step, Call | Go))
        ways = (*jumps, *(choice.target for choice in self.choices), self.onward, self.otherwise)
        return [*dict.fromkeys(filter(None, ways))]

    @cached_property
    def blanks(self) -> set[str]:
        pieces = (piece for each in self.paragraphs for piece in pieces_in(each.text))
        return {piece.name for piece in pieces if isinstance(piece, Blank)}

    @cached_property
    def varies(self) -> bool:
        has_lots = any(isinstance(step, Set) and step.values[1:] for step in self.steps)
        return has_lots or any(isinstance(piece, Vary) for text in self.texts for piece in pieces_in(text))

    @cached_property
    def conditions(self) -> list[Condition]:
        guarded = [*(step for step in self.steps if not isinstance(step, Note)), *self.choices]
        inline = (piece for text in self.texts for piece in pieces_in(text) if isinstance(piece, Either))
        found = [*(each.when for each in guarded), *(piece.condition for piece in inline)]
        return [condition for condition in found if condition != ALWAYS]

    @cached_property
    def tested(self) -> set[str]:
        return {clause.name for condition in self.conditions for clause in condition.clauses}

    def tested_among(self, facts: Container[str]) -> list[str]:
        return sorted(name for name in self.tested if name in facts)

    @property
    def texts(self) -> list[Text]:
        return [*(each.text for each in self.paragraphs), *self.on_success, *self.on_failure]


@dataclass(frozen=True, kw_only=True)
class Story:
    """Every target is BACK, UNDO or one of its sections."""

    title: str
    # By id. The first is the start.
    sections: Mapping[str, Section]
    # The variables that go in the bag, each with its spoken name: "eple" is "et eple".
    things: Mapping[str, str] = field(default_factory=dict)

    @property
    def start(self) -> Section:
        return next(iter(self.sections.values()))

    @cached_property
    def variables(self) -> set[str]:
        """Any other name that a condition tests is a fact, which the host supplies."""
        return {step.name for step in self.changes()}

    @cached_property
    def ranges(self) -> dict[str, int]:
        """How far from 0 each counter can go: 99, or ten times the largest number that is used with it."""
        found = {step.name: _SMALLEST_RANGE for step in self.changes() if isinstance(step, Count)}
        used: list[tuple[str, Value | None]] = []
        for step in self.changes():
            used += ((step.name, each) for each in (step.values if isinstance(step, Set) else [step.by]))
        used += ((each.name, value) for each in self.clauses() for value in (each.at_least, each.equals))
        for name, number in used:
            if name in found and isinstance(number, int):
                found[name] = max(found[name], _RANGE_PER_NUMBER * abs(number))
        return found

    @cached_property
    def varies(self) -> bool:
        return any(section.varies for section in self.sections.values())

    @cached_property
    def leads_back(self) -> bool:
        return any(section.leads_back for section in self.sections.values())

    def changes(self) -> Iterator[Set | Count]:
        steps = (step for section in self.sections.values() for step in section.steps)
        return (step for step in steps if isinstance(step, Set | Count))

    def clauses(self) -> Iterator[Clause]:
        conditions = (each for section in self.sections.values() for each in section.conditions)
        return (clause for condition in conditions for clause in condition.clauses)
