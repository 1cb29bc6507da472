import os
from pathlib import Path

import pytest
from pypdf import PdfReader

from assistant.cards.paper import Paper
from assistant.cards.sayings import sayings
from assistant.cli.main import main
from assistant.games.helter.content import load_content as load_helter
from assistant.games.helter.printed import draw_helter
from assistant.games.moren.content import load_content as load_moren
from assistant.language.grammar import grammar_files


def printed(tmp_path, *arguments):
    """The text of each page, on one line."""
    path = tmp_path / "ny mappe" / "kort på ark.pdf"
    assert main(["cards", "-o", str(path), *arguments]) == 0
    pages = PdfReader(path).pages
    assert {(round(page.mediabox.width), round(page.mediabox.height)) for page in pages} == {(595, 842)}
    return [" ".join(page.extract_text().split()) for page in pages]


def assert_lists_all_sayings(page, game):
    examples = [example for group in sayings(grammar_files(game)).values() for example in group.values()]
    assert len(examples) > 30
    assert [each for each in examples if f"«{each.lower()}»" not in page.lower()] == []


def test_the_childrens_cards_with_an_enemy_of_the_familys_own(tmp_path):
    own = Path(os.environ["BORDVENN_CONFIG"]) / "helter" / "bestiary.yaml"
    own.parent.mkdir(parents=True)
    own.write_text("blåbærčuoika: {hearts: 20, attack: 0, defence: 20, mana: 9}", encoding="utf-8")

    *cards, last = printed(tmp_path)
    text, content = " ".join(cards), load_helter()
    names = [
        *content.classes,
        *content.bestiary,
        *(name for gifts in content.gifts.values() for name in gifts.values()),
    ]
    assert [name for name in names if name.lower() not in text.lower()] == []
    for word in ("Blåbærčuoika", "Spøkelse", "Åpner en lås for én stjerne", "Morgengløden"):
        assert word in text
    assert "Moren" not in text + last
    assert_lists_all_sayings(last, "helter")


def test_sami_letters_are_printed_as_they_are(tmp_path):
    own = Path(os.environ["BORDVENN_CONFIG"]) / "helter" / "bestiary.yaml"
    own.parent.mkdir(parents=True)
    names = ("Čuđđi", "Ŋáŧžš", "Ǩiõǥǯ")
    own.write_text("".join(f"{name}: {{hearts: 2, attack: 2, defence: 2}}\n" for name in names), "utf-8")
    text = " ".join(printed(tmp_path))
    assert [name for name in names if name not in text] == []


def test_a_hero_card_has_a_symbol_for_every_point(monkeypatch):
    drawn = []
    monkeypatch.setattr(Paper, "picture", lambda _paper, name, _box: drawn.append(name))
    draw_helter(Paper(""), load_helter())
    dwarf = drawn[: drawn.index("kriger")]
    assert dwarf == ["dverg", *["pale-heart"] * 6, "mana", *["attack"] * 3, *["defence"] * 5]


def test_the_cards_for_moren(tmp_path):
    roles, deck, shared, blanks, last = printed(tmp_path, "--game", "moren")
    content = load_moren()
    assert "Størsten" in roles
    assert "Søt og sjarmerende 3" in roles
    for card in content.deck:
        assert f"Skummelhet {card.difficulty} {card.text}" in deck
    for achievement in content.achievements:
        assert achievement.title in shared
    assert blanks.count("+1 i en valgfri") == 12
    assert blanks.count("+2 i en") == 8
    assert_lists_all_sayings(last, "moren")


@pytest.mark.parametrize(
    ("name", "cause"), [(".", "dette er en mappe"), ("fil/kort.pdf", "kan ikke skrives")]
)
def test_a_place_that_cannot_be_written_is_named(tmp_path, capsys, name, cause):
    (tmp_path / "fil").touch()
    assert main(["cards", "--game", "moren", "-o", str(tmp_path / name)]) == 1
    assert cause in capsys.readouterr().err
