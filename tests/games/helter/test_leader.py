import pytest

from tests.games.helter.evening import FIGHT, PARTY, Evening


def test_two_players_can_share_a_class():
    evening = Evening(
        "Ola er dverg", "Sindre er dverg", "start kamp mot et troll", "trollet angriper dvergen"
    )
    assert "Ola eller Sindre?" in evening.reply.say
    assert evening.say("Sindre").command.text("target") == "dverg-2"


def test_a_double_name_answers_to_its_first_half_too():
    evening = Evening("Anne Marie er alv", "Anne har to hjerter")
    assert "Anne Marie har to hjerter" in evening.reply.say
    evening.say("Anne Marie har alle hjertene sine")
    assert evening["alv"].hearts == 4


def test_a_name_is_given_to_a_hero_who_had_none():
    evening = Evening("goblin angriper dvergen og fikk seks", "ola er dverg")
    assert [(hero.player, hero.hearts) for hero in evening.table.state.heroes] == [("Ola", 5)]


def test_changing_class_is_free_before_play_and_confirmed_during_it():
    evening = Evening(PARTY, "Ola er prest", "start kamp mot et troll")
    assert evening.turn == "prest"
    assert evening.say("Ola er kriger").question == "confirm"
    assert evening.say("ja").state["turn"] == "kriger"


def test_a_figure_from_the_game_is_not_seated_as_a_player_unasked():
    evening = Evening(*FIGHT, "goblinen er tyv")
    assert (evening.question, len(evening.table.state.heroes)) == ("confirm", 4)


def test_a_player_can_leave_on_their_turn_and_come_back_with_their_things():
    evening = Evening(
        *FIGHT, "Kari velger forsvar som gave", "det er Karis tur", "jeg angriper trollet", "Kari går hjem"
    )
    assert (evening["alv"], evening.turn, evening.question) == (None, "magiker", None)
    evening.say("Kari er med igjen")
    assert evening["alv"].defence == 5


def test_any_number_can_be_corrected():
    evening = Evening(
        *FIGHT, "Emma har to hjerter og to stjerner", "Ola har fire i angrep", "goblinen har sju hjerter"
    )
    assert (evening["magiker"].hearts, evening["magiker"].mana) == (2, 2)
    assert (evening["dverg"].attack, evening["goblin"].hearts) == (4, 7)
    evening.say("trekk fra ett hjerte hos Emma", "legg til tre stjerner hos Emma")
    assert (evening["magiker"].hearts, evening["magiker"].mana) == (1, 4)


def test_a_hero_goes_above_the_card_only_when_the_card_is_changed():
    evening = Evening(*FIGHT)
    assert "på kortet" in evening.refused("Emma har fem hjerter")
    evening.refused("Emma har sju hjerter på kortet")
    evening.refused("Emma har sju i forsvar")
    evening.say("Emma har fem hjerter på kortet")
    assert evening["magiker"].max_hearts == 5


def test_the_turn_can_be_set_and_skipped():
    evening = Evening(*FIGHT, "det er Emmas tur", "hopp over")
    assert (evening.turn, evening.question) == ("tyv", None)
    evening.say("det er trollets tur")
    assert (evening.turn, evening.question) == ("troll", "roll")
    assert evening.say("hopp over").state["turn"] == "tyv"
    evening.refused("Kari står over")


@pytest.mark.parametrize(
    "lines", [["Ola bruker turen sin på å gi trollet en vaffel"], ["godta ideen"], ["enkelt kast", "to"]]
)
def test_an_idea_takes_the_turn_and_hurts_nobody(lines):
    evening = Evening(*FIGHT)
    figures = evening.reply.state["figures"]
    assert evening.say(*lines).state["figures"] == figures
    assert evening.table.state.turn == "alv"


@pytest.mark.parametrize(
    ("call", "needed"), [("enkelt kast", "fire eller mer"), ("Kari tar et enkelt kast på seks", "få seks")]
)
def test_a_simple_roll_says_what_it_needs(call, needed):
    assert needed in Evening(PARTY, call).reply.say


def test_an_enemy_that_the_bestiary_lacks_is_entered_by_voice():
    evening = Evening(
        PARTY, "legg til et uhyre med fem hjerter, fire i angrep og en i forsvar", "magisk pil på uhyret"
    )
    assert evening.reply.state["figures"]["uhyre"] == {"hearts": 4, "mana": 0, "attack": 4, "defence": 1}
    evening.say("møtet er fullført", "start kamp mot to uhyrer")
    assert evening["uhyre-2"].hearts == 5


def test_a_fight_with_nobody_named_asks_who():
    evening = Evening(PARTY, "start kamp")
    assert evening.reply.outcome == "asked"
    assert evening.say("et troll").state["figures"]["troll"]["hearts"] == 4


def test_there_are_limits_to_the_table():
    assert "åtte av hvert slag" in Evening(PARTY).refused("start kamp mot femti gobliner")
    evening = Evening(PARTY, "Per er alv, Pål er alv, Liv er alv og Nora er alv")
    assert "åtte helter" in evening.refused("Jens er alv")


def test_befriending_the_last_enemy_offers_to_end_the_encounter():
    evening = Evening(
        *FIGHT, "goblinen flykter", "jeg angriper trollet og fikk en", "trollet blir vennen vår"
    )
    assert (evening.question, evening["troll"].hearts) == ("confirm", 4)
    assert evening.say("nei").question is None
    assert "vennen deres" in evening.refused("Kari angriper trollet")


@pytest.mark.parametrize("ending", [["møtet er fullført"], ["vi flykter"], ["vi blir venner med alle", "ja"]])
def test_an_encounter_returns_one_mana_and_wakes_the_fallen(ending):
    evening = Evening(*FIGHT, "Kari har to hjerter og null mana", "Emma har null hjerter og en mana", *ending)
    assert "Kari og Emma får tilbake én stjerne hver" in evening.reply.say
    assert "hvordan hjelper dere" in evening.reply.say
    values = [(hero.hearts, hero.mana) for hero in evening.table.state.heroes]
    assert values == [(6, 1), (2, 1), (1, 2), (4, 2)]
    assert (evening.table.state.enemies, evening.turn) == ([], None)


def test_mana_comes_once_unless_the_leader_says_it_was_a_new_encounter():
    evening = Evening(PARTY, "Emma har null mana", "møtet er fullført", "møtet er fullført")
    assert (evening["magiker"].mana, evening.question) == (1, "confirm")
    evening.say("ja")
    assert evening["magiker"].mana == 2


def test_when_all_fall_a_friend_wakes_them_and_the_encounter_counts():
    evening = Evening(
        "Emma er magiker", "Emma har ett hjerte og null mana", "trollet angriper Emma og fikk seks"
    )
    assert evening.reply.state["figures"] == {"magiker": {"hearts": 1, "mana": 1, "attack": 4, "defence": 4}}
    assert "der kommer" in evening.reply.say


def test_an_old_question_is_forgotten_once_something_else_happens():
    evening = Evening(*FIGHT, "Ola er prest", "Kari har to hjerter")
    assert evening.table.hear("ja").outcome == "ignored"


def test_undo_restores_the_question_and_says_what_to_rub_out():
    evening = Evening(*FIGHT, "magisk pil", "trollet", "seks")
    assert "Visk ut krysset på ett hjerte hos Ola" in evening.say("angre").say
    said = evening.say("angre").say
    assert "én stjerne hos Ola" in said
    assert "ett hjerte hos trollet" in said
    assert (evening.turn, evening.question) == ("dverg", "target")


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("hvor mange hjerter har Kari", "Kari har tre hjerter og tre stjerner."),
        ("hvor mye har trollet i forsvar", "Trollet har fire i angrep og tre i forsvar."),
        ("hvem er skadet", "Kari mangler ett hjerte."),
        ("hvem sin tur er det", "Det er Olas tur."),
        ("hva må jeg få", "Ola, du må få fire eller mer mot goblinen og fem eller mer mot trollet."),
    ],
)
def test_questions_are_answered_and_change_nothing(question, answer):
    evening = Evening(*FIGHT, "Kari har tre hjerter")
    before = evening.table.state
    assert evening.say(question).say == answer
    assert evening.table.state == before


def test_help_names_only_what_the_hero_can_afford():
    evening = Evening(*FIGHT, "Kari har tre hjerter")
    assert "magisk pil" in evening.say("hjelp").say
    said = evening.say("Ola har null mana", "hjelp").say
    assert "angriper" in said
    assert "magisk pil" not in said
    assert "helbreder" not in said


def test_good_night_praises_each_child_for_something_they_did():
    evening = Evening(
        *FIGHT, "Emma har ett hjerte", "jeg angriper goblinen og fikk seks", "jeg helbreder Emma"
    )
    said = evening.say("Sindre blir venn med trollet", "vi må slutte nå").say
    for praise in ("Ola, du sto modig", "Kari, du hjalp Emma", "Emma, ", "Sindre, du ble venn med trollet"):
        assert praise in said


@pytest.mark.parametrize(
    "talk",
    [
        "jeg har fire hjerter",
        "Ola har to søstre",
        "Ola er en tyv",
        "han er tyv",
        "jeg vil være magiker",
        "åpne døra",
        "Ola åpner døra",
        "god idé",
        "maten er ferdig",
        "hopp over bordet",
        "trollet er ikke vennen vår",
        "kampen er ikke over",
        "er kampen over",
        "det er mammas tur",
        "lag et troll",
        "hvis Ola har fire hjerter",
        "vi må slutte å krangle",
    ],
)
def test_table_talk_gets_silence(talk):
    assert Evening(*FIGHT).table.hear(talk).outcome == "ignored"


@pytest.mark.parametrize("talk", ["goblinen mister ett hjerte", "kryss ut ett hjerte på goblinen"])
def test_a_hit_that_is_retold_gets_silence(talk):
    evening = Evening(*FIGHT, "jeg angriper goblinen og fikk seks")
    assert (evening.table.hear(talk).outcome, evening["goblin"].hearts) == ("ignored", 1)


@pytest.mark.parametrize(
    ("peace", "praised"), [("trollet blir vennen vår", []), ("Ola blir venn med trollet", ["Ola"])]
)
def test_a_hero_who_only_hit_an_enemy_is_not_praised_for_befriending_it(peace, praised):
    evening = Evening(*FIGHT, "Kari angriper trollet og fikk seks", "en", peace)
    assert evening["troll"].friend
    assert [hero.player for hero in evening.table.state.heroes if "befriended" in hero.deeds] == praised
