"""The notes in which an import says what it is unsure of. They stay until a person takes them out."""

from collections.abc import Iterator, Sequence

from assistant.story.core.story import Note, Section, Story

DOUBT = "Se over:"
# Opens the doubts that are about a way which is missing from the adventure.
UNFOLLOWED = "Bordvenn kan ikke følge"
# Opens a note that only keeps the booklet's own words for something that the game carries out.
QUOTED = "Fra heftet:"

_LONGEST_QUOTE = 100
_MOST_LINES = 10


def doubt(text: str) -> Note:
    return Note(f"{DOUBT} {text}")


def doubts_in(section: Section) -> list[str]:
    return [note.removeprefix(DOUBT).strip() for note in section.notes if note.startswith(DOUBT)]


def is_secret(note: str) -> bool:
    """Whether it is the author's own, and not one that an import has added."""
    return bool(note) and not note.startswith((DOUBT, QUOTED))


def doubts_of(story: Story) -> list[tuple[str, str]]:
    """Each with its section's title. What cannot be followed comes first."""
    found = [(section.title, each) for section in story.sections.values() for each in doubts_in(section)]
    return sorted(found, key=lambda each: not each[1].startswith(UNFOLLOWED))


def doubt_line(title: str, text: str) -> str:
    return f"Se over «{title}»: {text.strip()}"


def doubt_lines(doubts: Sequence[tuple[str, str]]) -> Iterator[str]:
    """The first few, for an adult to read."""
    yield from (doubt_line(*each) for each in doubts[:_MOST_LINES])
    if more := len(doubts[_MOST_LINES:]):
        yield f"Det er {more} til å se over. «bordvenn check» viser alle."


def shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE].rsplit(' ', 1)[0]} …"
