"""What a check of an adventure found."""

from dataclasses import dataclass

from assistant.errors import FileFault
from assistant.story.story_map import StoryMap


@dataclass(frozen=True)
class Checked:
    """Faults and warnings have `line` and `cause`, and are in the order of the file."""

    faults: tuple[FileFault, ...]
    warnings: tuple[FileFault, ...] = ()
    # None while a link is broken or a line is left out, as whole branches would seem out of reach.
    map: StoryMap | None = None
    # Rules know nothing of sound, so these are for the caller to open.
    sound_files: tuple[tuple[str, int], ...] = ()
