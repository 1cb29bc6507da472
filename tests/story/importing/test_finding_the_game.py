import re
from pathlib import Path

import pytest

from assistant.cli.main import main
from assistant.games.helter.game import load_helter
from assistant.games.reader.game import Reader
from assistant.story.booklet.loading import load_booklet
from assistant.story.challenges import Fight, Riddle, Roll
from assistant.story.loading import imported, load_adventure
from assistant.table.table import Table
from benchmarks.booklets.__main__ import measure
from tests.booklets import as_text
from tests.stories import told_in

TUNING = Path(__file__).parents[3] / "benchmarks" / "booklets" / "tuning"
STILL_MISSED = {
    "tannfeens-kjeller": "the riddle's answer is only in a comment in the source",
    "kaptein-kalrots-skatt": "two choices that lead to a lettered section in brackets are missed",
}
BOOKLETS = [
    pytest.param(
        path,
        id=path.name,
        marks=pytest.mark.xfail(
            path.stem in STILL_MISSED, reason=STILL_MISSED.get(path.stem, ""), strict=True
        ),
    )
    for path in sorted(TUNING.iterdir())
    if path.suffix != ".json"
]

MILL = """# Mølla

## 1
Les høyt: Mølla knirker. Hvor går dere?

Til spillederen: Mølleren er tyven.

Vil dere gå opp trappa, gå til 2. Vil dere krype ned i kjelleren, gå til 3.

## 2
Les høyt: To kråker flakser opp.

2 kråker: 1 hjerte, angrep 1, forsvar 2

Når dere har vunnet, gå til 4.

## 3
Les høyt: En mus spør: «Hva har hull, men holder på vann?»

Svar: en svamp

Svarer dere riktig, gå til 4.

## 4
Les høyt: Dere finner melsekken. Snipp, snapp, snute.

## Bare for den voksne
Mølleren angrer til slutt.
"""


def written(tmp_path, text, name="hefte.md"):
    (tmp_path / name).write_text(text, "utf-8")
    return tmp_path / name


def passage(tmp_path, text):
    """The first section of a game book that goes on to 2 and 3."""
    book = f"# Bok\n\n## 1\n{text}\n\n## 2\nDere er oppe. Gå til 3.\n\n## 3\nDere er nede. SLUTT\n"
    return load_adventure(written(tmp_path, book)).sections["1"]


@pytest.mark.parametrize("path", BOOKLETS)
def test_a_booklet_plays_to_an_ending_with_all_found_nothing_lost_and_no_secret_told(path):
    assert measure(path)[1] == []


@pytest.mark.parametrize(
    ("text", "choices"),
    [
        ("Hvis dere vil klatre, gå til 2. Hvis dere heller vil grave, gå til 3.", ["klatre", "grave"]),
        ("Tar dere stigen, les avsnitt 2. Tar dere sklia, les avsnitt 3.", ["ta stigen", "ta sklia"]),
        ("Hvor nå?\n\n- Stigen (2)\n- Sklia (3)", ["stigen", "sklia"]),
        ("[Kast en stein](#2) eller [rop hei](#3).", ["kaste en stein", "rope hei"]),
        ("Om du vil ro, blar du til 2, men vil du heller gå, blar du til 3.", ["ro", "gå"]),
        ("Dere går til 2 store trær, og går tre skritt til.", []),
    ],
)
def test_choices(tmp_path, text, choices):
    assert [choice.label for choice in passage(tmp_path, text).choices] == choices


@pytest.mark.parametrize(
    "text",
    [
        "Kast terningen. Får dere 4 eller mer, gå til 2. Ellers, gå til 3.",
        "Trill! På 1–3, gå til 3. På 4–6, gå til 2.",
        "Trill terningen. Dere trenger minst fire. Klarer dere det, gå til 2. Hvis ikke, gå til 3.",
        "Slå en terning.\n\n| Kast | Da |\n|---|---|\n| 1–3 | Gå til 3. |\n| 4–6 | Gå til 2. |",
    ],
)
def test_rolls(tmp_path, text):
    found = passage(tmp_path, f"Veggen er bratt.\n\n{text}")
    assert isinstance(found.challenge, Roll)
    assert (found.challenge.needed, found.onward, found.otherwise) == (4, "2", "3")


@pytest.mark.parametrize(
    "text",
    [
        "2 ulver (hjerter 3, angrep 1, forsvar 2)",
        "Her bor to ulver (hjerter 3, angrep 1).",
        "Ulv x2: ♥♥♥, angrep 1, forsvar 2",
        "| Fiende | Antall | Hjerter | Angrep |\n|---|---|---|---|\n| Ulv | 2 | 3 | 1 |",
        "To ulver kommer. Hver ulv har tre hjerter, ett i angrep og to i forsvar.",
    ],
)
def test_enemies(tmp_path, text):
    fight = passage(tmp_path, f"Noe uler.\n\n{text}").challenge
    assert isinstance(fight, Fight) and [name.lower() for name in fight.enemies(1)] == ["ulv", "ulv"]


def test_an_enemy_is_not_named_after_the_start_of_its_sentence(tmp_path):
    assert passage(tmp_path, "Her bor et troll (hjerter 3, angrep 2).").challenge.enemies(1) == ("troll",)


@pytest.mark.parametrize(
    "text", ["Svar: en kam", "(Løsning: kam)", "Svaret er kam.", "Svarer barna «kam», gå til 2."]
)
def test_a_riddles_answer_is_found_and_not_told(tmp_path, text):
    found = passage(tmp_path, f"Hva har tenner, men biter ikke?\n\n{text}")
    assert isinstance(found.challenge, Riddle) and "kam" in found.challenge.answers
    assert "kam" not in told_in(found)


@pytest.mark.parametrize(
    ("text", "targets"),
    [
        ("Vil dere fiske, gå til tjernet. Vil dere hvile, gå til hytta.", ["tjernet", "hytta"]),
        ("Fiske (gå til tjernet) eller hvile (gå til hytta)?", ["tjernet", "hytta"]),
        ("«Kom, gå til hytta!» roper Ola. Kari har mest lyst til å gå til tjernet.", []),
    ],
)
def test_an_order_names_a_heading_without_its_capital(tmp_path, text, targets):
    book = f"# Turen\n\n## Stien\n{text}\n\n## Tjernet\nDet napper. SLUTT\n\n## Hytta\nDet er lunt. SLUTT\n"
    choices = load_adventure(written(tmp_path, book)).sections["stien"].choices
    assert [choice.target for choice in choices] == targets


def test_lettered_options_are_no_headings(tmp_path):
    book = (
        "Turen\n\n1. Stien deler seg ved den store steinen."
        "\nA) Følg bekken (gå til 2)\nB) Kryss myra (gå til 3)"
        "\n\n2. Bekken leder deg hjem. SLUTT\n\n3. Du blir våt på beina. SLUTT\n"
    )
    choices = load_adventure(written(tmp_path, book, "hefte.txt")).sections["1"].choices
    assert [choice.target for choice in choices] == ["2", "3"]


def test_options_in_lower_case_stay_apart(tmp_path):
    book = (
        "turen\n\n1. stien deler seg ved den store steinen. hvor går du??\nfølge bekken -> gå til 2"
        "\nkrysse myra -> gå til 3\n\n2. bekken leder deg hjem. SLUTT\n\n3. du blir våt på beina. SLUTT\n"
    )
    section = load_adventure(written(tmp_path, book, "hefte.txt")).sections["1"]
    assert [choice.label for choice in section.choices] == ["følge bekken", "krysse myra"]
    assert "stien deler seg" in told_in(section)


def test_an_ending_with_a_jump_is_reported(tmp_path):
    section = passage(tmp_path, "Dere sovner. GAME OVER (gå til 2 for å prøve igjen)")
    assert any("både at eventyret slutter" in note for note in section.notes)


def test_check_names_no_line_that_the_booklet_does_not_have(tmp_path, capsys):
    path = written(tmp_path, MILL.replace("gå til 3.", "gå til 9."))
    main(["check", str(path)])
    assert f"{path}: advarsel" in (printed := capsys.readouterr().out)
    assert not re.search(rf"{path.name}:\d", printed)


def test_a_jump_to_nowhere_is_reported_with_its_line(tmp_path):
    path = written(tmp_path, MILL.replace("gå til 3.", "gå til 9."))
    cause, line = next(each for each in load_adventure(path).warnings if "kan ikke følge" in each[0])
    assert "gå til 9" in cause and "gå til 9" in imported(path).split("\n")[line - 1]


def test_a_booklet_is_played_as_it_stands(tmp_path):
    table = Table(load_helter(extra_adventures=[written(tmp_path, MILL)]), seed=1)
    lines = ("Ola er dverg", "start eventyret", "vi kryper ned", "det er en svamp")
    said = [table.hear(line).say for line in lines]
    assert "Mølla knirker" in said[1] and "kjelleren" in said[1] and "melsekken" in said[3]
    assert "tyven" not in " ".join(said) and "svamp" not in said[2]


def test_reading_leaves_out_secrets_says_so_once_and_reads_them_when_asked(tmp_path):
    table = Table(Reader(load_booklet(written(tmp_path, MILL))), seed=1)
    heard = " ".join([table.greet().say, *(table.hear("neste").say for _ in range(5))])
    assert heard.count("spillederen") == 1 and "melsekken" in heard
    assert not any(secret in heard for secret in ("tyven", "svamp", "angrer"))
    table.hear("les alt")
    assert "angrer" in table.hear("neste").say


def test_a_book_with_no_marks_is_read_whole(tmp_path):
    booklet = load_booklet(written(tmp_path, as_text(), "regler.txt"))
    table = Table(Reader(booklet), seed=1)
    heard = [table.greet().say, *(table.hear("neste").say for _ in booklet.sections[1:])]
    assert all(each.text.replace("\n", " ") in say for each, say in zip(booklet.sections, heard, strict=True))


def test_secret_brackets_hold_in_mid_line_and_over_a_line_break(tmp_path):
    text = "SOKKEN\n(det i klammer skal ikke leses opp)\n"
    text += "\n1\nNoe nyser. [Det er katten.\nLa dem gjette.]\nGå til 2.\n"
    text += "\n2\nDere finner sokken. [Gi dem en klem.] Hurra!\n"
    told = [told_in(each) for each in load_adventure(written(tmp_path, text, "a.txt")).sections.values()]
    assert " ".join(told).split() == ["Noe", "nyser.", "Dere", "finner", "sokken.", "Hurra!"]
