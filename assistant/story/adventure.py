"""A story with all that an adventure file says about it. docs/adventures.md explains each part."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from assistant.language.words import spoken_form
from assistant.story.challenges import Fight, Monster
from assistant.story.core.story import Story
from assistant.story.core.text import in_every_wording
from assistant.telling.cast.casting import Cast, Casting

# The blanks that whoever tells an adventure must fill.
NEXT_HERO = "helt"
SAME_HERO = "samme"
ALL_HEROES = "alle"
PLACEHOLDERS = (NEXT_HERO, SAME_HERO, ALL_HEROES)

PICTURES = (
    *("skog", "bro", "båt", "fjell", "vann", "sol", "sky", "stjerne"),
    *("dør", "nøkkel", "stige", "lykt", "krone", "sokk", "pute", "tromme", "fjær", "kake", "eple"),
    *("egg", "måne", "sko"),
    *("note", "hjerte", "fot", "hånd", "øre", "munn", "nese"),
    *("frosk", "geit", "sau", "fugl"),
)


@dataclass(frozen=True, kw_only=True)
class Adventure(Story):
    id: str = field(default="", compare=False, repr=False)
    path: Path = field(default=Path(), compare=False, repr=False)
    author: str = ""
    # A phrase that follows "om": "dronningen som mistet kronen".
    about: str = ""
    # Those that are described away from any fight.
    monsters: tuple[Monster, ...] = ()
    castings: tuple[Casting, ...] = ()
    # What may be a mistake but does not stop play, with the line.
    warnings: tuple[tuple[str, int], ...] = field(default=(), compare=False, repr=False)
    # As they are named, with the line.
    sound_files: tuple[tuple[str, int], ...] = field(default=(), compare=False, repr=False)

    @cached_property
    def cast(self) -> Cast:
        names = dict.fromkeys(PLACEHOLDERS, "dere")
        scenes = [
            "\n".join(wording for text in section.texts for wording in in_every_wording(text, names))
            for section in self.sections.values()
        ]
        return Cast(scenes, self.castings, self.path.parent.absolute())

    @cached_property
    def all_monsters(self) -> list[Monster]:
        fights = (each.challenge for each in self.sections.values() if isinstance(each.challenge, Fight))
        return [*self.monsters, *(monster for fight in fights for monster in fight.monsters)]

    @property
    def subject(self) -> str:
        """`about`, unless that is a whole sentence, which cannot follow "om"."""
        return "" if self.about.endswith((".", "!", "?")) else self.about


def hero_names(hero: str, party: str) -> dict[str, str]:
    """For the blanks. `party` is all the names as one phrase."""
    return {NEXT_HERO: hero, SAME_HERO: hero, ALL_HEROES: party}


def section_id(title: str) -> str:
    return spoken_form(title).replace(" ", "-")
