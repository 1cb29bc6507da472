"""Several children at one table: nobody is lost, and each gets a go."""

import pytest

from assistant.games.plug import TABLE
from assistant.language.command import Command
from tests.games.helter.evening import Evening

THREE = ("Mats er kriger", "Frida er alv", "Oskar er dverg")
LED = (*THREE, "du kan lede", "start Dronningens krone")
ALONE = ("Frida er alv", "du kan lede", "start Dronningens krone")


def seats(evening):
    return [(hero.player, hero.kind) for hero in evening.table.state.heroes]


def reply(evening, manner=None):
    return evening.table.tap(Command("play_along").with_slots(manner=manner))


def test_a_child_with_no_hero_is_listed_and_is_asked_before_the_adventure_begins():
    evening = Evening("hei", "Frida og Oskar", "alv")
    assert "Oskar" in evening.say("hvem er med").say
    asked = evening.say("start Sola som forsov seg")
    assert (asked.question, evening.section, "Oskar" in asked.say) == ("class", None, True)
    assert "Frida og Oskar" in evening.say("han vil være alv").say
    assert (seats(evening), evening.section) == ([("Frida", "alv"), ("Oskar", "alv")], "frokost-i-mørket")


def test_a_child_who_will_not_pick_holds_nobody_up_and_is_still_remembered():
    evening = Evening("hei", "Frida og Oskar", "alv", "start eventyret", "start eventyret")
    assert (evening.section, evening.table.state.unseated) == ("slottet", ["Oskar"])
    assert evening.say("Oskar er tyv") and evening.table.state.unseated == []


def test_a_name_that_is_said_while_another_child_picks_waits_its_turn():
    evening = Evening("hei", "Frida", "jeg heter Oskar", "alv", "tyv")
    assert seats(evening) == [("Frida", "alv"), ("Oskar", "tyv")]


def test_a_misheard_name_leaves_no_extra_child():
    evening = Evening("hei", "Frida", "nei, jeg heter Ida", "alv")
    assert (seats(evening), evening.table.state.unseated) == ([("Ida", "alv")], [])


def test_a_second_child_may_ask_for_the_same_class_before_giving_a_name():
    evening = Evening("hei", "Frida", "alv", "jeg vil også være alv", "Oskar")
    assert seats(evening) == [("Frida", "alv"), ("Oskar", "alv")]


@pytest.mark.parametrize("line", ["nei, jeg leder selv", "jeg vil styre selv", "det er mamma som leder"])
@pytest.mark.parametrize("setup", [LED[:-1], LED, (*LED, "gå til sekken"), (*LED, "gå til lukta")])
def test_an_adult_can_take_over_at_any_question(setup, line):
    evening = Evening(*setup)
    section = evening.section
    evening.say(line)
    assert (evening.table.state.leads, evening.section) == (False, section)


def test_a_question_waits_for_one_reply_from_each_child():
    evening = Evening(*LED)
    sections = [reply(evening, "along").state["section"] for _ in range(6)]
    assert sections == ["slottet", "slottet", *["dronningen"] * 3, "det-store-nyset"]


def test_a_child_who_is_spoken_for_gets_one_chance_to_speak():
    evening, spoken_for = Evening(*LED), Command("play_along", {"manner": "along", "about": "dverg"})
    replies = [evening.table.tap(spoken_for) for _ in range(4)]
    assert [each.state["section"] for each in replies] == [*["slottet"] * 3, "dronningen"]
    assert replies[2].say.endswith("Oskar?")


def test_it_does_not_wait_for_a_child_who_is_out_of_the_room():
    evening = Evening(*LED, "Oskar må på do")
    assert [reply(evening).state["section"] for _ in range(2)] == ["slottet", "dronningen"]


def test_a_quiet_moment_or_next_ends_the_wait():
    for go_on in (lambda table: table.quiet(), lambda table: table.hear("neste")):
        evening = Evening(*LED)
        reply(evening, "along")
        assert go_on(evening.table).state["section"] == "dronningen"


def test_one_undo_takes_back_the_page_turn_and_asks_again():
    evening = Evening(*LED)
    for _ in THREE:
        reply(evening, "along")
    assert evening.say("angre").say.endswith("skikkelig modige?")
    assert evening.section == "slottet"


def test_a_line_is_called_out_in_chorus():
    assert Evening(*LED, "gå til ut av porten", "tramp tramp tramp").section == "lukta"


def test_a_reply_that_was_not_made_out_gets_no_comment():
    assert reply(Evening(*ALONE)).say.startswith("Dronningen sitter")


def test_a_wrong_guess_is_put_right_and_a_remark_stays():
    evening = Evening(*ALONE, "gå til kakeformen")
    remark = reply(evening, "remark")
    assert (remark.state["section"], "kronen" in remark.say) == ("kakeformen", False)
    wrong = reply(evening, "guess")
    assert (wrong.state["section"], "! Nei, det er jo kronen!" in wrong.say) == ("bollekrigen", True)


def test_the_others_get_to_guess_before_the_answer_is_given():
    evening = Evening(*LED, "gå til kakeformen")
    assert "kronen" not in reply(evening, "guess").say
    assert evening.say("kronen").state["section"] == "bollekrigen"


def test_a_thing_to_guess_has_no_button_but_a_line_to_call_out_has():
    assert Evening(*ALONE, "gå til kakeformen").table.view(TABLE)["choices"] == []
    shown = Evening(*ALONE, "gå til bakeriet").table.view(TABLE)["choices"]
    assert [button["label"] for button in shown] == ["har du sett en krone"]


def test_a_choice_that_next_makes_is_said():
    assert (
        Evening(*THREE, "start eventyret", "gå til sekken", "neste")
        .say("neste")
        .say.startswith("Da velger jeg for dere: eplet.")
    )
