import shutil
from pathlib import Path

import pytest

from assistant.cli.games import load_game
from assistant.cli.saves import open_table
from assistant.errors import FileFault
from assistant.games.catalogue import playable_games
from assistant.games.reader.game import Reader
from assistant.story.booklet.booklet import Booklet, Section
from assistant.table.saved_game import VERSION
from assistant.table.settings import Settings

SAMPLES = Path(__file__).with_name("sample_saves")
FIGHT = (
    "Ola er dverg",
    "Kari er alv",
    "start kamp mot et troll",
    "magisk pil",
    "to",
    "alven angriper trollet",
)


@pytest.fixture(scope="module")
def helter():
    return load_game("helter", Settings())


@pytest.fixture
def opened(helter, tmp_path):
    return lambda **options: open_table(helter, Settings(), tmp_path, seed=1, **options)


@pytest.fixture
def states(opened):
    """Plays a saved fight, and gives the state before it and after each line."""
    with opened() as table:
        states = [table.state]
        for line in FIGHT:
            table.hear(line)
            states.append(table.state)
    return states


def test_next_week_has_the_same_turn_question_and_undo_history(opened, states):
    for state in reversed(states):
        with opened() as table:
            assert table.state == state
            assert "skadet" not in table.greet().say
            table.hear("angre")
    with opened() as table:
        assert table.hear("angre").outcome == "refused"


def test_undo_skips_what_was_undone_before(opened, states):
    with opened() as table:
        for line in ("seks", "angre", "angre", "alven har en mana", "angre", "angre"):
            table.hear(line)
        assert table.state == states[-3]


def test_the_story_goes_on_from_the_same_sentence(opened):
    with opened() as table:
        table.hear("Ola er dverg")
        told = table.hear("start eventyret").sentences
        table.reached(3)
    with opened() as table:
        assert "fortsett" in table.greet().say
        assert table.hear("fortsett").sentences == told[3:]


def test_the_file_does_not_grow_with_each_sentence_that_is_read(opened, tmp_path):
    with opened() as table:
        table.hear("Ola er dverg")
        seated = table.state
        told = table.hear("start eventyret").sentences
        lines = (tmp_path / "helter.jsonl").read_bytes().count(b"\n")
        for index in range(len(told)):
            table.reached(index)
    assert (tmp_path / "helter.jsonl").read_bytes().count(b"\n") == lines + 1
    with opened() as table:
        assert table.hear("fortsett").sentences == told[-1:]
        table.hear("angre")
        assert table.state == seated


def test_the_place_in_a_booklets_first_section_is_kept(tmp_path):
    reader = Reader(Booklet("Turen", (Section("Skogen", "Det var mørkt. Ugla tutet. Vi gikk hjem."),)))
    with open_table(reader, Settings(), tmp_path) as table:
        table.reached(table.greet().sentences.index("Ugla tutet."))
    with open_table(reader, Settings(), tmp_path) as table:
        assert "mørkt" not in table.greet().say
        assert table.hear("fortsett").sentences == ("Ugla tutet.", "Vi gikk hjem.")


@pytest.mark.parametrize(
    ("damage", "steps_lost"),
    [
        (lambda data: data[:-40], 1),
        (lambda data: data[:-1], 0),
        (lambda data: data + b"\0" * 4096, 0),
        (lambda data: data[:-30] + b"X" + data[-29:], 1),
        (lambda data: b"\xff" * 20 + data[20:], 0),
        (lambda data: data.replace(b'"version": 1', b'"version": 1e999', 1), 0),
        (lambda data: b"\xff" * len(data), len(FIGHT)),
    ],
)
def test_a_damaged_save_is_recovered_as_far_as_it_goes(opened, states, tmp_path, damage, steps_lost):
    save = tmp_path / "helter.jsonl"
    save.write_bytes(damaged := damage(save.read_bytes()))
    with opened() as table:
        assert table.state == states[-1 - steps_lost]
        assert "skadet" in table.greet().say
        table.hear("Emma er magiker")
    with opened() as table:
        assert "skadet" not in table.greet().say
        assert "magiker" in table.greet().state["figures"]
    assert (tmp_path / "helter.jsonl.skadet-1").read_bytes() == damaged


def test_undo_steps_over_a_damaged_line(opened, states, tmp_path):
    save = tmp_path / "helter.jsonl"
    lines = save.read_bytes().splitlines(keepends=True)
    save.write_bytes(b"".join([*lines[:-2], b"rusk\n", lines[-1]]))
    with opened() as table:
        table.hear("angre")
        assert table.state == states[-3]


def test_a_full_disk_does_not_stop_the_reading(opened, fill_the_disk):
    with opened() as table:
        table.hear("Ola er dverg")
        told = table.hear("start eventyret").sentences
        fill_the_disk()
        table.reached(2)
        assert table.hear("status").outcome == "done"
        assert table.hear("fortsett").sentences == told[2:]


def test_a_full_disk_is_said_aloud_and_changes_nothing(opened, states, fill_the_disk):
    with opened() as table:
        fill_the_disk()
        reply = table.hear("seks")
        assert (reply.outcome, table.state) == ("refused", states[-1])
        assert "Disken er full" in reply.say
    with opened() as table:
        assert table.state == states[-1]


def test_a_second_program_is_refused(opened):
    with opened(), pytest.raises(FileFault, match="annen Bordvenn"), opened():
        pass


def test_a_save_from_a_newer_version_is_refused_and_left_alone(opened, states, tmp_path):
    save = tmp_path / "helter.jsonl"
    save.write_bytes(newer := save.read_bytes().replace(b'"version": %d' % VERSION, b'"version": 99'))
    with pytest.raises(FileFault, match="nyere"), opened():
        pass
    assert save.read_bytes() == newer


def test_a_dry_run_writes_nothing(opened, states, tmp_path):
    before = (tmp_path / "helter.jsonl").read_bytes()
    with opened(dry_run=True) as table:
        assert table.hear("seks").outcome == "done"
    assert (tmp_path / "helter.jsonl").read_bytes() == before


@pytest.mark.parametrize("version", range(1, VERSION + 1))
@pytest.mark.parametrize("name", playable_games())
def test_a_sample_of_every_format_version_opens_whole(name, version, tmp_path):
    save = Path(shutil.copy(SAMPLES / f"version-{version}" / f"{name}.jsonl", tmp_path))
    steps = len(save.read_bytes().splitlines()) - 2
    with open_table(load_game(name, Settings()), Settings(), tmp_path) as table:
        assert "skadet" not in table.greet().say
        assert table.question == "roll"
        assert [table.hear("angre").outcome for _ in range(steps + 1)] == ["done"] * steps + ["refused"]
