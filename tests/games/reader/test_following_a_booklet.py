import json

import pytest

from assistant.games.plug import TABLE
from assistant.language.command import Command

ISLAND = """# Holmen

## Til spillederen

Det er SKARVEN som har tatt årene.

## 1. Stranda

Årene er borte.

- Vil dere klatre opp på berget, gå til 2.
- Vil dere vasse gjennom sivet, gå til 3.

## 2. Berget

Berget er glatt. Trill en terning. Får dere 4 eller mer, gå til 140. Ellers gå til 5.

## 3. Sivet

Det rasler. Gå til 140.

## 5. Sjøen

Dere plumper uti og må hjem. Slutt.

## 140. Reiret

Der ligger årene. Slutt.
"""
LETTERED = """# Tivoli

## Scene A: Porten

Vil dere kjøre karusell, gå til scene C. Vil dere kaste ball, gå til scene B.

## Scene B: Boden

Dere vinner en bamse. Slutt.

## Scene C: Karusellen

Det går rundt. Slutt.
"""
RUN_IN = """Dere er på loftet.

1. Det støver. Vil dere åpne kista, gå til 2. Vil dere se ut, gå til 3.

2. Kista er full av hatter. Slutt.

3. Ute snør det. Slutt.
"""
LINKED = """# Toget

## Perrongen

Toget står stille.

[Vekk føreren](#ruta)

[Sett deg på benken](#benken)

## Ruta

Føreren slipper deg inn.

## Benken

Du sovner i sola.
"""


@pytest.mark.parametrize(
    ("said", "title"),
    [
        ("gå til 2", "2. Berget"),
        ("gå til to", "2. Berget"),
        ("gå til berget", "2. Berget"),
        ("vi klatrer", "2. Berget"),
        ("den første", "2. Berget"),
        ("tre", "3. Sivet"),
        ("gjennom sivet", "3. Sivet"),
        ("jeg tror vi tar sivet", "3. Sivet"),
        ("gå til side 5", "5. Sjøen"),
        ("gå til 140", "140. Reiret"),
        ("gå til hundre og førti", "140. Reiret"),
        ("gå til reiret", "140. Reiret"),
        ("gå til del fem", "3. Sivet"),
        ("del fire", "2. Berget"),
    ],
)
def test_a_jump_goes_where_the_page_says(read, said, title):
    reply = read(ISLAND, "neste").hear(said)
    assert reply.state["title"] == title and reply.say.startswith(title)


@pytest.mark.parametrize("said", ["gå til 4", "gå til side 77", "gå til 350", "gå til fyrtårnet"])
def test_a_place_that_the_booklet_lacks_is_said_to_be_missing(read, said):
    reply = read(ISLAND, "neste").hear(said)
    assert (reply.outcome, reply.state["title"]) == ("refused", "1. Stranda") and "finner" in reply.say


@pytest.mark.parametrize(
    "said",
    [
        "jeg liker berget",
        "det er vått i sivet",
        "vi var på berget i fjor",
        "jeg vil ikke klatre",
        "ikke gå til 2",
        "jeg er tre år",
    ],
)
def test_talk_at_a_branch_turns_no_page(read, said):
    assert read(ISLAND, "neste").hear(said).state["title"] == "1. Stranda"


LAKE = """# Tur

## Bredden

- Vil dere ta båten over vannet, gå til 2.
- Vil dere følge stien gjennom skogen, gå til 3.

## 2. Øya

Dere ror. Slutt.

## 3. Hytta

Dere går. Slutt.
"""


@pytest.mark.parametrize(
    "said",
    [
        "ta litt vann",
        "vi må ha mer vann",
        "vi trenger vann",
        "vi drikker vann",
        "ta litt av vannet",
        "vi må koke vannet",
        "kan du ta vannet",
        "vi har båten på land",
        "vi liker skogen",
        "vi drikker vannet",
        "vi har båten",
    ],
)
def test_a_word_of_choosing_beside_one_that_points_elsewhere_turns_no_page(read, said):
    assert read(LAKE, "neste").hear(said).state["title"] == "Bredden"


@pytest.mark.parametrize(
    "said",
    [
        "vi tar båten",
        "over vannet",
        "vi vil over vannet",
        "vi ror over vannet",
        "da tar vi heller båten",
        "vi har lyst til å ta båten",
        "vi tar den første",
    ],
)
def test_a_line_that_only_chooses_needs_no_asking(read, said):
    assert read(LAKE, "neste").hear(said).state["title"] == "2. Øya"


def test_next_at_a_branch_names_the_ways_and_a_second_one_leafs_on(read):
    table = read(ISLAND, "neste")
    asked = table.hear("neste")
    assert (asked.outcome, asked.question, asked.state["title"]) == ("asked", "choice", "1. Stranda")
    assert "«klatre opp på berget» eller «vasse gjennom sivet»" in asked.say
    assert table.hear("neste").state["title"] == "2. Berget"
    assert table.hear("neste").outcome == "asked"


def test_next_follows_a_lone_jump_and_previous_goes_back_the_same_way(read):
    table = read(ISLAND, "neste", "gå til 3")
    titles = [table.hear(line).state["title"] for line in ("neste", "forrige", "forrige")]
    assert titles == ["140. Reiret", "3. Sivet", "1. Stranda"]


def test_an_ending_runs_on_only_for_one_who_insists(read):
    table = read(ISLAND, "gå til 5")
    assert "slutter" in table.hear("neste").say and table.state.section == 6
    assert table.hear("neste").state["title"] == "140. Reiret"


@pytest.mark.parametrize(
    ("said", "title"),
    [
        ("vi klarte det", "140. Reiret"),
        ("det gikk dårlig", "5. Sjøen"),
        ("fem", "2. Berget"),
        ("bra", "2. Berget"),
    ],
)
def test_the_listener_says_how_a_roll_went_and_the_die_is_no_address(read, said, title):
    assert read(ISLAND, "gå til 2").hear(said).state["title"] == title


@pytest.mark.parametrize("said", ["scene B", "gå til scene B", "gå til boden", "kaste ball"])
def test_a_lettered_passage(read, said):
    assert "bamse" in read(LETTERED, "neste").hear(said).say


def test_a_part_that_the_booklet_numbers_itself_goes_before_the_count(read):
    text = LETTERED.replace("cene A", "cene 1").replace("cene B", "cene 2").replace("cene C", "cene 3")
    assert "bamse" in read(text.replace("Scene", "Del").replace("scene", "del")).hear("gå til del to").say


def test_passages_that_are_run_into_one_section_are_read_one_at_a_time(read):
    table = read(RUN_IN, name="hefte.txt")
    first = table.hear("neste").say
    assert "Det støver" in first and "hatter" not in first
    assert table.hear("gå til 3").say == "3: Ute snør det. Slutt."


def test_a_link_is_a_choice_and_its_branch_does_not_run_on_into_the_other(read):
    table = read(LINKED, "neste")
    assert "Føreren" in table.hear("vekk føreren").say
    assert "sovner" not in table.hear("neste").say


def test_help_and_the_page_have_the_choices(read):
    table = read(ISLAND, "neste")
    assert "vasse gjennom sivet" in table.hear("hjelp").say
    _, wading = table.view(TABLE)["choices"]
    assert table.tap(Command("choose", {"choice": wading})).state["title"] == "3. Sivet"
    assert table.tap(Command("choose", {"choice": wading})).outcome == "refused"


@pytest.mark.parametrize(
    "secret",
    [
        "Til spillederen: Hvis de løfter på TANGKLASEN, gå til 140.",
        "Hva har fjær?\n\nSvar: TANGKLASEN. Hvis de svarer TANGKLASEN, gå til 140. Ellers gå til 5.",
    ],
)
def test_no_secret_is_offered_as_a_choice(read, secret):
    table = read(ISLAND.replace("gå til 3.\n", f"gå til 3.\n\n{secret}\n"))
    told = [table.hear(line).say for line in ("neste", "hjelp", "hva kan vi velge", "neste")]
    assert "tangklase" not in " ".join([*told, json.dumps(table.view(TABLE))]).lower()


def test_a_booklet_without_jumps_pages_in_order_and_counts_its_sections(read):
    table = read("# Vår\n\nSnøen går.\n\n# Sommer\n\nSnipp, snapp, snute.\n\n# Høst\n\nLøvet faller.\n")
    assert [table.hear(line).state["section"] for line in ("gå til 3", "forrige", "neste")] == [3, 2, 3]
