import argparse
import threading
import time
from contextlib import ExitStack

from assistant.cli.play.sound import SoundSystem
from assistant.table.live.loop import Loop
from tests.listening.room import FIGHT, Scripted, table_after
from tests.spoken import record


def test_a_game_that_is_left_waits_for_a_slow_recogniser_since_python_would_abort(tmp_path):
    finished = threading.Event()

    class Slow(Scripted):
        def prepare(self, expectation):
            loop.end()
            time.sleep(4)
            finished.set()

    clip, table = record(tmp_path / "a.wav", "hei"), table_after(FIGHT)
    arguments = argparse.Namespace(audio=[clip], typed=False, mute=True, speak_to=None)
    with ExitStack() as stack:
        sound = SoundSystem(arguments, table.settings, lambda *_: Slow(), print, stack)
        loop = Loop(table, sound.speech, print)
        sound.connect(loop)
        loop.run()
    assert finished.is_set()
