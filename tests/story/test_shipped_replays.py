"""The shipped adventures played twice over, and what goes in and out of the bag on the way."""

import re

import pytest

from assistant.story.challenges import Fight, Riddle, Roll
from tests.games.helter.evening import Evening, shipped_game
from tests.games.helter.test_answering import CROWN, SUN, tap

SOCKS = "start den store sokkejakten"
ONE, THREE = ("Mia er alv",), ("Mia er alv", "Per er dverg", "Ida er magiker")


def scene_of(evening):
    return shipped_game().scene(evening.table.state)


def play(evening, start, *picks, until=None):
    """Takes the picks when they are offered, and else the plain way on. Gives each section's text."""
    evening.say(start)
    told = []
    for _ in range(200):
        scene = scene_of(evening)
        page = scene.page
        if not told or told[-1][0] != page.id:
            told.append((page.id, evening.reply.say))
        if page.id == until or page.is_ending:
            return told
        picked = [choice.label for choice in scene.choices if choice.label in picks]
        match scene.challenge:
            case _ if picked:
                evening.say(picked[0])
            case _ if evening.question == "confirm":
                evening.say("ja")
            case Riddle(answers=answers):
                evening.say(answers[0])
            case Roll():
                evening.say("seks")
            case Fight():
                evening.say("møtet er fullført")
            case _:
                tap(evening, "next")
    pytest.fail(f"No way on from {page.id}")


@pytest.mark.parametrize("party", [ONE, THREE], ids=["one", "three"])
@pytest.mark.parametrize("start", [CROWN, SUN, SOCKS, "lær oss å spille"])
def test_a_second_play_is_worded_differently(start, party):
    evening = Evening(*party)
    first, second = (dict(play(evening, start)) for _ in range(2))
    assert list(first) == list(second)
    assert sum(first[section] != second[section] for section in first) > len(first) / 2


@pytest.mark.parametrize(
    ("start", "picks", "until", "bag"),
    [
        (CROWN, ["eplet", "dammen"], "trollet-blir-surt", ["et eple"]),
        (CROWN, ["eplet", "dammen", "gi ham eplet"], "trollet-spiser", []),
        (CROWN, ["eplet", "skogen", "gi ham eplet"], "trollsuppe", ["en nøtt"]),
        (CROWN, ["tromma", "dammen", "spille på tromma"], "trollsuppe", ["en tromme"]),
        (CROWN, ["fjæra", "dammen", "ta med egget"], "pip", ["en fjær", "dronningens krone"]),
        (CROWN, ["fjæra", "skogen"], None, ["en fjær"]),
        (SUN, ["puta"], "lysredd", ["en pute"]),
        (SUN, ["ullsokken"], "lysredd", ["en ullsokk"]),
        (SUN, ["ullsokken", "lete etter nøkkelen"], "nøkkelen", ["en nøkkel"]),
        (SUN, ["puta", "lete etter nøkkelen"], "ky-på-rømmen", []),
        (SOCKS, ["brua"], "luka", ["en babysokk"]),
        (SOCKS, ["brua", "låne en strikkepinne"], "sokkeregnet", ["dronningens gullsokk"]),
        (SOCKS, ["brua"], None, []),
    ],
)
def test_the_bag_holds_what_the_story_has_left_in_it(start, picks, until, bag):
    evening = Evening(*ONE)
    play(evening, start, *picks, until=until)
    assert until in (None, evening.section)
    assert scene_of(evening).bag == bag


@pytest.mark.parametrize(("way", "is_sticky"), [("blåse såpebobler", True), ("ta et bad", False)])
def test_a_bath_washes_the_jam_off(way, is_sticky):
    told = dict(play(Evening(*THREE), SOCKS, "holde hender", way))
    assert ("syltetøyet" in told["sokkeballet"]) == is_sticky


@pytest.mark.parametrize("party", [ONE, THREE], ids=["one", "three"])
@pytest.mark.parametrize(
    ("start", "promise"),
    [(CROWN, "magisk gave"), (SUN, "nå er den (din|deres)"), (SUN, "Jeg kan lære")],
)
def test_a_replay_promises_nothing_that_the_party_has(start, promise, party):
    evening = Evening(*party)
    first = " ".join(said for _, said in play(evening, start))
    owned = [(hero.gifts, hero.spells) for hero in evening.table.state.heroes]
    second = " ".join(said for _, said in play(evening, start))
    assert re.search(promise, first) and not re.search(promise, second)
    assert [(hero.gifts, hero.spells) for hero in evening.table.state.heroes] == owned


def test_a_newcomer_is_promised_a_gift_on_a_replay_and_gets_it():
    evening = Evening(*ONE)
    play(evening, CROWN)
    evening.say("Per er dverg")
    assert "hver helt som ikke har fått før" in dict(play(evening, CROWN))["gavene"]
    assert [len(hero.gifts) for hero in evening.table.state.heroes] == [1, 1]


def test_a_spent_lantern_is_not_offered_to_those_who_know_the_light():
    evening = Evening(*ONE)
    assert "bruke lykten" in dict(play(evening, SUN))["under-senga"]
    evening.say(SUN, "bruk lykten", "ja")
    assert "bruke Lys," in tap(evening, "goto", section="under-senga")


def test_the_snail_comes_along_only_on_a_replay_and_counts_how_far_he_has_run():
    evening = Evening(*THREE)
    first, second = (play(evening, CROWN, "følge sneglesporet") for _ in range(2))
    assert not any("Sivert" in said for _, said in first)
    way = [section for section, _ in second]
    visits = [at for at, section in enumerate(way) if section == "sivert-løper"]
    assert [(way[at - 1], way[at + 1]) for at in visits] == [
        ("trollsuppe", "trollheisen"),
        ("pip", "hjemover"),
    ]
    assert [re.search(r"(\w+) centimeter", second[at][1])[1] for at in visits] == ["2", "4"]
