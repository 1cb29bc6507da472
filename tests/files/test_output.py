import pytest

from assistant.cli.main import main
from assistant.errors import FileFault
from assistant.files.output import write_output


def test_our_own_file_is_replaced_until_someone_changes_it(tmp_path):
    path = tmp_path / "kort.pdf"
    write_output(path, b"en")
    write_output(path, b"to")
    path.write_bytes(b"to, med mine notater")
    with pytest.raises(FileFault, match="--force"):
        write_output(path, b"tre")
    assert path.read_bytes() == b"to, med mine notater"


def test_a_link_to_the_users_file_is_guarded_too(tmp_path):
    mine, link = tmp_path / "min.pdf", tmp_path / "lenke.pdf"
    mine.write_bytes(b"min")
    link.symlink_to(mine)
    with pytest.raises(FileFault, match="--force"):
        write_output(link, b"kort")


def test_cards_spare_the_users_file_unless_forced(tmp_path, capsys):
    mine = tmp_path / "selvangivelse.pdf"
    mine.write_bytes(b"%PDF min")
    assert main(["cards", "--game", "moren", "-o", str(mine)]) == 1
    assert "--force" in capsys.readouterr().err and mine.read_bytes() == b"%PDF min"
    assert main(["cards", "--game", "moren", "-o", str(mine), "--force"]) == 0
    assert len(mine.read_bytes()) > 10_000


def test_each_game_has_its_own_default_name_and_can_be_printed_again(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert [main(["cards", "--game", game]) for game in ("moren", "helter", "moren")] == [0, 0, 0]
    assert {path.name for path in tmp_path.iterdir()} == {
        "bordvenn-kort-helter.pdf",
        "bordvenn-kort-moren.pdf",
    }
