"""Shows that reading a booklet takes linear time: a 500-page book beside a 50-page one, in each format.

.venv/bin/python -m benchmarks.booklet
"""

import sys
import textwrap
import time
from collections.abc import Callable
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from assistant.story.booklet.loading import load_booklet
from tests.booklets import SECTIONS, as_html, as_text, write_docx, write_pdf

SMALL, LARGE = 50, 500
# Ten times the pages, with room for noise.
MOST_TIMES_SLOWER = 15
CHARACTERS_ON_A_PAGE = 2500

Book = list[tuple[str, list[str]]]


def make_book(pages: int) -> Book:
    """A section to a page, of shuffled sentences."""
    shuffle = Random(1)
    sentences = [
        f"{part.rstrip('.?')}." for _, texts in SECTIONS for text in texts for part in text.split(". ")
    ]
    count = CHARACTERS_ON_A_PAGE * len(sentences) // sum(len(sentence) + 1 for sentence in sentences) // 5
    return [
        (shuffle.choice(SECTIONS)[0], [" ".join(shuffle.choices(sentences, k=count)) for _ in range(5)])
        for _ in range(pages)
    ]


def as_transcript(book: Book) -> str:
    pages = textwrap.wrap(as_text(between=" ", sections=book), CHARACTERS_ON_A_PAGE)
    return "\n\n".join(f"{number} {page}" for number, page in enumerate(pages, 1))


WRITERS: dict[str, Callable[[Path, Book], object]] = {
    "wrapped.txt": lambda path, book: path.write_text(as_text("{}", "\n\n", 72, book), "utf-8"),
    "transcript.txt": lambda path, book: path.write_text(as_transcript(book), "utf-8"),
    "book.md": lambda path, book: path.write_text(as_text("## {}", "\n\n", None, book), "utf-8"),
    "book.html": lambda path, book: path.write_text(as_html(book), "utf-8"),
    "book.docx": lambda path, book: write_docx(path, sections=book),
    "book.pdf": lambda path, book: write_pdf(path, sections=book, size=(190, 200)),
}


def measure(path: Path, pages: int) -> tuple[float, int]:
    """The best of three in processor seconds, and the sections found."""
    WRITERS[path.name](path, make_book(pages))
    seconds = []
    for _ in range(3):
        start = time.process_time()
        booklet = load_booklet(path)
        seconds.append(time.process_time() - start)
    return min(seconds), len(booklet.sections)


def main() -> int:
    print(f"| Format | {SMALL} pages | {LARGE} pages | Ratio | Sections found of {LARGE} |")
    print("|---|--:|--:|--:|--:|")
    ratios = []
    with TemporaryDirectory() as folder:
        for name in WRITERS:
            small, _ = measure(Path(folder, name), SMALL)
            large, sections = measure(Path(folder, name), LARGE)
            ratios.append(large / small)
            print(f"| {name} | {small:.2f} s | {large:.2f} s | {ratios[-1]:.1f} | {sections} |", flush=True)
    return int(max(ratios) > MOST_TIMES_SLOWER)


if __name__ == "__main__":
    sys.exit(main())
