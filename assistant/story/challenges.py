"""What an adventure can ask of the game that plays it: challenges, rewards, and facts about the party."""

from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar

from assistant.language.morphology import Article
from assistant.story.core.conditions import ALONE, FIRST_VISIT, fact
from assistant.story.core.story import Task

# For as long as somebody can pay for the spell.
CAN_OPEN = fact("åpne")
CAN_LIGHT = fact("lys")
KNOWS_LIGHT = fact("kan lys")
HAS_LANTERN = fact("har morgengløden")
HAS_LANTERN_READY = fact("ubrukt lykt")
# Some hero has yet to get this adventure's gift.
HAS_GIFTS_COMING = fact("nye gaver")
HAS_PLAYED_THIS = fact("spilt før")
FACTS = (
    CAN_OPEN,
    CAN_LIGHT,
    KNOWS_LIGHT,
    HAS_LANTERN,
    HAS_LANTERN_READY,
    HAS_GIFTS_COMING,
    HAS_PLAYED_THIS,
    FIRST_VISIT,
    ALONE,
)
# An adventure cannot have a flag of its own by these names. By the others it can, and its own then counts.
RESERVED_FACTS = (CAN_OPEN, CAN_LIGHT, FIRST_VISIT)
# Before the title of another adventure.
HAS_PLAYED = "ferdig med"


class Reward(StrEnum):
    GIFTS = "gaver"
    LANTERN = "lykt"
    LIGHT_SPELL = "lys"
    REST = "hvile"


@dataclass(frozen=True)
class Riddle(Task):
    answers: tuple[str, ...]
    hints: tuple[str, ...] = ()
    wrong_answers: tuple[str, ...] = ()


@dataclass(frozen=True)
class Foe:
    # With its capitals, which tell a name: "goblin", "goblinen Grums".
    written: str
    min_heroes: int = 1


@dataclass(frozen=True)
class Monster:
    """An adventure's own enemy, or its own values for one in the bestiary."""

    name: str
    article: Article | None
    # Those that were given, such as ("hearts", 3).
    values: tuple[tuple[str, int], ...] = ()


@dataclass(frozen=True)
class Fight(Task):
    is_open_to_all: ClassVar[bool] = True
    foes: tuple[Foe, ...]
    # Those that are described beside it.
    monsters: tuple[Monster, ...] = ()

    def enemies(self, hero_count: int) -> tuple[str, ...]:
        """Names as written, one for each enemy that meets a party of this size. Never empty."""
        return tuple(foe.written for foe in self.foes if foe.min_heroes <= max(hero_count, 1))


@dataclass(frozen=True)
class Lock(Task):
    thing: str
    # False for a portal, a whole machine, or a lock that the author made special.
    yields_to_spell: bool


@dataclass(frozen=True)
class Darkness(Task):
    """A dark place or hidden signs: Lys solves both."""

    thing: str


@dataclass(frozen=True)
class Roll(Task):
    is_open_to_all: ClassVar[bool] = True
    needed: int
