"""A child who asks, wishes, is frightened or is bored gets a reply, and then the open question."""

import pytest

from assistant.errors import FileFault
from assistant.games.helter.content import family_folder
from assistant.games.helter.game import load_helter
from assistant.language.command import Command
from assistant.language.words import keys_of, spoken_form
from assistant.telling.address import addressed
from assistant.telling.lines import Lines, lines_files
from tests.games.helter.evening import Evening, shipped_game

ALONE = ("Mia er alv", "du kan lede")
CROWN, SUN = "start dronningens krone", "start sola som forsov seg"


def at(*sections, start=CROWN, party=ALONE, game=None):
    evening = Evening(*party, start, game=game)
    for section in sections:
        tap(evening, "goto", section=section)
        if evening.table.state.question:
            tap(evening, "yes")
    return evening


def tap(evening, intent, **slots):
    evening.reply = evening.table.tap(Command(intent, slots))
    return evening.reply.say


def ask(evening, line):
    before = evening.table.state
    said = tap(evening, "look_up", words=line)
    assert evening.table.state == before
    return said


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("hva er en stubbe", "står igjen når et tre"),
        ("hva er gobliner for noe", "liten, grønn fyr"),
        ("mamma hva betyr travelt", "mye å gjøre"),
        ("ka e en trone", "fine stolen"),
        ("deig hva er det", "blir til boller"),
        ("er en ås det samme som et fjell", "lite, rundt fjell"),
        ("hva er en magisk pil", "pil av lys"),
        ("hva er en gobblin", "liten, grønn fyr"),
        ("hva er en stor trone", "fine stolen"),
        ("hvem er han", "Grums er en liten, grønn goblin"),
        ("er goblinen farlig", "Grums er ikke slem"),
        ("er hun snill", "Amalia er snill"),
        ("koffor e han så sinna", "svir seg"),
        ("kan han være med oss", "Grums må passe kaka"),
        ("hvorfor har hun gryte på hodet", "Kronen er borte"),
        ("hva slikker søsknene", "søsknene hans slikker bollen"),
        ("finnes gobliner på ordentlig", "bare på liksom"),
        ("kan vi dø", "ingen dør"),
        ("hvor lenge er det igjen", "minutter igjen"),
    ],
)
def test_a_question_is_answered_and_the_story_asks_again(line, answer):
    said = ask(at("det-store-nyset", "bakeriet"), line)
    assert answer in said and said.endswith("Har du sett en krone?")


@pytest.mark.parametrize(
    "line",
    [
        "hvorfor slikker søsknene bollen",
        "hvorfor bor han i en stubbe",
        "hvem er Brumle",
        "hva spiser dragen",
        "hvor bor den dragen",
        "hva vil ulven med oss",
        "hvem er naboen til Grums",
        "hva er en kompressor",
        "",
    ],
)
def test_what_no_author_has_answered_is_not_known(line):
    assert "vet" in keys_of(ask(at("bakeriet"), line).partition("Kan du spørre")[0])


def test_a_fact_is_not_told_before_the_story_has_come_to_it():
    assert "Lille Bø" not in ask(at("solverset", start=SUN), "hvem tok ky-et")
    later = at("solverset", "lille-bø", "putekrigen", start=SUN)
    assert "Lille Bø tok" in ask(later, "hvem tok ky-et")
    assert "vil ikke legge seg" in ask(later, "hvorfor tok han ky-et")


def test_the_sentence_that_raised_a_question_is_no_answer_to_it():
    assert "vet" in keys_of(ask(at("ned-bakken"), "hvem fniser i skogen"))


def test_he_is_the_one_who_was_mentioned_last():
    assert ask(at("bakeriet", "brua"), "hvor bor han").startswith("Brumle")


@pytest.mark.parametrize(
    ("sections", "line", "secret"),
    [
        (("det-store-nyset", "kakeformen"), "hvorfor har dronningen gryte", "krone"),
        (("bakeriet", "kakeformen"), "hva er svaret", "krone"),
        (("gåten",), "hva er et rede for noe", "egg"),
    ],
)
def test_no_reply_gives_away_a_thing_to_guess(sections, line, secret):
    evening = at(*sections)
    for said in (ask(evening, line), tap(evening, "comfort"), tap(evening, "remark")):
        assert secret not in said.lower().replace("det er da ingen", "") and said.endswith("?")


def test_who_won_follows_the_last_fight():
    assert "Ja" not in ask(at(), "vant jeg")
    evening = at("bollekrigen")
    assert "ikke ferdig" in ask(evening, "har vi vunnet")
    tap(evening, "flee")
    assert not ask(evening, "vant vi").startswith("Ja")
    assert ask(_after_tasting(), "vant vi").startswith("Ja")


def _after_tasting():
    evening = at("bollekrigen")
    evening.say("smake på kaka")
    return evening


def test_a_hero_without_hearts_is_not_dead():
    evening = Evening("Mia er alv", "Per er prest", "start kamp mot et troll", "Per har null hjerter")
    for said in (ask(evening, "døde Per nå"), evening.say("er Per død").say):
        assert said.startswith("Nei, ingen dør") and "hviler" in said


def test_the_shipped_facts_name_real_sections_and_every_figure_is_in_the_glossary():
    content = shipped_game().content
    adventures = {spoken_form(each.title): each for each in content.adventures.values()}
    assert set(content.knowledge.entries) == set(adventures)
    for title, entries in content.knowledge.entries.items():
        assert {entry.section for entry in entries} <= set(adventures[title].sections)
    assert {(kind,) for kind in (*content.classes, *content.bestiary)} <= set(content.knowledge.glossary)


def test_every_word_in_the_glossary_finds_its_own_answer():
    evening = Evening(*ALONE)
    glossary = shipped_game().content.knowledge.glossary
    lost = [
        word
        for word, answer in glossary.items()
        if addressed(answer, True) not in ask(evening, f"hva er {' '.join(word)}")
    ]
    assert not lost


def write(name, text):
    path = family_folder() / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def test_a_family_can_add_words_and_facts_for_its_own_adventure():
    write("adventures/katt.txt", "# Katten\n## Hagen\nHer bor katten Pus. Kan dere mjaue?\n## Hjem\nTakk.\n")
    write("glossary.yaml", "glossary:\n  værhår: Det er barten til katten.\n")
    write("facts.yaml", "facts:\n  Katten:\n    Hagen:\n      Pus, katt, hun:\n        slem: Pus er søt.\n")
    evening = at(start="start katten", game=load_helter())
    assert ask(evening, "hva er værhår").startswith("Det er barten")
    assert ask(evening, "er hun farlig").startswith("Pus er søt.")
    assert ask(evening, "hvem er Pus").startswith("Her bor katten Pus.")


def test_a_fault_in_the_familys_glossary_is_named_with_its_line():
    write("glossary.yaml", "glossary:\n  værhår: [bart]\n")
    with pytest.raises(FileFault) as fault:
        load_helter()
    assert fault.value.line == 2


def test_a_child_who_will_not_fight_is_offered_the_kind_ways():
    for answer, section in (("ja", "smaksprøven"), ("bake sammen", "bakedagen")):
        evening = at("bollekrigen")
        assert tap(evening, "comfort", manner="fight").endswith("smake på kaka eller bake sammen?")
        evening.say(answer)
        assert evening.section == section
    evening = Evening(*ALONE, "start kamp mot et troll")
    assert "klem" in tap(evening, "comfort")
    assert "venn" in tap(evening, "yes") and not evening.table.state.fight


def test_a_kind_idea_ends_the_fight_with_no_die_when_bordvenn_leads():
    evening = at("flaggermusene", start=SUN)
    tap(evening, "idea", manner="kind")
    assert (evening.section, evening.table.state.fight) == ("ikke-et-bær", None)


@pytest.mark.parametrize("line", ["jeg tryller han om til en mus", "jeg kaster en pute på han"])
def test_a_daring_idea_is_rolled_for(line):
    evening = at("bollekrigen")
    evening.say(line, "seks")
    assert evening["goblin"].hearts == 1


def test_a_bare_die_is_kept_while_the_target_is_asked_for():
    evening = Evening("Mia er alv", "start kamp mot to gobliner", "jeg angriper", "seks", "den blå")
    assert evening["goblin-2"].hearts == 1


def test_a_bored_child_is_offered_a_way_out_that_a_yes_takes():
    evening = at("bollekrigen")
    tap(evening, "bored")
    tap(evening, "yes")
    assert evening.section == "smaksprøven"
    assert "sola" in tap(evening, "bored") and evening.section == "smaksprøven"
    assert tap(evening, "yes").count("Sola som forsov seg") == 1
    tap(evening, "bored")
    assert tap(evening, "bored").endswith("god natt for i dag?")
    assert "Takk for i dag" in tap(evening, "yes")


@pytest.mark.parametrize("manner", ["joke", "riddle", "song", "other"])
def test_a_request_leaves_the_story_where_it_is(manner):
    evening = at("sekken")
    before = evening.table.state
    assert tap(evening, "request", manner=manner).endswith("eplet, tromma eller fjæra?")
    assert evening.table.state == before


def test_a_wish_for_a_story_is_told_how_many_there_are():
    said = tap(Evening(*ALONE), "request", manner="story")
    assert "tre eventyr" in said and said.endswith("sokkene som ble borte?")


@pytest.mark.parametrize("wish", [("bored", {}), ("request", {"manner": "story"})])
def test_a_wish_does_not_lose_a_child_who_is_choosing_a_hero(wish):
    evening = Evening("hei", "jeg heter Mia")
    tap(evening, wish[0], **wish[1])
    evening.say("alv")
    assert evening["alv"].player == "Mia"


def test_a_remark_in_a_fight_is_met_with_the_heros_hearts():
    evening = at("bollekrigen")
    evening.say("jeg angriper", "en", "Mia har to hjerter")
    assert "to hjerter igjen" in tap(evening, "remark")


def test_the_story_goes_on_when_each_sibling_has_offered_a_name():
    evening = at("pip", party=("Per er dverg", *ALONE))
    assert evening.say("han skal hete Pipi").state["section"] == "pip"
    assert evening.say("han skal hete Knut").state["section"] == "hjemover"


def test_good_night_recalls_the_adventure_and_the_deed():
    said = _after_tasting().say("god natt").say
    assert "dronningen som nøs bort kronen" in said and "Mia, du ble venn med Grums" in said


def test_only_lines_for_an_adult_quote_a_command():
    own = [path for path in lines_files("helter") if "helter" in path.parts[-3:]]
    quoting = {
        kind
        for kind, wordings in Lines(own).wordings.items()
        if any({"si", "sier"} & set(keys_of(each.partition("«")[0])) and "«" in each for each in wordings)
    }
    assert quoting <= {"adult_leads", "say_next", "complete_later", "above_the_card", "how_to_begin"} | {
        "how_to_begin_another",
        "offer_to_lead",
        "offer_to_roll",
    }
