"""The real command with real speech, in real time, through a virtual sound card.

In the virtual room all that Bordvenn says comes straight back into its microphone.
"""

import json
import os
import queue
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

import pytest

from tests.spoken import PLAYER_VOICE, VOICES, record
from tests.virtual_room import virtual_room

pytestmark = pytest.mark.usefixtures("named_model")

# Bordvenn skips what it is four seconds late for. That has its own tests, and here it would time the machine.
# A process that is started in the background inherits deafness to Ctrl-C.
UNHURRIED = """
import math, runpy, signal
from assistant.audio import capture
from assistant.listening import listener
capture.MAX_WAITING_SECONDS = listener.TOO_LATE_SECONDS = math.inf
signal.signal(signal.SIGINT, signal.default_int_handler)
runpy.run_module("assistant", run_name="__main__")
"""
COMMAND_WORDS = """# Papegøyen
## Buret
Papegøyen roper! Stopp. Neste. Alven angriper trollet. Bordvenn, angre. Jeg fikk en sekser. Hva gjør dere?
## Fjellet
{long_passage}
## Hjemme
Alle sover.
""".format(long_passage="Stien går oppover, og papegøyen flakser rundt og roper stopp til sauene. " * 30)


class Evening:
    """People at the table: they wait for things to happen, and say each thing once."""

    def __init__(self, room, folder, *arguments):
        self.room, self._folder, self._lines = room, folder, queue.SimpleQueue()
        settings = Path(os.environ["BORDVENN_CONFIG"]) / "settings.yaml"
        settings.parent.mkdir()
        settings.write_text("speed: 1.4\nvolume: 0.5\nvoice: system\n")
        self._errors = (folder / "errors").open("w+")
        command = [sys.executable, "-c", UNHURRIED, "--json", "--seed", "1", *map(str, arguments)]
        self.game = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=self._errors
        )
        threading.Thread(target=self._read).start()

    def _read(self):
        for line in self.game.stdout:
            # Shown when a test fails.
            print(line.decode().partition('"state"')[0])
            self._lines.put(json.loads(line))

    def until(self, wanted, seconds=300):
        """The lines up to and including the first that is wanted."""
        lines = [self._lines.get(timeout=seconds)]
        while not wanted(lines[-1]):
            lines.append(self._lines.get(timeout=seconds))
        return lines

    def type(self, text):
        """A piped line is taken when Bordvenn has finished speaking."""
        self.game.stdin.write(f"{text}\n".encode())
        self.game.stdin.flush()
        return self.until(lambda line: line.get("heard") == text)

    def wait_for_quiet(self):
        """A notice that waited for a reply to end begins just as the piped line is let through."""
        while any(line["say"] for line in self.type("dette er bare prat")):
            pass

    def say(self, text, voice=PLAYER_VOICE, seconds=120):
        """The line that it gave, if any. An echo that gets past the canceller gives an ignored one."""
        self.room.say(record(self._folder / "said.wav", text, voice=voice))
        with suppress(queue.Empty):
            return self.until(lambda line: "heard" in line and line["outcome"] != "ignored", seconds)[-1]

    def order(self, text):
        """Where a clip falls among the frames is chance here, and may make Bordvenn ask first.

        test_awkward_speech.py holds how often. A question about anything else fails the test after the yes.
        """
        line = self.say(text)
        return self.type("ja")[-1] if (line["outcome"], line["question"]) == ("asked", "confirm") else line

    def leave(self):
        self.game.send_signal(signal.SIGINT)
        try:
            assert self.game.wait(120) == 0
        finally:
            self.game.kill()
        self._errors.seek(0)
        assert "Traceback" not in self._errors.read()


@pytest.fixture
def evening(tmp_path, monkeypatch):
    (tmp_path / "papegøyen.txt").write_text(COMMAND_WORDS, encoding="utf-8")
    with virtual_room(monkeypatch) as room:
        evening = Evening(
            room, tmp_path, "--adventure", tmp_path / "papegøyen.txt", "--microphone", "BORDmik"
        )
        yield evening
        evening.leave()


def test_a_fight_at_the_microphone_goes_on_after_it_is_unplugged_and_put_back(evening):
    evening.wait_for_quiet()
    assert evening.order("alven angriper goblinen")["question"] == "roll"
    evening.room.unplug()
    evening.until(lambda line: "mikrofonen er koblet til" in line["say"])
    evening.room.plug_in()
    evening.until(lambda line: "hører jeg deg igjen" in line["say"])
    evening.wait_for_quiet()
    assert evening.order("jeg fikk en sekser")["state"]["figures"]["goblin"]["hearts"] == 1
    evening.wait_for_quiet()
    assert evening.order("magisk pil på goblinen")["state"]["figures"]["goblin"]["hearts"] == 0


def test_a_story_full_of_command_words_triggers_nothing_and_a_player_can_stop_it(evening):
    evening.type("Kari er alv")
    section = evening.type("start eventyret")[-1]["state"]["section"]
    during_the_story = evening.type("neste")[:-1]
    assert [line for line in during_the_story if line["command"] or line["state"]["section"] != section] == []
    stops = 0
    for voice in VOICES:
        line = evening.say("stopp", voice, seconds=20)
        if line and line["command"] == {"intent": "pause", "only": "speech"}:
            stops += 1
            # Had it read on to the end, "fortsett" would have gone to the next section.
            assert evening.type("fortsett")[-1]["say"].count("Stien går oppover") > 10
    # This proves the path. The sound card's timing varies, so the rate is held in test_awkward_speech.py.
    assert stops
