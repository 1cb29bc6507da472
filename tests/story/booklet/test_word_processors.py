"""DOCX and ODT come out as their author sees them."""

import zipfile

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from assistant.story.booklet.loading import load_booklet
from tests.booklets import EXPECTED, write_docx
from tests.documents import Table, write_document, write_odt, write_zip

STYLES = (
    '<text:list-style style:name="L"><text:list-level-style-number text:level="1" style:num-format="1"/>'
    '<text:list-level-style-number text:level="2" style:num-format="a"/></text:list-style>'
    '<style:style style:name="Opp"><style:text-properties style:text-position="30% 60%"/></style:style>'
    '<style:style style:name="Ned"><style:text-properties style:text-position="-30% 60%"/></style:style>'
    '<style:style style:name="Strek"><style:text-properties style:text-line-through-style="solid"/>'
    "</style:style>"
)
STRICT = {
    "schemas.openxmlformats.org/wordprocessingml/2006": "purl.oclc.org/ooxml/wordprocessingml",
    "schemas.openxmlformats.org/officeDocument/2006": "purl.oclc.org/ooxml/officeDocument",
}


def p(text):
    return f"<text:p>{text}</text:p>"


def span(style, text):
    return f'<text:span text:style-name="{style}">{text}</text:span>'


def items(*contents, how='text:style-name="L"'):
    inside = "".join(f"<text:list-item>{each}</text:list-item>" for each in contents)
    return f"<text:list {how}>{inside}</text:list>"


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (
            items(p("sokk"))
            + p("Så:")
            + items(p("ost"), how='text:style-name="L" text:continue-numbering="true"'),
            "1. sokk\nSå:\n2. ost",
        ),
        (
            items(p("sokk"), how='xml:id="a" text:style-name="L"')
            + items(p("tau"), p("ris"))
            + items(p("ost"), how='text:style-name="L" text:continue-list="a"'),
            "1. sokk\n1. tau\n2. ris\n2. ost",
        ),
        (
            items(
                p("sokk") + items(p("rød"), how=""),
                items(p("blå"), how=""),
                p("ost") + items(p("gul"), how=""),
            ),
            "1. sokk\na) rød\nb) blå\n2. ost\na) gul",
        ),
        (p(f"Ugla har 4{span('Opp', 2)} egg i H{span('Ned', 2)}O."), "Ugla har 4 egg i H2O."),
        (p(f"Ugla {span('Strek', 'lyver og ')}sover."), "Ugla sover."),
        (p('Ugla <text:hidden-text text:is-hidden="true">lyver</text:hidden-text>\nsover.'), "Ugla sover."),
        (p("Ugla sover.") + p('<text:hidden-paragraph text:is-hidden="true"/>Hun lyver.'), "Ugla sover."),
        (
            p("Ugla sover.") + f'<text:section text:display="none">{p("Hun lyver.")}</text:section>',
            "Ugla sover.",
        ),
        (f"<text:table-of-content>{p('Treet 3')}</text:table-of-content>" + p("Ugla sover."), "Ugla sover."),
        (
            p(f"Ugla <draw:custom-shape><svg:desc>En sky</svg:desc>{p('Hysj!')}</draw:custom-shape>sover."),
            "Ugla sover.\nHysj!",
        ),
    ],
)
def test_open_document(read, tmp_path, body, expected):
    assert read(write_odt(tmp_path / "a.odt", body, STYLES)) == [("Begynnelsen", expected)]


def test_open_document_counts_passages_that_have_only_a_number(read, tmp_path):
    level = '<text:outline-level-style text:level="1" style:num-format="1"/>'
    body = f"<text:h/>{p('Gå til 2.')}<text:h/>{p('Du er framme.')}"
    path = write_odt(tmp_path / "a.odt", body, f"<text:outline-style>{level}</text:outline-style>")
    assert read(path) == [("1", "Gå til 2."), ("2", "Du er framme.")]


def rewritten(path, changes, more=None):
    with zipfile.ZipFile(path) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    for old, new in changes.items():
        assert any(old.encode() in data for data in files.values())
        files = {name: data.replace(old.encode(), new.encode()) for name, data in files.items()}
    return write_zip(path, files | (more or {}))


@pytest.mark.parametrize(
    "changes",
    [
        STRICT,
        {'Target="fontTable.xml"': 'Target="../NULL"'},
        {'Target="styles.xml"': 'Target="/word/styles.xml"'},
    ],
)
def test_word_as_other_programs_save_it(read, tmp_path, changes):
    path = rewritten(write_docx(tmp_path / "a.docx"), changes)
    assert read(path) == EXPECTED
    assert {section.level for section in load_booklet(path).sections} == {2}


def test_word_s_struck_out_text_and_large_initial(read, tmp_path):
    document = docx.Document()
    frame = parse_xml(f'<w:framePr {nsdecls("w")} w:dropCap="drop"/>')
    document.add_paragraph("U")._p.get_or_add_pPr().append(frame)
    paragraph = document.add_paragraph("gla ")
    paragraph.add_run("lyver ").font.strike = True
    paragraph.add_run("og ").font.double_strike = True
    paragraph.add_run("sover.")
    for text in ("sokk", "eple", "ost"):
        document.add_paragraph(style="List Number").add_run(text).font.strike = text == "eple"
    document.save(tmp_path / "a.docx")
    assert read(tmp_path / "a.docx") == [("Begynnelsen", "Ugla sover.\n1. sokk\n3. ost")]


def test_word_s_footnote_stays_in_its_section(read, tmp_path):
    note = "<w:footnote w:id='7'><w:p><w:r><w:t>Eller flere.</w:t></w:r></w:p></w:footnote>"
    changes = {
        "årene.</w:t>": "årene.</w:t><w:footnoteReference w:id='7'/>",
        'fontTable" Target="fontTable.xml"': 'footnotes" Target="noter.xml"',
    }
    notes = {"word/noter.xml": f"<w:footnotes {nsdecls('w')}>{note}</w:footnotes>"}
    (title, text), *rest = EXPECTED
    assert read(rewritten(write_docx(tmp_path / "a.docx"), changes, notes)) == [
        (title, f"{text}\nEller flere."),
        *rest,
    ]


@pytest.mark.parametrize("suffix", ["docx", "odt", "html", "pdf"])
def test_a_dice_table_with_no_header_tells_each_row_once(tmp_path, suffix):
    rows = [["1", "En sokk"], ["2", "En ost"], ["3", "Et tau"]]
    (section,) = load_booklet(write_document(tmp_path / f"a.{suffix}", [Table(rows)])).sections
    assert section.paragraphs == ["| 1 | En sokk |", "| 2 | En ost |", "| 3 | Et tau |"]
