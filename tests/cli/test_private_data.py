"""What Bordvenn stores is its owner's alone. What it exports, and the user's own folders, are as usual."""

import os
import stat
import subprocess
import sys

import pytest

from assistant.files import places
from assistant.table.settings import load_settings, store_settings
from tests.spoken import bordvenn

PLAY = ("--typed", "--mute")


@pytest.fixture(autouse=True)
def usual_mask():
    before = os.umask(0o022)
    yield
    os.umask(before)


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def open_to_others(*folders):
    return [path for folder in folders for path in (folder, *folder.rglob("*")) if mode(path) & 0o077]


def as_released(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()


def test_new_saves_bookmarks_keys_and_settings_are_private_and_an_export_is_not(tmp_path):
    (booklet := tmp_path / "mus.txt").write_text("Det var en gang en mus. Den bodde under gulvet.")
    bordvenn(*PLAY, "--party", "onsdag", "--screen", 0, stdin=b"Ola er dverg\n")
    bordvenn(*PLAY, "--save", tmp_path / "lagret" / "spill", stdin=b"Ola er dverg\n")
    bordvenn("read", booklet, *PLAY, "--save", tmp_path / "lagret", stdin=b"om igjen\n")
    bordvenn("import", booklet, "-o", tmp_path / "ut" / "mus.txt")
    store_settings({"speed": 1.2})
    assert len([*places.data_folder().rglob("*.jsonl"), *(tmp_path / "lagret").rglob("*.jsonl")]) == 3
    assert open_to_others(places.data_folder(), places.config_folder(), tmp_path / "lagret") == []
    assert (mode(tmp_path / "ut"), mode(tmp_path / "ut" / "mus.txt")) == (0o755, 0o644)


def test_what_a_release_left_readable_is_closed_at_the_next_start(tmp_path):
    data, config, own = places.data_folder(), places.config_folder(), tmp_path / "min mappe"
    as_released(data, "parties/fredag/moren.jsonl", "shelf/1/hefte.txt", "versions/helter/a/1.txt")
    as_released(config, "settings.yaml")
    as_released(own, "helter.jsonl", "helter.jsonl.skadet-1", "notater.txt")
    (data / "shelf" / "lenke").symlink_to(own / "notater.txt")
    assert bordvenn(*PLAY, "--save", own).returncode == 0
    assert open_to_others(data, config) == [data / "shelf" / "lenke"]
    assert open_to_others(own) == [own, own / "notater.txt"]


def test_a_data_folder_with_the_users_other_things_keeps_its_mode():
    data = places.data_folder()
    as_released(data, "parties/fredag/moren.jsonl", "ferie.jpg")
    assert bordvenn("parties").returncode == 0
    assert open_to_others(data) == [data, data / "ferie.jpg"]


def test_two_processes_that_store_settings_lose_nothing_of_each_others():
    storing = """import sys
from assistant.table.settings import load_settings, store_settings
load_settings()
print(flush=True)
input()
for number in range(40):
    store_settings({sys.argv[1]: f"nummer {number}"})
    assert getattr(load_settings(), sys.argv[1]) == f"nummer {number}"
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    both = [
        subprocess.Popen([sys.executable, "-c", storing, name], **pipes) for name in ("microphone", "speaker")
    ]
    for process in both:
        process.stdout.readline()
    for process in both:
        os.write(process.stdin.fileno(), b"\n")
    for process in both:
        process.communicate()
    assert [process.returncode for process in both] == [0, 0]
    assert (load_settings().microphone, load_settings().speaker) == ("nummer 39", "nummer 39")
