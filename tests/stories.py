"""Adventures written in a test, and what their sections tell."""

from pathlib import Path

from assistant.story.adventure import hero_names
from assistant.story.core.page import Place, page_at
from assistant.story.core.story import Story
from assistant.story.format.parser import parse_adventure


def parse(text):
    return parse_adventure(text, Path("prøve.txt"))


def adventure_from(text):
    adventure, faults = parse(text)
    assert faults == []
    return adventure


def page_of(section, *flags):
    return page_at(
        Story(title="", sections={section.id: section}), Place(section.id), dict.fromkeys(flags, 1)
    )


def told_in(section, *flags, hero="Ola", party="alle"):
    """With these flags set, and no others."""
    return page_of(section, *flags).text(hero_names(hero, party))
