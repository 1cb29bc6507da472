"""A round's rewards are asked about before the next round is announced."""

import pytest

from assistant.table.table import Table
from tests.games.moren.evening import FINALE, INSIDE, NEXT_ROUND

WON = INSIDE[:-1]
WIN = ("Størsten bruker slåss", "seks seks seks")
READY = FINALE[: -len(NEXT_ROUND)]


def test_the_round_begins_in_the_books_while_only_the_point_is_asked_about(evening):
    reply = evening(*WON[:-1]).say(WON[-1])
    assert reply.say.endswith("Anne?") and "Runde" not in reply.say and "vis kortet" not in reply.say
    assert (reply.question, reply.state["round"], reply.state["narrator"]) == ("skill", 2, "tvilling-1")


@pytest.mark.parametrize("answer", ["slåss", "Størsten øker tåle ting", "jeg velger senere"])
def test_the_answer_is_followed_by_the_round(evening, answer):
    session = evening(*WON)
    assert ". Runde to. Per forteller. Si «vis kortet»" in session.say(answer).say
    assert "Runde" not in session.say("les kortet høyt").say


def test_the_round_waits_for_every_point_of_an_achievement(evening):
    session = evening(*INSIDE)
    for _ in range(3):
        said = [session.say(WIN[0], "Ola hjelper med søt", WIN[1], "ja").say, session.say("tåle ting").say]
    said += [session.say(skill).say for skill in ("søt", "liten", "gruppedynamikk")]
    assert "Hjelperen" in said[0]
    assert ["Runde fem" in each for each in said] == [False] * 4 + [True]


def test_the_round_waits_for_a_card_that_is_given_meanwhile(evening):
    session = evening(*WON)
    lines = ("Anne gir kortet til Per: ett poeng", "slåss", "lur beibi", "slåss")
    assert ["Runde to" in session.say(line).say for line in lines] == [False] * 3 + [True]


def test_a_table_that_plays_on_hears_the_round_first_and_once(evening):
    session = evening(*WON)
    assert session.say("Per bruker lur beibi").say.startswith("Runde to. Per forteller. Tvilling en bruker")
    assert "Runde" not in session.say("avbryt", "Størsten øker slåss").say


def test_a_cut_does_not_wait_for_an_old_point(evening):
    assert "Runde tre. Kari forteller." in evening(*WON).say(*NEXT_ROUND).say


def test_looking_at_the_card_meanwhile_is_no_step_to_undo(evening):
    assert evening(*WON).say("vis kortet", "angre").state["round"] == 1


def test_the_announcement_survives_a_restart_and_an_undo(evening, game):
    session = evening(*WON, "slåss", "angre")
    assert "Runde to" in Table(game, journal=session.journal).hear("slåss").say


@pytest.mark.parametrize(("skill", "is_warned"), [("slåss", False), ("skifte bleier", True)])
def test_the_finale_is_judged_after_the_last_point_is_placed(evening, skill, is_warned):
    session = evening(*READY[:-1], "Per øker sosial intelligens")
    assert "Siste runde" not in session.say(*WIN).say
    said = session.say(skill).say
    assert "Siste runde" in said and ("umulig" in said) == is_warned
