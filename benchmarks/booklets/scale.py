"""Time and memory to import a 500-page game book beside a 50-page one, in each format.

python -m benchmarks.booklets.scale
"""

import sys
import textwrap
import time
import tracemalloc
from collections.abc import Callable
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from assistant.story.loading import imported
from tests.booklets import SECTIONS, as_html, as_text, write_docx, write_pdf

SMALL, LARGE = 50, 500
MOST_TIMES = 12
CHARACTERS_ON_A_PAGE = 2500

Book = list[tuple[str, list[str]]]


def make_book(pages: int) -> Book:
    """A section to a page, of shuffled sentences, a note and two choices."""
    shuffle = Random(1)
    sentences = [
        f"{part.rstrip('.?')}." for _, texts in SECTIONS for text in texts for part in text.split(". ")
    ]
    count = CHARACTERS_ON_A_PAGE * len(sentences) // sum(len(sentence) + 1 for sentence in sentences) // 5
    choices = "Vil dere klatre, gå til del {}. Vil dere vente, gå til del {}."
    return [
        (
            f"Del {number}",
            [
                *(" ".join(shuffle.choices(sentences, k=count)) for _ in range(5)),
                "Til spillederen: Ta en pause her.",
                choices.format(number % pages + 1, shuffle.randint(1, pages)),
            ],
        )
        for number in range(1, pages + 1)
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
    """The best of three in processor seconds, and Python's peak memory."""
    WRITERS[path.name](path, make_book(pages))
    seconds = []
    for _ in range(3):
        start = time.process_time()
        imported(path)
        seconds.append(time.process_time() - start)
    tracemalloc.start()
    imported(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(seconds), peak


def main() -> int:
    print(f"| Format | {SMALL} pages | {LARGE} pages | Time | Memory |\n|---|--:|--:|--:|--:|")
    worst = 0.0
    with TemporaryDirectory() as folder:
        for name in WRITERS:
            small, large = (measure(Path(folder, name), pages) for pages in (SMALL, LARGE))
            slower, larger = large[0] / small[0], large[1] / small[1]
            worst = max(worst, slower, larger)
            print(
                f"| {name} | {small[0]:.2f} s | {large[0]:.2f} s | {slower:.1f}x | {larger:.1f}x |",
                flush=True,
            )
    return int(worst > MOST_TIMES)


if __name__ == "__main__":
    sys.exit(main())
