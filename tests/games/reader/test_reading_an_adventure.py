import json

import pytest

from assistant.cli.main import main
from assistant.cli.play.launches import reading
from assistant.games.plug import LEADER, TABLE
from assistant.story.loading import load_reading
from assistant.table.settings import Settings

BAKERY = """# Bakeriet
Notat: Bakeren er SULTEN.

## Disken
{Hei|Hallo}, sier bakeren til {deg/dere}. Kassa er {hvis bolle: åpen|lukket}.
Valg: lete i ovnen -> Ovnen
Valg: betale for bollen -> Gata
Krever: bolle

## Ovnen
Det er varmt.
Får: en bolle
Tell: brannsår
Besøk: Vasken

Dere har {brannsår} brannsår.
Valg: tilbake -> Disken
Valg: spise bollen -> Krakken

## Vasken
Vannet er kaldt.
Videre: Tilbake

## Krakken
Mister: bolle
Kast: 3
Lykkes: Den smaker godt.
Videre: Disken
Ellers: Gata

## Gata
Hvis bolle: Dere går mette hjem.

Hvis ikke bolle: Magen rumler.
Slutt
"""


@pytest.fixture
def bakery(read):
    return lambda *lines: read(BAKERY, "neste", *lines, name="bakeriet.txt")


def test_a_choice_is_closed_until_the_thing_is_in_the_bag(bakery):
    table = bakery()
    assert table.view(TABLE)["choices"] == ["lete i ovnen"]
    assert table.hear("betale for bollen").state["title"] == "Disken"
    assert table.hear("gå til gata").say == "Dit kan dere ikke gå ennå. Her kan dere si «lete i ovnen»."
    assert table.hear("lete i ovnen").state["bag"] == ["en bolle"]
    said = [table.hear(line).say for line in ("neste", "neste", "tilbake", "betale for bollen")]
    assert said[0] == "Vasken: Vannet er kaldt. Gå tilbake dit dere kom fra."
    assert said[1].startswith("Dere har 1 brannsår.") and "Kassa er åpen" in said[2]
    assert said[3] == "Gata: Dere går mette hjem."


def test_going_back_and_starting_again_restore_the_bag(bakery):
    assert bakery("lete i ovnen").hear("forrige").state["bag"] == []
    state = bakery("lete i ovnen").hear("les fra begynnelsen").state
    assert (state["bag"], state["section"], state["adventure"]) == ([], 1, "Bakeriet")


def test_a_second_visit_is_worded_differently(bakery):
    table = bakery()
    first = table.hear("om igjen").say
    second = [table.hear(line).say for line in ("lete i ovnen", "neste", "neste", "gå til disken")][-1]
    assert {each.split()[1] for each in (first, second)} == {"Hei,", "Hallo,"}


def test_a_roll_is_told_in_words_and_the_listener_says_how_it_went(bakery):
    table = bakery("lete i ovnen", "neste", "neste")
    assert table.hear("spise bollen").say == (
        "Krakken: Terningen må vise 3 eller mer. Hvis det går bra: Den smaker godt. "
        "Gå videre til «Disken». Går det dårlig, gå til «Gata»."
    )
    assert table.hear("det gikk dårlig").say == "Gata: Magen rumler."


def test_insisting_takes_an_open_choice_and_says_which(bakery):
    reply = bakery("lete i ovnen", "neste", "neste", "neste").hear("neste")
    assert reply.say.startswith("Da sier vi «tilbake». Disken:")


def test_the_notes_under_the_title_are_the_leaders(read):
    table = read(BAKERY, name="bakeriet.txt")
    assert "SULTEN" in json.dumps(table.view(LEADER)) and "SULTEN" not in json.dumps(table.view(TABLE))
    assert "SULTEN" in table.hear("les alt").say


def test_the_bag_and_the_way_back_are_kept_through_a_mend(tmp_path):
    path = tmp_path / "bakeriet.txt"

    def opened(text):
        path.write_text(text, "utf-8")
        return reading(load_reading(path), path, tmp_path / "merke", keep=True).open_table(Settings())

    with opened(BAKERY) as table:
        for line in ("neste", "lete i ovnen", "neste"):
            table.reached(len(table.hear(line).sentences))
    with opened(BAKERY.replace("Vasken", "Springen").replace("en bolle", "en varm bolle")) as table:
        state = table.greet().state
        assert (state["title"], state["bag"]) == ("Springen", ["en varm bolle"])
        assert "brannsår" in table.hear("neste").say


def listed(tmp_path, capsys, text, *options):
    (tmp_path / "a.txt").write_text(text, "utf-8")
    assert main(["read", str(tmp_path / "a.txt"), "--list", "--json", *options]) == 0
    return {each["title"]: each for each in map(json.loads, capsys.readouterr().out.splitlines())}


def test_the_list_tells_one_branch_and_no_markup(tmp_path, capsys):
    sections = listed(tmp_path, capsys, BAKERY)
    assert not any(sign in each["text"] for each in sections.values() for sign in ("{", "|", "Får:", "->"))
    assert "rumler" in sections["Gata"]["spoken"] and "mette" not in sections["Gata"]["spoken"]
    assert "åpen" not in sections["Disken"]["spoken"]
    assert "Bare noen ganger: Velger dere «betale for bollen»" in sections["Disken"]["text"]


def test_the_other_branches_are_in_the_whole_text_as_what_they_are(tmp_path, capsys):
    sections = listed(tmp_path, capsys, BAKERY, "--all")
    assert "Andre ganger: Dere går mette hjem." in sections["Gata"]["text"]
    assert "Andre ganger: Hei, sier bakeren til dere. Kassa er åpen." in sections["Disken"]["text"]
    assert "mette" in sections["Gata"]["spoken"]


def test_a_draft_with_faults_is_read_to_its_end(read):
    draft = (
        "Først dette.\n## Tunet\nHanen {galer.\nKast: mange\nVidere: Fjøss\n## Tunet\nKua rauter.\nKast: 2\n"
    )
    table = read(draft + "Husk: melk, ost\nSjekk: Hysj\n{helt} ler.\n", name="utkast.txt")
    said = [table.hear("neste").say for _ in range(2)]
    assert said[0] == "Tunet: Hanen galer." and "Kua rauter." in said[1] and "Hysj" not in said[1]


SHED = """:: StoryData
{"format": "SugarCube", "start": "tunet"}

:: tunet
Skuret er stengt. [[Dytte på porten->dytt]] [[Lete i vedstabelen->ved]]

:: dytt
<<if $jern>>Du bryter opp porten.<<else>>Porten rikker seg ikke. [[Tilbake->tunet]]<</if>>

:: ved
<<set $jern to true>>Du finner et brekkjern. [[Tilbake->tunet]]
"""


@pytest.mark.parametrize("back", ["tilbake", "gå tilbake", "neste"])
def test_a_twine_story_is_won_only_with_what_it_asks_for(read, back):
    table = read(SHED, name="skuret.twee")
    assert table.hear("jeg dytter på porten").say == "Porten rikker seg ikke. Dere kan velge «tilbake»."
    said = [table.hear(line).say for line in (back, "vedstabelen", back, "dytte på porten", "neste", "neste")]
    assert said[3] == "Du bryter opp porten." and all("slutter" in each for each in said[4:])


@pytest.mark.parametrize(
    ("note", "is_announced"),
    [("Se over: ingen vei fører hit.", False), ("Fra heftet: Gå til 2.", False), ("Uglen lyver.", True)],
)
def test_only_the_authors_own_notes_are_announced_as_left_out(read, note, is_announced):
    text = f"# Natta\n\n## Treet\n\nUglen ser på {{helt}}.\n\nNotat: {note}\n\nSlutt\n"
    said = read(text, name="eventyr.txt").greet().say
    assert said.startswith("Heftet har") and ("spillederen" in said) == is_announced
