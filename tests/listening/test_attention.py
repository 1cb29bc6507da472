import pytest

from assistant.audio.samples import HEARING_RATE
from assistant.listening.attention import ANSWER_SECONDS, INVITED_SECONDS, Attention, listening_for
from assistant.listening.situation import Situation
from tests.listening.room import FIGHT, Room, Scripted, recognition, table_after


@pytest.fixture
def table():
    """In wake mode, waiting for a die."""
    return table_after(["goblin angriper dvergen"], "wake")


def is_for_us(table, attention, text, second=1, over_our_voice=False):
    situation = Situation(table.expectation(), 0, table.listening, table.settings.wake_word)
    heard = recognition(listening_for(situation), {text: 0.9})
    return bool(attention.for_us(heard, situation, second * HEARING_RATE, over_our_voice).candidates)


def test_an_answer_needs_no_wake_word_but_opens_the_door_to_nothing_else(table):
    assert is_for_us(table, Attention(), "jeg fikk fire")
    for command in ("angre", "dvergen har to hjerter", "dvergen angriper goblinen og fikk seks"):
        assert not is_for_us(table, Attention(), command)
        assert is_for_us(table, Attention(), f"Bordvenn {command}")


def test_a_question_asked_long_ago_needs_the_wake_word_again(table):
    attention = Attention()
    assert not is_for_us(table, attention, "fire", second=ANSWER_SECONDS + 1)
    attention.note_our_voice(ANSWER_SECONDS * HEARING_RATE)
    assert is_for_us(table, attention, "fire", second=ANSWER_SECONDS + 1)


def test_the_mode_and_the_wake_word_follow_what_is_said(table):
    attention = Attention()
    table.hear("bytt vekkeord til Trollmor")
    table.hear("ja")
    assert [is_for_us(table, attention, f"{word} angre") for word in ("Bordvenn", "Trollmor")] == [
        False,
        True,
    ]
    table.hear("lytt hele tiden")
    assert is_for_us(table, attention, "angre")
    table.hear("bruk knappen")
    assert not attention.is_open(table.listening, 0)


@pytest.mark.parametrize(("probability", "commands"), [(0.9, [{"intent": "undo"}]), (0.3, [])])
def test_the_wake_word_alone_is_no_command_but_invites_one(probability, commands):
    ears = Scripted({"Bordvenn": probability})
    room = Room(ears, FIGHT, "wake")
    assert room.say("Bordvenn") == []
    ears.wordings = {"angre": 0.9}
    assert room.say("angre") == commands


def test_an_invitation_lasts_a_few_seconds(table):
    attention = Attention()
    attention.invite(0)
    assert is_for_us(table, attention, "angre", second=INVITED_SECONDS)
    assert not is_for_us(table, attention, "angre", second=INVITED_SECONDS + 1)


def test_stopp_needs_no_wake_word_while_we_speak(table):
    assert is_for_us(table, Attention(), "stopp", over_our_voice=True)
    assert not is_for_us(table, Attention(), "angre", over_our_voice=True)
