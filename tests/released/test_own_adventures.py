"""What the releases left: parties in the middle of their own adventures, and an audiobook."""

import json
import re
import shutil
import zlib
from pathlib import Path

import pytest

from assistant.cli.main import main
from tests.typed_play import typed_play  # noqa: F401

HERE = Path(__file__).parent


@pytest.fixture(params=["46747f5", "818a21e"])
def family(request, tmp_path, monkeypatch):
    root = Path(shutil.copytree(HERE / request.param / "own_adventures", tmp_path / "familie"))
    move_saves_to(root)
    monkeypatch.setenv("BORDVENN_CONFIG", str(root / "config"))
    return root


def move_saves_to(root):
    """The saves have "{root}" where the folder's own path stood, so their checksums are made anew."""
    for save in root.glob("saves/*/helter.jsonl"):
        stored = save.read_bytes().replace(b"{root}", json.dumps(str(root))[1:-1].encode())
        save.write_bytes(re.sub(rb'\{"check":"\w+","moment":(.*)\}', checked, stored))


def checked(line):
    return b'{"check":"%08x","moment":%s}' % (zlib.crc32(line[1]), line[1])


@pytest.fixture
def play(typed_play, family):  # noqa: F811
    return lambda save, *lines, more=(): typed_play(
        *lines, options=["--save", family / "saves" / save, *more]
    )


def test_the_party_goes_on_with_its_flags_and_can_undo_into_the_adventure_before(play):
    played = play("own", "om igjen", "neste", "angre", "angre", "angre")
    _, repeated, onward, *_ = played.replies
    assert "Pinnsvinet" in played.greeting and repeated["say"].startswith("Puta flyter")
    assert "puta til tørk" in onward["say"] and played.section == "bakeriet" and not played.errors


def test_what_was_played_stays_played_also_when_it_is_renamed_later(play, family):
    play("own")
    folder = family / "config" / "helter" / "adventures"
    (folder / "1-bollene.txt").rename(folder / "0-boller.txt")
    played = play("own", "start bollene som trillet", "ja", "neste")
    assert played.section == "bakken" and played.replies[-1]["question"] != "gift"
    last = json.loads((family / "saves" / "own" / "helter.jsonl").read_bytes().splitlines()[-1])
    assert last["moment"]["state"]["played"] == ["0-boller"]


def test_a_text_that_was_mended_before_the_upgrade_is_the_one_repeated(play, family):
    path = family / "config" / "helter" / "adventures" / "2-pinnsvinet.txt"
    path.write_text(path.read_text("utf-8").replace("en lang pinne", "en håv"), "utf-8")
    assert play("own", "om igjen").last.endswith("med en håv.")


def test_another_story_in_the_files_place_is_not_resumed(play, family):
    shutil.copy(
        family / "elsewhere" / "eventyr.txt", family / "config" / "helter" / "adventures" / "2-pinnsvinet.txt"
    )
    played = play("own")
    assert played.section is None and "Måken" not in played.greeting


def test_an_adventure_that_was_named_goes_on_and_its_namesake_in_the_folder_does_not(play, family):
    folder = family / "config" / "helter" / "adventures"
    (folder / "2-pinnsvinet.txt").rename(folder / "eventyr.txt")
    assert "Pinnsvinet" not in play("named").greeting
    assert "ny is" in play("named", "neste", more=["--adventure", family / "elsewhere" / "eventyr.txt"]).last


@pytest.mark.parametrize("family", ["818a21e"], indirect=True)
@pytest.mark.parametrize(("save", "following"), [("named", "ny is"), ("booklet", "helt hjem")])
def test_a_file_outside_the_folder_is_found_unasked(play, save, following):
    assert following in play(save, "neste").last


@pytest.fixture(params=["mp3", "wav"])
def record(request, tmp_path, monkeypatch):
    """Its folder has "Bie" with the leader's chapter. Gives the names that are there afterwards."""
    old = Path(shutil.copytree(HERE / "818a21e" / "audiobook", tmp_path / "gammel"))
    monkeypatch.setenv("BORDVENN_DATA", str(old / "data"))
    folder, option = old / request.param, "--audiobook" if request.param == "mp3" else "--speak-to"

    def again(text):
        (old / "bie.md").write_text(text, "utf-8")
        assert main(["read", str(old / "bie.md"), option, str(folder), "--voice", "system"]) == 0
        return sorted(path.stem for path in folder.iterdir())

    return again


def test_an_old_audiobook_loses_the_chapters_that_are_gone(record):
    assert record("# Bie\n\n## Natt\n\nSov.\n\n## Til spillederen\n\nHysj.\n") == ["01-bie", "02-natt"]


def test_an_old_audiobook_is_left_alone_by_another_book_with_a_chapter_of_the_same_name(record):
    old = ["01-bie", "02-dag", "03-natt", "04-til-spillederen"]
    assert record("# Ku\n\n## Dag\n\nMø.\n") == [*old, "ku-01-ku", "ku-02-dag"]
