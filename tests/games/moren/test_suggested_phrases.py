"""Whatever Bordvenn tells the table to say must work there and then, and be in the docs."""

import re
from pathlib import Path

import pytest

from assistant.files.places import CONTENT
from assistant.files.yaml_file import yaml_files_in
from assistant.table.checkpoint import Checkpoint
from assistant.table.journal import MemoryJournal
from assistant.table.table import Table
from assistant.telling.lines import Lines
from tests.games.moren.evening import ENTRY, FINALE, INSIDE, SEATING
from tests.games.moren.random_play import play

DOC = Path(__file__).parents[3] / "docs" / "moren.md"
QUOTED = re.compile("«([^»]+)»")
PAPER = (*INSIDE, "vi trekker på papir")
TRYING = (*INSIDE, "Størsten bruker slåss")
ENDED = (*INSIDE, "vi feiler med stil", "ja")
WEAK = (*INSIDE, "Anne er klar", "Per er klar", "Per øker sosial intelligens")
READING = (*SEATING[:3], "les innledningen")

# The last line of each is answered with something to say.
SUGGESTING = [
    ("hvor er vi",),
    SEATING,
    (*SEATING, "hvor er vi"),
    (*SEATING, "neste"),
    (*SEATING, *["neste"] * 6),
    (*SEATING, "Størsten bruker slåss"),
    (*SEATING, "hva står igjen"),
    (*READING, SEATING[3]),
    (*READING, *["neste"] * 5, SEATING[3]),
    (*SEATING, "start spillet"),
    (*SEATING, "hemmelig finale fra Kari: a; b; c; d", "Kari er ikke med", "Per heter egentlig Kari"),
    INSIDE,
    (*INSIDE, "skummelheten er ni"),
    (*INSIDE, "kutt scenen"),
    (*INSIDE, "Anne gir kortet til Per", "hjelp"),
    (*PAPER, "vis kortet"),
    (*TRYING, "Ola hjelper med søt", "en en en", "det er ikke kult nok"),
    (*TRYING, "Ola hjelper med søt", "en en en", "Per bruker lur beibi"),
    (*INSIDE, "Kari utfordrer Per med lur beibi", "Anne bruker slåss"),
    WEAK[:-1],
    (*WEAK, "Anne er ikke klar"),
    FINALE,
    (*FINALE, "vis finalen"),
    (*FINALE, "Størsten bruker slåss mot ti", "vis finalen"),
    (*FINALE, "kutt scenen"),
    (*FINALE, "bruk de ferdige finalene"),
    ENDED,
    (*ENDED, "hva står igjen"),
    (*ENDED, "Størsten bruker slåss"),
]


def failing(game, journal, said):
    table = Table(game, journal=journal, dry_run=True)
    replies = {phrase: table.hear(phrase) for phrase in QUOTED.findall(said)}
    return {
        phrase: reply.say
        for phrase, reply in replies.items()
        if reply.outcome not in ("done", "asked") or reply.command is None or "Mente du" in reply.say
    }


@pytest.mark.parametrize("lines", SUGGESTING, ids=lambda lines: lines[-1])
def test_a_suggested_phrase_works_where_it_is_suggested(evening, game, lines):
    session = evening(*lines[:-1])
    said = session.table.hear(lines[-1]).say
    assert QUOTED.search(said), said
    assert not failing(game, session.journal, said), said


def test_a_new_card_is_not_offered_in_the_middle_of_a_roll(evening):
    assert "«" not in evening(*PAPER, "Størsten bruker slåss mot ti").refuse("vis kortet")


def test_the_words_of_the_help_work_all_through_a_game(game):
    states = {}
    for seed in range(3):
        for state, _, _ in play(game, seed):
            states[tuple(command.intent for command in game.possible(state)[:4])] = state
    for state in states.values():
        journal = MemoryJournal()
        journal.append(Checkpoint(state=state))
        said = Table(game, journal=journal, dry_run=True).hear("hjelp").say
        assert not failing(game, journal, said), said


def test_the_phrases_that_are_only_begun_work_when_they_are_finished(evening):
    session = evening(*SEATING)
    card, finale = QUOTED.findall(session.table.hear("hemmelig kort").say)
    session.say(f"{card} sovner i maten", f"{finale} Et badekar; finn proppen; redd anda; tøm karet")
    taking_over = QUOTED.findall(evening(*ENTRY).refuse("Kari og Per bytter roller"))[0]
    assert evening(*ENTRY).say(f"Liv {taking_over}").outcome in ("done", "asked")


def test_the_doc_has_every_suggested_phrase():
    # The epilogue quotes the roles, and suggests nothing.
    files = [path for path in yaml_files_in(CONTENT / "moren" / "lines") if path.stem != "epilogue"]
    wordings = [wording for each in Lines(files).wordings.values() for wording in each]
    phrases = {re.sub(r"{.*?}", "", phrase).strip() for each in wordings for phrase in QUOTED.findall(each)}
    doc = DOC.read_text("utf-8")
    assert sorted(phrase for phrase in phrases if phrase not in doc) == []
