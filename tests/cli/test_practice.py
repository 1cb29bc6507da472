import os
import re
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest

from assistant.audio.devices import Kind, rescan
from assistant.audio.files import read_sound
from assistant.cli.doctor import practice
from assistant.cli.doctor.practice_scores import Score, advice, exercises
from assistant.cli.doctor.report import report as report_lines
from assistant.cli.main import main
from tests.spoken import record
from tests.virtual_room import virtual_room

pytestmark = pytest.mark.usefixtures("named_model")


def test_the_lines_are_ten_commands_and_two_that_must_be_left_alone():
    are_commands = [exercise.expectation.meaning(exercise.text) is not None for exercise in exercises()]
    assert are_commands == [True] * 10 + [False] * 2


@pytest.mark.parametrize(
    ("right", "wrong", "mode"), [(9, 0, "open"), (9, 1, "wake"), (8, 2, "button"), (4, 0, "button")]
)
def test_the_worse_they_are_heard_the_more_guarded_is_the_advice(right, wrong, mode):
    assert f"--listen {mode}" in advice(Score(10, right, wrong))


def practise(monkeypatch, tmp_path, answers, *arguments):
    """The first few lines, with a player who gives these answers."""
    printed, count, answers = [], len(answers), iter(answers)
    with virtual_room(monkeypatch) as room:

        def show(*texts, **_):
            printed.extend(texts)
            if re.match(r"\d+ av \d+: si", texts[0]):
                threading.Thread(target=room.say, args=[record(tmp_path / "said.wav", next(answers))]).start()

        rescan()
        monkeypatch.setattr(practice, "exercises", lambda: exercises()[:count])
        monkeypatch.setattr(practice, "print", show, raising=False)
        assert main(["doctor", "--voice", "system", *map(str, arguments)]) == 0
    return "\n".join(printed)


def test_a_player_is_scored_and_advised_and_the_clips_are_kept_when_asked(monkeypatch, tmp_path):
    answers = ["alven angriper goblinen", "magisk pil"]
    report = practise(
        monkeypatch,
        tmp_path,
        answers,
        "--practice",
        "Åse/..",
        "--keep",
        tmp_path / "klipp",
        "--speaker",
        "ingen",
    )
    assert "En voksen må lese opp" in report
    assert "Åse/..: 1 av 2 kommandoer ble forstått, og 1 ble misforstått." in report
    assert "Anbefalt modell: " in report
    assert "--listen button" in report
    to_paste = report[report.index("--- Rapport") :]
    assert "Talegjenkjenning: whisper-" in to_paste
    assert "Spiller 1: 1 av 2 riktige, 0 spørsmål, 1 feil" in to_paste
    assert re.search(r"Mikrofon: .+ Hz\nHøyttaler: ingen\n.+\nVentetid.+ median \d+ ms", to_paste)
    assert not re.search(r"Åse|/|angriper", to_paste)
    header, *rows = (
        row.split("\t") for row in (tmp_path / "klipp/manifest.tsv").read_text("utf-8").splitlines()
    )
    assert header == ["path", "text"]
    assert rows == [["åse-001.wav", "alven angriper goblinen"], ["åse-002.wav", "jeg fikk fire"]]
    assert all(read_sound(tmp_path / "klipp" / path).seconds > 0.8 for path, _ in rows)


def test_nothing_is_kept_unasked(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    report = practise(monkeypatch, tmp_path, ["alven angriper goblinen"], "--practice", "Ola")
    assert "Ingen opptak ble lagret." in report
    assert [path.name for path in tmp_path.iterdir()] == ["said.wav"]
    assert not Path(os.environ["BORDVENN_DATA"]).exists()


def test_the_report_passes_on_no_name_from_a_device_a_model_or_a_voice():
    headset = SimpleNamespace(name="Åse Hansens AirPods (Bluetooth)", rate=24_000)
    lines = report_lines("Whisper /home/åse/modell", "Piper mormor", {Kind.MICROPHONE: headset}, [Score()])
    text = "\n".join(lines)
    assert "egen modell\nStemme: Piper\nMikrofon: Bluetooth AirPods, 24000 Hz" in text
    assert not re.search(r"(?i)åse|hansen|mormor|home", text)
