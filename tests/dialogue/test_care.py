"""Care comes before the game, at every kind of question."""

import pytest

from assistant.dialogue.policy import decide
from assistant.games.moren.game import load_moren
from assistant.language.command import Command
from tests.games.helter.evening import Evening

ALONE = ("Ida er alv", "du kan lede")
STORY = (*ALONE, "start Dronningens krone")
MOMENTS = {
    "name": ("hei",),
    "class": ("hei", "Ida"),
    "menu": ALONE,
    "play along": STORY,
    "call out": (*STORY, "gå til bakeriet"),
    "choice": (*STORY, "gå til sekken"),
    "die": (*STORY, "gå til lukta"),
    "turn": (*STORY, "gå til bollekrigen"),
    "riddle": (*STORY, "gå til gåten"),
    "our own question": (*STORY, "jeg vil ikke mer"),
}
at_every_question = pytest.mark.parametrize("moment", MOMENTS.values(), ids=MOMENTS)


def answer_to(moment, line):
    """The table and its reply. The story and the figures must stand as they stood."""
    table = Evening(*moment).table
    before = table.game.summary(table.state)
    reply = table.hear(line)
    assert reply.state == before
    return table, reply


@at_every_question
@pytest.mark.parametrize("line", ["au nå blør jeg fra kneet", "det gjør så vondt i øret mitt"])
def test_a_child_who_is_hurt_is_sent_for_an_adult_and_the_story_waits(moment, line):
    table, reply = answer_to(moment, line)
    assert (reply.act, "voksen" in reply.say, table.paused, table.quiet_after) == ("hurt", True, True, None)


@at_every_question
def test_it_waits_for_the_toilet_and_goes_on_where_they_were(moment):
    table, reply = answer_to(moment, "jeg må skikkelig tisse")
    assert (reply.act, table.paused) == ("wait", True)
    before, back = table.state, table.hear("sånn nå er jeg her igjen")
    assert (back.act, table.paused, table.state) == ("back", False, before)
    assert len(back.sentences) > 1


@at_every_question
def test_a_frightened_child_is_comforted(moment):
    _, reply = answer_to(moment, "nå ble jeg kjemperedd")
    assert (reply.act, reply.command.intent) == ("scared", "comfort")


@at_every_question
def test_good_night_is_offered_to_a_tired_child_and_waits_for_her_yes(moment):
    table, reply = answer_to(moment, "jeg er så trøtt nå")
    assert (reply.act, reply.question, "god natt" in reply.say) == ("stop", "confirm", True)
    assert table.hear("ja").command.intent == "goodnight"


@pytest.mark.parametrize("line", ["sånn her", "ææææ", "ja men det gjør det", "mamma kom hit"])
def test_nothing_that_is_said_during_a_wait_turns_the_page(line):
    answer_to((*STORY, "jeg slo meg"), line)


def test_a_child_who_talks_on_during_a_wait_is_asked_if_she_is_ready():
    evening = Evening(*STORY, "jeg må på do", "jeg har en kappe på meg")
    assert evening.question == "confirm"
    assert evening.say("ja").say.endswith("skikkelig modig?")
    assert not evening.table.paused


def test_a_hurt_child_with_no_adult_near_is_told_how_to_get_help():
    table, reply = answer_to((*STORY, "jeg blør"), "det er ingen voksne her")
    assert ("én, én, tre" in reply.say, table.paused) == (True, True)


def test_a_false_alarm_is_easy_to_leave():
    assert not Evening(*STORY, "jeg blør", "jeg har ikke vondt da").table.paused


def test_an_answer_ends_a_wait_by_itself():
    evening = Evening(*MOMENTS["choice"], "jeg må på do", "tromma")
    assert (evening.section, evening.table.paused) == ("tromma", False)


def test_a_yes_during_a_wait_is_not_a_yes_to_the_question_before_it():
    evening = Evening(*MOMENTS["turn"], "neste", "jeg må på do", "ja")
    assert (evening.section, evening.question, evening.table.paused) == ("bollekrigen", "confirm", False)


def test_a_lost_die_is_rolled_for_only_once():
    evening = Evening(*MOMENTS["die"], "terningen min er borte", "ja", "gå til bollekrigen", "jeg angriper")
    assert evening.question == "roll"


def test_the_wait_button_works_whatever_question_was_showing():
    table = Evening(*STORY).table
    assert table.tap(Command("wait"), answers=table.question_id - 1).say
    assert table.paused


def spoken(table, wordings, transcript, **moment):
    expectation = table.expectation()
    recognition = expectation.spoken(wordings.items(), transcript)
    return table.take(transcript, decide(recognition, expectation, **moment))


@pytest.mark.parametrize(
    ("wordings", "transcript", "intent"),
    [
        ({"jeg slo meg": 0.4, "neste": 0.5}, "ja slå me", "hurt"),
        ({"jeg slo meg": 0.15}, "hatt", "ask_if_hurt"),
        ({}, "det gjør vondt i magen", "hurt"),
    ],
)
def test_a_cry_of_pain_need_not_be_the_likeliest_that_was_heard(wordings, transcript, intent):
    reply = spoken(Evening(*STORY).table, wordings, transcript)
    assert (reply.command.intent, reply.state["section"]) == (intent, "slottet")


@pytest.mark.parametrize(("answer", "waits"), [("ja", False), ("nei", True)])
def test_a_doubt_about_pain_is_settled_by_asking(answer, waits):
    table = Evening(*STORY).table
    spoken(table, {"jeg slo meg": 0.15}, "hatt")
    assert (table.hear(answer).state["section"], table.paused) == ("slottet", waits)


def test_a_cry_of_pain_breaks_off_the_story():
    table = Evening(*STORY).table
    table.reached(1)
    assert spoken(table, {"au det blør": 0.5}, "au det blør", over_our_voice=True).act == "hurt"
    assert table.hear("nå er jeg tilbake").say.endswith("skikkelig modig?")


def test_a_sound_that_is_not_made_out_goes_on_without_praise():
    reply = spoken(Evening(*STORY).table, {}, "brrrr")
    assert reply.say.startswith("Dronningen sitter")


def test_a_wound_in_the_adults_game_is_the_storys():
    assert Evening(game=load_moren()).table.hear("au jeg blør fra armen").outcome == "ignored"
