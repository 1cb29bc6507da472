import json
from random import Random

import pytest

from assistant.games.helter.game import load_helter
from assistant.games.plug import LEADER, TABLE
from assistant.language.command import Command
from tests.games.helter.evening import PARTY, Evening


@pytest.fixture
def at(cave):
    def evening_at(title, *lines):
        return Evening(
            "Ola er kriger og Kari er alv", "start eventyret", *lines, f"gå til {title}", game=cave
        )

    return evening_at


def test_the_shipped_story_simply_moves():
    evening = Evening(PARTY, "start eventyret")
    first = evening.section
    assert evening.say("neste").state["section"] != first
    assert evening.say("forrige").state["section"] == first
    evening.refused("forrige")


def test_heroes_are_called_on_in_turn_and_the_same_one_on_going_back(cave):
    evening = Evening("Ola er kriger og Kari er alv", "start eventyret", game=cave)
    assert "Ola og Kari går på en sti. Ola går først." in evening.reply.say
    assert evening.say("neste").say.startswith("Kari, vil du")
    assert evening.say("vi går til elva").say == "Kari finner en stein."
    assert "Ola går først" in evening.say("forrige", "forrige").say


def test_choices_are_understood_only_in_their_section(cave):
    evening = Evening(PARTY, "start eventyret", game=cave)
    assert evening.table.hear("elva").outcome == "ignored"
    assert evening.say("neste", "til vannet").state["section"] == "elva"


def test_going_back_forgets_the_flags_of_the_road_not_taken(at):
    evening = at("veiskillet")
    assert "våt" in evening.say("elva", "neste").say
    assert "våt" not in evening.say("forrige", "forrige", "åsen", "neste").say


@pytest.mark.parametrize(("title", "onward"), [("veiskillet", "elva"), ("gåten", "vakten")])
def test_a_choice_or_a_riddle_takes_a_second_next(at, title, onward):
    evening = at(title)
    assert evening.say("neste").state["section"] == title
    assert evening.say("neste").state["section"] == onward


def test_a_riddle_gives_hints_and_never_its_answer_or_the_notes(at, cave):
    evening = at("gåten")
    replies = [evening.reply, *(evening.say(line) for line in ("er det en hest", "hjelp", "hint", "ja"))]
    assert "melk" in replies[1].say
    assert not any("ku" in reply.say.lower().split() for reply in replies)
    assert evening.section == "omveien"
    for title, secret in (("gåten", "kua"), ("stien", "hemmelig")):
        evening = at(title)
        assert secret not in evening.reply.say + json.dumps(evening.table.view(TABLE))
        assert secret in " ".join(evening.table.view(LEADER)["notes"])


@pytest.mark.parametrize("solution", ["det er en ku", "godta ideen", "møtet er fullført"])
def test_a_riddle_returns_mana_once_also_after_going_back(at, solution):
    evening = at("gåten", "Kari har null mana")
    evening.say(solution)
    assert (evening.section, evening["alv"].mana) == ("vakten", 1)
    evening.say("forrige", "kua", "forrige", "neste")
    assert (evening.section, evening["alv"].mana) == ("vakten", 1)


def test_a_fight_starts_itself_sized_to_the_party(at):
    assert [enemy.id for enemy in at("vakten").table.state.enemies] == ["rotte"]
    assert len(at("vakten", "Emma er prest").table.state.enemies) == 2


@pytest.mark.parametrize(
    "line", ["neste", "forrige", "gå til hjemme", "avslutt eventyret", "lær oss å spille"]
)
def test_a_stray_word_does_not_throw_away_a_fight(at, line):
    evening = at("vakten")
    evening.say("jeg angriper og fikk en", line, line)
    assert (evening.section, evening.question, evening["rotte"].hearts) == ("vakten", "confirm", 1)
    assert evening.say("ja").state["section"] != "vakten"
    assert evening["rotte"] is None


@pytest.mark.parametrize(
    ("lines", "section"),
    [
        (["jeg angriper og fikk fem", "ja"], "grøfta"),
        (["jeg angriper og fikk fem", "neste"], "grøfta"),
        (["vi vil synge"], "sangen"),
        (["vi flykter"], "grøfta"),
        (["Ola har null hjerter", "Kari har null hjerter"], "redningen"),
    ],
)
def test_every_way_out_of_a_fight_leads_on_and_it_is_not_fought_again(at, lines, section):
    evening = at("vakten", "Kari har null mana")
    evening.say(*lines)
    assert (evening.section, evening["alv"].mana) == (section, 1)
    evening.say("forrige")
    assert evening.table.state.fight is None
    assert evening.say("neste").state["section"] == section
    assert evening["alv"].mana == 1


def test_a_fight_takes_its_place_in_the_rotation(cave):
    evening = Evening(PARTY, "start eventyret", "gå til vakten", game=cave)
    assert evening.turn == "alv"
    evening.say("magisk pil på den røde rotta", "en", "magisk pil")
    assert "Sindre hopper" in evening.say("ja").say


def test_choosing_to_fight_says_how(at):
    assert "vil du angripe med buen, eller bruke magisk pil?" in at("vakten").say("vi vil kjempe").say


def test_the_story_waits_while_the_children_help_a_friend_up(at):
    evening = at("vakten")
    evening.say("Kari har null hjerter", "synge")
    assert (evening.section, evening["alv"].hearts) == ("vakten", 1)
    assert evening.say("neste").state["section"] == "sangen"


def test_a_fight_of_the_leaders_own_leaves_the_story_where_it_was(at):
    evening = at("grøfta")
    evening.say("start kamp mot et troll", "møtet er fullført")
    assert (evening.section, evening.question) == ("grøfta", "roll")


@pytest.mark.parametrize(("die", "section"), [("tre", "skatten"), ("to", "søla")])
def test_a_roll_moves_the_story_either_way(at, die, section):
    assert at("grøfta").say(die).state["section"] == section


def test_each_hero_chooses_one_gift_and_nothing_goes_above_six(at):
    evening = at("skatten")
    assert "Solsverdet" not in evening.reply.say
    assert "seks i angrep" in evening.refused("angrep")
    assert "Løveskjoldet" in evening.say("forsvar").say
    evening.say("jeg tar buen")
    assert (evening["kriger"].defence, evening["alv"].attack, evening.question) == (4, 5, None)
    assert "allerede" in evening.refused("Kari velger forsvar som gave")
    assert evening.say("forrige", "gå til skatten").question is None


def test_gifts_that_nobody_chose_are_not_lost(at):
    evening = at("skatten")
    evening.say("neste", "ja")
    assert [len(hero.gifts) for hero in evening.table.state.heroes] == [1, 1]


def test_open_costs_one_mana_and_needs_the_spell():
    evening = Evening(PARTY)
    evening.refused("Kari bruker åpne")
    evening.say("Kari lærer åpne", "bruk åpne på kista")
    assert evening["alv"].mana == 2
    assert "det kan Kari" in evening.refused("Ola bruker åpne")
    assert "virker ikke" in evening.refused("Kari bruker åpne på portalen")
    assert "virker ikke" in evening.refused("Kari bruker åpne på maskinen")


def test_open_passes_a_lock_but_not_a_portal(at):
    evening = at("døra", "Kari lærer åpne")
    assert "Åpne" in evening.say("valgene").say
    assert evening.say("åpne jerndøra").state["section"] == "portalen"
    assert "virker ikke" in evening.refused("åpne")


@pytest.mark.parametrize(
    ("title", "spell", "detour"), [("døra", "åpne", "vinduet"), ("mørket", "lys", "famling")]
)
def test_a_party_without_the_spell_still_gets_on(at, title, spell, detour):
    evening = at(title)
    evening.refused(spell)
    assert evening.say("neste").state["section"] == detour


def test_light_asks_for_its_source_and_the_lantern_is_free_once(at):
    evening = at("lampa")
    assert evening.say("Kari", "gå til mørket", "lys").question == "source"
    assert evening.say("lykten").state["section"] == "hjemme"
    assert "brukt" in evening.refused("bruk lykten")


def test_light_does_no_damage_and_takes_the_turn_in_a_fight():
    evening = Evening(PARTY, "vi får lykten", "Kari lærer lys", "start kamp mot et troll", "jeg bruker lys")
    assert (evening.table.state.lantern, evening["dverg"].mana, evening.turn) == ("used", 1, "troll")
    evening.say("en", "jeg bruker lys")
    assert (evening["alv"].mana, evening["troll"].hearts, evening.table.state.turn) == (2, 4, "magiker")


def test_a_rest_gives_back_hearts_only(at):
    evening = at("famling", "Kari har ett hjerte og en mana")
    assert (evening["alv"].hearts, evening["alv"].mana) == (4, 1)


def test_the_next_adventure_refills_everyone_and_keeps_what_was_won(at):
    evening = at("skatten")
    evening.say(
        "forsvar", "åpne", "neste", "Kari", "gå til mørket", "lykten", "Kari har ett hjerte og null mana"
    )
    assert "slutt" in evening.refused("neste")
    evening.say("start eventyret")
    state = evening.table.state
    assert (state.played, state.lantern) == (["hula"], "ready")
    assert state.story.adventure != "hula"
    assert (evening["alv"].hearts, evening["alv"].mana, evening["alv"].spells) == (4, 3, ["open", "light"])
    assert evening["kriger"].defence == 4


def test_starting_again_in_the_middle_keeps_the_place(at):
    evening = at("åsen")
    assert evening.say("start eventyret").state["section"] == "åsen"
    assert evening.say("start eventyret på nytt", "ja").state["section"] == "stien"


def test_the_lesson_is_asked_for_and_never_counts_as_an_adventure():
    evening = Evening(PARTY, "lær oss å spille")
    assert evening.table.state.story.adventure == "lesson"
    evening.say("start eventyret")
    assert evening.table.state.story.adventure != "lesson"
    assert evening.table.state.played == []


def test_a_rules_question_is_answered():
    assert "treffer alltid" in Evening("hvordan virker magisk pil").reply.say


def test_a_saved_game_plays_on_when_its_adventure_is_gone(at):
    game = load_helter()
    state, _ = game.retold(at("vakten").table.state, ())
    for command in (Command("arrow"), Command("yes"), Command("start_adventure")):
        assert game.greeting(state)
        assert game.view(state, LEADER)["story"] is None
        state = game.apply(state, command, Random(1)).state
    assert game.scene(state).page is not None
