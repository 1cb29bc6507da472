"""An audiobook's folder holds the book as it now is, and whatever else was there."""

import wave

import numpy as np
import pytest
import soundfile

from assistant.cli.main import main
from assistant.voice.tracks import tonie_warning

GOAT = "# Geita\n\n## Enga\n\nGeita spiser gress hele dagen.\n\n## Fjøset\n\nOm kvelden går hun inn.\n"
SECRET = "\n## Til spillederen\n\nNøkkelen er i høyet.\n"


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "lydbok"


@pytest.fixture(params=["--audiobook", "--speak-to"])
def record(request, tmp_path, folder):
    def make(text, *options, name="bok.md"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, "utf-8")
        assert main(["read", str(path), request.param, str(folder), "--voice", "system", *options]) == 0
        return {path.stem: path.read_bytes() for path in sorted(folder.iterdir())}

    return make


def test_the_secret_goes_when_the_book_is_made_again_without_it(record):
    assert "04-til-spillederen" in record(GOAT + SECRET, "--all")
    assert [*record(GOAT + SECRET)] == ["01-geita", "02-enga", "03-fjøset"]


@pytest.mark.parametrize(
    ("text", "name", "tracks"),
    [
        ("# Geita\n\n## Fjellet\n\nHun klatrer.\n", "bok.md", ["01-geita", "02-fjellet"]),
        ("# Geita\n\n## Fjøset\n\nHun sover.\n", "bok-2.md", ["01-geita", "02-fjøset"]),
        (GOAT.replace("# Geita", "# Bukken"), "bok.md", ["01-bukken", "02-enga", "03-fjøset"]),
    ],
    ids=["rewritten", "saved anew", "retitled"],
)
def test_only_the_present_chapters_are_there(record, text, name, tracks):
    record(GOAT)
    assert [*record(text, name=name)] == tracks


@pytest.mark.parametrize("name", ["annen.txt", "annen/bok.txt"])
def test_two_books_share_a_folder_though_their_chapters_have_one_name(record, name):
    first = record("Det var en gang en geit som ville fly til månen.\n", name="bok.txt")
    both = record("Langt inne i skogen bodde det en liten mus.\n", "--force", name=name)
    assert len(both) == 2 and first.items() < both.items()
    mended = record("Langt inne i skogen bodde det en liten rev.\n", name=name)
    assert mended.keys() == both.keys() and first.items() < mended.items() and mended != both


def test_the_users_own_files_stay_also_a_track_that_was_copied_or_changed(record, folder, capsys):
    record(GOAT)
    meadow, barn = sorted(folder.iterdir())[1:]
    meadow.with_stem("02-enga kopi").write_bytes(meadow.read_bytes())
    barn.write_bytes(barn.read_bytes() + b"\0\0")
    soundfile.write(folder / "09-sang.wav", np.zeros(800), 8000)
    (folder / "05-tom.mp3").write_bytes(b"ikke lyd")
    kept = record("# Geita\n\n## Fjellet\n\nHun klatrer.\n")
    assert [*kept] == ["01-geita", "02-enga kopi", "02-fjellet", "03-fjøset", "05-tom", "09-sang"]
    assert f"{barn.name} er fra en eldre utgave" in capsys.readouterr().err


@pytest.mark.parametrize("record", ["--speak-to"], indirect=True)
def test_a_tagged_wav_file_is_plain_to_a_simple_reader(record, folder):
    assert record(GOAT) == record(GOAT)
    with wave.open(str(folder / "02-enga.wav")) as sound:
        assert sound.getnframes() == soundfile.info(folder / "02-enga.wav").frames > sound.getframerate()


@pytest.mark.parametrize(
    ("chapters", "seconds", "warning"),
    [(99, 54, ""), (100, 1, "Lydboka har 100 kapitler."), (91, 60, "Lydboka varer i 91 minutter.")],
)
def test_a_book_that_does_not_fit_a_tonie(tmp_path, chapters, seconds, warning):
    soundfile.write(tmp_path / "a.wav", np.zeros(8000 * seconds), 8000)
    assert tonie_warning([tmp_path / "a.wav"] * chapters).partition(" En Kreativ-Tonie")[0] == warning
