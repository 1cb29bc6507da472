import pytest

from assistant.audio.samples import HEARING_RATE
from assistant.cli.games import load_game
from assistant.hearing.recogniser import Recognition, Verdict
from assistant.table.live.attention import ANSWER_SECONDS, INVITED_SECONDS, Attention
from assistant.table.live.counting import is_counting, trails_off
from assistant.table.settings import Settings
from assistant.table.table import Table


@pytest.fixture
def table():
    """In wake mode, waiting for a die."""
    table = Table(load_game("helter", Settings()), settings=Settings(listening="wake"))
    table.hear("goblin angriper dvergen")
    return table


def admitted(attention, text, second=1, verdict=Verdict.SURE, while_speaking=False, transcript=""):
    recognition = Recognition(verdict, text, 0.9, transcript)
    return attention.admit(recognition, second * HEARING_RATE, while_speaking).text


def test_an_answer_needs_no_wake_word_but_opens_the_door_to_nothing_else(table):
    attention = Attention(table)
    assert admitted(attention, "jeg fikk fire") == "jeg fikk fire"
    for command in ("angre", "dvergen har to hjerter", "dvergen angriper goblinen og fikk seks"):
        assert admitted(attention, command) is None
        assert admitted(attention, f"Bordvenn {command}") == command


def test_a_question_asked_long_ago_needs_the_wake_word_again(table):
    attention = Attention(table)
    assert admitted(attention, "fire", second=ANSWER_SECONDS + 1) is None
    attention.note_our_voice(ANSWER_SECONDS * HEARING_RATE)
    assert admitted(attention, "fire", second=ANSWER_SECONDS + 1) == "fire"


def test_the_mode_and_the_wake_word_follow_what_is_said(table):
    attention = Attention(table)
    table.hear("bytt vekkeord til Trollmor")
    table.hear("ja")
    assert [admitted(attention, f"{word} angre") for word in ("Bordvenn", "Trollmor")] == [None, "angre"]
    table.hear("lytt hele tiden")
    assert admitted(attention, "angre") == "angre"
    table.hear("bruk knappen")
    assert not attention.is_open(0)


def test_the_wake_word_alone_is_a_call_and_no_command(table):
    attention = Attention(table)
    assert admitted(attention, "Bordvenn") is None
    assert attention.is_wake_word_alone(Recognition(Verdict.SURE, "Bordvenn", 0.9, "Bort min."))
    assert not attention.is_wake_word_alone(Recognition(Verdict.UNSURE, "Bordvenn", 0.5, "Bort min."))


def test_an_invitation_lasts_a_few_seconds(table):
    attention = Attention(table)
    attention.invite(0)
    assert admitted(attention, "angre", second=INVITED_SECONDS) == "angre"
    assert admitted(attention, "angre", second=INVITED_SECONDS + 1) is None


def test_while_we_speak_a_doubtful_stopp_is_obeyed_and_other_doubts_are_let_pass(table):
    attention = Attention(table)
    assert admitted(attention, "stopp", verdict=Verdict.UNSURE, while_speaking=True) == "stopp"
    assert admitted(attention, "Bordvenn angre", verdict=Verdict.UNSURE, while_speaking=True) is None
    assert admitted(attention, "Bordvenn angre", verdict=Verdict.UNSURE) == "angre"


@pytest.mark.parametrize(
    ("transcript", "expected"),
    [
        ("En.", True),
        ("1, 2, 3", True),
        ("skal vi se, en, to", True),
        ("to", False),
        ("en to tre tre", False),
        ("", False),
    ],
)
def test_counting_starts_at_one_and_goes_up(transcript, expected):
    assert is_counting(Recognition(Verdict.NOTHING, None, 0.0, transcript)) == expected


def test_a_count_whose_last_word_is_no_number_is_in_doubt():
    assert trails_off("En, to, tre, fyra.")
    assert not any(map(trails_off, ["en, to, tre, fire", "en, to, en toer", "jeg fikk en på terningen", ""]))
