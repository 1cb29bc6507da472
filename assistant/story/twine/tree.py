"""What Harlowe and SugarCube are both read into."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias

MAX_DEPTH = 40
TOO_DEEP = f"Det står for mye inni hverandre. Grensen er {MAX_DEPTH} nivåer."
NOT_CLOSED = "Det som begynner her, blir aldri avsluttet."
NO_LISTS = "Lister og oppslag støttes ikke."
_LONGEST_QUOTE = 60

# True and false are 1 and 0, and a variable is 0 until it is set.
Constant: TypeAlias = int | str


@dataclass(frozen=True)
class Variable:
    # With its sigil: "$key" or "_key".
    name: str


@dataclass(frozen=True)
class Operation:
    name: str
    operands: tuple["Expression", ...] = ()


Expression: TypeAlias = Constant | Variable | Operation

PREVIOUS = Operation("previous")
PRESENT = Operation("passage")
UNDOING = Operation("undo")
RESTART = Operation("restart")
UNSET = Operation("unset")


class Origin(NamedTuple):
    passage: str
    # Of the file. A published story has none.
    line: int | None
    code: str


class Refusal(Exception):
    """Something that steers the story and cannot be followed. `reason` is a sentence for the author."""

    def __init__(self, reason: str = "", origin: Origin | None = None) -> None:
        super().__init__(reason)
        self.reason = reason
        self.origin = origin

    @property
    def cause(self) -> str:
        assert self.origin, "it has passed through `blaming`"
        code = " ".join(self.origin.code.split())
        quote = code if len(code) <= _LONGEST_QUOTE else f"{code[:_LONGEST_QUOTE]} …"
        return f"Bordvenn kan ikke følge «{quote}» i avsnittet «{self.origin.passage}». {self.reason}".strip()


@contextmanager
def blaming(origin: Origin) -> Iterator[None]:
    """The innermost one names the place."""
    try:
        yield
    except Refusal as refusal:
        refusal.origin = refusal.origin or origin
        raise
    except RecursionError:
        raise Refusal(TOO_DEEP, origin) from None


@dataclass
class Print:
    origin: Origin
    value: Expression


@dataclass
class Assign:
    origin: Origin
    name: str
    value: Expression


@dataclass
class If:
    origin: Origin
    test: Expression
    body: list["Node"]
    # It holds only if none of the chain before it did. In Harlowe, text may stand between them.
    is_else: bool = False


@dataclass
class Link:
    """The body is run when it is taken. That of a plain link is one `Goto`."""

    origin: Origin
    label: list["Node"]
    body: list["Node"]
    is_repeatable: bool = False
    # The label is words that stand elsewhere in the passage.
    is_on_other_words: bool = False


@dataclass
class Goto:
    origin: Origin
    target: Expression
    is_late: bool = False


@dataclass
class Include:
    origin: Origin
    passage: Expression


@dataclass
class Region:
    """A named hook, or an element with an id. One with no name shows the hidden ones that it holds."""

    origin: Origin
    name: str
    body: list["Node"]


@dataclass
class Rewrite:
    """New text for a region, from inside a link. If it takes the region's place, the links there go."""

    origin: Origin
    region: str | None
    body: list["Node"]
    is_replacing: bool = True


@dataclass
class Muted:
    origin: Origin
    body: list["Node"]


@dataclass
class Script:
    origin: Origin
    code: str


# A line break is a piece of its own.
Node: TypeAlias = str | Print | Assign | If | Link | Goto | Include | Region | Rewrite | Muted | Script


def with_its_target_kept(jump: Goto, number: int = 0) -> tuple[list[Assign], Goto]:
    """The variables that name its passage may change before it is made. `number` tells it from others."""
    if not (names := [*_variables_in(jump.target)]):
        return [], jump
    kept = f"$mål {' '.join(names)} {number}"
    return [Assign(jump.origin, kept, jump.target)], replace(jump, target=Variable(kept))


def _variables_in(value: Expression) -> Iterator[str]:
    if isinstance(value, Variable):
        yield value.name
    elif isinstance(value, Operation):
        yield from (name for each in value.operands for name in _variables_in(each))
