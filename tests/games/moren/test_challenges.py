import pytest

from assistant.language.command import Command
from tests.games.moren.evening import ENTRY, INSIDE

TWELVE = (*INSIDE, "skummelheten er tolv")
HELPED = (*TWELVE, "Størsten bruker slåss", "Minsten hjelper med søt")


@pytest.mark.parametrize(("total", "round_after"), [("elleve", 2), ("tolv", 3)])
def test_the_sum_must_reach_the_difficulty(evening, total, round_after):
    session = evening(*TWELVE, "Størsten bruker slåss", f"Størsten fikk {total} til sammen")
    assert session.state.round == round_after
    assert session.owed == [("størsten", 1)] * (round_after - 2)


def test_dice_that_cannot_be_right_are_asked_for_again(evening):
    session = evening(*ENTRY, "Størsten bruker slåss")
    before = session.state
    for dice in (
        "en to tre fire fem",
        "seks og seks",
        "fem",
        "seks sju og to",
        "nitten til sammen",
        "to til sammen",
    ):
        reply = session.say(f"Størsten fikk {dice}")
        assert (reply.outcome, reply.question, session.state) == ("asked", "roll", before)


def test_tvilling_to_is_never_a_die(evening):
    session = evening(*TWELVE, "Tvilling to bruker lur beibi", "Minsten hjelper med søt")
    assert session.table.hear("Tvilling to").command is None
    session.say("Tvilling to fikk to og to")
    assert session.state.contest.active.dice == (2, 2)


def test_dice_are_rolled_on_request(evening):
    session = evening(*HELPED, "trill for alle")
    assert [len(hand.dice) for hand in session.state.contest.hands] == [3, 3]


def test_an_impossible_roll_is_warned_about_and_allowed(evening):
    session = evening(*TWELVE)
    assert "høyst seks" in session.say("Størsten bruker skifte bleier").say
    session.say("Størsten fikk seks")
    assert "framgangsmåten må være ny" in session.say("Størsten bruker skifte bleier").say


def test_only_one_skill_of_ones_own(evening):
    session = evening(*TWELVE)
    session.refuse("Størsten bruker veldig liten")
    session.refuse("Størsten bruker slåss og tåle ting")


def test_the_narrator_can_turn_down_a_helper_or_the_whole_try(evening):
    session = evening(*HELPED, "det er ikke kult nok")
    assert [hand.role for hand in session.state.contest.hands] == ["størsten"]
    assert session.say("underkjent").question is None


def test_help_comes_from_others_and_before_the_dice(evening):
    session = evening(*HELPED)
    session.refuse("Størsten hjelper med tåle ting")
    session.say("Størsten fikk en to tre")
    session.refuse("Per hjelper med lur beibi")


def test_a_sum_will_not_do_with_a_helper(evening):
    session = evening(*HELPED)
    assert "hver terning" in session.say("Størsten fikk tolv til sammen").say
    assert not session.state.contest.has_begun


@pytest.mark.parametrize(
    ("own", "helpers", "choice", "earner"),
    [
        ("seks fem en", "fire en en", "ja", "størsten"),
        ("seks en en", "fem fire en", "ja", "minsten"),
        ("fire fire fire", "fire fire fire", "ja", "størsten"),
        ("fire fire fire", "fire fire fire", "behold to fra Minsten", "minsten"),
        ("fem fire tre", "seks seks seks", "behold mine egne", "størsten"),
        ("fem fire en", "seks seks tre", "vi beholder seks fem og fire", "størsten"),
    ],
)
def test_the_point_goes_to_whoever_supplied_most_kept_dice(evening, own, helpers, choice, earner):
    session = evening(*HELPED, f"Størsten fikk {own}")
    assert session.say(f"Minsten fikk {helpers}").question == "confirm"
    session.say(choice)
    assert session.owed == [(earner, 1)]


@pytest.mark.parametrize(("helpers", "earner"), [("seks seks seks", "minsten"), ("seks seks en", "størsten")])
def test_with_five_dice_the_helper_needs_all_three_kept(evening, helpers, earner):
    session = evening(*TWELVE, "Størsten har fem i slåss", *HELPED[-2:])
    session.say("Størsten fikk tre tre tre to to", f"Minsten fikk {helpers}", "ja")
    assert session.owed == [(earner, 1)]


def test_a_tie_with_a_helper_goes_to_the_active_role(evening):
    session = evening(*TWELVE, "Per bruker flink beibi", "Minsten hjelper med søt")
    session.say("Per fikk seks og en", "Minsten fikk seks en en", "ja")
    assert session.owed == [("tvilling-1", 1)]


def test_the_active_player_picks_between_tied_helpers(evening):
    session = evening(*TWELVE, "Per bruker flink", "Minsten hjelper med liten", "Kari hjelper med flink")
    assert session.say("en og en", "seks og to", "seks", "ja").question == "role"
    session.refuse("Størsten")
    session.say("Kari")
    assert session.owed == [("tvilling-2", 1)]


def test_dice_can_be_picked_by_hand_even_to_fail(evening):
    session = evening(*HELPED, "seks fem en", "seks to to", "nei")
    session.refuse("seks seks seks")
    session.refuse("seks og fem")
    assert [die["suggested"] for die in session.view()["contest"]["pool"]] == [
        True,
        True,
        False,
        True,
        False,
        False,
    ]
    session.table.tap(Command("keep", {"picks": (2, 4, 5)}))
    assert (session.state.contest, session.state.round) == (None, 2)


def test_asking_for_status_leaves_the_roll_waiting(evening):
    session = evening(*HELPED, "hva har jeg", "Kari")
    assert session.table.question == "roll"


def test_dice_said_twice_count_once(evening):
    session = evening(*TWELVE, "Anne bruker slåss", "Anne fikk seks fem en, Anne fikk seks fem en")
    assert session.owed == [("størsten", 1)]


def test_two_things_can_be_said_in_one_breath(evening):
    session = evening(*TWELVE, "Anne bruker slåss, og Ola hjelper med liten")
    session.say("Per hjelper med sosial og Kari med flink", "Anne fikk en en en og Ola fikk seks og seks")
    assert [hand.dice for hand in session.state.contest.hands] == [(1, 1, 1), (6, 6), (), ()]
    assert evening(*TWELVE, "Anne bruker slåss og fikk tolv til sammen").state.round == 3
