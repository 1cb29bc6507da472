import pytest

from assistant.dialogue.policy import Action, decide
from tests.listening.room import AWAITING_A_DIE, FIGHT, Room, Scripted, recognition, table_after


def decided(before, wordings, **moment):
    return decide(recognition(table_after(before).expectation(), wordings), **moment)


@pytest.mark.parametrize(
    ("before", "wordings", "action"),
    [
        (FIGHT, {"alven angriper trollet": 0.95}, Action.ACT),
        (FIGHT, {"alven angriper trollet": 0.65}, Action.ASK),
        (FIGHT, {"hvem sin tur er det": 0.65}, Action.ACT),
        (FIGHT, {"alven angriper trollet": 0.1}, Action.IGNORE),
        (FIGHT, {"alven angriper trollet": 0.5, "alven slår trollet": 0.45}, Action.ACT),
        (FIGHT, {"alven angriper trollet": 0.1, "alven angriper ikke trollet": 0.9}, Action.IGNORE),
        (FIGHT, {"alven angriper trollet?": 1.0}, Action.ASK),
        (AWAITING_A_DIE, {"jeg fikk fem": 0.5, "fem": 0.45}, Action.ACT),
        (FIGHT, {"jeg angriper trollet": 0.5, "Kari angriper trollet": 0.45}, Action.ACT),
        (AWAITING_A_DIE, {"fem": 0.5, "tre": 0.4}, Action.ASK),
    ],
)
def test_the_dearer_a_mistake_the_surer_it_must_be(before, wordings, action):
    assert decided(before, wordings).action is action


def test_while_we_speak_a_doubtful_stopp_is_obeyed_and_other_doubts_are_let_pass():
    assert decided(FIGHT, {"stopp": 0.4}, over_our_voice=True).action is Action.ACT
    assert decided(FIGHT, {"angre": 0.4}, over_our_voice=True).action is Action.IGNORE
    assert decided(FIGHT, {"angre": 0.4}).action is Action.ASK


@pytest.mark.parametrize(
    ("wordings", "question"),
    [
        ({"alven angriper trollet": 0.5, "alven angriper goblinen": 0.45}, "target"),
        ({"alven angriper trollet og fikk fem": 0.5, "alven angriper trollet og fikk tre": 0.45}, "roll"),
        # Left out, the actor would be taken for the hero whose turn it is.
        ({"alven angriper trollet": 0.5, "dvergen angriper trollet": 0.45}, "confirm"),
        ({"alven angriper trollet": 0.5, "hvem sin tur er det": 0.45}, "confirm"),
    ],
)
def test_doubt_about_one_slot_asks_about_that_slot(wordings, question):
    room = Room(Scripted(wordings), FIGHT)
    before = room.table.game.summary(room.table.state)["figures"]
    room.say("alven angriper trollet")
    (reply,) = room.replies
    assert (reply.question, reply.state["figures"]) == (question, before)
