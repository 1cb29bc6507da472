import pytest

from assistant.games.reader.bookmark import Bookmark
from assistant.games.reader.game import Reader
from assistant.language.command import Command
from assistant.story.booklet.booklet import Booklet, Section
from assistant.table.reply import Outcome
from assistant.table.table import Table
from tests.booklets import EXPECTED

READER = Reader(Booklet("Fyret", tuple(Section(*section) for section in EXPECTED)))


@pytest.fixture
def table():
    table = Table(READER, seed=1)
    assert EXPECTED[0][1].replace("\n", " ") in table.greet().say
    return table


@pytest.mark.parametrize(
    ("said", "section"),
    [
        (["neste"], 2),
        (["neste", "hopp over", "forrige"], 2),
        (["gå til lyset på toppen"], 4),
        (["les om å klatre i tårnet"], 3),
        (["gå til del tre"], 3),
        (["hopp til det om lyset"], 4),
        (["hva står det om tårn"], 3),
        (["neste", "les fra begynnelsen"], 1),
    ],
)
def test_turning_pages(table, said, section):
    reply = [table.hear(line) for line in said][-1]
    assert table.state.section == section
    assert reply.sentences[0] == f"{EXPECTED[section - 1][0]}:"


@pytest.mark.parametrize("said", ["forrige", "gå til del ni", "hvem sin tur er det"])
def test_what_cannot_be_done_gets_a_reason(table, said):
    reply = table.hear(said)
    assert (reply.outcome, table.state) == (Outcome.REFUSED, READER.new_state()) and reply.say


def test_talk_about_the_story_turns_no_page(table):
    assert table.hear("jeg vil ikke gå til lyset på toppen").outcome is Outcome.IGNORED


@pytest.mark.parametrize("turns", [0, 1])
def test_a_question_in_mid_section_costs_nothing_of_it(turns):
    table = Table(READER, seed=1)
    sentences = [table.greet(), *(table.hear("neste") for _ in range(turns))][-1].sentences
    table.reached(2)
    assert f"«{EXPECTED[turns][0]}»" in table.hear("hvor er vi").say
    assert table.tap(Command("resume")).sentences == sentences[2:]
    assert table.tap(Command("resume")).state["section"] == turns + 2


def test_the_end_is_said(table):
    table.hear("gå til del fire")
    assert "hele heftet" in table.hear("neste").say


def test_a_bookmark_beyond_a_shortened_booklet():
    assert READER.summary(Bookmark(section=9))["title"] == EXPECTED[-1][0]


def test_a_numbered_heading_is_found_by_its_words():
    booklet = Booklet(
        "Fyret", (Section("1. Brygga", "Her er en sel."), Section("2. Naustet", "Her er en båt."))
    )
    assert "båt" in Table(Reader(booklet), seed=1).hear("gå til naustet").say
