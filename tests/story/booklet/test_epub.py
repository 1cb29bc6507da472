"""E-books give their whole text, under their title."""

import pytest

from assistant.errors import FileFault
from assistant.story.booklet.loading import load_booklet
from tests.documents import write_epub, xhtml

STORY = "<h1>Myra</h1><p>Frosken satt på en stein.</p>"
TOLD = [("Myra", "Frosken satt på en stein.")]
NAMES = "<dc:title>Frosken Frida</dc:title><dc:creator>Liv Lie</dc:creator>"


@pytest.fixture
def book(tmp_path):
    return lambda *chapters, **more: write_epub(tmp_path / "a.epub", chapters, **more)


@pytest.mark.parametrize(
    "chapter",
    [
        xhtml(STORY, "<title/>"),
        xhtml(STORY, '<script src="a.js"/><style/>'),
        xhtml(STORY.replace("satt", '<span epub:type="pagebreak" title="5"/>satt')),
        xhtml(STORY.replace("satt", '<span class="pagenum">[Side 5]</span> satt')),
        xhtml(STORY.replace("<p>", '<div class="pagebreak"/><p class="page-break"><a id="her"/>')),
        xhtml(STORY.replace("på en", "p&aring;&nbsp;<![CDATA[en]]>")),
        xhtml(STORY.replace("</p>", "<br>"), "<title/>"),
        xhtml(STORY.replace("<p>F", '<p><img src="f.png" alt="F"/>') + '<img alt="En grønn frosk"/>'),
        xhtml(f'{STORY}<section epub:type="copyright-page"><p>Trykt i Skien.</p></section>'),
        xhtml(
            '<h1>Myra</h1><svg xmlns="http://www.w3.org/2000/svg"><desc>Et siv</desc>'
            "<text>Frosken satt på en stein.</text></svg>"
        ),
    ],
)
def test_a_chapter_is_read_whole_and_without_its_markup(read, book, chapter):
    assert read(book(chapter)) == TOLD


def test_a_lone_xhtml_file_is_xml_too(read):
    assert read(xhtml(STORY, "<title/>"), "a.xhtml") == TOLD


@pytest.mark.parametrize("address", ["borte.otf", "borte.css", "https://example.org/lyd.mp3"])
def test_a_missing_font_or_sound_is_no_fault(read, book, address):
    chapter = xhtml(STORY, f'<link rel="stylesheet" href="{address}"/>')
    assert read(book(chapter, manifest=f'<item id="x" href="{address}" media-type="font/otf"/>')) == TOLD


def test_a_missing_chapter_is_named(book):
    path = book(xhtml(STORY), manifest='<item id="x" href="to.xhtml"/>', spine='<itemref idref="x"/>')
    with pytest.raises(FileFault, match=r"kapittel mangler.*to\.xhtml"):
        load_booklet(path)


def test_the_cover_is_read_out(read, book):
    path = book(xhtml(STORY), metadata=NAMES)
    booklet = load_booklet(path)
    assert (booklet.title, booklet.author) == ("Frosken Frida", "Liv Lie")
    assert read(path) == [("Frosken Frida", "Av Liv Lie."), *TOLD]


def test_a_title_page_is_not_doubled(read, book):
    path = book(xhtml("<h1>FROSKEN FRIDA</h1><p>Liv Lie</p>"), xhtml(STORY), metadata=NAMES)
    assert read(path) == [("FROSKEN FRIDA", "Liv Lie"), *TOLD]


def test_a_program_s_word_for_no_title_is_no_title(read, book):
    assert read(book(xhtml(STORY), metadata="<dc:title>Unknown Title</dc:title>")) == TOLD


def test_a_style_sheet_holds_for_the_chapters_that_use_it(read, book):
    first = xhtml(f'{STORY}<p class="a">Kladd.</p>', '<link rel="stylesheet" href="../en.css"/>')
    path = book(first, xhtml('<p class="a">Plask.</p>'), files={"en.css": "/* å */ .a {display: none}"})
    assert read(path) == [("Myra", "Frosken satt på en stein.\nPlask.")]


@pytest.mark.parametrize(
    ("link", "titles"), [("", ["Myra"]), ('<a href="to.xhtml">Hopp.</a>', ["Myra", "Dammen"])]
)
def test_a_page_outside_the_reading_order_is_read_if_a_link_leads_there(read, book, link, titles):
    path = book(
        xhtml(STORY + link),
        manifest='<item id="x" href="to.xhtml"/>',
        spine='<itemref idref="x" linear="no"/>',
        files={"bok/to.xhtml": xhtml("<h1>Dammen</h1><p>Plask.</p>")},
    )
    assert [title for title, _ in read(path)] == titles
