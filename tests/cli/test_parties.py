import io

import pytest

from assistant.cli.games import load_game
from assistant.cli.main import main
from assistant.cli.saves import open_table
from assistant.errors import BordvennError
from assistant.home.parties import party_folder
from assistant.table.settings import Settings


@pytest.fixture
def two_parties():
    for party, line in (("Lørdag", "Ola er dverg"), ("søskenbarna", "Kari er alv")):
        with open_table(load_game("helter", Settings()), Settings(), party=party) as table:
            table.hear(line)


def test_each_party_keeps_its_own_game(two_parties):
    with open_table(load_game("helter", Settings()), Settings(), party="lørdag") as table:
        assert list(table.greet().state["figures"]) == ["dverg"]


@pytest.mark.parametrize(("typed", "is_kept"), [("ja\n", True), ("", True), ("slett lørdag\n", False)])
def test_deleting_takes_more_than_a_yes(two_parties, monkeypatch, capsys, typed, is_kept):
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    assert main(["parties", "--delete", "lørdag"]) == (1 if is_kept else 0)
    capsys.readouterr()
    main(["parties"])
    listing = capsys.readouterr().out
    assert ("lørdag" in listing) == is_kept
    assert "søskenbarna" in listing


def test_a_party_name_is_never_a_path():
    with pytest.raises(BordvennError):
        party_folder("../annet")
