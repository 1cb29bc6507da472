"""From pages of lines to the sections of a booklet."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, zip_longest

from assistant.story.booklet.booklet import UNTITLED, Section
from assistant.story.booklet.headings import has_headings, mark_headings, unmark_running_text
from assistant.story.booklet.layout import Document, Line, Page, text_length
from assistant.story.booklet.paragraphs import join_paragraphs
from assistant.story.booklet.run_in import with_run_in_headings
from assistant.story.booklet.tables import with_tables_of_numbers
from assistant.story.booklet.words import Lexicon
from assistant.telling.sentences import split_sentences

# About ten minutes of reading. A longer section is cut into parts, so that it can be stepped through.
LONGEST_SECTION = 9000

_LONG_PARAGRAPH = 800
# In paragraphs.
_TITLE_PAGE = 6


def find_sections(document: Document) -> tuple[Section, ...]:
    pages = [with_tables_of_numbers(page) for page in document.pages if page]
    # The top of a page hides whether there was a gap.
    has_gaps = any(line.after_gap for page in pages for line in page[1:])
    for before, page in pairwise(pages):
        page[0].after_gap |= has_gaps and before[-1].is_ended
    lines = [line for page in pages for line in page]
    lexicon = Lexicon(line.text for line in lines)
    unmark_running_text(lines)
    was_marked = has_headings(lines)
    mark_headings(lines)
    paragraphs = join_paragraphs(pages, lexicon)
    if not was_marked and _has_lost_its_layout(paragraphs):
        paragraphs = with_run_in_headings(paragraphs, lexicon)
    paragraphs = _with_title(_with_numbered_pages(paragraphs), document)
    return tuple(part for heading, body in _under_headings(paragraphs) for part in _in_parts(heading, body))


def _with_numbered_pages(paragraphs: Page) -> Page:
    """A page with no text is left out."""
    kept = [
        line
        for line, after in zip_longest(paragraphs, paragraphs[1:])
        if not line.is_page or (after and not after.is_heading)
    ]
    for number, line in enumerate((line for line in kept if line.is_page), 1):
        line.text = f"{line.text} {number}"
    return kept


def _with_title(paragraphs: Page, document: Document) -> Page:
    """The title that the file states goes first, unless the text opens with it too."""
    title = document.title.casefold()
    opening = [line.text.casefold() for line in paragraphs[:_TITLE_PAGE]]
    headings = " ".join(line.text.casefold() for line in paragraphs[:_TITLE_PAGE] if line.is_heading)
    if not (title and paragraphs) or title in opening[1:] or f" {title} " in f" {headings} ":
        return paragraphs
    heading = Line(document.title, is_heading=True, level=1)
    if opening[0] == title:
        return [heading, *paragraphs[1:]]
    is_named = any(document.author.casefold() in text for text in opening)
    byline = (
        [Line(f"Av {document.author.rstrip('.')}.", after_gap=True)]
        if document.has_cover and not is_named
        else []
    )
    return [heading, *byline, *paragraphs]


def _has_lost_its_layout(paragraphs: Page) -> bool:
    """Whether most of the text stands under one heading, or the paragraphs are as long as pages."""
    lengths = [text_length(body) for _, body in _under_headings(paragraphs)]
    in_long_paragraphs = sum(len(line.text) for line in paragraphs if len(line.text) > _LONG_PARAGRAPH)
    return max([*lengths, in_long_paragraphs]) > 0.6 * sum(lengths)


def _under_headings(paragraphs: Page) -> list[tuple[Line, Page]]:
    sections: list[tuple[Line, Page]] = []
    for paragraph in paragraphs:
        if paragraph.is_heading:
            sections.append((paragraph, []))
        elif sections:
            sections[-1][1].append(paragraph)
        else:
            sections.append((Line(UNTITLED), [paragraph]))
    return sections


def _in_parts(heading: Line, paragraphs: Page) -> Iterator[Section]:
    parts: list[Page] = [[]]
    length = 0
    for paragraph in paragraphs:
        text, is_row = paragraph.text, paragraph.text.startswith("|")
        for piece in split_sentences(text) if len(text) > LONGEST_SECTION and not is_row else [text]:
            if length and length + len(piece) > LONGEST_SECTION and not is_row:
                parts.append([])
                length = 0
            parts[-1].append(replace(paragraph, text=piece))
            length += len(piece)
    for number, part in enumerate(parts, 1):
        title = heading.text if number == 1 else f"{heading.text}, del {number}"
        anchors = tuple(
            anchor for line in ([heading, *part] if number == 1 else part) for anchor in line.anchors
        )
        text = "\n".join(line.text for line in part)
        yield Section(
            title, text, tuple(part), anchors, heading.level, number > 1, heading.is_spoiler, heading.is_page
        )
