"""A cursor brought into line with a story that has been mended, or that it was saved without values for."""

from assistant.story.core.run import Run, Visit


def find_the_way(run: Run) -> dict[str, str]:
    """The trail keeps the sections that are left, and the values become what those give now.

    Gives the new id of each section that has got another heading.
    """
    sections, trail = run.story.sections, run.cursor.trail
    renamed = _renamed(run)
    way = [visit.model_copy(update={"section": renamed.get(visit.section, visit.section)}) for visit in trail]
    left = [visit for visit in way if visit.section in sections]
    run.retrace(left or [Visit(section=run.story.start.id)], run.first_values())
    if way and way[-1].section not in sections and run.page.is_silent and not run.go_back():
        run.retrace([Visit(section=run.story.start.id)], {})
    return renamed


def _renamed(run: Run) -> dict[str, str]:
    """A section with a new heading is known by its text."""
    sections = run.story.sections
    gone = [visit for visit in run.cursor.trail if visit.section not in sections and visit.text]
    by_text = {section.checksum: section.id for section in sections.values()} if gone else {}
    return {visit.section: by_text[visit.text] for visit in gone if visit.text in by_text}
