import pytest

from assistant.cards.paper import Paper
from assistant.cli.saves import open_table
from assistant.games.helter.cards import EnemyKind
from assistant.games.helter.content import load_content
from assistant.games.helter.printed import draw_helter
from assistant.table.settings import Settings
from tests.cards.test_cards import printed
from tests.games.helter.evening import shipped_game

SHARK, PIRATE = "lag en hai med fire hjerter", "lag en pirat med tre hjerter"


def play(*lines, **where):
    with open_table(shipped_game(), Settings(), **where) as table:
        assert [table.hear(line).outcome for line in lines] == ["done"] * len(lines)


def words(tmp_path, *arguments):
    """Without the last page, whose examples have monsters too."""
    return " ".join(printed(tmp_path, *map(str, arguments))[:-1]).split()


def test_every_partys_monsters_are_printed_once_and_a_forgotten_one_is_not(tmp_path):
    play(SHARK, "lag en robot med to hjerter", "glem monsteret robot", party="standard")
    play(SHARK, PIRATE, party="ulvene")
    text = words(tmp_path)
    assert [text.count(name) for name in ("Hai", "Pirat", "Robot", "Troll")] == [1, 1, 0, 1]


def test_a_game_that_is_kept_elsewhere_is_printed_while_it_is_open(tmp_path):
    play(PIRATE, party="standard")
    with open_table(shipped_game(), Settings(), save=tmp_path / "hytta") as table:
        table.hear(SHARK)
        text = words(tmp_path, "--save", tmp_path / "hytta")
    assert "Hai" in text
    assert "Pirat" not in text


def test_a_torn_save_gives_what_is_whole_and_is_left_as_it_is(tmp_path):
    play(SHARK, save=tmp_path / "hytta")
    path = tmp_path / "hytta" / "helter.jsonl"
    path.write_bytes(torn := path.read_bytes() + b'{"check":"00')
    assert "Hai" in words(tmp_path, "--save", path.parent)
    assert path.read_bytes() == torn


@pytest.mark.parametrize("saved", [None, b"\xff\x00rot", b'{"version": 99, "game": "helter"}\n'])
def test_a_save_that_cannot_be_read_stops_no_cards(tmp_path, capsys, saved):
    if saved:
        (tmp_path / "helter.jsonl").write_bytes(saved)
    assert "Troll" in words(tmp_path, "--save", tmp_path)
    assert "Fant ikke noe lagret spill" in capsys.readouterr().err


def test_an_own_monster_has_a_symbol_for_every_point(monkeypatch):
    drawn = []
    monkeypatch.setattr(Paper, "picture", lambda _paper, name, _box: drawn.append(name))
    shark = EnemyKind(hearts=4, attack=2, defence=1).named("hai")
    draw_helter(Paper(""), load_content(), [("hai", shark)])
    assert " ".join(["monster", *["pale-heart"] * 4, "attack", "attack", "defence"]) in " ".join(drawn)
