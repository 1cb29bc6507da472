"""Tells what kind of file a booklet is, by its content first and its name second, and reads it."""

import re
from pathlib import Path
from zipfile import ZipFile

from assistant.errors import FileFault
from assistant.files.text import decode, read_bytes
from assistant.story.booklet.archive import open_archive
from assistant.story.booklet.booklet import UNTITLED, Booklet, Section
from assistant.story.booklet.credits import without_credits
from assistant.story.booklet.front_matter import without_front_matter
from assistant.story.booklet.layout import MAX_CHARACTERS, MAX_LINES, TOO_LONG, Document, Page, text_length
from assistant.story.booklet.marks import without_footnote_marks
from assistant.story.booklet.plain_text import read_plain_text
from assistant.story.booklet.sections import find_sections
from assistant.story.twine.detection import is_twine

# Pictures make PDF and DOCX files large.
MAX_FILE_BYTES = 100_000_000
MAX_TEXT_BYTES = 10_000_000

_LONGEST_TITLE = 60
_LONGEST_STATED = 200
_SCAN = "Er heftet skannet, må det gjennom tekstgjenkjenning (OCR) først."
_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "Word-filen har passord eller gammelt format. Lagre den som DOCX uten passord.",
    b"{\\rtf": "RTF kan ikke leses. Lagre heftet som DOCX eller ren tekst.",
    b"\x89PNG": f"dette er et bilde uten tekst. {_SCAN}",
    b"\xff\xd8\xff": f"dette er et bilde uten tekst. {_SCAN}",
}
_HTML = re.compile(r"\s*<(?:!doctype html|html|\?xml|head|body)", re.IGNORECASE)
_XHTML = re.compile(r"\s*<\?xml")
# Escape codes and their like could steer the terminal that the text is shown in.
_CONTROL = re.compile("\x1b\\[[0-9;]{0,20}[A-Za-z]|[\x00-\x08\x0e-\x1b\x7f-\x9f]")


def load_booklet(path: Path) -> Booklet:
    data = read_bytes(path, MAX_FILE_BYTES)
    is_pdf = b"%PDF-" in data[:1024] and (data.startswith(b"%PDF-") or path.suffix.lower() == ".pdf")
    if is_twine(path):
        raise FileFault(path, "dette er en historie med kode, og kan ikke leses som et vanlig hefte.")
    document = (_read_pdf if is_pdf else _read_other)(data, path)
    pages = [_without_control_codes(page) for page in document.pages]
    lines = [line for page in pages for line in page]
    if len(lines) > MAX_LINES or text_length(lines) > MAX_CHARACTERS:
        raise FileFault(path, TOO_LONG)
    for line in lines:
        # A link may name the file that it stands in.
        line.links = tuple(
            each._replace(target=each.target.removeprefix(f"{path.name}#")) for each in line.links
        )
    title, author = (_CONTROL.sub("", each)[:_LONGEST_STATED] for each in (document.title, document.author))
    sections = find_sections(Document(without_credits(pages), title, author, document.has_cover))
    if not any(character.isalpha() for section in sections for character in section.text or section.title):
        raise FileFault(path, f"fant ingen tekst å lese. {_SCAN if is_pdf else ''}".strip())
    blank_pages = tuple(number for number, page in enumerate(pages, 1) if is_pdf and not page)
    return Booklet(title or _title(sections[0]) or path.stem, sections, blank_pages, author=author)


def _title(first: Section) -> str:
    if first.is_page:
        return ""
    if first.title != UNTITLED:
        return first.title
    line = first.lines[0]
    return "" if line.is_ended or line.is_item or len(line.text) > _LONGEST_TITLE else line.text


def _text_of(data: bytes, path: Path) -> str:
    if len(data) > MAX_TEXT_BYTES:
        raise FileFault(path, f"filen er for stor. Grensen for tekst er {MAX_TEXT_BYTES / 1e6:g} MB.")
    return _CONTROL.sub("", decode(data, path))


def _read_pdf(data: bytes, path: Path) -> Document:
    from assistant.story.booklet.pdf_file import read_pdf

    return Document(read_pdf(data, path))


def _read_other(data: bytes, path: Path) -> Document:
    if data.startswith(b"PK\x03\x04"):
        return _read_archive(data, path)
    for signature, cause in _OTHER_FORMATS.items():
        if data.startswith(signature):
            raise FileFault(path, cause)
    suffix = path.suffix.lower()
    if suffix in (".pdf", ".docx", ".odt", ".epub"):
        raise FileFault(path, f"filen er skadet, eller er ikke en {suffix[1:].upper()}-fil.")
    text = _text_of(data, path)
    if suffix in (".html", ".htm", ".xhtml") or _HTML.match(text):
        from assistant.story.booklet.html_file import read_html
        from assistant.story.booklet.xhtml import as_html

        return Document([read_html(as_html(text) if suffix == ".xhtml" or _XHTML.match(text) else text)])
    if len(text) > MAX_CHARACTERS or text.count("\n") > 2 * MAX_LINES:
        raise FileFault(path, TOO_LONG)
    text, title, author = without_front_matter(text)
    if suffix in (".md", ".markdown"):
        from assistant.story.booklet.markdown_file import read_markdown

        return Document([read_markdown(text)], title, author)
    return Document(read_plain_text(text), title, author)


def _read_archive(data: bytes, path: Path) -> Document:
    with open_archive(data, path) as archive:
        names = archive.namelist()
        if any(name.startswith("word/") for name in names):
            from assistant.story.booklet.docx_file import read_docx

            return Document([read_docx(archive)])
        if _is_encrypted(archive):
            raise FileFault(path, "filen er låst med passord eller kopisperre. Bruk en kopi som ikke er det.")
        if "META-INF/container.xml" in names:
            from assistant.story.booklet.epub_file import read_epub

            return read_epub(archive, path)
        if "content.xml" in names and b"opendocument.text" in archive.read("mimetype"):
            from assistant.story.booklet.odt_file import read_odt

            return Document([read_odt(archive)])
    raise FileFault(
        path, "dette er ikke et tekstdokument. Lagre heftet som DOCX, ODT, EPUB, PDF eller tekst."
    )


def _is_encrypted(archive: ZipFile) -> bool:
    """An e-book may scramble only its fonts."""
    signs = {"META-INF/manifest.xml": rb"encryption-data", "META-INF/encryption.xml": rb"URI=.[^>]*\.x?html?"}
    return any(
        re.search(sign, archive.read(name)) for name, sign in signs.items() if name in archive.namelist()
    )


def _without_control_codes(page: Page) -> Page:
    for line in page:
        line.text = without_footnote_marks(_CONTROL.sub("", line.text)).strip()
    return [line for line in page if line.text]
