"""A name is a person, and a number is a die only when it is offered as one."""

import pytest

from assistant.games.helter.game import load_helter
from tests.games.helter.evening import FIGHT, PARTY, Evening


def seats(evening):
    return [(hero.player, hero.kind) for hero in evening.table.state.heroes]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Markus", "Marius"),
        ("Andreas", "Andrea"),
        ("Elias", "Elia"),
        ("Kristine", "Kristin"),
        ("Anne", "Anna"),
    ],
)
def test_like_names_are_two_players(first, second):
    assert seats(Evening(f"{first} er alv", f"{second} er tyv")) == [(first, "alv"), (second, "tyv")]


def test_a_like_name_never_acts_for_a_seated_player():
    evening = Evening("Markus er alv", "start kamp mot et troll", "Marius bruker magisk pil")
    assert (evening.question, evening["alv"].mana) == ("confirm", 3)


@pytest.mark.parametrize(
    ("answer", "wanted"), [("ja", [("Thea", "tyv")]), ("nei", [("Thea", "alv"), ("Tea", "tyv")])]
)
def test_two_spellings_of_one_sound_earn_a_question(answer, wanted):
    assert seats(Evening("Thea er alv", "Tea er tyv", answer)) == wanted


def test_a_child_is_known_by_the_name_that_the_table_uses():
    evening = Evening("Emma er alv", "lille Sofie skal være trollmann", "start kamp mot to rotter")
    assert evening.say("Sofie angriper den røde").command.text("actor") == "magiker"
    evening.say("Sofie er magiker")
    assert len(seats(evening)) == 2


def test_a_name_that_two_share_is_neither():
    evening = Evening("lille Sofie er alv", "store Sofie er tyv", "start kamp mot et troll")
    assert evening.say("store Sofie angriper trollet").command.text("actor") == "tyv"
    evening.table.hear("Sofie bruker magisk pil")
    assert (evening["alv"].mana, evening["tyv"].mana) == (3, 2)


@pytest.mark.parametrize(
    "line",
    [
        "bare en",
        "tre stykker",
        "mamma fikk tre",
        "det kom to",
        "pappa kastet fem",
        "nummer to",
        "to også",
        "her er tre",
    ],
)
def test_a_number_that_is_not_offered_as_a_die_rolls_nothing(line):
    evening = Evening(*FIGHT, "jeg angriper trollet")
    before = evening.table.state
    evening.table.hear(line)
    assert evening.table.state == before


@pytest.mark.parametrize("line", ["fire", "jeg fikk fire", "det ble en firer", "se mamma jeg fikk fire"])
def test_a_number_that_is_offered_as_a_die_is_one(line):
    assert Evening(*FIGHT, "jeg angriper goblinen", line)["goblin"].hearts == 1


def test_the_target_is_kept_when_the_weapon_is_named_afterwards():
    evening = Evening(*FIGHT, "Emma tar trollet", "jeg skyter med pil og bue")
    assert evening.say("jeg fikk seks").say.startswith("Emma")
    assert evening["troll"].hearts == 3


def test_a_die_that_comes_before_the_target_is_kept():
    assert Evening(*FIGHT, "jeg angriper", "jeg fikk en sekser", "trollet")["troll"].hearts == 3


def test_a_target_that_comes_before_the_spell_is_kept():
    assert Evening(*FIGHT, "jeg vil trylle", "på trollet", "magisk pil")["troll"].hearts == 3


def test_an_awaited_die_is_dropped_aloud():
    reply = Evening(*FIGHT, "Ola angriper trollet").say("Kari angriper goblinen")
    assert reply.sentences[0] == "Da venter vi med Ola."


@pytest.mark.parametrize(("answer", "hearts"), [("ja", 5), ("nei", 6)])
def test_a_hero_who_tells_of_the_same_six_again_is_asked(answer, hearts):
    evening = Evening(*FIGHT, "jeg angriper trollet", "seks", "jeg fikk seks")
    assert (evening.question, evening["dverg"].hearts) == ("confirm", 6)
    evening.say(answer)
    assert evening["dverg"].hearts == hearts


def test_neste_asks_before_it_skips_a_die_and_forrige_offers_it_again(cave):
    evening = Evening(PARTY, "start eventyret", "gå til Grøfta", "neste", game=cave)
    assert (evening.section, evening.question) == ("grøfta", "confirm")
    evening.say("ja", "forrige")
    assert (evening.section, evening.question) == ("grøfta", "roll")


def test_help_names_the_choosers_own_gifts():
    said = Evening("Emma er alv og Per er kriger", "del ut gavene", "hjelp").reply.say
    assert "Eikenøkkelen" in said and "Bergnøkkelen" not in said


@pytest.mark.parametrize(
    ("written", "ids"),
    [("2 gobliner", ["goblin", "goblin-2"]), ("trollet", ["troll"]), ("to nisser", ["nisse", "nisse-2"])],
)
def test_an_adventure_may_name_its_enemies_in_any_form(tmp_path, written, ids):
    path = tmp_path / "prøve.txt"
    path.write_text(f"# Prøve\n## En\nHei.\nKamp: {written}\n## To\nFerdig.\n", encoding="utf-8")
    evening = Evening(PARTY, "start eventyret", game=load_helter(extra_adventures=[path]))
    assert [enemy.id for enemy in evening.table.state.enemies] == ids
