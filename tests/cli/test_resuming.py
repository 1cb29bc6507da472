"""Bookmarks and saved games find their files again. `saved_by_release` was written by version 0.1.0."""

import json
import shutil
import sys
from pathlib import Path

import pytest

from assistant.cli.main import main
from assistant.files.places import data_folder


@pytest.fixture
def old(tmp_path):
    return Path(shutil.copytree(Path(__file__).parent / "saved_by_release", tmp_path / "gammel"))


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    def lines(*arguments, said=""):
        (tmp_path / "said").write_text(said, "utf-8")
        with (tmp_path / "said").open() as typed:
            monkeypatch.setattr(sys, "stdin", typed)
            assert main([*map(str, arguments), "--typed", "--mute", "--json"]) == 0
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return lines


@pytest.fixture(params=["--save", "data folder"])
def read(request, run, tmp_path, monkeypatch):
    if request.param == "--save":
        return lambda path, said="": run("read", path, "--save", tmp_path / "merke", said=said)
    monkeypatch.setattr("assistant.cli.read.is_at_the_table", lambda *_: True)
    return lambda path, said="": run("read", path, said=said)


def book(path, animal):
    chapters = (
        f"## Kapittel {n}\n\n{animal} {does}.\n" for n, does in enumerate(["gjesper", "ler", "går"], 1)
    )
    path.write_text("\n".join(chapters), "utf-8")
    return path


def test_two_booklets_with_the_same_headings_have_a_bookmark_each(read, tmp_path):
    pig, cow = book(tmp_path / "a.md", "Grisen"), book(tmp_path / "b.md", "Kua")
    read(pig, "neste\nneste\n")
    assert [line["say"].split()[-2:] for line in read(cow, "om igjen\nneste\n")[1:]] == [
        ["Kua", "gjesper."],
        ["Kua", "ler."],
    ]
    assert read(pig, "om igjen\n")[-1]["say"].endswith("Grisen går.")
    assert read(cow)[0]["state"]["section"] == 2


def test_a_bookmark_follows_a_booklet_that_is_moved_and_mended(read, tmp_path):
    path = book(tmp_path / "a.md", "Grisen")
    read(path, "neste\n")
    moved = path.rename(tmp_path / "grisen.md")
    moved.write_text(
        "## Forord\n\nGod lesing.\n\n" + moved.read_text("utf-8").replace("ler", "ler høyt"), "utf-8"
    )
    reply = read(moved, "om igjen\n")[-1]
    assert (reply["state"]["section"], reply["say"]) == (3, "Kapittel 2: Grisen ler høyt.")


def test_a_bookmark_that_the_release_saved_in_a_folder_opens_for_its_own_booklet_only(run, old, tmp_path):
    other = book(tmp_path / "a.md", "Grisen")
    assert run("read", other, "--save", old / "bookmark")[0]["state"]["section"] == 1
    assert run("read", old / "ekornet.md", "--save", old / "bookmark")[0]["state"]["title"] == "Om dagen"


def test_a_bookmark_that_the_release_kept_unasked_opens_at_its_sentence(run, old, monkeypatch):
    shutil.copytree(old / "booklets", data_folder() / "booklets")
    monkeypatch.setattr("assistant.cli.read.is_at_the_table", lambda *_: True)
    reply = run("read", old / "ekornet.md", said="fortsett\n")[-1]
    assert reply["say"].endswith("Hun gjemmer dem under mosen. Så glemmer hun hvor.")
    assert "kongler" not in reply["say"] and reply["state"]["title"] == "Om dagen"


def test_a_saved_game_remembers_its_adventure_file_and_goes_on_when_it_is_back(run, old, tmp_path):
    path, save = old / "vottene.txt", ("--save", tmp_path / "spill")
    run("--adventure", path, *save, said="Ola er dverg\nstart eventyret\n")
    assert run(*save, said="neste\n")[-1]["state"]["section"] == "hagen"
    text = path.read_bytes()
    path.unlink()
    assert run(*save)[0]["state"]["section"] is None
    path.write_bytes(text + b"Videre: Ingensteds")
    assert run(*save)[0]["state"]["section"] is None
    path.write_bytes(text)
    assert run(*save, said="neste\n")[-1]["state"]["section"] == "hundehuset"


def test_a_game_saved_by_the_release_goes_on_once_its_adventure_is_named(run, old):
    assert run("--save", old / "game")[0]["state"]["section"] is None
    reply = run("--save", old / "game", "--adventure", old / "vottene.txt", said="neste\n")[-1]
    assert reply["state"]["section"] == "hundehuset"
