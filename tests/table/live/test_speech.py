import threading
import time

import numpy as np
import pytest

from assistant.audio.files import read_sound
from assistant.audio.player import Player
from assistant.errors import BordvennError
from assistant.table.live import guarded_voice
from assistant.table.live.guarded_voice import GuardedVoice
from assistant.table.live.spoken_aloud import AHEAD_SECONDS, SpokenAloud
from assistant.table.live.spoken_to_files import SpokenToFiles
from assistant.voice.engines import load_synthesiser
from assistant.voice.narrator import Narrator

RATE = 22_050
BLOCK = 441


@pytest.fixture(scope="module")
def system_voice():
    synthesiser = load_synthesiser("system")
    yield synthesiser
    synthesiser.close()


class Troubled:
    """The real voice, with something done before each sentence."""

    def __init__(self, synthesiser, before):
        self._synthesiser, self._before = synthesiser, before

    def render(self, sentence, speed=1.0):
        self._before(sentence)
        return self._synthesiser.render(sentence, speed)


def aloud(synthesiser, warnings=None):
    player = Player()
    player.connect(RATE)
    warn = pytest.fail if warnings is None else warnings.append
    return SpokenAloud(GuardedVoice(Narrator(synthesiser), warn), player), player


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.002)


def play_out(player, reached, end):
    blocks = []
    wait_until(lambda: blocks.append(player.next_block(20 * BLOCK)) or end in reached)
    return np.concatenate(blocks)


def test_the_first_sentence_plays_before_the_second_is_made(system_voice):
    second_may_begin = threading.Event()
    speech, player = aloud(Troubled(system_voice, lambda text: "Hei" in text or second_may_begin.wait()))
    reached = []
    speech.say(["Hei.", "Velkommen."], None, reached.append)
    wait_until(lambda: player.next_block(BLOCK).any())
    assert reached == [0]
    second_may_begin.set()
    play_out(player, reached, 2)
    assert reached == [0, 1, 2]


def test_synthesis_keeps_ahead_so_there_is_no_gap_but_does_not_make_the_whole_passage(system_voice):
    made, reached = [], []
    narrator, player = Narrator(Troubled(system_voice, made.append)), Player()
    player.connect(RATE)
    speech = SpokenAloud(GuardedVoice(narrator, pytest.fail), player)
    sentences = [f"Frosk nummer {number} hopper." for number in range(30)]
    speech.say(sentences, None, reached.append)
    wait_until(lambda: player.seconds_waiting > AHEAD_SECONDS)
    assert 3 <= len(made) < 10
    unbroken = np.concatenate([narrator.say(sentence).samples for sentence in sentences[:3]])
    played = player.next_block(len(unbroken))
    speech.stop()
    np.testing.assert_array_equal(played, unbroken)
    assert reached == [0, 1, 2]


def test_a_sentence_that_was_being_made_at_a_stop_is_never_played(system_voice):
    began, go_on = threading.Event(), threading.Event()
    speech, player = aloud(Troubled(system_voice, lambda _: (began.set(), go_on.wait())))
    speech.say(["Hei."], None, pytest.fail)
    began.wait()
    speech.stop()
    go_on.set()
    wait_until(lambda: all(thread.name != "narration" for thread in threading.enumerate()))
    assert not player.next_block(RATE).any()


def test_a_failing_voice_is_reported_once_and_used_again_when_it_works(system_voice):
    def fail_on_trolls(text):
        if "troll" in text:
            raise BordvennError("Den krasjet.")

    warnings, reached = [], []
    speech, player = aloud(Troubled(system_voice, fail_on_trolls), warnings)
    speech.say(["Et troll.", "To troll.", "En frosk."], None, reached.append)
    assert play_out(player, reached, 3).any()
    assert reached == [2, 3]
    assert len(warnings) == 1
    assert "Den krasjet." in warnings[0]


def test_a_hanging_voice_is_given_up_and_not_called_again_until_it_returns(system_voice, monkeypatch):
    monkeypatch.setattr(guarded_voice, "PATIENCE_SECONDS", 0.05)
    released, calls, warnings, reached = threading.Event(), [], [], []
    speech, player = aloud(
        Troubled(system_voice, lambda text: (calls.append(text), released.wait())), warnings
    )
    speech.say(["En.", "To.", "Tre."], None, reached.append)
    assert not play_out(player, reached, 3).any()
    wait_until(lambda: calls)
    released.set()
    assert len(calls) == len(warnings) == 1


def test_reply_files_are_numbered_on_from_those_already_there(system_voice, tmp_path):
    (tmp_path / "0007.wav").write_text("fra sist")
    speech = SpokenToFiles(GuardedVoice(Narrator(system_voice), pytest.fail), tmp_path)
    for sentences in (["Treff!"], [], ["Treff!", "Kryss ut ett hjerte."]):
        speech.say(sentences, None, lambda _: None)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["0007.wav", "0008.wav", "0009.wav"]
    assert read_sound(tmp_path / "0009.wav").seconds > read_sound(tmp_path / "0008.wav").seconds + 0.5
