"""Any headings, paragraphs, lists and tables, saved in any format. `write_document` is the way in."""

import zipfile
from html import escape
from typing import NamedTuple

import docx
from fpdf import FPDF

FORMATS = ("txt", "md", "html", "docx", "odt", "epub", "pdf")


class Heading(NamedTuple):
    text: str
    level: int = 1


class Items(NamedTuple):
    texts: list[str]
    numbered: bool = False


class Table(NamedTuple):
    # The first is the header.
    rows: list[list[str]]


def write_document(path, blocks):
    """A block is a Heading, Items, a Table, or a string for a paragraph. The suffix picks the format."""
    _WRITERS[path.suffix[1:]](path, blocks)
    return path


def _marked(items):
    return [f"{n}. {text}" if items.numbered else f"- {text}" for n, text in enumerate(items.texts, 1)]


def _markdown(block):
    match block:
        case Heading(text, level):
            return f"{'#' * level} {text}"
        case Items():
            return "\n".join(_marked(block))
        case Table([header, *rows]):
            return "\n".join(f"| {' | '.join(row)} |" for row in [header, ["---"] * len(header), *rows])
    return block


def _write_text(path, blocks):
    path.write_text("\n\n".join(map(_markdown, blocks)) + "\n", encoding="utf-8")


def _each(tag, texts):
    return "".join(f"<{tag}>{text}</{tag}>" for text in texts)


def _html(block):
    match block:
        case Heading(text, level):
            return _each(f"h{level}", [escape(text)])
        case Items(texts, numbered):
            return _each("ol" if numbered else "ul", [_each("li", map(escape, texts))])
        case Table(rows):
            return _each("table", [_each("tr", (_each("td", map(escape, row)) for row in rows))])
    return _each("p", [escape(block)])


def _write_html(path, blocks):
    path.write_text(f"<!DOCTYPE html><meta charset=utf-8>{''.join(map(_html, blocks))}", encoding="utf-8")


def write_zip(path, files):
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def xhtml(body, head="<title>Kapittel</title>"):
    spaces = 'xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops"'
    return f'<?xml version="1.0"?><!DOCTYPE html><html {spaces}><head>{head}</head><body>{body}</body></html>'


def write_epub(path, chapters, metadata="", manifest="", spine="", files=None):
    """Each chapter is a whole file, as from `xhtml`."""
    numbers = range(len(chapters))
    items = "".join(
        f'<item id="k{n}" href="k%20{n}.xhtml" media-type="application/xhtml+xml"/>' for n in numbers
    )
    spine = "".join(f'<itemref idref="k{n}"/>' for n in numbers) + spine
    package = (
        '<package xmlns="http://www.idpf.org/2007/opf" version="3.0">'
        f'<metadata xmlns:dc="http://purl.org/dc/elements/1.1/">{metadata}</metadata>'
        f"<manifest>{items}{manifest}</manifest><spine>{spine}</spine></package>"
    )
    container = (
        '<container xmlns="urn:oasis:names:tc:opendocument:xmlns:container" version="1.0"><rootfiles>'
        '<rootfile full-path="bok/bok.opf" media-type="application/oebps-package+xml"/>'
        "</rootfiles></container>"
    )
    frame = {"mimetype": "application/epub+zip", "META-INF/container.xml": container, "bok/bok.opf": package}
    texts = {f"bok/k {number}.xhtml": chapter for number, chapter in enumerate(chapters)}
    return write_zip(path, frame | texts | (files or {}))


def _write_epub(path, blocks):
    chapters = [""]
    for block in blocks:
        if isinstance(block, Heading) and block.level <= 2 and chapters[-1]:
            chapters.append("")
        chapters[-1] += _html(block)
    write_epub(path, [xhtml(chapter) for chapter in chapters])


def write_odt(path, body, styles=""):
    """The body and the automatic styles are OpenDocument's own XML."""
    spaces = {name: name for name in ("office", "text", "style", "table")}
    spaces |= {"draw": "drawing", "fo": "xsl-fo-compatible", "svg": "svg-compatible"}
    declared = " ".join(
        f'xmlns:{prefix}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for prefix, name in spaces.items()
    )
    content = (
        f'<office:document-content {declared} xmlns:xlink="http://www.w3.org/1999/xlink">'
        f"<office:automatic-styles>{styles}</office:automatic-styles>"
        f"<office:body><office:text>{body}</office:text></office:body></office:document-content>"
    )
    return write_zip(path, {"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": content})


def _odt(block):
    match block:
        case Heading(text, level):
            return f'<text:h text:outline-level="{level}">{escape(text)}</text:h>'
        case Items(texts, numbered):
            style = ' text:style-name="Tall"' if numbered else ""
            return f"<text:list{style}>{_each('text:list-item', map(_odt, texts))}</text:list>"
        case Table(rows):
            cells = (_each("table:table-cell", map(_odt, row)) for row in rows)
            return _each("table:table", [_each("table:table-row", cells)])
    return _each("text:p", [escape(block)])


def _write_odt(path, blocks):
    level = '<text:list-level-style-number text:level="1" style:num-format="1"/>'
    write_odt(
        path, "".join(map(_odt, blocks)), f'<text:list-style style:name="Tall">{level}</text:list-style>'
    )


def _write_docx(path, blocks):
    document = docx.Document()
    for block in blocks:
        match block:
            case Heading(text, level):
                document.add_heading(text, level)
            case Items(texts, numbered):
                for text in texts:
                    document.add_paragraph(text, "List Number" if numbered else "List Bullet")
            case Table(rows):
                for row, texts in zip(document.add_table(len(rows), len(rows[0])).rows, rows, strict=True):
                    for cell, text in zip(row.cells, texts, strict=True):
                        cell.text = text
            case _:
                document.add_paragraph(block)
    document.save(path)


def _write_pdf(path, blocks):
    pdf = FPDF()
    pdf.core_fonts_encoding = "cp1252"
    pdf.set_margins(20, 22)
    pdf.add_page()
    for block in blocks:
        pdf.set_font("Helvetica", size=11)
        match block:
            case Heading(text, level):
                pdf.set_font("Helvetica", "B", 25 - 3 * level)
                pdf.multi_cell(0, 9, text, align="L")
            case Items():
                pdf.multi_cell(0, 5, "\n".join(_marked(block)), align="L")
            case Table(rows):
                with pdf.table(rows, first_row_as_headings=False, text_align="L"):
                    pass
            case _:
                pdf.multi_cell(0, 5, block, align="L")
        pdf.ln(4)
    pdf.output(path)


_WRITERS = {
    "txt": _write_text,
    "md": _write_text,
    "html": _write_html,
    "docx": _write_docx,
    "odt": _write_odt,
    "epub": _write_epub,
    "pdf": _write_pdf,
}
