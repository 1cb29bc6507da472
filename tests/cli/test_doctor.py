import re
import subprocess

import numpy as np
import pytest

from assistant.audio.source import Captured
from assistant.cli.doctor.findings import Grade, judge_echo, judge_microphone
from tests.spoken import BORDVENN, bordvenn, record, silence, spoken
from tests.virtual_room import hide_sound_cards, virtual_room

pytestmark = pytest.mark.usefixtures("named_model")


def test_in_a_working_room_every_part_is_tried_and_passes(monkeypatch, tmp_path):
    lines = []
    command = [*BORDVENN, "doctor", "--voice", "system"]
    with (
        virtual_room(monkeypatch) as room,
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as doctor,
    ):
        for line in doctor.stdout:
            lines.append(line)
            if line.startswith("Si «"):
                room.say(record(tmp_path / "said.wav", "alven angriper trollet"))
    report = "".join(lines)
    assert doctor.returncode == 0, report
    parts = re.findall(r"(?m)^(?:I orden|Obs) +(\w+):", report)
    assert parts == ["Stemme", "Høyttaler", "Mikrofon", "Lydnivå", "Ekko", "Talegjenkjenning"]
    assert "Talen ligger på" in report
    assert "Ekkoet dempes" in report


def test_with_nothing_set_up_each_fault_says_what_to_do(monkeypatch, tmp_path):
    hide_sound_cards(monkeypatch, tmp_path)
    monkeypatch.setenv("BORDVENN_CACHE", str(tmp_path / "empty"))
    done = bordvenn("doctor", "--voice", "system")
    assert done.returncode == 1
    assert re.findall(r"(?m)^Feil +(\w+):", done.stdout) == ["Høyttaler", "Mikrofon", "Talegjenkjenning"]
    assert "«bordvenn models»" in done.stdout


@pytest.mark.parametrize(
    ("gain", "grade", "words"),
    [(1, Grade.GOOD, "dB"), (0.01, Grade.ADVICE, "Skru opp"), (20, Grade.ADVICE, "Skru ned")],
)
def test_speech_that_is_weak_or_clipped_gets_advice(gain, grade, words):
    speech = np.clip(spoken("alven angriper trollet") * gain, -1, 1)
    finding = judge_microphone(speech, speech)
    assert finding.grade is grade
    assert words in finding.text


def test_a_dead_microphone_is_a_fault():
    assert judge_microphone(None, silence(1)).grade is Grade.FAULT


def test_an_echo_is_told_from_headphones_and_from_one_that_cannot_be_cancelled():
    played = spoken("Nå prøver jeg høyttaleren, så vær stille litt. Etterpå sier du noe.", "nb")
    played = np.tile(played[:64_000], 2)

    def finding(heard):
        return judge_echo([Captured(heard, played, 0, after_gap=False)]).text

    assert "dere kan avbryte" in finding(np.roll(played, 1600))
    assert "hodetelefoner" in finding(np.zeros_like(played))
    assert "dempes bare" in finding(np.concatenate([np.roll(played, 5000)[:80_000], played[80_000:]]))
