import re
import textwrap
from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from assistant.errors import FileFault
from assistant.story.booklet.sections import LONGEST_SECTION
from tests.booklets import EXPECTED, HEAD, as_text

RUN_TOGETHER = [(title, text.replace("\n", " ")) for title, text in EXPECTED]


def run_together(sections):
    return [(title, text.replace("\n", " ")) for title, text in sections]


@pytest.mark.parametrize("heading", ["{}", "# {}", "{}\n-----", "**{}**"])
@pytest.mark.parametrize(("between", "width"), [("\n", None), ("\n\n", None), ("\n\n", 72)])
def test_headings_as_people_type_them(read, heading, between, width):
    assert read(as_text(heading, between, width)) == EXPECTED


def test_wrapped_lines_with_no_blank_ones(read):
    assert run_together(read(as_text(width=72))) == RUN_TOGETHER


@pytest.mark.parametrize(
    "page", ["{number} {text}\n\n", f"{{number}} {HEAD} {{text}}\n", "{text} - {number} - "]
)
@pytest.mark.parametrize("length", [250, 333])
def test_a_transcript_with_run_in_headings_and_page_numbers_in_mid_sentence(read, page, length):
    pages = textwrap.wrap(as_text(between=" "), length)
    transcript = "".join(page.format(number=number, text=text) for number, text in enumerate(pages, 1))
    assert run_together(read(transcript)) == RUN_TOGETHER


@pytest.mark.parametrize(
    "foot",
    [
        "\n\n{}\n\n",
        "\nSide {} av 9\n",
        "\nfyret.html {}/9\n",
        f"\n{HEAD} | {{}}\n",
        f"\n\n- {{}} -\n\n{HEAD}\n\n",
        f"\n{{}}\n\f{HEAD}\n",
    ],
)
def test_page_numbers_and_running_heads_on_lines_of_their_own(read, foot):
    lines = as_text(width=60).split("\n")
    pages = ["\n".join(lines[start : start + 6]) for start in range(0, len(lines), 6)]
    text = "".join(page + foot.format(number) for number, page in enumerate(pages, 1))
    assert run_together(read(text)) == RUN_TOGETHER


@pytest.mark.parametrize(
    "heading", ["{number}. {title}", "{number} {title}", "Kapittel {number}", "Rom {number}: {title}"]
)
def test_numbered_headings_keep_their_numbers(read, heading):
    sections = [(heading.format(number=n, title=title), text) for n, (title, text) in enumerate(EXPECTED, 1)]
    assert read("\n\n".join(f"{title}\n{text}" for title, text in sections)) == sections


def test_numbered_passages_are_not_pages(read):
    sections = [(str(n), f"{text} Gå til {n + 1}.") for n, (_, text) in enumerate(RUN_TOGETHER, 1)]
    assert read("\n\n".join(f"{title}\n{text}" for title, text in sections)) == sections


@pytest.mark.parametrize(
    "text",
    [
        "Ta med dette:\nTau\nLykt\nSå går dere.",
        "Tau\nLykt\nVarme sokker\nAlt skal i sekken.",
        "Dere får:\n1 poeng for å ro\n2 poeng for å svømme\n3 poeng for å fly",
        "Krabben er sterk.\nHjerter: 3\nDen klyper.",
        "Se på terningen.\n1\n2\n3\nTallene betyr ingenting.",
        "Da kommer Gunvor inn. Katten Pus ser på. Dronning Sonja vinker. Dere ror til Store Skarven nå.",
    ],
)
def test_what_only_looks_like_a_heading_or_a_page_number_stays_text(read, text):
    assert read(f"Øya\n{text}") == [("Øya", text)]


def test_a_paragraph_that_lacks_its_full_stop_hides_no_heading(read):
    assert [title for title, _ in read(as_text().replace("årene.", "årene"))] == [
        title for title, _ in EXPECTED
    ]


def test_one_bold_line_hides_no_headings(read):
    assert read(f"{as_text()}\n**Takk**\nDet var alt.") == [*EXPECTED, ("Takk", "Det var alt.")]


def test_a_squeezed_table_and_list_get_their_lines_back(read):
    text = "Dyr\n| Dyr | Bein | |---|--:| | Orm | | | Katt | 4 |\nVelg: 1. ro hjem 2. hopp i 3. etasje 3. sov"
    rows = ["| Dyr | Bein |", "| --- | --: |", "| Orm |  |", "| Katt | 4 |"]
    assert read(text)[0][1].split("\n") == [*rows, "Velg:", "1. ro hjem", "2. hopp i 3. etasje", "3. sov"]


def test_columns_of_numbers_become_a_table(read):
    text = "Dyr\nNavn\tBein\tØyne\nStor krabbe\t10\t2\nOrm\t0\t2\nDet var alle."
    rows = ["| Navn | Bein | Øyne |", "| --- | --- | --- |", "| Stor krabbe | 10 | 2 |", "| Orm | 0 | 2 |"]
    assert read(text) == [("Dyr", "\n".join([*rows, "Det var alle."]))]


def test_words_broken_at_the_margin(read):
    lines = ["Dere ser den gamle fyr-", "vokteren og hans sjø-", "og landkart fra Nord-", "Norge på veggen."]
    assert read("\n".join(["Øya", *lines]))[0][1] == (
        "Dere ser den gamle fyrvokteren og hans sjø- og landkart fra Nord-Norge på veggen."
    )


def test_a_text_without_headings_is_cut_into_parts(read):
    text = "Båten går videre over fjorden. " * 700
    sections = read(text)
    assert [title for title, _ in sections] == ["Begynnelsen", "Begynnelsen, del 2", "Begynnelsen, del 3"]
    assert all(len(part) < LONGEST_SECTION * 1.1 for _, part in sections)
    assert " ".join(part for _, part in sections).split() == text.split()


def test_terminal_codes_are_dropped(read):
    assert read("Øya\nHei\x1b[2J du.\x07") == [("Øya", "Hei du.")]


PIECES = [
    "Skogen",
    "Dere går",
    "og ser",
    "Ola",
    ".",
    "?",
    ":",
    "\n",
    "\n\n",
    "- ",
    "1.",
    "2.",
    "|",
    "---",
    "#",
    "«",
    "**",
]
SAME_FOLDER = settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=150)


@SAME_FOLDER
@given(st.lists(st.sampled_from(PIECES), max_size=40), st.sampled_from(["a.txt", "a.md", "a.html"]))
def test_no_word_is_lost(read, pieces, name):
    text = "Start " + " ".join(pieces)
    words = Counter(re.findall(r"[^\W\d]+", " ".join(map(" ".join, read(text, name)))))
    assert not Counter(re.findall(r"[^\W\d]+", text)) - words


@SAME_FOLDER
@given(
    st.lists(
        st.sampled_from([*PIECES, "\f", "3", "Side 4", "<td>", "<table>", "<tr>", "<![", "</", "\x01", "²"])
        | st.text(max_size=3)
    ),
    st.sampled_from(["a.txt", "a.md", "a.html"]),
)
def test_any_text_is_read_or_refused(read, pieces, name):
    with suppress(FileFault):
        assert all(title for title, _ in read(" ".join(pieces), name))
