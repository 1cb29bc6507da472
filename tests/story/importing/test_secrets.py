"""What is kept from the table, and what is not. Each case is checked in play and in a reading."""

import pytest

from assistant.story.importing.secrets import public_sections
from assistant.story.loading import adventure_text, load_adventure, load_reading
from assistant.story.own_format import is_in_our_format
from tests.stories import told_in

OPENING = "# Fyret\n\n## Brygga\n\nDere står på brygga. En sel ser på dere.\n\n"
CLOSING = "\n\n## Hjemturen\n\nDere ror hjem til kveldsmaten.\n"


def written(tmp_path, text, name="hefte.md"):
    (tmp_path / name).write_text(text, "utf-8")
    return tmp_path / name


def heard(path):
    """In play, and in a reading."""
    sections = load_adventure(path).sections.values()
    played = [told_in(each) for each in sections]
    played += [choice.label for each in sections for choice in each.choices]
    read = [each.read_aloud for each in public_sections(load_reading(path)) if each]
    return " ".join(played), " ".join(read)


@pytest.mark.parametrize(
    "secret",
    [
        "Til spillederen:\n\n- Selen er PRINSEN.\n- Dere finner PRINSEN senere.",
        "Til spillederen: Selen later som.\n\nHan er PRINSEN, og har vært det lenge.",
        "**Til spel-leiaren:** Selen er PRINSEN.",
        "Til dei vaksne: Selen er PRINSEN.",
        "DM note: Selen er PRINSEN.",
        "OBS! Ikke fortell barna dette: Selen er PRINSEN.",
        "Bølgene skvulper. Ikke røp dette for spillerne: Selen er PRINSEN.",
        "Selen er PRINSEN. Ikke les dette høyt!",
        "Selen er PRINSEN (ikke les høyt).",
        "LES HØYT: Bølgene skvulper.\nIKKE LES: Selen er PRINSEN.",
        "Gevinst (ikke les høyt): Selen er PRINSEN.",
        "**Bakgrunn (kun for spillederen):** Selen er PRINSEN. Han har vært PRINSEN lenge.",
        "Bølgene skvulper. Skatten (hemmelig): PRINSEN har den.",
        "(Mor/far: Selen er PRINSEN.)",
        "Hvem er selen? ||PRINSEN||",
        "||Selen er PRINSEN.||",
        "Til mamma: La barna gjette at selen er PRINSEN.",
        "| Spørsmål | Fasit |\n|---|---|\n| Hvem er selen? | PRINSEN |",
        "Løsninger:\n\n1. PRINSEN\n2. Også PRINSEN",
        "<details><summary>Hvem er han?</summary>\n\nSelen er PRINSEN.\n\nDere møter PRINSEN.\n\n</details>",
        "## Fasit\n\n### PRINSEN på brygga\n\nDere så PRINSEN.\n\n#### Mer\n\nJa, PRINSEN.",
        "## Bakgrunn (kun for spillederen)\n\nLes dette først.\n\n### Selen\n\nHan er PRINSEN.",
        "## Til mamma og pappa\n\nLa barna finne PRINSEN selv.",
        "Hvem er selen?\n\n## Løsningen\n\nPRINSEN.",
        "Til spillederen: Hvis barna skjønner at selen er PRINSEN, gå til Hjemturen.",
    ],
)
def test_what_is_marked_is_kept_back_with_all_under_it(tmp_path, secret):
    for told in heard(written(tmp_path, OPENING + secret + CLOSING)):
        assert "prinsen" not in told.lower()
        assert "En sel ser på dere" in told and "kveldsmaten" in told


@pytest.mark.parametrize(
    "story",
    [
        "## Kaken til pappa\n\nSelen baker en KRINGLE.",
        "## Til bestefar\n\nBarna bærer en KRINGLE opp bakken.",
        "## Regina\n\nHun spiser en KRINGLE.",
        "## Løsningen\n\nDa kom selen på at han kunne bake en KRINGLE.",
        "## Hemmeligheten\n\nSelen har en KRINGLE under luffen.",
        "## Svar på tiltale\n\nSelen kaster en KRINGLE.",
        "## Fest for de voksne\n\nAlle selene får hver sin KRINGLE.",
        "## Monstrene i naustet\n\nDe deler en KRINGLE.",
        "## Alt selen trenger\n\nDet er en KRINGLE.",
        "Til pappa: Jeg har tatt en KRINGLE. Hilsen selen.",
        "Svar: Selen vil ha en KRINGLE til.",
        "Kaffen var bare for de voksne, men selen fikk en KRINGLE.",
        "Lappen var så våt at den kunne ikke leses, men den luktet KRINGLE.",
        "«Ikke les dette!» roper selen og gjemmer en KRINGLE.",
        "Ikke les høyt, hvisket selen med en KRINGLE i munnen.",
        "Voksen: Vil du ha en KRINGLE?\n\nBarn: Ja takk!",
        "<aside><h3>Til foreldrene</h3><p>Dekk bordet.</p></aside>\n\nDere finner en KRINGLE.",
        "Selen åpner en (hemmelig) luke med en KRINGLE i.",
        "Hvem hadde vært der? Svaret var en KRINGLE.",
        "Til spillederen: Vent litt.\n\nDere får øye på en KRINGLE.",
        "Notat: Vent litt.\n\nSelen henter en KRINGLE.",
        "> Til spillederen: Vent litt.\n\nSelen henter en KRINGLE.",
    ],
)
@pytest.mark.parametrize("appendix", ["", "\n## Fasit\n\nPRINSEN.\n"], ids=["alone", "beside a secret"])
def test_a_word_in_the_story_is_no_mark(tmp_path, story, appendix):
    for told in heard(written(tmp_path, OPENING + story + CLOSING + appendix)):
        assert told.count("KRINGLE") == 1 and "PRINSEN" not in told


LABELLED = """# Fyret

## Hvem er hvem

Selen er PRINSEN.

## 1

> Les høyt: Dere står på brygga.

Spør barna om selen, ser PRINSEN bort.

Vil dere ro, gå til 2. Vil dere svømme, gå til 4.

## 2

> Les høyt: To måker stuper ned.

2 måker: 1 hjerte, angrep 1, forsvar 2

Hvis heltene vinner, gå til 4.

## 3

Tåka legger seg over fjorden. Eventyret er slutt.

## 4

> Les høyt: Fyret blinker.

Dere er endelig framme. SLUTT
"""


def test_beside_text_marked_for_reading_only_the_leaders_is_kept_back(tmp_path):
    played, read = heard(written(tmp_path, LABELLED))
    assert "PRINSEN" not in played + read
    for story in ("Tåka legger seg over fjorden. Eventyret er slutt.", "Dere er endelig framme."):
        assert story in played and story in read
    assert "Hvis heltene vinner, gå til 4." in read


def test_a_choice_in_the_leaders_text_is_offered_if_the_story_names_it(tmp_path):
    fork = "Til spillederen: Hvis de velger båten, gå til 2. Hvis de velger brua, gå til 3."
    book = f"# Bok\n\n## 1\nHer er en båt og en bru.\n\n{fork}\n\n## 2\nDere ror.\n\n## 3\nDere går.\n"
    assert [each.label for each in load_adventure(written(tmp_path, book)).sections["1"].choices] == [
        "båten",
        "brua",
    ]


def test_a_riddle_that_only_solutions_follow_leads_to_the_end(tmp_path):
    book = OPENING + "Hva har øye, men ser ikke?\n\nSvar: en nål\n\n## Fasit\n\nAlt står over.\n"
    sections = load_adventure(written(tmp_path, book)).sections
    assert sections[sections["brygga"].onward].is_ending


OURS = """# Fyret
Av: Tante

## Turen til pappa
{helt}, ser du selen? {pause 2} Vil dere ro eller vente?
Notat: Selen er PRINSEN.
Til spelleiaren:

- PRINSEN liker sild.

Gevinst (ikke les høyt): PRINSEN har sild.

||Det er PRINSEN.||

Hvis åre: PRINSEN vinker.
Valg: ro, ro ut -> Løsninger
Valg: vente -> Fasit

## Løsninger
Husk: åre
Gåte: Hva blinker om natta?
Svar: prinsen
Hint: Det er PRINSEN sitt.

## Fasit
Dere spiser en KRINGLE.
Belønning: hvile
Slutt

## Til spillederen
Hils fra PRINSEN.

### PRINSEN
Han heter PRINSEN.
"""


def test_our_own_format_is_read_without_keywords_or_notes(tmp_path):
    played, read = heard(written(tmp_path, OURS, "fyret.txt"))
    assert "prinsen" not in (played + read).lower() and "KRINGLE" in played
    assert " ".join(read.split()) == (
        "Fyret: Turen til pappa: Helten, ser du selen? Vil dere ro eller vente? "
        "Velger dere «ro», går dere til «Løsninger». Velger dere «vente», går dere til «Fasit». "
        "Løsninger: Hva blinker om natta? Fasit: Dere spiser en KRINGLE."
    )


def test_an_imported_booklet_is_in_our_format(tmp_path):
    book = (
        "# Bok\n\n## 1. Brygga\nDere står her. Gå til 3.\n\n## 2. Naustet\nSLUTT\n\n## 3. Fyret\nGå til 2.\n"
    )
    assert is_in_our_format(written(tmp_path, adventure_text(written(tmp_path, book)), "bok.txt"))


def test_a_jump_in_a_note_makes_no_booklet(tmp_path):
    text = "# Bok\n\n## 1\nDere står her.\nNotat: Gå til 2 når de er klare.\n\n## 2\nDere er framme.\nSlutt\n"
    assert is_in_our_format(written(tmp_path, text))


def test_the_story_passes_by_a_section_for_the_leader(tmp_path):
    text = "# Fyret\n## Brygga\nHei, {helt}.\n## Til spillederen\nHysj.\n### Selen\nHysj.\n## Hjem\nHa det.\n"
    sections = load_adventure(written(tmp_path, text + "## Tips til de voksne\nHysj.\n")).sections
    assert sections["brygga"].onward == "hjem" and sections["hjem"].is_ending


def test_a_slip_in_braces_costs_a_reading_no_other_word(tmp_path):
    path = written(tmp_path, "# Fyret\n## Brygga\nSelen vinker {hellt} til dere.\nKast: 3\n")
    assert "Selen vinker til dere." in public_sections(load_reading(path))[1].text


def test_bold_type_beside_a_note_is_neither_told_nor_shown(tmp_path):
    for told in heard(written(tmp_path, OPENING + "Selen er **våt**.\n\nNotat: Hysj." + CLOSING)):
        assert "Selen er våt." in told and "Hysj" not in told


@pytest.mark.parametrize(
    "line", ["Kamp: goblin, troll", "Belønning: hvile", "Husk: åre", "Kast: 3", "{pause}", "Videre: Fasit"]
)
def test_one_of_our_keywords_is_enough_whatever_the_sections_are_called(tmp_path, line):
    text = f"# Fyret\n\n## Løsninger\nDere ror. Gå til 2, sier selen.\n{line}\n\n## Fasit\nDere er framme.\n"
    assert is_in_our_format(written(tmp_path, text))


@pytest.mark.parametrize(
    "line",
    ["Husk: Ta med redningsvest!\n\nGå til Hjemturen.", "![En sel](sel.png)", "Ola: Se på selen!", "##"],
)
def test_a_booklet_that_looks_like_our_format_is_played_as_a_booklet(tmp_path, line):
    played, _ = heard(written(tmp_path, OPENING + line + CLOSING))
    assert "sel.png" not in played and "kveldsmaten" in played
