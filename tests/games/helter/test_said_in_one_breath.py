"""Setting up as families really do it, and words that must not cost a child her seat, star or turn."""

import pytest

from tests.games.helter.evening import Evening

THREE = "Mats er kriger, Frida er alv og Oskar er dverg"
LED = (THREE, "du kan lede", "start Dronningens krone")
FIGHT = (THREE, "du kan lede", "start kamp mot en goblin")


def children(evening):
    state = evening.table.state
    return {hero.player: hero.kind for hero in state.heroes} | dict.fromkeys(state.unseated)


def out(evening):
    return [hero.player for hero in evening.table.state.heroes if hero.has_stepped_out]


@pytest.mark.parametrize(
    ("line", "expected", "leads"),
    [
        ("æ heite tuva", {"Tuva": None}, None),
        (
            "hallo nora er ridder jakob er trollmann og ida er katt",
            {"Nora": "kriger", "Jakob": "magiker", "Ida": None},
            None,
        ),
        (
            "hei jeg er pappaen og jeg skal lede selv, det er nora og jakob som spiller",
            {"Nora": None, "Jakob": None},
            False,
        ),
        (
            "det er mamma her vi har med nora på seks som er alv "
            "og lille ida på fire som vil være hest og du kan lede for jeg skal rydde",
            {"Nora": "alv", "Ida": None},
            True,
        ),
        (
            "hei, det er mamma. nora på fem og jakob på fire skal spille. nora vil være alv. du kan lede",
            {"Nora": "alv", "Jakob": None},
            True,
        ),
        (
            "nora er alv og jakob er tyv, du får lede for jeg har ikke tid",
            {"Nora": "alv", "Jakob": "tyv"},
            True,
        ),
        ("nora jakob og ida er her, jakob er dverg", {"Nora": None, "Jakob": "dverg", "Ida": None}, None),
        ("jeg heter ida og jeg er fem år og vil være alv og du må lede", {"Ida": "alv"}, True),
        ("bordvenn jeg vil være spilleder selv", {}, False),
    ],
)
def test_the_first_line_loses_no_child_and_ends_in_a_question(line, expected, leads):
    evening = Evening(line)
    assert (children(evening), evening.table.state.leads, evening.reply.outcome) == (expected, leads, "asked")


def test_a_name_in_other_talk_seats_nobody():
    evening = Evening()
    evening.table.hear("nora kan du hente saft")
    assert children(evening) == {}


@pytest.mark.parametrize("line", ["jeg vil være alv og ida vil være tyv", "ida er tyv og jeg er alv"])
def test_a_child_may_answer_for_a_sibling_too(line):
    assert children(Evening("vi heter nora og ida", line)) == {"Nora": "alv", "Ida": "tyv"}


@pytest.mark.parametrize(
    "lines", [["nei det er alle du leder så vasker jeg opp"], ["nei", "du må lede for pappa er ikke her"]]
)
def test_bordvenn_is_asked_to_lead_with_a_reason(lines):
    evening = Evening("jeg heter ida", "alv", *lines)
    assert (evening.table.state.leads, evening.reply.question) == (True, "adventure")


def test_a_silly_player_gets_an_answer():
    assert "navnet" in Evening("jeg heter ida", "alv").refused("ja promp skal være med")


@pytest.mark.parametrize("line", ["det er ingen voksne her", "jeg er alene"])
def test_a_hurt_child_with_no_adult_is_not_asking_bordvenn_to_lead(line):
    evening = Evening(*LED, "au jeg slo meg")
    reply = evening.table.hear(line)
    assert reply.say and reply.command.intent != "lead"


@pytest.mark.parametrize(
    "line",
    ["nei oskar du må spise opp maten", "oskar må spise", "frida må legge seg", "nå må mats hjem til middag"],
)
def test_talk_during_a_wait_takes_nobody_out(line):
    evening = Evening(*LED, "vent litt")
    before = evening.table.state
    evening.table.hear(line)
    assert evening.table.state == before


@pytest.mark.parametrize("line", ["alle er tilbake", "alle tre er klare igjen", "nå er begge tilbake"])
def test_everyone_comes_back_at_once(line):
    evening = Evening(*LED, "Mats må på do", "Frida må på do")
    assert out(evening) == ["Mats", "Frida"]
    evening.say(line)
    assert out(evening) == []


@pytest.mark.parametrize(
    "line", ["fem", "jeg fikk fem", "det ble en femmer", "eg fikk fem kan eg prøve igjen"]
)
def test_a_die_on_her_own_turn_is_an_attack(line):
    command = Evening(*FIGHT, line).reply.command
    assert (command.intent, command.text("actor"), command.number("roll")) == ("attack", "kriger", 5)


def test_the_die_is_kept_while_the_target_is_asked_for():
    evening = Evening(THREE, "du kan lede", "start kamp mot to rotter", "jeg fikk seks")
    assert evening.reply.question == "target"
    assert evening.say("den røde").command.number("roll") == 6


@pytest.mark.parametrize(
    ("line", "roll"), [("jeg fikk tre kan jeg prøve igjen", 3), ("jeg fikk to det var dumt", 2)]
)
def test_a_die_with_words_after_it_is_the_die(line, roll):
    assert Evening(*FIGHT, "vi skal kjempe", line).reply.command.number("roll") == roll


def test_a_number_of_something_else_is_no_die():
    evening = Evening(*FIGHT)
    before = evening.table.state
    evening.table.hear("jeg fikk to kjeks")
    assert evening.table.state == before


@pytest.mark.parametrize("line", ["gi mats ett hjerte", "gi et hjerte til mats"])
def test_the_adults_gift_of_a_heart_is_asked_about_and_costs_nobody(line):
    evening = Evening(THREE, "en voksen leder", "start kamp mot en goblin", "Mats har to hjerter")
    stars, turn = [hero.mana for hero in evening.table.state.heroes], evening.turn
    assert (evening.say(line).question, evening["kriger"].hearts) == ("confirm", 2)
    evening.say("ja")
    assert ([hero.mana for hero in evening.table.state.heroes], evening.turn) == (stars, turn)
    assert evening["kriger"].hearts == 3


def test_a_thing_to_guess_has_a_hint_and_an_answer():
    evening = Evening(*LED, "gå til Rokkeringen")
    assert "begynner på K" in evening.say("kan vi få et hint").say
    assert "kronen" in evening.say("hva er svaret på gåten").say
    assert evening.section == "knuten"


def test_the_answer_to_a_riddle_may_be_asked_for():
    assert "egg" in Evening(*LED, "gå til Gåten", "hva er svaret på gåten").reply.say


@pytest.mark.parametrize("line", ["jo jeg vil slåss", "ja slåss", "vi kjemper"])
def test_wanting_to_fight_is_a_yes_to_the_play_fight(line):
    assert Evening(*LED, "jeg vil slåss", line).table.state.fighting


def test_showing_off_is_no_status():
    assert Evening(*LED, "se hvor sterk jeg er").reply.command.intent != "status"


def test_a_child_is_asked_before_she_is_taken_out():
    evening = Evening(*LED, "frida vil ikke være med mer", "nei")
    assert "Frida" in children(evening)
    evening.say("frida gidder ikke mer", "ja")
    assert "Frida" not in children(evening)


def test_the_farewell_is_told_once_an_evening():
    evening = Evening("Frida er alv", "du kan lede", "god natt")
    assert [evening.say(line).say for line in ("natta", "god natt og takk for hjelpen")] == ["God natt!"] * 2
    assert "Frida" in evening.say("start Dronningens krone", "god natt").say


@pytest.mark.parametrize(
    ("line", "name"), [("prompe per", "Prompe Per"), ("han skal hete lille pip", "Lille Pip")]
)
def test_a_creature_keeps_a_name_of_two_words(line, name):
    assert name in Evening(*LED, "gå til Pip", line).reply.say


@pytest.mark.parametrize("line", ["hva skjedde i går", "vi husker ikke hva skjedde sist"])
def test_the_story_is_recalled_in_a_fight(line):
    assert Evening(*LED, "start kamp mot en goblin", line).reply.command.intent == "recap"
