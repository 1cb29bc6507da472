"""`bordvenn play`, typed."""

import json
import os
import pty
import select
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from assistant.audio.files import read_sound
from tests.spoken import BORDVENN, bordvenn, heard_lines
from tests.virtual_room import hide_sound_cards

TYPED = ("--typed", "--mute", "--json")
FIGHT = b"goblin angriper dvergen\nseks\n"


def saved_games():
    return list(Path(os.environ["BORDVENN_DATA"]).rglob("*.jsonl"))


def test_a_piped_game_gives_one_line_for_each_and_keeps_nothing():
    odd_lines = [
        b"",
        b"\xff\xfe\x00\x81\x1b[2J",
        "på\u2028do".encode(),
        b"x" * 3_000_000,
        "hva må jeg få".encode("cp1252"),
    ]
    lines = heard_lines(bordvenn(*TYPED, stdin=b"\n".join([*odd_lines, FIGHT])))
    assert [line["outcome"] for line in lines[:4]] == ["ignored"] * 4
    assert [line["heard"] for line in lines[4:]] == ["hva må jeg få", "goblin angriper dvergen", "seks"]
    assert lines[-1]["state"]["figures"]["dverg"]["hearts"] == 5
    assert not saved_games()


def test_muted_typed_play_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "assistant", *TYPED]
    imports = subprocess.run(command, input=FIGHT, capture_output=True, check=True).stderr.decode()
    packages = {line.split("|")[-1].strip() for line in imports.splitlines()}
    assert "pydantic" in packages
    assert not packages & {"numpy", "onnxruntime", "sounddevice", "aiohttp"}


def test_a_seed_fixes_the_words_and_a_dry_run_leaves_the_saved_game_alone(tmp_path):
    kept = (*TYPED, "--seed", 3, "--save", tmp_path)
    bordvenn(*kept, stdin=b"goblin angriper dvergen\n")
    tries = heard_lines(bordvenn(*kept, "--dry-run", stdin=b"seks\nseks\n"))
    (real,) = heard_lines(bordvenn(*kept, stdin=b"seks\n"))
    assert [line["state"]["figures"]["dverg"]["hearts"] for line in tries] == [5, 5]
    assert real == tries[0]


def test_without_json_it_shows_what_was_heard_the_reply_and_the_hearts_and_speaks_to_files(tmp_path):
    done = bordvenn("--typed", "--speak-to", tmp_path / "svar på lyd", "--voice", "system", stdin=FIGHT)
    assert "» seks\n" in done.stdout
    assert "ryss ut ett hjerte" in done.stdout
    assert "♥♥♥♥♥♡ ★" in done.stdout
    assert "Stemme: " in done.stderr
    replies = sorted((tmp_path / "svar på lyd").iterdir())
    assert [path.name for path in replies] == ["0001.wav", "0002.wav", "0003.wav"]
    assert all(read_sound(path).seconds > 1 for path in replies)


def test_with_no_microphone_and_no_speaker_it_says_why_and_takes_typed_commands(monkeypatch, tmp_path):
    hide_sound_cards(monkeypatch, tmp_path)
    done = bordvenn("--json", stdin=FIGHT)
    assert [line["outcome"] for line in heard_lines(done)] == ["asked", "done"]
    microphone, speaker = done.stderr.splitlines()
    assert microphone.startswith("Fant ingen mikrofon. Koble til en")
    assert speaker.startswith("Fant ingen høyttaler. Koble til en")


def test_an_unreadable_recording_gets_one_message_before_anything_is_played(tmp_path):
    (tmp_path / "opptak.wav").write_text("ikke lyd")
    done = bordvenn("--audio", tmp_path / "opptak.wav", "--mute", "--json")
    assert (done.returncode, done.stdout) == (1, "")
    (message,) = done.stderr.splitlines()
    assert "opptak.wav: filen er skadet eller er ikke lyd" in message


@pytest.mark.parametrize("arguments", [("--typed", "--audio", "a.wav"), ("--screen", "99999")])
def test_wrong_usage_exits_with_two(arguments):
    assert bordvenn(*arguments).returncode == 2


def test_each_line_is_answered_at_once_and_ctrl_c_ends_cleanly():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*BORDVENN, *TYPED], **pipes) as game:
        game.stdin.write(b"goblin angriper dvergen\n")
        game.stdin.flush()
        assert "heard" not in json.loads(game.stdout.readline())
        assert json.loads(game.stdout.readline())["question"] == "roll"
        game.send_signal(signal.SIGINT)
        assert (game.wait(60), game.stderr.read()) == (0, b"")


class AtATerminal:
    def __init__(self, *arguments):
        self.keyboard, terminal = pty.openpty()
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
        self.game = subprocess.Popen([*BORDVENN, *arguments], env={**os.environ, "TERM": "xterm"}, **streams)
        os.close(terminal)

    def type(self, keys, until):
        """All that is drawn from now until this text appears."""
        os.write(self.keyboard, keys.encode())
        drawn = b""
        while until.encode() not in drawn:
            assert select.select([self.keyboard], [], [], 60)[0], drawn.decode()
            drawn += os.read(self.keyboard, 4096)
        return drawn.decode()

    def leave(self):
        os.write(self.keyboard, b"\x04")
        exit_code = self.game.wait(60)
        os.close(self.keyboard)
        return exit_code


def test_at_a_terminal_lines_can_be_corrected_and_the_game_is_kept():
    terminal = AtATerminal("--typed", "--mute")
    terminal.type("", until="Hei")
    terminal.type("goblin angriper dvergenx\x7f\n", until="» goblin angriper dvergen")
    assert terminal.leave() == 0
    assert saved_games()
