"""What happens with real children at the table: talk, pranks, half sentences and few words to spare."""

from random import Random

import pytest

from assistant.files.art import pictures
from assistant.games.plug import TABLE
from assistant.language.command import Command
from assistant.story.challenges import Riddle
from assistant.table.table import Table
from assistant.telling.rude_words import is_rude
from tests.games.helter.evening import FIGHT, PARTY, Evening, shipped_game
from tests.games.helter.test_properties import taps_in
from tests.typed_play import decision_on

AT_THE_SACK = (PARTY, "start eventyret", "gå til sekken")
# About six seconds in the system voice.
MOST_ROUTINE_WORDS = 16


@pytest.mark.parametrize(
    "talk",
    [
        "Ola har et sverd",
        "Ola har to skjold",
        "Ola slutter",
        "Emma er ute av spillet",
        "jeg hopper over",
        "jeg passer",
        "er vi venner med trollet",
        "blir vi venner med trollet",
        "bli venn med trollet",
        "jeg godtar det",
        "planen virker",
        "begynner kampen",
        "del ut gavene",
    ],
)
def test_talk_that_sounds_like_a_ruling_gets_silence(talk):
    assert Evening(*FIGHT).table.hear(talk).outcome == "ignored"


@pytest.mark.parametrize(
    ("before", "line", "intent"),
    [
        ((), "Ola tar dvergen", "seat"),
        ((), "Ola er dverg og Kari alv", "seat"),
        ((PARTY,), "dere skal kjempe mot en ulv", "start_fight"),
        (FIGHT, "kampen er vunnet", "complete_encounter"),
        (FIGHT, "vi er ferdige med kampen", "complete_encounter"),
        (FIGHT, "nå er vi venner med trollet", "befriend"),
        (FIGHT, "Sindre vil ikke spille mer", "leave"),
        (FIGHT, "gi Emma monsterterningen", "give_enemy_die"),
        (FIGHT, "Ola har fire sverd på kortet", "correct"),
        (FIGHT, "vi fortsetter neste uke", "goodnight"),
        ((*FIGHT, "jeg angriper trollet"), "den falt på gulvet", "die_on_floor"),
        (AT_THE_SACK, "da blir det fjæra", "choose"),
        ((*AT_THE_SACK, "gå til gåten"), "hva er svaret", "hint"),
    ],
)
def test_a_leaders_own_wording_is_understood(before, line, intent):
    assert Evening(*before, line).reply.command.intent == intent


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("neste spiller", "Det er Olas tur"),
        ("start kampen", "Da kjemper vi"),
    ],
)
def test_some_talk_gets_an_answer_and_changes_nothing(line, answer):
    evening = Evening(*FIGHT)
    before = evening.table.state
    assert answer in evening.say(line).say
    assert evening.table.state == before


def test_several_of_an_unknown_enemy_are_asked_about():
    evening = Evening(PARTY, "start kamp mot to bjørner")
    assert "Hvor mange hjerter" in evening.reply.say
    assert [*evening.say("to").state["figures"]][-2:] == ["bjørn", "bjørn-2"]


@pytest.mark.parametrize(
    ("line", "word"),
    [
        ("faen er dverg", "faen"),
        ("Ola er dverg og Bæsj er alv", "bæsj"),
        ("start kamp mot en drittsekk", "dritt"),
        ("legg til en hore med to hjerter", "hore"),
    ],
)
@pytest.mark.parametrize("sure", [True, False])
def test_a_rude_word_is_neither_a_name_nor_said_back(line, word, sure):
    table = Evening().table
    reply = table.take(line, decision_on(table, line, sure))
    assert (reply.outcome, table.state.figures) == ("refused", [])
    assert word not in reply.say.lower()


@pytest.mark.parametrize("name", ["Fanny", "Horatio", "Dustin", "Hermod", "Pia", "Tiril", "bæsjemonster"])
def test_a_name_that_only_looks_rude_is_welcome(name):
    assert not is_rude(name)


@pytest.mark.parametrize("talk", ["pappa er tyv", "katten er tyv"])
def test_the_household_is_seated_in_mid_play_only_after_a_yes(talk):
    evening = Evening(*FIGHT, talk)
    assert (evening.question, evening["tyv-2"]) == ("confirm", None)
    assert evening.say("ja").state["figures"]["tyv-2"]


def test_a_hero_who_has_fought_is_not_swapped_unasked_between_fights():
    evening = Evening(*FIGHT, "jeg angriper trollet og fikk seks", "møtet er fullført", "Ola er tyv")
    assert (evening.question, evening["dverg"].player) == ("confirm", "Ola")


def test_the_first_player_seated_hears_how_to_begin():
    evening = Evening("Ola er dverg")
    assert "«start eventyret»" in evening.reply.say
    assert "«start eventyret»" not in evening.say("Kari er alv").say


def test_with_no_players_seated_any_hero_can_join_the_fight():
    evening = Evening("goblin angriper dvergen", "fem", "alven angriper goblinen og fikk tre")
    assert (evening["alv"].hearts, evening["goblin"].hearts) == (4, 1)
    assert "ingen prest" in Evening(*FIGHT).refused("presten angriper goblinen")


def test_cheering_a_heros_die_is_not_the_enemys_die():
    evening = Evening(*FIGHT, "jeg angriper trollet", "seks")
    assert "Hva fikk trollet?" in evening.refused("Ola fikk seks")
    assert evening.say("seks").state["figures"]["dverg"]["hearts"] == 5
    assert Evening(*FIGHT, "jeg angriper trollet", "seks", "Ola fikk to").turn == "alv"


@pytest.mark.parametrize("change", ["Ola går hjem", "Ola har null hjerter"])
def test_a_question_goes_when_the_hero_it_was_put_to_does(change):
    evening = Evening(*FIGHT, "Ola angriper", change)
    assert (evening.question, evening.turn) == (None, "alv")


def test_a_colour_alone_answers_which_twin():
    evening = Evening(PARTY, "start kamp mot to gobliner", "magisk pil", "blå")
    assert evening["goblin-2"].hearts == 1
    assert evening.table.hear("blå").command is None
    assert evening["goblin-2"].hearts == 1


def test_a_rude_word_is_no_wake_word():
    assert "dritt" not in Evening().refused("du skal hete drittsekk").lower()


def test_an_answered_question_is_not_answered_twice():
    evening = Evening("Ola er dverg og Sindre er dverg", "trekk fra ett hjerte hos dvergen", "Ola")
    assert (evening.question, evening.table.hear("Ola").outcome) == (None, "ignored")
    assert evening["dverg"].hearts == 5


def test_a_childs_battle_cry_starts_no_fight_in_a_story_without_a_yes():
    evening = Evening(*AT_THE_SACK, "jeg angriper trollet")
    assert (evening.question, evening["troll"]) == ("confirm", None)
    assert evening.say("ja").command.to_json() == {"intent": "attack", "actor": "dverg", "target": "troll"}


def test_whose_turn_in_a_story_is_the_child_it_called_on():
    assert Evening(*AT_THE_SACK, "hvem sin tur er det").reply.say == "Det er Olas tur."


def test_a_hero_without_a_player_opens_a_sentence_with_a_capital():
    evening = Evening("legg til en dverg", "legg til en alv", "start eventyret", "gå til sekken")
    assert "Dvergen, du får pakke" in evening.reply.say
    evening.say("eplet")
    assert "Dvergen dytter" in evening.reply.say


def test_a_sections_question_comes_after_the_enemies_are_named():
    sentences = Evening(*AT_THE_SACK, "gå til bollekrigen").reply.sentences
    assert sentences[-3].startswith("Den andre goblinen kaller vi")
    assert sentences[-2].startswith("Vil dere kjempe")


def test_the_leader_can_say_that_a_riddle_was_solved():
    evening = Evening(*AT_THE_SACK, "gå til gåten", "det er riktig svar")
    assert evening.section == "egget"
    assert "riktig" in evening.reply.sentences[0].lower()


def test_a_kind_choice_is_answered_at_once_and_the_friend_is_the_troll_and_not_his_rat():
    evening = Evening(*AT_THE_SACK, "gå til trollet blir surt", "Emma har null hjerter", "synge")
    assert evening.reply.sentences[0] in ("For en god idé!", "Så lurt!")
    assert "du ble venn med Brumle" in evening.say("vi må slutte nå").say


def test_the_choices_in_a_fight_are_a_plain_question():
    evening = Evening(*AT_THE_SACK, "gå til bollekrigen", "hva kan vi velge")
    assert evening.reply.say == "Vil dere kjempe, smake på kaka eller bake sammen?"


def test_a_no_to_leaving_says_that_play_goes_on():
    assert "kjemper vi videre" in Evening(*AT_THE_SACK, "gå til bollekrigen", "neste", "nei").reply.say
    assert "gjett" in Evening(*AT_THE_SACK, "gå til gåten", *["hint"] * 4, "nei").reply.say


def test_an_enemy_is_not_told_to_cross_out_its_star():
    said = Evening(PARTY, "start kamp mot en heks", "heksa bruker magisk pil på Ola").reply.say
    assert said.startswith("Heksa bruker én stjerne på en magisk pil! Kryss ut ett hjerte på Olas kort.")


def test_a_gift_that_is_taken_back_is_mentioned_once():
    said = Evening(PARTY, "del ut gaver", "forsvar", "angre").reply.say
    assert "Ola leverer tilbake Granitthjelmen" in said
    assert "i forsvar" not in said


def test_help_does_not_name_a_hero_twice_for_healing_himself():
    evening = Evening("Ola er dverg", "Ola har to hjerter", "hjelp")
    assert "«Ola helbreder seg»" in evening.reply.say
    evening.say("Ola helbreder seg")
    assert evening["dverg"].hearts == 3


def test_twins_are_offered_by_colour_alone():
    evening = Evening(PARTY, "start kamp mot tre flaggermus", "magisk pil")
    assert evening.reply.sentences[-1] == "Den røde, den blå eller den grønne?"
    evening = Evening(PARTY, "start kamp mot to rotter og to gobliner", "magisk pil")
    assert "den røde goblinen" in evening.reply.say


@pytest.mark.parametrize("enemies", ["en goblin og et troll", "tre edderkopper"])
def test_a_routine_reply_is_short(enemies):
    random = Random(1)
    for _ in range(6):
        table = Evening(PARTY, f"start kamp mot {enemies}").table
        while table.state.fighting:
            target = table.state.standing_enemies[0].id
            die = Command("roll", {"roll": random.randint(1, 5)})
            action = Command(random.choice(["attack", "arrow"]), {"target": target})
            said = table.tap(die if table.question == "roll" else action).say
            is_routine = table.state.fighting and "trill for meg" not in said and "hviler" not in said
            assert not is_routine or len(said.split()) <= MOST_ROUTINE_WORDS, said


def test_each_riddle_can_be_answered_by_its_pictures_after_a_hint():
    riddles = [
        (name, section)
        for name, adventure in shipped_game().content.adventures.items()
        for section in adventure.sections.values()
        if isinstance(section.challenge, Riddle)
    ]
    assert len(riddles) >= 3
    for name, section in riddles:
        table = Evening(PARTY).table
        table.tap(Command("start_adventure", {"adventure": name}))
        table.tap(Command("goto", {"section": section.id}))
        assert table.view(TABLE)["choices"] == []
        table.tap(Command("hint"))
        tiles = table.view(TABLE)["choices"]
        assert len({tile["picture"] for tile in tiles} & pictures().keys()) == 3
        after = [table.game.apply(table.state, tap, Random(0)).state for tap in taps_in(tiles)]
        assert [state.story.section for state in after].count(section.onward) == 1


def test_a_child_can_play_every_adventure_to_its_end_by_tapping_alone():
    game, random = shipped_game(), Random(1)
    table = Table(game, seed=1)
    table.tap(Command("seat", {"classes": "alv"}))
    for _ in range(600):
        if len(table.state.played) == 3:
            break
        taps = [tap for tap in taps_in(table.view(TABLE)) if tap.intent not in ("previous", "seat")]
        assert table.tap(random.choice(taps)).outcome != "refused"
    assert len(table.state.played) == 3
