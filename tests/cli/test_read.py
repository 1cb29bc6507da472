import json

import pytest
import soundfile

from assistant.cli.main import main
from assistant.story.loading import load_adventure
from tests.booklets import EXPECTED, as_text, write_pdf
from tests.spoken import bordvenn, heard_lines
from tests.stories import told_in


@pytest.fixture
def booklet(tmp_path):
    path = tmp_path / "blå bok.txt"
    path.write_text(as_text(), encoding="utf-8")
    return path


def run(*arguments):
    return main(list(map(str, arguments)))


def test_list_as_json(tmp_path, capsys):
    assert run("read", write_pdf(tmp_path / "a.pdf"), "--list", "--json") == 0
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [(line["title"], line["text"]) for line in lines] == list(EXPECTED)


def test_the_list_has_the_words_as_the_voice_gets_them(tmp_path, capsys):
    (tmp_path / "a.md").write_text(
        "# II. Hulen\n\n| Dyr | Bein |\n|---|---|\n| Katt | 4 |\n", encoding="utf-8"
    )
    assert run("read", tmp_path / "a.md", "--list", "--json") == 0
    assert json.loads(capsys.readouterr().out)["spoken"] == "to: Hulen: Dyr Katt, bæjn fire."


def test_one_command_makes_an_mp3_audiobook_without_the_secrets(tmp_path):
    (tmp_path / "a.md").write_text("# Skogen\n\n«Hei», sa reven.\n\n# Til spillederen\n\nHysj.\n", "utf-8")
    done = bordvenn("read", tmp_path / "a.md", "--audiobook", tmp_path / "bok", "--voice", "system")
    assert [file.name for file in (tmp_path / "bok").iterdir()] == ["01-skogen.mp3"]
    assert "100%" in done.stderr and "--all" in done.stderr


def test_an_audiobook_has_a_file_for_each_section(booklet, tmp_path):
    assert run("read", booklet, "--speak-to", tmp_path / "bok", "--voice", "system") == 0
    files = sorted((tmp_path / "bok").iterdir())
    assert [file.name for file in files[:2]] == ["01-før-dere-begynner.wav", "02-over-fjorden.wav"]
    for file, (_, text) in zip(files, EXPECTED, strict=True):
        assert 2 < len(text.split()) / soundfile.info(file).duration < 3.5


def test_the_place_is_remembered(booklet, tmp_path):
    command = ("read", booklet, "--typed", "--mute", "--json", "--save", tmp_path / "merke")
    assert heard_lines(bordvenn(*command, stdin=b"neste\nneste\n"))[-1]["state"]["section"] == 3
    again = bordvenn(*command, stdin=b"neste\n")
    assert "Å klatre i tårnet" in json.loads(again.stdout.splitlines()[0])["say"]
    assert heard_lines(again)[0]["say"].startswith("Lyset på toppen")


def test_an_imported_booklet_passes_check_and_plays(booklet, tmp_path):
    adventure = tmp_path / "ny mappe" / "fyret.txt"
    assert run("import", booklet, "-o", adventure) == run("check", adventure) == 0
    said = b"Ola er dverg\nstart eventyret\nneste\nneste\nneste\n"
    lines = heard_lines(bordvenn("--typed", "--mute", "--json", "--adventure", adventure, stdin=said))
    for line, (_, text) in zip(lines[1:], EXPECTED, strict=True):
        assert text.replace("\n", " ") in line["say"]


def test_text_that_looks_like_the_adventure_format_stays_text(booklet, tmp_path):
    lines = ["Valg: hopp -> Havet.", "Kamp: ti troll.", "Hei {helt}.", "Slutt.", "#1 vant.", "> Sitat."]
    booklet.write_text("\n".join(["# Øya", *lines, "# Øya", "Igjen.", "# Tom"]), encoding="utf-8")
    assert run("import", booklet, "-o", tmp_path / "ut.txt") == run("check", tmp_path / "ut.txt") == 0
    texts = [told_in(section) for section in load_adventure(tmp_path / "ut.txt").sections.values()]
    assert " ".join(texts).split() == " ".join([*lines, "Igjen.", "Tom"]).replace("> Sitat", "Sitat").split()


def test_import_never_overwrites_unasked(booklet, tmp_path, capsys):
    mine = tmp_path / "mitt.txt"
    mine.write_text("Mitt eget")
    assert run("import", booklet, "-o", mine) == 1
    assert "--force" in capsys.readouterr().err and mine.read_text() == "Mitt eget"
    assert run("import", booklet, "-o", booklet, "--force") == 1
    assert booklet.read_text(encoding="utf-8") == as_text()
    assert run("import", booklet, "-o", mine, "--force") == 0
    assert len(load_adventure(mine).sections) == len(EXPECTED)


def test_an_audiobook_replaces_its_own_files_but_another_only_with_force(tmp_path):
    booklet, first = tmp_path / "hefte.md", tmp_path / "lyd" / "01-skogen.wav"
    booklet.write_text("# Skogen\n\nDet er mørkt.\n", encoding="utf-8")
    record = ("read", booklet, "--speak-to", first.parent)
    assert [bordvenn(*record).returncode for _ in range(2)] == [0, 0]
    first.write_bytes(b"bestemor leser")
    refused = bordvenn(*record)
    assert (refused.returncode, first.read_bytes()) == (1, b"bestemor leser")
    assert "--force" in refused.stderr
    assert bordvenn(*record, "--force").returncode == 0
    assert first.read_bytes().startswith(b"RIFF")


def test_a_way_that_cannot_be_followed_is_named_before_the_reading(tmp_path):
    (tmp_path / "a.md").write_text(
        "# Brua\n\nHer deler stien seg.\n\n[Gå over brua](andre-siden.md)\n", "utf-8"
    )
    assert "kan ikke følge" in bordvenn("read", tmp_path / "a.md", "--typed", "--mute", stdin=b"").stderr
