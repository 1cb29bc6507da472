"""One child is "du" in all that Bordvenn says, and two are "dere"."""

import re
from random import Random

import pytest

from assistant.games.helter.game import load_helter
from assistant.games.helter.library import family_folder
from assistant.language.command import Command
from assistant.table.journal import MemoryJournal
from assistant.table.table import Table
from assistant.telling.address import addressed
from assistant.telling.lines import Lines, lines_files
from tests.games.helter.evening import Evening, shipped_game
from tests.games.helter.test_properties import random_command

TO_SEVERAL = re.compile(r"\b(dere|deres|klare|heltene|hvem tryller|hvem skal lære)\b", re.IGNORECASE)
# The rules say these only where there are several heroes.
ONLY_FOR_SEVERAL = {"ask_who", "ask_who_casts", "ask_who_learns", "fallen_wake", "invite_the_others"}
# It never says "dere" itself, so all of those are Bordvenn's own.
STORY = """# Fyret
## Stranda
Bølgene slår. Hva lukter det av?
## Naustet
To stier går herfra.
Valg: brygga -> Brygga
Valg: svaberget -> Brygga
## Brygga
Noen sperrer veien.
Kamp: rotta Rikke, rotte
Valg: plystre -> Måka
## Måka
Måka vet noe.
Gåte: Hva har klør og går sidelengs?
Svar: krabbe
Feil svar: torsk
Hint: Den bor i fjæra.
## Stigen
{helt} klatrer.
Kast: 3
## Kista
Her er gaver.
Belønning: gaver
## Lampa
Her er lys.
Belønning: lykt, lys
## Loftet
Her er det mørkt.
Mørke: loftet
## Toppen
Fyret lyser igjen.
Slutt
"""
RESTART = "(restart)"
EVENING = [
    line.strip()
    for line in f"""start fyret, hjelp, hvordan virker spillet, hva er en spilleder, pause, fortsett, neste,
    hjelp, brygga, hjelp, hvem sin tur er det, jeg angriper Rikke, seks, angre, neste, nei, plystre, torsk,
    hint, neste, krabbe, hjelp, fire, hjelp, neste, ja, Kari lærer lys, god natt, {RESTART}, hva har jeg,
    neste, jeg tryller åpne, jeg bruker lys, lykten, neste, god natt""".split(",")
]


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    (path := tmp_path_factory.mktemp("adventure") / "fyret.txt").write_text(STORY, encoding="utf-8")
    return load_helter(extra_adventures=[path])


def all_that_is_said(game, *party):
    journal = MemoryJournal()
    table = Table(game, journal=journal, seed=1)
    said = []
    for line in (*party, *EVENING):
        if line == RESTART:
            table = Table(game.resumed(table.state), journal=journal, seed=1)
        said.append((table.greet() if line == RESTART else table.hear(line)).say)
    assert table.state.played, said
    return " ".join(said)


@pytest.mark.parametrize("leader", ["du kan lede", "jeg leder"])
def test_one_child_is_du_all_evening(game, leader):
    said = all_that_is_said(game, "Kari er alv", leader)
    assert TO_SEVERAL.findall(said) == []
    assert "Hva velger du:" in said and "Skal jeg velge for deg?" in said


@pytest.mark.parametrize("leader", ["du kan lede", "jeg leder"])
def test_two_children_are_dere(game, leader):
    said = all_that_is_said(game, "Kari er alv og Ola er dverg", leader)
    assert "Hva velger dere:" in said and "Skal jeg velge for dere?" in said
    assert "sier hva heltene gjør" in said and "alle dere møter" in said


@pytest.mark.parametrize("seed", range(4))
def test_no_command_gets_one_hero_called_dere(game, seed):
    random, evening = Random(seed), Evening("Kari er alv", "start fyret", game=game)
    table, replies = evening.table, 0
    for _ in range(150):
        reply = table.tap(random_command(table, random))
        if table.state.has_one_child and (
            table.state.story is None or table.state.story.adventure == "fyret"
        ):
            replies += 1
            assert not TO_SEVERAL.search(reply.say), reply.say
        else:
            table.tap(Command("undo"))
    assert replies > 100


def test_every_line_and_rule_answer_has_a_form_for_one():
    content, wordings = shipped_game().content, Lines(lines_files("helter")).wordings
    written = [each for kind in wordings.keys() - ONLY_FOR_SEVERAL for each in wordings[kind]]
    written += [*content.knowledge.glossary.values(), *(each.answer for each in content.rule_answers)]
    assert [each for each in written if re.search(r"\bderes?\b", addressed(each, True), re.IGNORECASE)] == []


def test_the_form_follows_who_is_at_the_table(game):
    evening = Evening(game=game)
    assert evening.say("hvordan virker spillet").say.startswith("Jeg forteller, og dere")
    assert evening.say("Kari er alv", "hvordan virker spillet").say.startswith("Jeg forteller, og du")
    assert evening.say("Ola er dverg", "hvordan virker spillet").say.startswith("Jeg forteller, og dere")


def test_the_one_who_is_left_learns_light_without_being_asked_who(game):
    evening = Evening("Kari er alv og Ola er dverg", "start fyret", game=game)
    assert "Hvem skal lære Lys?" in evening.table.tap(Command("goto", {"section": "lampa"})).say
    assert "Nå kan Kari trylle Lys!" in evening.say("Ola går hjem").say


def test_a_familys_own_answers_may_have_the_two_forms_or_not(tmp_path, monkeypatch):
    monkeypatch.setenv("BORDVENN_CONFIG", str(tmp_path))
    family_folder().mkdir()
    words = "glossary:\n  kajakk: En båt som {du/dere} padler.\n  jolle: En liten båt og/eller {leke}.\n"
    (family_folder() / "glossary.yaml").write_text(words, encoding="utf-8")
    evening = Evening("Kari er alv", game=load_helter())
    assert evening.say("hva betyr kajakk").say.startswith("En båt som du padler.")
    assert evening.say("hva betyr jolle").say.startswith("En liten båt og/eller {leke}.")


@pytest.mark.parametrize(
    ("answer", "leads"), [("tror det", True), ("helst ikke", False), ("jeg vil tegne", None)]
)
def test_a_child_is_not_left_without_a_leader_on_a_guess(answer, leads):
    assert Evening("hei", "Aksel er magiker", "nei", answer).table.state.leads is leads


def test_a_no_to_the_adventures_is_not_taken_for_fear():
    assert "redd" not in Evening("Aksel er magiker", "hvilke eventyr har du", "nei").reply.say


def test_a_roar_picks_no_hero():
    evening = Evening("hei", "jeg heter Aksel")
    evening.table.hear("rææææ")
    assert not evening.table.state.heroes
