"""An adult improvises, in a storyteller's words."""

import pytest

from assistant.games.helter.game import load_helter
from assistant.games.helter.state import State
from tests.games.helter.evening import Evening

FREE = ("Nora er tyv", "Emil er prest", "vi spiller uten eventyr")
FIGHT = (*FREE, "start kamp mot to gobliner og et troll")


def values(evening):
    return evening.table.game.summary(evening.table.state)


def hearts(evening):
    return {name: figure["hearts"] for name, figure in values(evening)["figures"].items()}


def test_free_play_is_offered_beside_the_adventures():
    assert "uten eventyr" in Evening("hei", "Nora er tyv", "nei", "nei").reply.say
    assert "uten eventyr" in Evening("Nora er tyv").reply.say


@pytest.mark.parametrize(
    ("setup", "line", "expected"),
    [
        (FREE, "Emil sklir på trappa og mister et hjerte", {"prest": 3, "tyv": 4}),
        (FREE, "det raser stein fra taket og dere mister to hjerter hver", {"prest": 2, "tyv": 2}),
        (FREE, "Nora og Emil mister et hjerte", {"prest": 3, "tyv": 3}),
        ((*FREE, "Emil har ett hjerte"), "dere sover i låven og får alle hjertene tilbake", {"prest": 4}),
        ((*FREE, "Nora må få tre", "to"), "du faller ned og mister et hjerte", {"prest": 4, "tyv": 3}),
        (FREE, "ut av skogen kommer det to ulver", {"ulv": 3, "ulv-2": 3}),
        (FIGHT, "den blå gir seg", {"goblin": 2, "goblin-2": 0}),
        (FIGHT, "trollet blir redd og løper hjem", {"troll": 0, "goblin": 2}),
        (FIGHT, "Emil mister ett hjerte", {"prest": 3}),
    ],
)
def test_what_the_leader_says_goes_and_a_no_takes_it_back(setup, line, expected):
    evening = Evening(*setup)
    before = evening.table.state
    assert evening.say(line).say
    assert hearts(evening).items() >= expected.items()
    evening.say("nei")
    assert evening.table.state == before


def test_a_no_that_comes_after_other_talk_takes_nothing_back():
    evening = Evening(*FREE, "Emil mister et hjerte")
    assert [evening.table.hear(line).outcome for line in ("vil du ha mer saft", "nei")] == ["ignored"] * 2
    assert evening["prest"].hearts == 3


def test_a_no_takes_back_the_last_enemy_though_a_question_follows():
    evening = Evening("Nora er tyv", "dere møter en goblin", "goblinen gir seg", "nei")
    assert evening["goblin"].standing


@pytest.mark.parametrize(
    "talk",
    [
        "hvis du faller mister du et hjerte",
        "du mister ikke noe hjerte",
        "jeg vil ha et sverd",
        "dere kommer til en høy mur",
        "det sies at det bor et troll der inne",
        "du får en kjeks etterpå",
    ],
)
def test_talk_that_rules_nothing_changes_nothing(talk):
    evening = Evening(*FREE)
    before = evening.table.state
    evening.table.hear(talk)
    assert evening.table.state == before


def test_a_child_who_is_led_by_bordvenn_makes_no_rulings():
    evening = Evening("Nora er tyv", "du kan lede")
    before = values(evening)
    for line in ("dere finner en gullnøkkel", "Nora mister et hjerte"):
        assert evening.table.hear(line).state == before


def test_the_same_ruling_twice_is_asked_about():
    evening = Evening(*FREE, "Emil mister et hjerte", "Emil mister et hjerte")
    assert (evening.question, evening["prest"].hearts) == ("confirm", 3)
    evening.say("ja", "Emil mister et hjerte til")
    assert evening["prest"].hearts == 1


def test_a_retold_hit_is_answered_only_after_the_wake_word():
    evening = Evening(*FIGHT, "Nora angriper trollet og fikk seks")
    assert evening.table.hear("trollet mister et hjerte").say == ""
    assert "allerede" in evening.table.hear("Bordvenn, trollet mister et hjerte").say
    assert evening["troll"].hearts == 3


def test_enemies_that_are_described_again_do_not_come_twice():
    evening = Evening(*FIGHT)
    evening.table.hear("foran dere står det to sinte gobliner")
    assert len(evening.table.state.enemies) == 3
    evening.say("det kommer en goblin til")
    assert len(evening.table.state.enemies) == 4


def test_the_number_of_enemies_is_confirmed_or_put_right():
    evening = Evening(*FIGHT)
    assert "to gobliner" in evening.say("nei nei det er bare to gobliner").say
    evening.say("det er bare en goblin")
    assert [enemy.id for enemy in evening.table.state.enemies] == ["goblin", "troll"]


def test_two_rulings_in_one_breath_are_one_step():
    evening = Evening(*FREE, "dere finner et kart og Emil mister et hjerte")
    assert (values(evening)["bag"], evening["prest"].hearts) == (["et kart"], 3)
    evening.say("angre")
    assert (values(evening)["bag"], evening["prest"].hearts) == ([], 4)


def test_things_go_into_the_bag_and_out_of_it():
    evening = Evening(*FREE, "i kista finner dere en gullnøkkel", "legg tre boller i sekken")
    assert evening.say("ta en bolle ut av sekken").state["bag"] == ["en gullnøkkel", "to boller"]
    assert evening.say("dere gir nøkkelen til vakten").state["bag"] == ["to boller"]
    assert "to boller" in evening.say("hva har vi i sekken").say


def test_a_rude_word_is_not_packed():
    assert "bæsj" not in Evening(*FREE).refused("legg en bæsj i sekken")


LOCKED_DOOR = """# Døra

## Gangen
Døra er låst. Vil dere låse opp eller lete?
Valg: låse opp -> Inne
Krever: nøkkel
Valg: lete -> Kjelleren

## Kjelleren
Her er det mørkt.
Får: en nøkkel
Videre: Gangen

## Inne
Dere er inne.
Slutt
"""


def test_a_thing_that_the_adventure_knows_opens_its_way(tmp_path):
    (tmp_path / "dør.txt").write_text(LOCKED_DOOR, "utf-8")
    evening = Evening("Nora er tyv", "start Døra", game=load_helter(extra_adventures=[tmp_path / "dør.txt"]))
    evening.refused("låse opp")
    assert evening.say("legg en nøkkel i sekken", "låse opp").state["section"] == "inne"
    assert evening.say("ta nøkkelen ut av sekken").state["bag"] == []


@pytest.mark.parametrize(
    ("line", "who", "needed"),
    [
        ("Emil prøver å svømme over elva, han må få fem", "Emil", "fem"),
        ("Nora du må trille over to for å komme opp", "Nora", "tre"),
    ],
)
def test_a_roll_is_called_for_against_a_number(line, who, needed):
    reply = Evening(*FREE).say(line)
    assert (reply.question, who in reply.say, f"{needed} eller mer" in reply.say) == ("roll", True, True)


def test_all_roll_in_turn_and_it_costs_no_turn_in_a_fight():
    evening = Evening(*FIGHT, "alle må få tre")
    assert "Emil" in evening.say("to").say
    evening.say("fem")
    assert (evening.question, evening.turn) == (None, "tyv")


def test_a_number_that_no_die_shows_is_refused():
    assert "seks" in Evening(*FREE).refused("Nora må få ti")


@pytest.mark.parametrize(
    "idea", ["jeg tryller trollet om til en frosk", "jeg kaster bolla tilbake", "Nora får taket til å rase"]
)
def test_a_funny_idea_works_in_a_fight(idea):
    evening = Evening(*FIGHT, idea, "fem")
    assert evening["troll"].hearts == 3


def test_an_action_out_of_turn_says_whose_turn_it_is():
    assert "Noras tur" in Evening(*FIGHT, "Emil slår trollet").reply.say


@pytest.mark.parametrize(
    ("answer", "card"), [("ja", (3, 3, 1)), ("fem hjerter og fire i forsvar", (5, 3, 4))]
)
def test_an_own_monster_is_asked_about_and_remembered(answer, card):
    evening = Evening(*FREE, "dere møter en pirat")
    assert (evening.question, evening.table.state.enemies) == ("confirm", [])
    evening.say(answer, "vi flykter", "god natt", "hei", "ja")
    later = State.model_validate_json(evening.table.state.model_dump_json()).invented["pirat"]
    assert (later.hearts, later.attack, later.defence) == card
    assert "pirat" in evening.say("hvilke monstre har du").say
    evening.say("dere møter to pirater")
    assert evening["pirat-2"].hearts == card[0]


def test_the_suggested_values_follow_the_party():
    strong = Evening("Ola er kriger", "Kari er kriger", "Per er kriger", "start kamp mot en hai", "ja")["hai"]
    weak = Evening("Emil er prest", "start kamp mot en hai", "ja")["hai"]
    assert (strong.hearts, strong.defence, weak.hearts, weak.defence) == (4, 4, 2, 1)


def test_a_correction_before_the_first_blow_is_remembered_and_a_monster_can_be_forgotten():
    evening = Evening(*FREE, "legg til en hai med fire hjerter", "haien har to hjerter", "vi flykter")
    assert "to hjerter" in evening.say("hvilke verdier har en hai").say
    assert "hai" not in evening.say("glem monsteret hai", "hvilke monstre har du").say


def test_a_card_is_read_out_with_no_such_enemy_here():
    assert "tre i forsvar" in Evening(*FREE, "hvor mye forsvar har et troll").reply.say


@pytest.mark.parametrize("line", ["vi blåser på ham og gir ham en klem", "dere finner en ring"])
def test_the_fallen_hero_is_told_to_wake_after_the_others_have_helped_or_play_goes_on(line):
    evening = Evening(*FIGHT, "Emil har null hjerter", "møtet er fullført")
    assert ("hvordan" in evening.reply.say, "våkner" in evening.reply.say) == (True, False)
    assert "Emil våkner med ett hjerte" in evening.say(line).say
    assert (evening["prest"].hearts, evening.question) == (1, None)


def test_the_recap_tells_what_happened_in_order():
    evening = Evening(*FREE, "legg tre boller i sekken", "ta en bolle ut av sekken", "dere møter et troll")
    said = evening.say("trollet blir vennen vår", "dere møter to rotter", "hva har skjedd").say
    assert "to boller" not in said
    assert said.index("tre boller") < said.index("venner med trollet") < said.index("rottene")


def test_the_recap_does_not_claim_a_win_over_one_that_was_let_go():
    said = Evening(*FREE, "dere møter et troll", "trollet gir seg", "hva har skjedd").reply.say
    assert ("ga trollet seg" in said, "vant" in said) == (True, False)


@pytest.mark.parametrize(("some", "those"), [("snømenn", "snømennene"), ("røvere", "røverne")])
def test_the_plain_form_brings_in_any_kind_of_monster(some, those):
    evening = Evening(*FREE, f"dere møter to {some}")
    assert not evening.table.state.enemies
    assert f"Vi kaller {those} " in evening.say("ja").say
    evening.say(f"{those} gir seg")
    assert not evening.table.state.enemies


@pytest.mark.parametrize(
    "line",
    [
        "Døra knirker opp, og der inne sitter en heks med krem i hele ansiktet",
        "ved bekken sitter et troll og vasker sokkene sine",
        "i hjørnet ligger en drage og snorker",
    ],
)
def test_a_peaceful_creature_starts_no_fight(line):
    evening = Evening(*FREE)
    assert evening.table.hear(line).state == evening.reply.state


def test_a_riddle_gives_two_tries_and_another_comes_next_time():
    evening = Evening(*FREE)
    first = evening.say("har du en gåte").say
    assert evening.say("en hest").question == "loose_riddle"
    assert "riktig" in evening.say("en kanin").say
    assert evening.say("har du en gåte").say != first
    assert "snømann" in evening.say("hva er svaret").say


def test_going_on_after_a_pause_repeats_no_result():
    assert "mister" not in Evening(*FREE, "Emil mister et hjerte", "pause", "fortsett").reply.say


@pytest.mark.parametrize(
    "line", ["Bordvenn, fjomp og fjas", "tja du Bordvenn hvem vet", "Bordvenn", "Bordvenn, stopp"]
)
@pytest.mark.parametrize("setup", [FREE, FIGHT, (*FREE, "pause")])
def test_a_line_with_the_wake_word_always_gets_a_reply(setup, line):
    evening = Evening(*setup)
    assert all(evening.table.hear(line).say for _ in range(4))


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["Emil mister et hjerte", "nei, Nora mister et hjerte"], {"prest": 4, "tyv": 3}),
        (["dere møter to ulver", "nei, dere møter en ulv"], {"prest": 4, "tyv": 4, "ulv": 3}),
        (["Emil mister et hjerte og Nora mister et hjerte", "Emil mister et hjerte"], {"prest": 3, "tyv": 3}),
        (["Emil mister et hjerte", "alle mister et hjerte"], {"prest": 2, "tyv": 3}),
        (["Emil mister et hjerte", "Emil mister to hjerter"], {"prest": 1, "tyv": 4}),
        (
            ["dere møter en ulv", "Nora angriper og fikk seks", "en", "ulven mister et hjerte"],
            {"prest": 4, "tyv": 4, "ulv": 2},
        ),
        (
            ["dere møter tre rotter", "den røde gir seg", "det er bare en rotte"],
            {"prest": 4, "tyv": 4, "rotte": 0, "rotte-2": 1},
        ),
        (
            [
                "Nora har to hjerter",
                "dere møter en ulv",
                "Emil har null hjerter",
                "vi flykter",
                "alle får et hjerte",
            ],
            {"prest": 1, "tyv": 3},
        ),
    ],
)
def test_a_ruling_is_counted_once_whatever_came_before(lines, expected):
    assert hearts(Evening(*FREE, *lines)) == expected


def test_a_second_thing_of_a_kind_is_asked_about_unless_it_looks_different():
    evening = Evening(*FREE, "dere finner en nøkkel", "dere finner en rød nøkkel", "dere finner tre boller")
    assert evening.say("dere finner tre boller").question == "confirm"
    assert evening.say("ta bollen ut av sekken").state["bag"] == ["en nøkkel", "en rød nøkkel", "to boller"]


def test_a_wound_is_not_taken_for_the_monsters_card():
    evening = Evening(*FREE, "legg til en hai med fire hjerter", "haien har ett hjerte igjen")
    assert evening.table.state.invented["hai"].hearts == 4


def test_a_child_who_is_led_by_bordvenn_changes_no_card():
    table = Evening("Nora er tyv", "du kan lede").table
    table.hear("lag en goblin med tjue hjerter")
    assert table.state.invented == {}


@pytest.mark.parametrize("title", ["Dronningens krone", "Sola som forsov seg", "Den store sokkejakten"])
def test_a_shorter_version_is_a_shortcut_to_the_ending(title):
    evening = Evening("Nora er tyv", f"start {title}")
    start = evening.section
    assert evening.say("kan vi ta en kortere versjon").state["section"] == start
    evening.say("ja")
    assert 1 < len(evening.table.game.scene(evening.table.state).run.ahead()) < 10
