"""An adventure's map as lines of text."""

from collections import defaultdict
from collections.abc import Iterator

from assistant.story.story_map import StoryMap


def map_lines(story: StoryMap) -> Iterator[str]:
    titles = {place.id: place.title for place in story.places}
    ways = defaultdict(list)
    for edge in story.edges:
        ways[edge.source].append(f"      {edge.label} -> {titles[edge.target]}")
    yield "Kart:"
    for place in story.places:
        marks = {
            "start": place is story.places[0],
            place.challenge or "": bool(place.challenge),
            "slutt": place.is_ending,
            "tilbake": place.leads_back,
            "blindvei": place.is_dead_end,
            "kan ikke nås": place.is_unreachable,
        }
        shown = ", ".join(mark for mark, holds in marks.items() if holds)
        yield f"  {place.title} ({shown})" if shown else f"  {place.title}"
        yield from ways[place.id]
    yield ""
