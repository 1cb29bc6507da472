"""PDF through PDFium, which gives the text in reading order with each letter's size and place."""

import ctypes
import math
import re
import statistics
import unicodedata
from itertools import pairwise
from pathlib import Path

import pypdfium2 as pdfium

from assistant.errors import FileFault
from assistant.files.text import tidy
from assistant.story.booklet.layout import MAX_CHARACTERS, TOO_LONG, Line, Page, one_line

MAX_PAGES = 2000

# PDFium marks a hyphen at the end of a line with this, and leaves the line break out.
_HYPHEN = "\x02"
_LINE = re.compile(f"[^\r\n{_HYPHEN}]+{_HYPHEN}?")
_BOLD_FONT = re.compile(rb"bold|black|heavy|demi", re.IGNORECASE)
_LIGATURE = re.compile("[\ufb00-\ufb06]")
# Symbol fonts keep their bullets in the private area.
_BULLET = re.compile("^[\ue000-\uf8ff\x7f●■] ?")
_GAP = 1.25


def read_pdf(data: bytes, path: Path) -> list[Page]:
    try:
        with pdfium.PdfDocument(data) as document:
            pages = _pages(document, path)
    except pdfium.PdfiumError as error:
        if error.err_code in (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY):
            raise FileFault(path, "PDF-filen er låst med passord. Lagre en kopi uten passord.") from None
        raise FileFault(
            path, "PDF-filen er skadet og kan ikke leses. Hent eller lagre den på nytt."
        ) from None
    _mark_gaps(pages)
    return pages


def _pages(document: pdfium.PdfDocument, path: Path) -> list[Page]:
    if len(document) > MAX_PAGES:
        raise FileFault(path, f"for mange sider. Grensen er {MAX_PAGES}.")
    pages = []
    characters = 0
    for page in document:
        letters = page.get_textpage()
        characters += letters.count_chars()
        if characters > MAX_CHARACTERS:
            raise FileFault(path, TOO_LONG)
        pages.append(_lines(letters))
        page.close()
    return pages


def _lines(letters: pdfium.PdfTextPage) -> Page:
    # Letter by letter, as positions in the page's whole text can differ from PDFium's own numbering.
    codes = (pdfium.raw.FPDFText_GetUnicode(letters.raw, index) for index in range(letters.count_chars()))
    text = "".join(chr(code) if 0 < code < 0xD800 or 0xE000 <= code < 0xFFFD else " " for code in codes)
    lines = []
    for found in _LINE.finditer(text):
        if not (words := _cleaned(found[0])):
            continue
        # Three letters, so that a large initial or a bold first word does not speak for the whole line.
        inked = [index for index in range(*found.span()) if not text[index].isspace()]
        samples = (inked[0], inked[len(inked) // 2], inked[-1])
        size = min(_size(letters, index) for index in samples)
        is_bold = all(_is_bold(letters, index) for index in samples)
        lines.append(Line(words, size=size, is_bold=is_bold, height=_baseline(letters, samples[1])))
    return lines


def _cleaned(text: str) -> str:
    text = _LIGATURE.sub(
        lambda letters: unicodedata.normalize("NFKC", letters[0]), text.replace(_HYPHEN, "-")
    )
    return one_line(tidy(_BULLET.sub("• ", text)))


def _size(letters: pdfium.PdfTextPage, index: int) -> float:
    matrix = pdfium.raw.FS_MATRIX()
    pdfium.raw.FPDFText_GetMatrix(letters.raw, index, matrix)
    points: float = pdfium.raw.FPDFText_GetFontSize(letters.raw, index)
    return round(abs(points) * math.hypot(matrix.c, matrix.d), 1)


def _is_bold(letters: pdfium.PdfTextPage, index: int) -> bool:
    name = ctypes.create_string_buffer(200)
    pdfium.raw.FPDFText_GetFontInfo(letters.raw, index, name, len(name), None)
    return bool(_BOLD_FONT.search(name.value))


def _baseline(letters: pdfium.PdfTextPage, index: int) -> float:
    x, y = ctypes.c_double(), ctypes.c_double()
    pdfium.raw.FPDFText_GetCharOrigin(letters.raw, index, x, y)
    return round(y.value, 1)


def _mark_gaps(pages: list[Page]) -> None:
    """A gap is a step down the page that is clearly longer than the usual one between two lines."""
    steps = [
        (below, ((above.height or 0) - (below.height or 0)) / (max(above.size, below.size) or 1))
        for page in pages
        for above, below in pairwise(page)
    ]
    wrapped = [step for line, step in steps if step > 0 and line.is_continuation]
    usual = statistics.median_low(wrapped or [step for _, step in steps if step > 0] or [1])
    for line, step in steps:
        line.after_gap = step > usual * _GAP
