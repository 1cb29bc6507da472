"""A booklet as the rest of the program sees it."""

from dataclasses import dataclass, field

from assistant.story.booklet.layout import Line
from assistant.telling.tables import tables_as_sentences

UNTITLED = "Begynnelsen"


@dataclass(frozen=True)
class Section:
    title: str
    # A paragraph, list item or table row to a line. Empty when another heading follows at once.
    text: str
    # The same lines, with their style and links, and the names that links may call the section by.
    lines: tuple[Line, ...] = field(default=(), compare=False, repr=False)
    anchors: tuple[str, ...] = field(default=(), compare=False, repr=False)
    # The heading's depth. 1 is the outermost, and 0 means that the file does not say.
    level: int = 0
    # A later part of a section that was too long, under the same heading.
    continues: bool = False
    # The heading itself is folded away. Each line says so for itself.
    is_spoiler: bool = False
    # A page of a picture book. Its title, such as "Side 3", is ours and is not read aloud.
    is_page: bool = False

    @property
    def read_aloud(self) -> str:
        """The heading and the text, with every line kept apart so that each gets its pause."""
        heading = f"{self.title}:" if self.title[-1].isalnum() else self.title
        lines = [] if (self.is_page or self.title == UNTITLED) and self.text else [heading]
        return "\n\n".join([*lines, *self.paragraphs])

    @property
    def paragraphs(self) -> list[str]:
        """The text to be spoken: a table's rows have become sentences."""
        return [line for line in tables_as_sentences(self.text.split("\n")) if line]


@dataclass(frozen=True)
class Booklet:
    title: str
    sections: tuple[Section, ...]
    # The pages of a PDF that hold no text, such as a map or a scanned sheet.
    blank_pages: tuple[int, ...] = ()
    author: str = ""
