"""What `check` says about the ways through an adventure."""

from collections.abc import Iterator

from assistant.errors import FileFault
from assistant.story.adventure import Adventure
from assistant.story.core import routes
from assistant.story.core.routes import Survey, TooManyWays


def surveyed(adventure: Adventure) -> Survey:
    """Raises FileFault."""
    try:
        return routes.survey(adventure)
    except TooManyWays as many:
        cause = f"vilkårene gir over {routes.MAX_POSITIONS} kombinasjoner av del og flagg. Bruk færre flagg."
        raise FileFault(adventure.path, cause, adventure.sections[many.section].line) from None


def route_faults(adventure: Adventure, found: Survey) -> Iterator[FileFault]:
    for section in adventure.sections.values():
        if section.id not in found.reached:
            # Notes alone, such as a list of enemies at the back, are there to be looked up.
            has_story = section.paragraphs or section.choices or section.challenge or not section.notes
            if has_story and not section.is_spare:
                yield FileFault(adventure.path, f"ingen vei fører til «{section.title}».", section.line)
            continue
        if section.id in found.stranded:
            cause = f"blindvei: fra «{section.title}» kan heltene bli gående i ring uten å nå en slutt."
            yield FileFault(adventure.path, cause, section.line)
        for choice in section.choices:
            if (section.id, choice) not in found.offered:
                cause = f"valget «{choice.label}» kan aldri velges, for «Krever» er aldri oppfylt her."
                yield FileFault(adventure.path, cause, choice.line)
