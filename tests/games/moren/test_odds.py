from fractions import Fraction
from itertools import product

import pytest

from assistant.games.moren.dice import chance, duel_chance
from tests.games.moren.evening import ENTRY, FINALE, INSIDE

# Percent against 10, 12, 15 and 20, by own dice and the helper's.
ODDS = {
    (1, 0): (0, 0, 0, 0),
    (2, 0): (16.7, 2.8, 0, 0),
    (3, 0): (62.5, 37.5, 9.3, 0),
    (3, 3): (96.4, 87.0, 50.9, 0),
    (4, 0): (90.3, 76.1, 44.4, 5.4),
    (4, 3): (99.7, 98.3, 89.7, 38.9),
    (5, 0): (98.4, 94.1, 77.9, 30.5),
}


@pytest.mark.parametrize(("keep", "extra"), ODDS)
def test_the_spoken_odds_match_the_table(evening, keep, extra):
    session = evening()
    for difficulty, percent in zip((10, 12, 15, 20), ODDS[keep, extra], strict=True):
        reply = session.say(f"hva er sjansen med {keep} terninger og {extra} til hjelp mot {difficulty}")
        assert f" {percent:g} prosent".replace(".", ",") in reply.say


@pytest.mark.parametrize(("keep", "extra"), [(1, 3), (2, 2), (3, 2), (4, 0)])
def test_the_odds_equal_a_count_of_every_throw(keep, extra):
    totals = [sum(sorted(throw)[-keep:]) for throw in product(range(1, 7), repeat=keep + extra)]
    for difficulty in range(1, 6 * keep + 2):
        assert chance(keep, extra, difficulty) == Fraction(sum(t >= difficulty for t in totals), len(totals))


def test_duel_odds_leave_out_ties():
    assert duel_chance(3, 3) == Fraction(1, 2)
    assert duel_chance(1, 2) == Fraction(20, 201)


def test_the_roll_at_hand_is_meant_with_help_counted(evening):
    session = evening(*ENTRY, "Størsten bruker slåss")
    assert "37,5 prosent" in session.say("hva er sjansen").say
    assert "87 prosent" in session.say("hva er sjansen med hjelp fra Minsten").say
    assert "87 prosent" in session.say("Minsten hjelper med søt", "hva er sjansen").say


def test_the_finale_gives_the_strongest_roles_odds_against_all_that_remain(evening):
    said = evening(*FINALE).say("hva er sjansen").say
    assert all(part in said for part in ("Tvilling en", "98,4", "77,9", "30,5"))


def test_almost_certain_is_not_called_certain(evening):
    assert "over 99,9" in evening().say("hva er sjansen med åtte terninger mot ti").say


def test_a_hidden_card_has_no_odds(evening):
    evening(*INSIDE).refuse("hva er sjansen")
