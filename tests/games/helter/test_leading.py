"""From "hei" to "god natt", with no adult and no phrase."""

import pytest

from assistant.dialogue.silence import LONG_SILENCE, QUIET_WHILE
from benchmarks.conversation import children
from tests.games.helter.evening import Evening, shipped_game

ALONE = ("Emma er alv", "jeg spiller alene", "start eventyret")


def test_a_conversation_leads_from_hello_to_an_adventure():
    evening, questions = Evening(), []
    for line in ("hei", "Emma og Jonas", "hva er en alv", "alv", "den som kan trylle", "nei", "ja"):
        questions.append(evening.say(line).question)
    assert questions == ["name", "class", "class", "class", "confirm", "confirm", "adventure"]
    assert "om sola som" in evening.reply.say
    evening.say("det om sokkene")
    state = evening.table.state
    assert [(hero.player, hero.kind) for hero in state.heroes] == [("Emma", "alv"), ("Jonas", "magiker")]
    assert (state.leads, state.story.adventure) == (True, "3-den-store-sokkejakten")


def test_a_child_may_think_better_of_the_class():
    evening = Evening("jeg heter Emma", "alv", "nei, jeg vil være dverg")
    assert [(hero.player, hero.kind) for hero in evening.table.state.heroes] == [("Emma", "dverg")]


MID_MOVE = ("Ola er dverg", "Kari er alv", "start kamp mot et troll", "dvergen angriper", "jeg heter Maria")


def test_a_newcomer_waits_for_the_dice_and_is_then_asked():
    evening = Evening(*MID_MOVE)
    assert (evening.reply.question, "Maria" in evening.reply.say) == ("roll", True)
    assert evening.say("seks").state["figures"]["troll"]["hearts"] == 3
    assert evening.say("en").question == "class"
    evening.say("prest")
    assert [hero.player for hero in evening.table.state.heroes] == ["Ola", "Kari", "Maria"]


def test_a_newcomer_who_does_not_answer_is_not_asked_after_every_move():
    evening = Evening(*MID_MOVE, "seks", "en", "alven angriper", "en", "en")
    assert evening.reply.question is None


def test_a_newcomer_who_was_seated_meanwhile_is_not_asked():
    assert Evening(*MID_MOVE, "Maria er prest", "seks", "en").reply.question is None


def test_a_newcomer_with_no_name_waits_too():
    evening = Evening(*MID_MOVE[:-1], "kan jeg være med")
    assert [evening.say(line).question for line in ("seks", "en", "Maria")] == ["roll", "name", "class"]


@pytest.mark.parametrize("answer", ["ja", "nei"])
def test_a_move_goes_on_after_another_question(answer):
    evening = Evening(*MID_MOVE[:-1], "pappa er tyv")
    assert evening.say(answer).question == "roll"
    assert evening.say("seks").state["figures"]["troll"]["hearts"] == 3


def test_a_move_that_waited_is_dropped_when_another_is_made():
    assert Evening(*MID_MOVE[:-1], "pappa er tyv", "magisk pil", "en").reply.question is None


def test_an_adult_leads_until_someone_says_otherwise():
    table = Evening("Emma er alv", "start eventyret").table
    assert table.hear("sånn her").outcome == "ignored"
    assert table.quiet_after is None


@pytest.mark.parametrize("answer", ["sånn her", "ja", "nei", "fire", "jeg ser sint ut", "ææææ", "vet ikke"])
def test_any_answer_to_a_play_along_question_moves_on(answer):
    assert Evening(*ALONE, answer).section == "dronningen"


def test_a_hello_is_no_answer_to_a_play_along_question():
    evening = Evening(*ALONE, "hei")
    assert (evening.section, evening.reply.say.endswith("skikkelig modig?")) == ("slottet", True)


def test_a_shout_in_mid_story_skips_nothing():
    table = Evening(*ALONE).table
    table.reached(1)
    assert table.expectation().question.any_answer is None
    assert table.hear("ææææ").state["section"] == "slottet"


def test_silence_moves_on_twice_then_calls_once_and_dozes_until_someone_speaks():
    table = Evening(*ALONE).table
    waits, replies = [], []
    while table.quiet_after is not None:
        waits.append(table.quiet_after)
        replies.append(table.quiet())
    assert waits == [QUIET_WHILE, QUIET_WHILE, LONG_SILENCE, LONG_SILENCE]
    assert [reply.state["section"] for reply in replies] == ["dronningen", *["det-store-nyset"] * 3]
    assert "pause" in replies[-1].say
    assert table.hear("hei").say.endswith("Kan du nyse som en dronning?")
    assert table.quiet_after == QUIET_WHILE


def test_silence_never_makes_a_choice():
    table = Evening(*ALONE, "gå til sekken").table
    while table.quiet_after is not None:
        assert table.quiet().state["section"] == "sekken"


def test_a_child_who_is_stuck_is_offered_a_way_on():
    evening = Evening(*ALONE, "gå til sekken", "rakett")
    asked = evening.say("romskip")
    assert (asked.question, asked.say.endswith("eplet?")) == ("confirm", True)
    assert evening.say("ja").state["section"] == "eplet"


def test_it_plays_the_enemies_and_ends_a_fight_that_is_won():
    evening = Evening(*ALONE, "gå til bollekrigen", "jeg angriper", "en")
    assert (evening.turn, evening.question) == ("alv", "turn")
    assert evening.say("magisk pil", "magisk pil").state["section"] == "tomt-for-boller"


def test_with_no_die_it_rolls_for_everyone():
    evening = Evening("Emma er alv", "start kamp mot et troll", "jeg angriper", "vi har ikke terning")
    assert "Emma" in evening.reply.say
    assert evening.say("jeg angriper").question is None
    assert evening.say("vi fant terningen", "jeg angriper").question == "roll"


def test_after_good_night_it_says_no_more():
    evening = Evening(*ALONE, "god natt")
    assert "Takk for i dag" in evening.reply.say
    assert evening.table.quiet_after is None


def test_after_the_ending_it_offers_another_or_says_good_night():
    evening = Evening(*ALONE, "gå til bursdagsfesten", "trollet")
    assert evening.question == "confirm"
    assert "Takk for i dag" in evening.say("nei").say


@pytest.mark.parametrize("seed", range(3))
def test_a_simulated_child_reaches_an_ending(seed):
    has_ended, transcript = children.play(shipped_game(), seed)
    assert has_ended, transcript[-20:]


def test_any_answer_will_do_where_there_is_only_a_refrain_to_say():
    evening = Evening(*ALONE, "gå til sekken", "eplet", "nam")
    refrain = evening.section
    assert evening.say("hihi").state["section"] != refrain


@pytest.mark.parametrize("answer", ["vil ikke", "nei det kan jeg ikke"])
def test_a_child_who_will_not_play_along_is_not_cheered(answer):
    assert Evening(*ALONE).say(answer).say.startswith("Dronningen sitter")


@pytest.mark.parametrize("answer", ["ville stå opp", "den som ikke ville stå opp"])
def test_an_adventure_is_picked_by_words_that_its_description_negates(answer):
    assert Evening(*ALONE[:2], "hvilke eventyr har du").say(answer).say.startswith("Sola som forsov seg.")


def test_the_arrow_that_it_offers_is_taken_in_any_words():
    assert Evening(*ALONE, "gå til bollekrigen").say("vi tar pil").command.intent == "arrow"
