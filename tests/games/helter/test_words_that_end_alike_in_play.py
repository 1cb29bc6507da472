"""What the game remembers is not muddled by words that end alike."""

import pytest

from assistant.games.helter.game import load_helter
from assistant.language.command import Command
from assistant.table.table import Table


@pytest.fixture
def play(tmp_path):
    def start(text):
        path = tmp_path / "mitt.txt"
        ways = "Valg: gå hjem -> Hjemme\nValg: sove -> Hjemme"
        path.write_text(f"# Mitt\n## Hulen\n{text}\n{ways}\n## Hjemme\nGod natt.", "utf-8")
        table = Table(load_helter(extra_adventures=[path]), seed=1)
        table.hear("Ola er alv")
        table.hear("start eventyret")
        return table

    return start


def test_the_treasure_is_not_called_what_the_cat_is(play):
    table = play("Her bor katten Pjusk. Den vokter en skatt.")
    assert "Pjusk" in table.tap(Command("recall_name", {"whom": "katten"})).say
    assert "Pjusk" not in table.tap(Command("recall_name", {"whom": "skatt"})).say


@pytest.mark.parametrize(
    ("flag", "thing"),
    [("skatt", "en gullskatt"), ("kart", "et kart"), ("ring", "en ring"), ("egg", "en vegg")],
)
def test_the_party_carries_what_it_is_given_and_no_flag_is_taken_for_a_thing(play, flag, thing):
    given = play(f"En kjerring går omkring. Hun gir dere {thing}.\nFår: {thing}")
    assert thing in given.tap(Command("belongings", {})).say
    flagged = play(f"En kjerring går omkring. Hun peker på {thing}.\nHusk: {flag}")
    assert thing not in flagged.tap(Command("belongings", {})).say
