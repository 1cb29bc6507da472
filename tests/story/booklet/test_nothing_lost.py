"""The author's words and numbers come out as they were written."""

import re
from html import escape

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from fpdf import FPDF
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

WORDS = ["ugla", "sover", "under", "brua", "og", "drømmer", "om", "tre", "blå", "sko", "i", "skogen"]
# Lines that count up or come back, as page numbers and running heads do.
LURES = [
    "{n}",
    "Mana: {n}",
    "Styrke – {n}",
    "Side {n}",
    "- {n} -",
    "{n} av 9",
    "Hei og hå så går vi",
    "{n} sko",
]

sentences = st.lists(st.sampled_from([*WORDS, "4", "12"]), min_size=3, max_size=9).map(
    lambda words: f"Nå {' '.join(words)}."
)


@st.composite
def chapters(draw):
    """Each is a heading and its paragraphs, with one kind of lure at the same place in all."""
    lure, place, first = draw(st.sampled_from(LURES)), draw(st.integers(0, 4)), draw(st.integers(1, 3))
    found = []
    for number in range(draw(st.integers(2, 5))):
        paragraphs = [" ".join(draw(st.lists(sentences, min_size=1, max_size=5))) for _ in range(3)]
        paragraphs.insert(place, lure.format(n=first + number))
        found.append((f"Den {WORDS[number]}", paragraphs))
    return found


def blocks(book):
    return [block for title, paragraphs in book for block in (title, *paragraphs)]


def to_text(book, path):
    path.write_text("\n\n".join(blocks(book)), encoding="utf-8")


def to_markdown(book, path):
    to_text([(f"## {title}", paragraphs) for title, paragraphs in book], path)


def to_html(book, path):
    to_text(
        [(f"<h2>{title}</h2>", [f"<p>{escape(each)}</p>" for each in text]) for title, text in book], path
    )


def to_docx(book, path):
    document = docx.Document()
    for title, paragraphs in book:
        document.add_heading(title)
        for paragraph in paragraphs:
            document.add_paragraph(paragraph)
        document.add_page_break()
    document.save(path)


class Numbered(FPDF):
    def footer(self):
        self.set_font("Helvetica", size=11)
        self.text(20, 10, "Boka om ugla")
        self.text(100, self.h - 10, str(self.page_no()))


def to_pdf(book, path):
    pdf = Numbered()
    pdf.core_fonts_encoding = "cp1252"
    pdf.set_margins(20, 22)
    for title, paragraphs in book:
        pdf.add_page()
        for text, size in [(title, 16), *((paragraph, 11) for paragraph in paragraphs)]:
            pdf.set_font("Helvetica", size=size)
            pdf.multi_cell(0, 5, text, align="L")
            pdf.ln(3)
    pdf.output(path)


WRITERS = {"txt": to_text, "md": to_markdown, "html": to_html, "docx": to_docx, "pdf": to_pdf}


@pytest.mark.parametrize("suffix", WRITERS)
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=40)
@given(book=chapters())
def test_every_word_and_number_comes_out_once_and_in_order(read, tmp_path, suffix, book):
    WRITERS[suffix](book, tmp_path / f"bok.{suffix}")
    came_out = " ".join(map(" ".join, read(tmp_path / f"bok.{suffix}"))).removeprefix("Begynnelsen")
    assert re.findall(r"\w+", came_out) == re.findall(r"\w+", " ".join(blocks(book)))


@pytest.mark.parametrize("place", [0, 1])
def test_a_refrain_at_the_top_or_foot_of_every_page_is_text(read, tmp_path, place):
    pdf = FPDF(format=(150, 60))
    pdf.set_font("Helvetica", size=12)
    lines = []
    for animal in ("katt", "hund", "gris", "ku"):
        page = [f"Her bor en {animal}."]
        page.insert(place, "Hvem bor her mon tro")
        pdf.add_page()
        pdf.text(10, 10, page[0])
        pdf.text(10, 18, page[1])
        lines += page
    pdf.output(tmp_path / "a.pdf")
    assert read(tmp_path / "a.pdf") == [("Begynnelsen", "\n".join(lines))]


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("a.md", "2. sokk\n7. eple\n12. drage", "2. sokk\n7. eple\n12. drage"),
        ("a.md", "1. sokk\n1. eple", "1. sokk\n2. eple"),
        ("a.html", "<ol start=3><li>sokk<li value=9>eple<li>ost</ol>", "3. sokk\n9. eple\n10. ost"),
        ("a.html", "<ol reversed><li>klar<li>gå</ol><ol type=a><li>ja</ol>", "2. klar\n1. gå\na) ja"),
        ("a.md", "---\nlayout: post\ntags:\n  - natt\n---\nUgla sover.", "Ugla sover."),
        ("a.md", "Ugla har 4[^1] egg.\n\n[^1]: Ett er blått.", "Ugla har 4 egg.\nEtt er blått."),
        ("a.md", "Hva er det?\n\n[Svar]: ugle", "Hva er det?\n[Svar]: ugle"),
        ("a.html", "Ugla har 4<sup><a>[12]</a></sup> egg på 2 m<sup>2</sup>.", "Ugla har 4 egg på 2 m²."),
        ("a.txt", "Ugla har 4¹ egg.", "Ugla har 4 egg."),
        (
            "a.html",
            "<style>.x{display:none}</style>Ugla <b hidden>lyver</b><i class=x>og</i>sover.",
            "Ugla sover.",
        ),
    ],
)
def test_lists_keep_their_numbers_and_marks_are_not_story(read, name, text, expected):
    assert read(text, name) == [("Begynnelsen", expected)]


def test_word_counts_as_word_does_and_hides_what_is_hidden(read, tmp_path):
    document = docx.Document()
    numbering = document.part.numbering_part.element
    kind = '<w:lvl w:ilvl="0"><w:start w:val="3"/><w:numFmt w:val="decimal"/></w:lvl>'
    numbering.insert(
        0, parse_xml(f'<w:abstractNum {nsdecls("w")} w:abstractNumId="70">{kind}</w:abstractNum>')
    )
    first, again = numbering.add_num(70), numbering.add_num(70)
    again.add_lvlOverride(0).add_startOverride(8)
    for text, used in [("sokk", first), ("eple", first), ("ost", again), ("tau", again)]:
        document.add_paragraph(
            text
        )._p.get_or_add_pPr().get_or_add_numPr().get_or_add_numId().val = used.numId
    paragraph = document.add_paragraph("Ugla har 4")
    paragraph.add_run("1").font.superscript = True
    paragraph.add_run(" falske").font.hidden = True
    paragraph.add_run(" egg.")
    document.save(tmp_path / "a.docx")
    assert read(tmp_path / "a.docx") == [("Begynnelsen", "3. sokk\n4. eple\n8. ost\n9. tau\nUgla har 4 egg.")]


@pytest.mark.parametrize("mark", ["1", "12"])
def test_a_footnote_mark_in_a_pdf_joins_no_number(read, tmp_path, mark):
    pdf = FPDF()
    pdf.add_page()
    pdf.write_html(f"<p>Ugla har 4<sup>{mark}</sup> egg.</p><p>5 av dem er blå.</p>")
    pdf.output(tmp_path / "a.pdf")
    assert read(tmp_path / "a.pdf") == [("Begynnelsen", "Ugla har 4 egg.\n5 av dem er blå.")]
