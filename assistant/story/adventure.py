"""An adventure as the game plays it. docs/adventures.md gives the meaning of each part."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from pathlib import Path

from assistant.language.morphology import Article
from assistant.telling.cast.casting import Cast, Casting

# Flags that the game sets, for as long as somebody can pay for the spell.
CAN_OPEN = "åpne"
CAN_LIGHT = "lys"
# And until the party has been in this section before.
FIRST_VISIT = "første gang"
GAME_FLAGS = (CAN_OPEN, CAN_LIGHT, FIRST_VISIT)

# What the text may have in braces.
NEXT_HERO = "helt"
SAME_HERO = "samme"
ALL_HEROES = "alle"
PLACEHOLDERS = (NEXT_HERO, SAME_HERO, ALL_HEROES)
_OPENS_A_SENTENCE = re.compile(
    rf"((?:^|[.!?]»?\s+)(?:\ufdd0[^\ufdd1]*\ufdd1 ?)*)(«?)\{{({'|'.join(PLACEHOLDERS)})\}}"
)

PICTURES = (
    *("skog", "bro", "båt", "fjell", "vann", "sol", "sky", "stjerne"),
    *("dør", "nøkkel", "stige", "lykt", "krone", "sokk", "pute", "tromme", "fjær", "kake", "eple"),
    *("egg", "måne", "sko"),
    *("note", "hjerte", "fot", "hånd", "øre", "munn", "nese"),
    *("frosk", "geit", "sau", "fugl"),
)


class Reward(StrEnum):
    GIFTS = "gaver"
    LANTERN = "lykt"
    LIGHT_SPELL = "lys"
    REST = "hvile"


@dataclass(frozen=True)
class Condition:
    flag: str
    wanted: bool
    line: int

    def holds(self, flags: Collection[str]) -> bool:
        return (self.flag in flags) == self.wanted


@dataclass(frozen=True)
class Paragraph:
    """`template` is for `str.format`, with PLACEHOLDERS as its only fields."""

    template: str
    condition: Condition | None = None
    # The template with the author's directions in it.
    marked: str = field(default="", compare=False)


@dataclass(frozen=True)
class Choice:
    label: str
    # The label, its synonyms and their other forms, in lower case and without punctuation.
    phrases: tuple[str, ...]
    target: str
    line: int
    # None leaves it to the words.
    picture: str | None = None
    condition: Condition | None = None


@dataclass(frozen=True)
class Riddle:
    answers: tuple[str, ...]
    line: int
    hints: tuple[str, ...] = ()
    wrong_answers: tuple[str, ...] = ()


@dataclass(frozen=True)
class Foe:
    kind: str
    min_heroes: int = 1


@dataclass(frozen=True)
class Monster:
    """An adventure's own enemy, or its own values for one in the bestiary."""

    name: str
    article: Article | None
    # Those that were given, such as ("hearts", 3).
    values: tuple[tuple[str, int], ...] = ()


@dataclass(frozen=True)
class Fight:
    foes: tuple[Foe, ...]
    line: int

    def enemies(self, hero_count: int) -> tuple[str, ...]:
        """Names as written, one for each enemy that meets a party of this size. Never empty."""
        return tuple(foe.kind for foe in self.foes if foe.min_heroes <= max(hero_count, 1))


@dataclass(frozen=True)
class Lock:
    thing: str
    # False for a portal, a whole machine, or a lock that the author made special.
    yields_to_spell: bool
    line: int


@dataclass(frozen=True)
class Darkness:
    """A dark place or hidden signs: Lys solves both."""

    thing: str
    line: int


@dataclass(frozen=True)
class Roll:
    needed: int
    line: int


Challenge = Riddle | Fight | Lock | Darkness | Roll


@dataclass(frozen=True)
class Section:
    """Only an ending has None for `onward` and `otherwise`, and an ending has no challenge or choice."""

    id: str
    title: str
    line: int
    paragraphs: tuple[Paragraph, ...] = ()
    notes: tuple[str, ...] = ()
    choices: tuple[Choice, ...] = ()
    challenge: Challenge | None = None
    rewards: tuple[Reward, ...] = ()
    sets_flags: tuple[str, ...] = ()
    # Where success, "neste" and the leader's approval lead.
    onward: str | None = None
    # Where a failed or abandoned challenge leads.
    otherwise: str | None = None
    monsters: tuple[Monster, ...] = ()
    # Only "gå til" leads here, and the author knows it.
    is_spare: bool = False
    # Read when the challenge is over, before the way on is taken.
    on_success: tuple[Paragraph, ...] = ()
    on_failure: tuple[Paragraph, ...] = ()

    @property
    def has_nothing_to_tell(self) -> bool:
        """Such a section is passed through in play."""
        return not (self.paragraphs or self.choices or self.challenge or self.rewards or self.is_ending)

    @property
    def is_ending(self) -> bool:
        return self.onward is None

    @property
    def calls_on_next_hero(self) -> bool:
        """Whether entering this section moves the rotation on by one hero."""
        fields = (re.sub(r"\{\{|\}\}", "", paragraph.template) for paragraph in self.paragraphs)
        return any(f"{{{NEXT_HERO}}}" in template for template in fields)

    def text(self, flags: Collection[str], hero: str, party: str, *, is_marked: bool = False) -> str:
        """What is read aloud, a paragraph to a line. `party` is all the names as one phrase."""
        names = {NEXT_HERO: hero, SAME_HERO: hero, ALL_HEROES: party}
        told = (part for part in self.paragraphs if part.condition is None or part.condition.holds(flags))
        templates = ((part.marked if is_marked else "") or part.template for part in told)
        return "\n".join(_with_names(template, names) for template in templates if template)

    def open_choices(self, flags: Collection[str]) -> tuple[Choice, ...]:
        return tuple(each for each in self.choices if each.condition is None or each.condition.holds(flags))


@dataclass(frozen=True)
class Adventure:
    """Every link in a loaded adventure names one of its sections."""

    id: str
    title: str
    path: Path
    # By id, in the order of the file.
    sections: Mapping[str, Section]
    author: str = ""
    # A phrase that follows "om": "dronningen som mistet kronen".
    about: str = ""
    monsters: tuple[Monster, ...] = ()
    # What may be a mistake but does not stop play, with the line.
    warnings: tuple[tuple[str, int], ...] = ()
    castings: tuple[Casting, ...] = ()
    # As they are named, with the line.
    sound_files: tuple[tuple[str, int], ...] = ()

    @cached_property
    def cast(self) -> Cast:
        scenes = ([*each.paragraphs, *each.on_success, *each.on_failure] for each in self.sections.values())
        names = dict.fromkeys(PLACEHOLDERS, "dere")
        texts = [
            "\n".join(_with_names(part.marked or part.template, names) for part in scene) for scene in scenes
        ]
        return Cast(texts, self.castings, self.path.parent.absolute())

    @property
    def subject(self) -> str:
        """`about`, unless that is a whole sentence, which cannot follow "om"."""
        return "" if self.about.endswith((".", "!", "?")) else self.about

    @property
    def start(self) -> Section:
        return next(iter(self.sections.values()))


def spoken_form(text: str) -> str:
    """The words alone: "Over  brua!" is "over brua"."""
    return " ".join(re.findall(r"[^\W_]+", text.lower()))


def section_id(title: str) -> str:
    return spoken_form(title).replace(" ", "-")


def _with_names(template: str, names: Mapping[str, str]) -> str:
    """A hero with no player is "dvergen", which needs a capital when it opens a sentence."""
    capitals = {key.upper(): name[:1].upper() + name[1:] for key, name in names.items()}
    marked = _OPENS_A_SENTENCE.sub(lambda found: f"{found[1]}{found[2]}{{{found[3].upper()}}}", template)
    return marked.format_map({**names, **capitals})
