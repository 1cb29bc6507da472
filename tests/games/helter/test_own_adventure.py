"""What a parent can write in one file."""

import pytest

from assistant.games.helter.checking import check_adventure
from assistant.games.helter.game import load_helter
from assistant.table.table import Table


@pytest.fixture
def play(tmp_path):
    def start(text):
        path = tmp_path / "mitt.txt"
        path.write_text(f"# Mitt\nSkrevet av: Pappa\n{text}\n## Hjemme\nGod natt.", "utf-8")
        assert check_adventure(path.read_text("utf-8"), path).faults == ()
        table = Table(load_helter(extra_adventures=[path]), seed=1)
        table.hear("Ola er alv")
        return table, table.hear("start eventyret")

    return start


@pytest.mark.parametrize(
    ("lines", "said", "figures"),
    [
        ("Kamp: 2 gobliner", "to gobliner", {"goblin": 2, "goblin-2": 2}),
        ("Kamp: trollet og to rotter", "to rotter", {"troll": 4, "rotte": 1, "rotte-2": 1}),
        ("Kamp: to kråker", "to kråker", {"kråke": 2, "kråke-2": 2}),
        ("Kamp: to ulver\nFiende: ulv, hjerter 1", "to ulver", {"ulv": 1, "ulv-2": 1}),
        (
            "Kamp: sokkemonster, rotte\nFiende: sokkemonster, 5 hjerter",
            "et sokkemonster",
            {"sokkemonster": 5, "rotte": 1},
        ),
        ("Kamp: Dragen Gnist\nFiende: Dragen Gnist, hjerter 3", "", {"drage": 3}),
    ],
)
def test_enemies_as_a_parent_writes_them(play, lines, said, figures):
    _, reply = play(f"## Loftet\nSe opp!\n{lines}")
    assert f"{said}" in reply.say and "goblinerer" not in reply.say
    assert {name: each["hearts"] for name, each in reply.state["figures"].items() if name != "alv"} == figures


@pytest.mark.parametrize(("name", "called"), [("sokkemonster", "sokkemonsteret"), ("Kaptein Sur", "Sur")])
def test_an_own_monster_is_fought_by_name(play, name, called):
    table, _ = play(f"## Loftet\nSe opp!\nKamp: {name}\nFiende: {name}, hjerter 1, forsvar 1")
    assert table.hear(f"alven angriper {called} og fikk to").command.text("target")
    assert not table.state.standing_enemies


@pytest.mark.parametrize("guess", ["åtte", "8", "det er åtte"])
def test_a_number_is_an_answer(play, guess):
    table, _ = play(
        "## Boksen\nGåte: Hvor mange bein har en edderkopp?\nSvar: 8\nLykkes: Boksen spretter opp."
    )
    assert table.hear(guess).say.endswith("Boksen spretter opp. God natt.")


def test_a_place_that_is_visited_twice(play):
    table, first = play(
        "## Gangen\nHvis første gang: Lua er borte!\nHvis ikke første gang: Her er dere igjen.\n"
        "Valg: badet -> Badet\nValg: senga -> Hjemme\n## Badet\nIngen lue.\nVidere: Gangen"
    )
    table.hear("badet")
    again = table.hear("neste")
    assert ("borte" in first.say, "igjen" in first.say, again.say) == (
        True,
        False,
        "Her er dere igjen. Hva velger du: badet eller senga?",
    )


def test_a_failed_roll_can_be_tried_again(play):
    table, _ = play("## Bekken\nHopp!\nKast: 4\nMislykkes: Plask!\nEllers: Bekken")
    assert "Plask! Hopp!" in table.hear("jeg fikk to").say
    assert table.question == "roll"


def test_sections_with_nothing_to_tell_are_passed_through_both_ways(play):
    table, reply = play("## Forord\nNotat: Hysj.\n## Ute\nDet snør.\n## Tips\nNotat: Hysj.")
    assert reply.state["section"] == "ute"
    assert [table.hear(said).state["section"] for said in ("neste", "forrige", "forrige")] == [
        "hjemme",
        "ute",
        "ute",
    ]
