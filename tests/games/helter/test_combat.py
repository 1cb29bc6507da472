import pytest

from assistant.games.helter.game import load_helter
from tests.games.helter.evening import FIGHT, PARTY, Evening


@pytest.mark.parametrize(("die", "hearts"), [("to", 2), ("tre", 1)])
def test_the_booklets_elf_needs_three_against_a_goblin(die, hearts):
    evening = Evening("alven angriper goblinen")
    assert "tre eller mer" in evening.reply.say
    assert die in evening.say(die).say.lower()
    assert evening["goblin"].hearts == hearts


@pytest.mark.parametrize(("die", "hearts"), [("fem", 6), ("seks", 5)])
def test_the_booklets_goblin_hits_the_dwarf_only_on_a_six(die, hearts):
    evening = Evening("goblin angriper dvergen")
    assert (evening.reply.outcome, evening.question) == ("asked", "roll")
    assert "med i kampen" in evening.reply.say
    evening.say(die)
    assert evening["dverg"].hearts == hearts


@pytest.mark.parametrize(
    ("kind", "card", "to_hit", "to_be_hit"),
    [
        ("dverg", (6, 3, 5, 1), 4, 6),
        ("kriger", (5, 6, 3, 1), 2, 5),
        ("tyv", (4, 5, 4, 2), 2, 6),
        ("alv", (4, 4, 4, 3), 3, 6),
        ("prest", (4, 3, 4, 4), 4, 6),
        ("magiker", (3, 4, 4, 4), 3, 6),
    ],
)
def test_each_class_against_a_goblin(kind, card, to_hit, to_be_hit):
    evening = Evening(f"Ola er {kind}", "start kamp mot en goblin")
    hero = evening[kind]
    assert (hero.hearts, hero.attack, hero.defence, hero.mana) == card
    for attack, victim, needed in (
        ("Ola angriper goblinen", "goblin", to_hit),
        ("goblinen angriper Ola", kind, to_be_hit),
    ):
        hearts = evening[victim].hearts
        evening.say(f"{attack} og fikk {needed - 1}")
        assert evening[victim].hearts == hearts
        evening.say(f"{attack} og fikk {needed}")
        assert evening[victim].hearts == hearts - 1


def test_a_six_returns_one_spent_mana_to_a_hero_but_not_to_an_enemy():
    evening = Evening("Kari er alv", "start kamp mot en heks og en drage", "heksa bruker magisk pil på Kari")
    assert "stjerne" not in evening.say("Kari angriper dragen og fikk seks").say
    assert (evening["alv"].mana, evening["drage"].hearts) == (3, 5)
    assert "stjerne" in evening.say("Kari har en mana", "Kari angriper dragen og fikk seks").say
    evening.say("heksa angriper Kari og fikk seks")
    assert (evening["alv"].mana, evening["heks"].mana) == (2, 0)


def test_the_enemy_that_was_attacked_answers_and_then_the_next_hero_acts():
    evening = Evening(*FIGHT, "jeg angriper trollet", "en")
    assert (evening.turn, evening.question) == ("troll", "roll")
    evening.say("seks")
    assert (evening["dverg"].hearts, evening.turn, evening.question) == (5, "alv", None)


def test_a_beaten_enemy_stays_on_the_table_and_the_next_one_answers():
    evening = Evening(*FIGHT, "goblinen har ett hjerte", "magisk pil på goblinen")
    assert (evening.reply.state["figures"]["goblin"]["hearts"], evening.turn) == (0, "troll")
    assert "gitt opp" in evening.refused("goblinen angriper Ola")


@pytest.mark.parametrize("line", ["goblinen angriper Emma", "angrip Emma"])
def test_the_leader_can_redirect_the_answer(line):
    evening = Evening(*FIGHT, "jeg angriper trollet og fikk en", line, "seks")
    assert (evening["dverg"].hearts, evening["magiker"].hearts, evening.turn) == (6, 2, "alv")


def test_the_next_hero_may_go_on_without_the_enemys_die():
    evening = Evening(*FIGHT, "jeg angriper trollet og fikk en", "magisk pil på trollet")
    assert evening.reply.command.slots == {"actor": "alv", "target": "troll"}
    assert evening.say("en").state["turn"] == "magiker"


def test_an_action_out_of_turn_is_announced_and_costs_nobody_a_turn():
    evening = Evening(*FIGHT, "Emma bruker magisk pil på trollet")
    assert "ekstra tur" in evening.reply.say
    assert evening.turn == "dverg"
    evening.say("seks")
    assert (evening["magiker"].hearts, evening.turn) == (2, "dverg")


@pytest.mark.parametrize("line", ["jeg angriper", "trollet angriper", "magisk pil", "jeg vil trylle", "pil"])
def test_a_question_moves_nothing(line):
    evening = Evening(*FIGHT)
    before = evening.reply.state
    reply = evening.say(line)
    assert (reply.outcome, reply.state) == ("asked", before)
    assert reply.question != "roll"


def test_an_answer_gives_the_completed_command():
    evening = Evening(*FIGHT, "Kari bruker magisk pil")
    assert "Goblinen eller trollet?" in evening.say("han der").say
    assert evening.say("trollet").command.to_json() == {"intent": "arrow", "actor": "alv", "target": "troll"}


def test_a_die_said_before_the_target_is_kept():
    evening = Evening(*FIGHT, "jeg angriper og fikk seks", "trollet")
    assert evening["troll"].hearts == 3


@pytest.mark.parametrize("line", ["sju", "null", "jeg har kasta"])
def test_a_die_without_a_face_is_asked_for_again(line):
    evening = Evening(*FIGHT, "jeg angriper goblinen")
    before = evening.table.state
    assert evening.say(line).outcome == "asked"
    assert evening.table.state == before


def test_a_die_on_the_floor_or_from_another_hero_does_not_count():
    evening = Evening(*FIGHT, "jeg angriper goblinen", "terningen falt på gulvet")
    assert "Ola" in evening.refused("Kari fikk seks")
    assert evening.say("Ola fikk seks").command.to_json() == {"intent": "roll", "roll": 6}


def test_the_die_is_still_awaited_after_a_question_or_a_correction():
    evening = Evening(*FIGHT, "jeg angriper goblinen", "hvor mange hjerter har trollet")
    assert "fem eller mer" in evening.say("goblinen har tre i forsvar").say
    evening.say("fem")
    assert evening["goblin"].hearts == 1


def test_a_new_action_replaces_the_awaited_die():
    evening = Evening(*FIGHT, "jeg angriper goblinen", "magisk pil på trollet")
    assert (evening["goblin"].hearts, evening["troll"].hearts, evening["dverg"].mana) == (2, 3, 0)


@pytest.mark.parametrize(("answer", "intent"), [("magisk", "arrow"), ("med buen", "attack")])
def test_a_bare_arrow_asks_which_and_keeps_the_figures(answer, intent):
    evening = Evening(*FIGHT, "Kari skyter en pil på trollet")
    assert evening.question == "weapon"
    assert evening.say(answer).command.to_json() == {"intent": intent, "actor": "alv", "target": "troll"}


def test_healing_gives_one_heart_for_one_mana_and_takes_the_turn():
    evening = Evening(*FIGHT, "Kari har to hjerter", "jeg vil helbrede")
    assert (evening["alv"].hearts, evening["dverg"].mana, evening.turn) == (3, 0, "goblin")


def test_healing_outside_a_fight_has_no_turns():
    evening = Evening(PARTY, "Kari har to hjerter", "jeg helbreder meg selv", "Kari")
    assert (evening["alv"].hearts, evening["alv"].mana, evening.turn) == (3, 2, None)


@pytest.mark.parametrize(
    ("setup", "line", "reason"),
    [
        (["Ola har null mana"], "magisk pil", "øksa"),
        (["Ola har null mana", "Kari har ett hjerte"], "jeg helbreder Kari", "stjernen din er brukt"),
        ([], "jeg helbreder Kari", "alle hjertene"),
        ([], "jeg vil helbrede", "Ingen trenger"),
        ([], "jeg helbreder trollet", "bare på helter"),
        ([], "Ola angriper Kari", "samme lag"),
        ([], "jeg angriper dragen", "ingen drager"),
        ([], "presten angriper trollet", "ingen prest"),
        ([], "trollet bruker magisk pil på Ola", "ingen stjerner"),
        (["Emma har null hjerter"], "jeg helbreder Emma", "våkner når kampen er over"),
        (["Emma har null hjerter"], "vekk Emma", "våkner når kampen er over"),
        (["Emma har null hjerter"], "trollet angriper Emma", "i fred"),
        (["Emma har null hjerter"], "Emma angriper trollet", "hviler"),
    ],
)
def test_what_the_rules_forbid_gets_a_reason_and_costs_nothing(setup, line, reason):
    assert reason in Evening(*FIGHT, *setup).refused(line)


def test_a_fallen_hero_hears_at_once_that_she_will_wake_and_is_skipped():
    evening = Evening(*FIGHT, "Kari har ett hjerte", "trollet angriper Kari og fikk seks")
    assert "våkner igjen" in evening.reply.say
    evening.say("jeg angriper trollet og fikk en", "en")
    assert evening.turn == "magiker"


def test_a_child_can_be_given_the_enemies_die():
    evening = Evening(*FIGHT, "Emma triller for fiendene", "jeg angriper trollet og fikk en")
    assert "Emma, trill for trollet" in evening.reply.say
    evening.say("Emma fikk seks")
    assert evening["dverg"].hearts == 5


def test_the_assistant_rolls_on_request():
    evening = Evening(*FIGHT, "jeg angriper goblinen", "rull for meg")
    assert evening["goblin"].hearts == (1 if evening.reply.command.number("roll") >= 4 else 2)
    assert evening.turn == "goblin"


def test_the_assistant_rolls_for_enemies_by_setting_or_by_voice():
    evening = Evening(*FIGHT, "jeg angriper goblinen og fikk en", game=load_helter(roll_for_enemies=True))
    assert (evening.turn, evening.question) == ("alv", None)
    evening.say("vi triller for fiendene selv", "jeg angriper goblinen og fikk en")
    assert evening.question == "roll"
    assert evening.say("rull for fiendene").state["turn"] == "magiker"


def test_the_gentler_rule_lets_one_enemy_answer_each_round():
    evening = Evening(*FIGHT, game=load_helter(enemies_answer_once_a_round=True))
    turns = [evening.say("jeg angriper trollet og fikk en").state["turn"] for _ in range(4)]
    assert turns == ["alv", "magiker", "tyv", "troll"]


def test_twins_are_told_apart_by_colour_or_number():
    evening = Evening(PARTY, "start kamp mot tre gobliner")
    assert "den røde, den blå og den grønne" in evening.reply.say
    assert evening.say("magisk pil på goblinen").question == "target"
    assert evening.say("den blå").command.text("target") == "goblin-2"
    assert evening.say("jeg angriper den tredje goblinen").command.text("target") == "goblin-3"


def test_the_only_twin_left_needs_no_colour():
    evening = Evening(PARTY, "start kamp mot to rotter", "magisk pil på den røde rotta", "en")
    assert evening.say("jeg angriper rotta").command.text("target") == "rotte-2"
