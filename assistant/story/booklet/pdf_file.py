"""PDF through PDFium, which gives the text as it is stored, with each letter's size and place."""

import ctypes
import math
import re
import statistics
import unicodedata
from itertools import islice, pairwise
from pathlib import Path

import pypdfium2 as pdfium

from assistant.errors import FileFault
from assistant.files.text import tidy
from assistant.story.booklet.furniture import without_furniture
from assistant.story.booklet.layout import MAX_CHARACTERS, PAGE, TOO_LONG, Line, Page, one_line
from assistant.story.booklet.marks import raised
from assistant.story.booklet.pdf_layout import LARGE_INITIAL, Stretch, arranged
from assistant.telling.sentences import LIST_MARKER

MAX_PAGES = 2000

# Left, bottom, right and top, in points.
Box = tuple[float, float, float, float]

# PDFium marks a hyphen at the end of a line with this, and leaves the line break out.
_HYPHEN = "\x02"
_LINE = re.compile(f"[^\r\n{_HYPHEN}]+{_HYPHEN}?")
# Keeps the place of a letter that is left out. `tidy` removes it.
_NOTHING = "\u200b"
_BOLD_FONT = re.compile(rb"bold|black|heavy|demi", re.IGNORECASE)
_ITALIC_FONT = re.compile(rb"italic|oblique", re.IGNORECASE)
# More drawn lines than this on a page are a picture.
_MOST_FRAMES = 300
_THICKEST_STROKE = 3
_LIGATURE = re.compile("[\ufb00-\ufb06]")
# Symbol fonts keep their bullets in the private area.
_BULLET = re.compile("^[\ue000-\uf8ff\x7f●■] ?")
_GAP = 1.25
_WORD = re.compile(r"\S+")
# In heights of the type.
_WIDE_SPACE = 0.9
# PDFium may break the line where it steps up or down.
_DIGIT = re.compile("(\r\n| )?([0-9])")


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
    return without_furniture(pages)


def _pages(document: pdfium.PdfDocument, path: Path) -> list[Page]:
    if len(document) > MAX_PAGES:
        raise FileFault(path, f"for mange sider. Grensen er {MAX_PAGES}.")
    pages: list[Page] = []
    characters = 0
    for page in document:
        letters = page.get_textpage()
        characters += letters.count_chars()
        if characters > MAX_CHARACTERS:
            raise FileFault(path, TOO_LONG)
        _, foot, _, top = page.get_bbox()
        drawn = _drawn(page)
        # From where to where, up the page, a frame, a shade or a bar in the margin reaches.
        frames = [(low, high) for _, low, _, high in drawn if 8 < high - low < page.get_height() / 2]
        stretches = _stretches(letters, drawn)
        for line in (each.line for each in stretches):
            line.anchors = (f"{PAGE}{len(pages) + 1}",)
            if any(low < (line.height or 0) < high for low, high in frames):
                line.style = "box"
            line.from_middle = abs(2 * (line.height or 0) - foot - top) / (top - foot or 1)
        pages.append(arranged(stretches))
        page.close()
    return pages


def _drawn(page: pdfium.PdfPage) -> list[Box]:
    drawn = list(islice(page.get_objects([pdfium.raw.FPDF_PAGEOBJ_PATH], max_depth=1), _MOST_FRAMES))
    return [each.get_bounds() for each in drawn] if len(drawn) < _MOST_FRAMES else []


def _without_struck_out(text: str, letters: pdfium.PdfTextPage, drawn: list[Box]) -> str:
    """Such a stroke goes through the middle of the letters and ends where they do, unlike a rule."""
    strokes = [box for box in drawn if box[3] - box[1] < _THICKEST_STROKE]
    kept = list(text)
    for found in _LINE.finditer(text) if strokes else ():
        size, baseline = _size(letters, found.start()), _baseline(letters, found.start())
        for left, low, right, high in strokes:
            if not 0.2 * size < (low + high) / 2 - baseline < 0.45 * size:
                continue
            boxes = {at: letters.get_charbox(at) for at in range(*found.span()) if text[at] != " "}
            under = [at for at, box in boxes.items() if left < (box[0] + box[2]) / 2 < right]
            if under and boxes[under[0]][0] - left < 0.6 * size > right - boxes[under[-1]][2]:
                kept[under[0] : under[-1] + 1] = _NOTHING * (under[-1] + 1 - under[0])
    return "".join(kept)


def _stretches(letters: pdfium.PdfTextPage, drawn: list[Box]) -> list[Stretch]:
    # Letter by letter, as positions in the page's whole text can differ from PDFium's own numbering.
    codes = (pdfium.raw.FPDFText_GetUnicode(letters.raw, index) for index in range(letters.count_chars()))
    text = "".join(chr(code) if 0 < code < 0xD800 or 0xE000 <= code < 0xFFFD else " " for code in codes)
    text = _without_struck_out(_with_raised_digits(text, letters), letters, drawn)
    stretches: list[Stretch] = []
    row = 0
    for found in _LINE.finditer(text):
        row += 1
        for words in _between_wide_spaces(_words(found, letters), letters):
            start, end = words[0].start(), words[-1].end()
            inked = [index for index in range(start, end) if text[index] not in f" \t{_NOTHING}"]
            if inked and (cleaned := _cleaned(text[start:end])):
                left, right = letters.get_charbox(inked[0])[0], letters.get_charbox(inked[-1])[2]
                # PDFium may run the rows of a table together.
                row += bool(stretches and stretches[-1].row == row and left < stretches[-1].left)
                stretches.append(Stretch(_line(cleaned, inked, letters), left, right, row))
    return stretches


def _words(line: re.Match[str], letters: pdfium.PdfTextPage) -> list[re.Match[str]]:
    """A large initial counts as a word, as it may touch a line that it does not belong to."""
    words: list[re.Match[str]] = []
    for word in _WORD.finditer(line.string, *line.span()):
        start, end = word.span()
        is_capital = word[0][0].isupper() and end - start > 1
        cut = start + (is_capital and _size(letters, start) > LARGE_INITIAL * _size(letters, start + 1))
        words += [*_WORD.finditer(line.string, start, cut), *_WORD.finditer(line.string, cut, end)]
    return words


def _between_wide_spaces(
    words: list[re.Match[str]], letters: pdfium.PdfTextPage
) -> list[list[re.Match[str]]]:
    groups = [words[:1]] if words else []
    for before, word in pairwise(words):
        space = letters.get_charbox(word.start())[0] - letters.get_charbox(before.end() - 1)[2]
        # The space after a list's marker is wide too.
        is_marker = before is groups[-1][0] and LIST_MARKER.match(_cleaned(f"{before[0]} {word[0]}"))
        size = _size(letters, word.start())
        is_initial = len(before[0]) == 1 and _size(letters, before.start()) > LARGE_INITIAL * size
        if is_initial or (not is_marker and abs(space) > _WIDE_SPACE * size):
            groups.append([])
        groups[-1].append(word)
    return groups


def _line(text: str, inked: list[int], letters: pdfium.PdfTextPage) -> Line:
    # Three letters, so that a large initial or a bold first word does not speak for the whole line.
    samples = (inked[0], inked[len(inked) // 2], inked[-1])
    fonts = [_font(letters, index) for index in samples]
    line = Line(
        text, size=min(_size(letters, index) for index in samples), height=_baseline(letters, samples[1])
    )
    line.is_bold = all(map(_BOLD_FONT.search, fonts))
    line.style = "italic" if all(map(_ITALIC_FONT.search, fonts)) else ""
    return line


def _with_raised_digits(text: str, letters: pdfium.PdfTextPage) -> str:
    marked = list(text)
    base = 0
    for digit in _DIGIT.finditer(text):
        before, place = digit.start() - 1, digit.start(2)
        # A second digit is measured against the same letter as the first.
        base = base if before >= 0 and marked[before] != text[before] else before
        if base >= 0 and _is_raised(letters, place, base):
            marked[before + 1 : place + 1] = raised(digit[2]).rjust(len(digit[0]), _NOTHING)
            is_broken = text[place + 1 : place + 3] == "\r\n" and place + 3 < len(text)
            if is_broken and abs(_baseline(letters, place + 3) - _baseline(letters, base)) < 1:
                marked[place + 1 : place + 3] = _NOTHING + " "
    return "".join(marked)


def _is_raised(letters: pdfium.PdfTextPage, index: int, base: int) -> bool:
    size = _size(letters, base)
    rise = _baseline(letters, index) - _baseline(letters, base)
    return _size(letters, index) < 0.9 * size and 0.15 * size < rise < 0.7 * size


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


def _font(letters: pdfium.PdfTextPage, index: int) -> bytes:
    name = ctypes.create_string_buffer(200)
    pdfium.raw.FPDFText_GetFontInfo(letters.raw, index, name, len(name), None)
    return name.value


def _baseline(letters: pdfium.PdfTextPage, index: int) -> float:
    x, y = ctypes.c_double(), ctypes.c_double()
    pdfium.raw.FPDFText_GetCharOrigin(letters.raw, index, x, y)
    return round(y.value, 1)


def _mark_gaps(pages: list[Page]) -> None:
    """A gap is a step down the page that is clearly longer than the usual one between two lines."""
    steps = [
        (above, below, ((above.height or 0) - (below.height or 0)) / (max(above.size, below.size) or 1))
        for page in pages
        for above, below in pairwise(page)
    ]
    wrapped = [step for _, line, step in steps if step > 0 and line.is_continuation]
    usual = statistics.median_low(wrapped or [step for *_, step in steps if step > 0] or [1])
    for above, line, step in steps:
        # The top of a column hides whether there was a gap, as the top of a page does.
        opens_column = step < -1 and above.is_ended
        line.after_gap |= step > usual * _GAP or opens_column
