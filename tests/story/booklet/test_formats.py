import zipfile

import docx
import pytest
from docx.oxml import parse_xml
from fpdf import FPDF
from PIL import Image

from assistant.errors import FileFault
from assistant.story.booklet.loading import load_booklet
from tests.booklets import EXPECTED, as_html, as_text, write_docx, write_pdf

TABLE = "| Dyr | Bein |\n| --- | --- |\n| Krabbe | 10 |"
WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize(
    ("name", "text"), [("a.txt", as_text()), ("a.md", as_text("## {}", "\n\n", 70)), ("a.html", as_html())]
)
def test_text_formats_in_every_encoding(read, name, text, encoding):
    assert read(text.replace("\n", "\r\n"), name, encoding) == EXPECTED


@pytest.mark.parametrize("styled", [True, False])
def test_word_with_heading_styles_or_just_bold(read, tmp_path, styled):
    assert read(write_docx(tmp_path / "a.docx", styled)) == EXPECTED


@pytest.mark.parametrize("heading", [("B", 15), ("B", 11), ("", 11)])
def test_pdf_loses_its_running_head_and_page_numbers(read, tmp_path, heading):
    assert read(write_pdf(tmp_path / "a.pdf", heading)) == EXPECTED


def test_the_content_counts_and_not_the_name(read, tmp_path):
    assert (
        read(write_pdf(tmp_path / "a.txt")) == read(write_docx(tmp_path / "b")) == read(as_html()) == EXPECTED
    )


def test_a_pdf_that_is_only_locked_against_editing_opens(read, tmp_path):
    assert read(write_pdf(tmp_path / "a.pdf", password="")) == EXPECTED


def test_markdown_keeps_its_words_and_loses_its_markup(read):
    text = (
        "Øya\n===\n\nSi **hei** til <navn> på [brygga](http://a.b).\n\n3. Ro\n4. Hvil\n\n* tau\n\n"
        f"## Dyr\n{TABLE.replace(chr(10), ' ')}\n\n```\n# ikke overskrift\n```\n<!-- skjult -->\n"
    )
    assert read(text, "a.md") == [
        ("Øya", "Si hei til <navn> på brygga.\n3. Ro\n4. Hvil\n- tau"),
        ("Dyr", f"{TABLE}\n# ikke overskrift"),
    ]


def test_html_tables_lists_and_page_marks(read):
    text = (
        "<table><tr><td><h1>Øya<br>i havet</h1>Et <i>lite</i> <span role='doc-pagebreak'>7</span>sted."
        "<td>Kart.</table><h2>Dyr</h2><table><tr><th>Dyr<th>Bein<tr><td>Krabbe<td>10</table>"
        "<ol><li><p>Ro<li>Hvil</ol>"
    )
    assert read(text, "a.html") == [
        ("Øya i havet", "Et lite sted.\nKart."),
        ("Dyr", f"{TABLE}\n1. Ro\n2. Hvil"),
    ]


def test_word_tables_lists_boxes_and_tracked_changes(read, tmp_path):
    document = docx.Document()
    document.add_heading("Dyr", 0)
    cells = [cell for row in document.add_table(2, 2).rows for cell in row.cells]
    for cell, text in zip(cells, ["Dyr", "Bein", "Krabbe", "10"], strict=True):
        cell.text = text
    document.add_heading("Turen", 1)
    for text, style in [("Ro", "List Number"), ("Hvil", "List Number"), ("tau", "List Bullet")]:
        document.add_paragraph(text, style)
    paragraph = document.add_paragraph("Båten er ")._p
    for xml in (
        f"<w:del {WORD}><w:r><w:delText>rød</w:delText></w:r></w:del>",
        f"<w:ins {WORD}><w:r><w:t>blå.</w:t></w:r></w:ins>",
        f"<w:r {WORD}><w:pict><w:txbxContent>"
        "<w:p><w:r><w:t>Pass på!</w:t></w:r></w:p></w:txbxContent></w:pict></w:r>",
    ):
        paragraph.append(parse_xml(xml))
    document.save(tmp_path / "a.docx")
    assert read(tmp_path / "a.docx") == [
        ("Dyr", TABLE),
        ("Turen", "1. Ro\n2. Hvil\n- tau\nBåten er blå.\nPass på!"),
    ]


def scan(path, caption=""):
    pdf = FPDF()
    pdf.set_font("Helvetica")
    for number in (1, 2):
        pdf.add_page()
        pdf.image(Image.new("L", (40, 40)))
        pdf.text(20, 280, caption if caption and number == 1 else "" if caption else str(number))
    pdf.output(path)


def archive(path, name, data):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as file:
        file.writestr(name, data)


def test_a_scanned_page_among_others_is_named(tmp_path):
    scan(tmp_path / "a.pdf", "Her er kartet.")
    assert load_booklet(tmp_path / "a.pdf").blank_pages == (2,)


@pytest.mark.parametrize(
    ("name", "make", "cause"),
    [
        ("a.pdf", scan, "skannet"),
        ("a.pdf", lambda path: write_pdf(path, password="hemmelig"), "passord"),
        ("a.pdf", lambda path: path.write_bytes(write_pdf(path).read_bytes()[:300]), "skadet"),
        ("a.pdf", lambda path: path.write_text("Ikke en PDF"), "ikke en PDF"),
        ("a.docx", lambda path: path.write_bytes(write_docx(path).read_bytes()[:3000]), "skadet"),
        ("a.docx", lambda path: archive(path, "word/document.xml", b" " * 51_000_000), "pakkes ut.*50 MB"),
        ("a.docx", lambda path: archive(path, "word/document.xml", "<!DOCTYPE a []><a/>"), "skadet"),
        ("a.docx", lambda path: archive(path, "word/document.xml", "<a>" * 9999 + "</a>" * 9999), "skadet"),
        ("a.odt", lambda path: archive(path, "content.xml", "<a/>"), "skadet"),
        ("a.odt", lambda path: archive(path, "META-INF/manifest.xml", "<encryption-data/>"), "passord"),
        ("a.epub", lambda path: archive(path, "META-INF/encryption.xml", '<a URI="1.xhtml"/>'), "kopisperre"),
        ("a.epub", lambda path: archive(path, "META-INF/container.xml", "<a/>"), "skadet"),
        ("a.xlsx", lambda path: archive(path, "xl/workbook.xml", "<a/>"), "ikke et tekstdokument"),
        ("a.doc", lambda path: path.write_bytes(b"\xd0\xcf\x11\xe0" + bytes(99)), "gammelt format"),
        ("a.txt", lambda path: path.write_bytes(b"ord " * 2_600_000), "10 MB"),
        ("a.txt", lambda path: path.write_bytes(b"ord " * 1_100_000), "4 millioner"),
        ("a.txt", lambda path: path.write_bytes(bytes(range(256))), "ikke ut som tekst"),
        ("a.txt", lambda path: path.write_text(" \n\n"), "ingen tekst"),
        ("a.txt", lambda path: None, "finnes ikke"),
    ],
)
def test_refusals_name_the_cause(tmp_path, name, make, cause):
    make(tmp_path / name)
    with pytest.raises(FileFault, match=cause):
        load_booklet(tmp_path / name)
