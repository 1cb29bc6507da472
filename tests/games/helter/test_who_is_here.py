"""Names in one breath, a choice that is passed on, and the question that a new evening begins with."""

import pytest

from assistant.table.saved_game import SavedGame
from assistant.table.table import Table
from tests.games.helter.evening import Evening, shipped_game

THREE = ("Mats er kriger", "Frida er alv", "Oskar er dverg")
AT_A_CHOICE = (*THREE, "start Dronningens krone", "gå til sekken")


def players(table):
    return [hero.player for hero in table.state.heroes]


@pytest.mark.parametrize(
    ("line", "names", "leads"),
    [
        ("Frida, Zainab og Oskar", ["Frida", "Zainab", "Oskar"], None),
        ("frida zainab og oskar", ["Frida", "Zainab", "Oskar"], None),
        ("Tindra og Zainab", ["Tindra", "Zainab"], None),
        ("zainab", ["Zainab"], None),
        ("Frida på fem og Oskar på tre", ["Frida", "Oskar"], None),
        ("jeg er mamma, og dette er Frida og vesle Oskar", ["Frida", "Oskar"], False),
        ("jeg er bestefar til Frida og Oskar", ["Frida", "Oskar"], False),
        ("jeg heter Frida og han heter Mats og han heter Oskar", ["Frida", "Mats", "Oskar"], None),
        ("Frida og broren min Oskar", ["Frida", "Oskar"], None),
        ("jeg heter Frida og dette er Zainab", ["Frida", "Zainab"], None),
        ("Anne-Marie og Oskar", ["Anne-Marie", "Oskar"], None),
        ("store Emma og lille Emma", ["Store Emma", "Lille Emma"], None),
    ],
)
def test_names_come_in_one_breath(line, names, leads):
    evening = Evening("hei", line)
    assert (evening.question, evening.table.state.unseated, evening.table.state.leads) == (
        "class",
        names,
        leads,
    )


@pytest.mark.parametrize("line", ["spise og drikke", "den er rød", "jeg er sulten", "Vondt"])
def test_other_talk_is_no_name(line):
    table = Evening("hei").table
    table.hear(line)
    assert table.state.unseated == []


@pytest.mark.parametrize(
    ("lines", "kinds"),
    [
        (["alle vil være tyv"], ["tyv"] * 3),
        (["alv", "jeg også", "det samme"], ["alv"] * 3),
        (["alv", "tyv", "det samme som Frida"], ["alv", "tyv", "alv"]),
    ],
)
def test_children_may_want_the_same_class(lines, kinds):
    assert [hero.kind for hero in Evening("hei", "Frida, Mats og Oskar", *lines).table.state.heroes] == kinds


@pytest.mark.parametrize(("answer", "leads"), [("du", True), ("du gjør det", True), ("mamma", False)])
def test_who_leads_may_be_answered_with_who(answer, leads):
    evening = Evening("hei", "Frida", "alv", "nei", answer)
    assert (evening.table.state.leads, evening.question) == (leads, "adventure")


@pytest.mark.parametrize("line", ["ingen av delene", "vi spiller uten eventyr"])
def test_an_adult_may_turn_down_all_the_adventures(line):
    evening = Evening("hei", "Frida", "alv", "nei", "nei", line)
    assert (evening.question, evening.section) == (None, None)


@pytest.mark.parametrize("line", ["kan Oskar få velge", "Oskar sin tur til å velge", "det er Oskars tur"])
def test_a_choice_is_passed_on_and_the_story_follows(line):
    evening = Evening(*AT_A_CHOICE)
    assert "Oskar" in evening.say(line).say
    assert evening.say("tromma").say.startswith("Oskar prøver tromma.")


def test_a_younger_child_may_pick_a_gift_first():
    evening = Evening(*AT_A_CHOICE, "gå til gavene", "la Oskar velge først", "forsvar")
    assert [hero.player for hero in evening.table.state.heroes if hero.gifts] == ["Oskar"]
    assert "Mats" in evening.reply.say


@pytest.mark.parametrize(
    "lines",
    [
        ["i kveld er ikke Mats med, han er hos farmor"],
        ["nei", "Mats"],
        ["Mats er ikke her"],
        ["nei, Mats er syk"],
        ["bare Frida og Oskar"],
    ],
)
def test_a_child_sits_out_an_evening_and_is_asked_after_on_the_next(lines):
    evening = Evening(*AT_A_CHOICE, "Mats velger forsvar som gave", "god natt", "hei")
    assert (evening.question, "Mats, Frida og Oskar" in evening.reply.say) == ("confirm", True)
    evening.say(*lines)
    assert (players(evening.table), evening.question) == (["Frida", "Oskar"], "choice")
    assert "Mats" in evening.say("god natt", "hei").say
    evening.say("ja")
    assert evening["kriger"].gifts


def test_a_child_who_sat_out_may_join_after_all():
    evening = Evening(*THREE, "Mats er ikke med i dag", "Mats vil være med likevel")
    assert players(evening.table) == ["Frida", "Oskar", "Mats"]


@pytest.mark.parametrize(
    ("place", "line", "section"),
    [("sekken", "tromma", "tromma"), ("lukta", "seks", "bakeriet"), ("slottet", "neste", "dronningen")],
)
def test_anything_else_goes_on_with_the_game(place, line, section):
    evening = Evening(*AT_A_CHOICE, f"gå til {place}", "god natt", "hei", line)
    assert (evening.section, len(players(evening.table))) == (section, 3)
    assert "her i dag" not in evening.reply.say


def test_one_child_is_not_asked_whether_she_is_here():
    assert Evening("Frida er alv", *AT_A_CHOICE[3:], "god natt", "hei").question == "choice"


@pytest.mark.parametrize(("last_line", "question"), [("god natt", "confirm"), ("hvem er med", "choice")])
def test_the_next_start_asks_only_after_a_good_night(tmp_path, last_line, question):
    def opened():
        game = shipped_game()
        journal = SavedGame(tmp_path / "spill.jsonl", game)
        saved = next(journal.newest_first(), None)
        return Table(game.resumed(saved.state) if saved else game, journal=journal, seed=1)

    table = opened()
    for line in (*AT_A_CHOICE, last_line):
        table.hear(line)
    table = opened()
    greeting = table.greet()
    assert (greeting.question, "her i dag?" in greeting.say) == (question, question == "confirm")
