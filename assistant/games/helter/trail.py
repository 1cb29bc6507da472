"""A party's way through an adventure whose sections have been renamed or removed since."""

from assistant.games.helter.library import prose_of
from assistant.games.helter.state import Story, Visit
from assistant.story.adventure import Adventure, Section
from assistant.story.fingerprint import checksum


def visit_to(section: Section, hero: str | None) -> Visit:
    return Visit(section=section.id, hero=hero, text=_text_of(section))


def find_the_way(story: Story, adventure: Adventure) -> bool:
    """Gives whether the party now stands somewhere else: at the last section on its way that is left."""
    sections, here = adventure.sections, story.section
    renamed = _renamed(story, adventure)
    way = [(sections.get(renamed.get(visit.section, visit.section)), visit.hero) for visit in story.trail]
    story.trail = [visit_to(section, hero) for section, hero in way if section]
    if not (way and way[-1][0]):
        story.hints_given = 0
        while story.trail and sections[story.trail[-1].section].has_nothing_to_tell:
            story.trail.pop()
        story.trail = story.trail or [visit_to(adventure.start, None)]
    story.rewarded = [renamed.get(name, name) for name in story.rewarded]
    completed, story.completed = story.completed, {}
    for name, target in completed.items():
        if section := sections.get(renamed.get(name, name)):
            led_to = target and renamed.get(target, target)
            story.completed[section.id] = led_to if led_to is None or led_to in sections else section.onward
    return story.section != here


def _renamed(story: Story, adventure: Adventure) -> dict[str, str]:
    """A section with a new heading is known by its text."""
    gone = [visit for visit in story.trail if visit.section not in adventure.sections and visit.text]
    by_text = {_text_of(section): section.id for section in adventure.sections.values()} if gone else {}
    return {visit.section: by_text[visit.text] for visit in gone if visit.text in by_text}


def _text_of(section: Section) -> str:
    return checksum(prose_of(section)) if section.paragraphs else ""
