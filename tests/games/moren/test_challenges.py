import pytest

from assistant.language.command import Command
from tests.games.moren.evening import ENTRY, INSIDE

TWELVE = (*INSIDE, "skummelheten er tolv")
HELPED = (*TWELVE, "Størsten bruker slåss", "Minsten hjelper med søt")


@pytest.mark.parametrize(("total", "round_after"), [("elleve", 2), ("tolv", 3)])
def test_the_sum_must_reach_the_difficulty(evening, total, round_after):
    night = evening(*TWELVE, "Størsten bruker slåss", f"Størsten fikk {total} til sammen")
    assert night.state.round == round_after
    assert night.owed == [("størsten", 1)] * (round_after - 2)


def test_dice_that_cannot_be_right_are_asked_for_again(evening):
    night = evening(*ENTRY, "Størsten bruker slåss")
    before = night.state
    for dice in (
        "en to tre fire fem",
        "seks og seks",
        "fem",
        "seks sju og to",
        "nitten til sammen",
        "to til sammen",
    ):
        reply = night.say(f"Størsten fikk {dice}")
        assert (reply.outcome, reply.question, night.state) == ("asked", "roll", before)


def test_tvilling_to_is_never_a_die(evening):
    night = evening(*TWELVE, "Tvilling to bruker lur beibi", "Minsten hjelper med søt")
    assert night.table.hear("Tvilling to").command is None
    night.say("Tvilling to fikk to og to")
    assert night.state.contest.active.dice == (2, 2)


def test_dice_are_rolled_on_request(evening):
    night = evening(*HELPED, "trill for alle")
    assert [len(hand.dice) for hand in night.state.contest.hands] == [3, 3]


def test_an_impossible_roll_is_warned_about_and_allowed(evening):
    night = evening(*TWELVE)
    assert "høyst seks" in night.say("Størsten bruker skifte bleier").say
    night.say("Størsten fikk seks")
    assert "framgangsmåten må være ny" in night.say("Størsten bruker skifte bleier").say


def test_only_one_skill_of_ones_own(evening):
    night = evening(*TWELVE)
    night.refuse("Størsten bruker veldig liten")
    night.refuse("Størsten bruker slåss og tåle ting")


def test_the_narrator_can_turn_down_a_helper_or_the_whole_try(evening):
    night = evening(*HELPED, "det er ikke kult nok")
    assert [hand.role for hand in night.state.contest.hands] == ["størsten"]
    assert night.say("underkjent").question is None


def test_help_comes_from_others_and_before_the_dice(evening):
    night = evening(*HELPED)
    night.refuse("Størsten hjelper med tåle ting")
    night.say("Størsten fikk en to tre")
    night.refuse("Per hjelper med lur beibi")


def test_a_sum_will_not_do_with_a_helper(evening):
    night = evening(*HELPED)
    assert "hver terning" in night.say("Størsten fikk tolv til sammen").say
    assert not night.state.contest.has_begun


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
    night = evening(*HELPED, f"Størsten fikk {own}")
    assert night.say(f"Minsten fikk {helpers}").question == "confirm"
    night.say(choice)
    assert night.owed == [(earner, 1)]


@pytest.mark.parametrize(("helpers", "earner"), [("seks seks seks", "minsten"), ("seks seks en", "størsten")])
def test_with_five_dice_the_helper_needs_all_three_kept(evening, helpers, earner):
    night = evening(*TWELVE, "Størsten har fem i slåss", *HELPED[-2:])
    night.say("Størsten fikk tre tre tre to to", f"Minsten fikk {helpers}", "ja")
    assert night.owed == [(earner, 1)]


def test_a_tie_with_a_helper_goes_to_the_active_role(evening):
    night = evening(*TWELVE, "Per bruker flink beibi", "Minsten hjelper med søt")
    night.say("Per fikk seks og en", "Minsten fikk seks en en", "ja")
    assert night.owed == [("tvilling-1", 1)]


def test_the_active_player_picks_between_tied_helpers(evening):
    night = evening(*TWELVE, "Per bruker flink", "Minsten hjelper med liten", "Kari hjelper med flink")
    assert night.say("en og en", "seks og to", "seks", "ja").question == "role"
    night.refuse("Størsten")
    night.say("Kari")
    assert night.owed == [("tvilling-2", 1)]


def test_dice_can_be_picked_by_hand_even_to_fail(evening):
    night = evening(*HELPED, "seks fem en", "seks to to", "nei")
    night.refuse("seks seks seks")
    night.refuse("seks og fem")
    assert [die["suggested"] for die in night.view()["contest"]["pool"]] == [
        True,
        True,
        False,
        True,
        False,
        False,
    ]
    night.table.tap(Command("keep", {"picks": (2, 4, 5)}))
    assert (night.state.contest, night.state.round) == (None, 2)


def test_asking_for_status_leaves_the_roll_waiting(evening):
    night = evening(*HELPED, "hva har jeg", "Kari")
    assert night.table.question == "roll"


def test_dice_said_twice_count_once(evening):
    night = evening(*TWELVE, "Anne bruker slåss", "Anne fikk seks fem en, Anne fikk seks fem en")
    assert night.owed == [("størsten", 1)]


def test_two_things_can_be_said_in_one_breath(evening):
    night = evening(*TWELVE, "Anne bruker slåss, og Ola hjelper med liten")
    night.say("Per hjelper med sosial og Kari med flink", "Anne fikk en en en og Ola fikk seks og seks")
    assert [hand.dice for hand in night.state.contest.hands] == [(1, 1, 1), (6, 6), (), ()]
    assert evening(*TWELVE, "Anne bruker slåss og fikk tolv til sammen").state.round == 3
