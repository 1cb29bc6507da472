"""A PDF is read as the eye reads it, however the file stores it."""

import textwrap

import pytest
from fpdf import FPDF

from tests.documents import Table, write_document

COLUMNS = [
    "Langt ute på myra bor det en frosk som samler på knapper, og han har så mange at døra ikke går igjen.",
    "En dag kommer det en skjære forbi, og hun vil gjerne bytte til seg den blankeste av alle sammen.",
    "Frosken tenker seg om både lenge og vel, men til slutt sier han ja og får en fjær i stedet for den.",
]
ANIMALS = ("katt", "hund", "gris", "sau")


def saved(path, *pages, strokes=()):
    """A page is (x, y, text) or (x, y, text, size), in the order they are stored."""
    pdf = FPDF()
    for page in pages:
        pdf.add_page()
        for x, y, text, *size in page:
            pdf.set_font("Helvetica", size=size[0] if size else 11)
            pdf.text(x, y, text)
        for stroke in strokes:
            pdf.line(*stroke)
    pdf.output(path)
    return path


def in_columns(texts, top=40, drop=0):
    return [
        (10 + column * 190 / len(texts), top + 5 * row + drop * column, line)
        for column, text in enumerate(texts)
        for row, line in enumerate(textwrap.wrap(text, 30))
    ]


@pytest.mark.parametrize("count", [2, 3])
@pytest.mark.parametrize("drop", [0, 2])
@pytest.mark.parametrize("order", [lambda x, y: (y, x), lambda x, y: (x, y), lambda x, y: (-x, y)])
def test_columns_are_read_one_by_one(read, tmp_path, count, drop, order):
    lines = sorted(in_columns(COLUMNS[:count], drop=drop), key=lambda line: order(*line[:2]))
    path = saved(tmp_path / "a.pdf", [(10, 25, "Myra", 18), *lines])
    assert read(path) == [("Myra", "\n".join(COLUMNS[:count]))]


def test_a_heading_between_two_sets_of_columns(read, tmp_path):
    lines = [
        (10, 25, "Myra", 18),
        *in_columns(COLUMNS[:2]),
        (10, 80, "Reiret", 18),
        *in_columns(COLUMNS[1:], 95),
    ]
    path = saved(tmp_path / "a.pdf", sorted(lines, key=lambda line: line[1]))
    assert read(path) == [("Myra", "\n".join(COLUMNS[:2])), ("Reiret", "\n".join(COLUMNS[1:]))]


@pytest.mark.parametrize("entries", [[["sel", "sild"], ["katt", "mus"]], [COLUMNS[:2], COLUMNS[1:]]])
def test_a_table_keeps_its_rows(read, tmp_path, entries):
    path = write_document(tmp_path / "a.pdf", [Table([["Dyr", "Mat"], *entries]), "Det var alt."])
    rows = [f"| {' | '.join(row)} |" for row in [["Dyr", "Mat"], ["---", "---"], *entries]]
    assert read(path) == [("Begynnelsen", "\n".join([*rows, "Det var alt."]))]


@pytest.mark.parametrize("refrain", ["Hopp og sprett, nå går vi!", "Hei og hå så går vi"])
@pytest.mark.parametrize("height", [20, 275])
def test_a_refrain_in_the_margin_of_every_page_is_text(read, tmp_path, refrain, height):
    pages = [sorted([(10, height, refrain), (10, 60, f"Her bor en {each}.")]) for each in ANIMALS]
    numbered = [[*page, (100, 288, str(number))] for number, page in enumerate(pages, 1)]
    text = "\n".join(line[2] for page in pages for line in page)
    assert read(saved(tmp_path / "a.pdf", *numbered)) == [("Begynnelsen", text)]


def test_a_refrain_in_large_type_is_no_heading(read, tmp_path):
    pages = [[(10, 20, "Bank på!", 20), (10, 60, f"Her bor det en gammel {each}.")] for each in ANIMALS]
    text = "\n".join(line[2] for page in pages for line in page)
    assert read(saved(tmp_path / "a.pdf", *pages)) == [("Begynnelsen", text)]


def test_a_title_that_asks_a_question_is_still_a_running_head(read, tmp_path):
    pages = [[(10, 15, "Hvem bor her?"), (10, 60, f"Her bor en {each}.")] for each in ANIMALS]
    path = saved(tmp_path / "a.pdf", [(10, 100, "Hvem bor her?", 24)], *pages)
    assert read(path) == [("Hvem bor her?", "\n".join(page[1][2] for page in pages))]


@pytest.mark.parametrize(
    ("initial", "rest", "word"), [("D", "et", "Det"), ("I", "ngen", "Ingen"), ("I", "skogen", "I skogen")]
)
def test_a_large_initial_joins_its_word(read, tmp_path, initial, rest, word):
    page = [(22, 40, f"{rest} regner på myra, og"), (22, 45, "frosken blir våt."), (14, 45, initial, 30)]
    assert read(saved(tmp_path / "a.pdf", page)) == [
        ("Begynnelsen", f"{word} regner på myra, og frosken blir våt.")
    ]


@pytest.mark.parametrize(
    ("stroke", "expected"),
    [
        ((25, 39, 33.5, 39), "Frosken sover."),
        ((25, 40.5, 33.5, 40.5), "Frosken lyver sover."),
        ((0, 39, 200, 39), "Frosken lyver sover."),
    ],
)
def test_only_a_stroke_through_the_words_strikes_them_out(read, tmp_path, stroke, expected):
    path = saved(tmp_path / "a.pdf", [(10, 40, "Frosken lyver sover.")], strokes=[stroke])
    assert read(path) == [("Begynnelsen", expected)]
