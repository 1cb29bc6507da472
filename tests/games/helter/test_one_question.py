"""The prompt, the help and the buttons all follow from one question."""

import pytest

from assistant.games.plug import LEADER, TABLE
from tests.games.helter.evening import Evening, shipped_game

ALONE = ("Frida er alv", "du kan lede")
STORY = (*ALONE, "start Dronningens krone")
PLACES = ("slottet", "sekken", "lukta", "bakeriet", "kakeformen", "bollekrigen", "gåten", "gavene")
MOMENTS = [("hei",), ("hei", "Frida"), ALONE, *((*STORY, f"gå til {place}") for place in PLACES)]


@pytest.mark.parametrize("lines", MOMENTS, ids=lambda lines: lines[-1])
def test_help_for_a_child_quotes_no_command_and_asks_again(lines):
    evening = Evening(*lines)
    before = evening.table.state
    said = evening.say("hjelp").say
    assert "«" not in said
    assert said.endswith(("?", "eller mer."))
    assert evening.table.state == before


@pytest.mark.parametrize("line", ["hjelp", "hva kan vi velge", "jeg er redd", "er du der"])
def test_a_thing_to_guess_is_not_given_away(line):
    evening = Evening(*STORY, "gå til kakeformen")
    said = evening.say(line).say
    assert ("krone" in said.lower(), said.endswith("Hva er det for noe?")) == (False, True)


def test_only_the_leader_sees_the_thing_to_guess():
    table = Evening(*STORY, "gå til kakeformen").table
    assert "kronen" not in str(table.view(TABLE))
    assert "Svar: kronen" in table.view(LEADER)["notes"]


@pytest.mark.parametrize("lines", [ALONE, (*STORY, "gå til sekken"), (*STORY, "gå til gavene")])
def test_each_option_has_a_button(lines):
    table = Evening(*lines).table
    view, options = table.view(TABLE), shipped_game().question(table.state).options
    buttons = [(each["label"], each["command"]) for each in (*view["choices"], *view["actions"])]
    assert len(options) == 3
    assert all((option.name, option.command.to_json()) in buttons for option in options)


@pytest.mark.parametrize(
    ("line", "section"),
    [("den med goblinen", "slottet"), ("det om dragen", "kalde-tær"), ("hanen", "frokost-i-mørket")],
)
def test_an_adventure_is_picked_by_somebody_in_it(line, section):
    assert Evening(*ALONE, line).section == section


def test_wanting_to_roll_again_on_a_turn_is_an_attack():
    evening = Evening(*STORY, "gå til bollekrigen", "jeg angriper", "en", "kan jeg trille igjen")
    assert (evening.reply.command.intent, evening.question) == ("attack", "roll")


@pytest.mark.parametrize("move", ["jeg angriper", "jeg tryller ham om til en frosk"])
@pytest.mark.parametrize("kindness", ["kan jeg gi ham en klem", "jeg vil heller smake på kaka"])
def test_a_child_may_think_of_something_kind_while_her_die_is_awaited(move, kindness):
    evening = Evening(*STORY, "gå til bollekrigen", move)
    assert evening.question == "roll"
    assert evening.say(kindness).state["section"] != "bollekrigen"


def test_a_lost_die_is_rolled_for_only_once():
    evening = Evening(*STORY, "gå til lukta", "jeg finner ikke terningen", "ja", "gå til bollekrigen")
    assert evening.say("jeg angriper").question == "roll"
