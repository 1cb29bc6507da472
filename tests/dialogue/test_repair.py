"""Refusing, being stuck and being asked: nothing is taken on a guess, and no question is a trap."""

import re
from random import Random

import pytest

from assistant.dialogue.patterns import PATTERNS
from assistant.language.command import Command
from tests.dialogue.test_care import MOMENTS, STORY, answer_to, at_every_question
from tests.games.helter.evening import Evening

CHOICE = MOMENTS["choice"]
QUOTED_COMMAND = re.compile(r"\b(si|sier) «", re.IGNORECASE)


@pytest.mark.parametrize(
    "line",
    ["nei takk til tromma", "la tromma ligge", "jeg vil ikke ha tromma", "tromma er dum", "ikke tromme"],
)
def test_a_thing_that_is_turned_down_is_not_taken_and_the_others_are_offered(line):
    _, reply = answer_to(CHOICE, line)
    assert "eplet" in reply.say.lower() and "fjæra" in reply.say.lower()


def test_a_place_counts_among_those_that_were_just_offered():
    assert Evening(*CHOICE, "ikke eplet", "den første").section == "tromma"


@pytest.mark.parametrize(
    "line",
    [
        "jeg vil høre den med goblinen igjen",
        pytest.param(
            "den med ekornet", marks=pytest.mark.xfail(strict=True, reason="Only her name is known")
        ),
    ],
)
def test_an_adventure_is_picked_by_somebody_who_is_in_it(line):
    assert Evening(*MOMENTS["menu"], line).section == "slottet"


def test_she_may_still_take_what_she_turned_down():
    assert Evening(*CHOICE, "ikke eplet", "jeg vil ha eplet likevel").section == "eplet"


def test_our_own_question_lapses_when_something_else_is_said():
    evening = Evening(*CHOICE, "ikke eplet og ikke tromma", "hva er en goblin")
    assert evening.question == "choice"
    assert evening.table.hear("ja").state["section"] == "sekken"


def test_a_child_who_is_stuck_is_offered_each_option_in_turn():
    table = Evening(*CHOICE, "vet ikke").table
    offers = [table.hear("vet ikke").sentences[-1] for _ in range(3)]
    assert [offer.split()[-1] for offer in offers] == ["eplet?", "tromma?", "fjæra?"]


def test_taking_a_step_back_is_offered_and_not_done_on_a_guess():
    evening = Evening(*CHOICE, "tromma", "jeg vil tilbake dit vi var i sted")
    assert (evening.section, evening.question) == ("tromma", "confirm")
    assert evening.say("ja").state["section"] == "sekken"


@at_every_question
def test_no_command_is_quoted_at_a_child_however_lost_she_is(moment):
    table = Evening(*moment).table
    lines = ["hjelp", "hva skal jeg gjøre", "jeg skjønner ikke", "vet ikke", "hæ", "hva skal jeg si"]
    assert [say for line in lines if QUOTED_COMMAND.search(say := table.hear(line).say)] == []


@pytest.mark.parametrize("moment", [MOMENTS["riddle"], (*STORY, "gå til kakeformen")])
def test_no_pattern_gives_away_an_answer(moment):
    table = Evening(*moment).table
    slots = {"among": (0, 1), "refused": (1,), "manner": "you"}
    said = " ".join(table.tap(Command(intent, slots)).say for intent in [*PATTERNS, "back", "help"] * 2)
    assert not re.search(r"\b(egg|egget|kronen)\b", said)


@at_every_question
def test_a_tap_with_any_slots_gets_an_answer_and_changes_nothing(moment):
    table, random = Evening(*moment).table, Random(1)
    before = table.state
    for intent in PATTERNS:
        slots = {slot: random.choice(["x", 99, -1, (0, 99, "x")]) for slot in ("manner", "among", "refused")}
        table.tap(Command(intent, slots))
    assert table.state == before


@pytest.mark.parametrize(
    ("line", "act"),
    [("neste", "command"), ("tromma", "pick"), ("hva er en fjær", "word"), ("pappa kan jeg få saft", "room")],
)
def test_the_json_says_what_a_line_was_taken_to_be_doing(line, act):
    assert Evening(*CHOICE).table.hear(line).to_json()["act"] == act
