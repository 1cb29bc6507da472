import subprocess
import sys

import pytest

SIGNALLED_IN_A_FINALISER = """
import signal, sys, time
from assistant.cli.play.stopping import stoppable

class Garbage:
    def __del__(self):
        signal.raise_signal(signal.Signals[sys.argv[1]])

signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    with stoppable():
        Garbage()
        while True:
            time.sleep(0.01)
except KeyboardInterrupt:
    print("stopped")
"""


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_a_signal_that_lands_in_a_finaliser_still_stops_the_program(name):
    command = [sys.executable, "-c", SIGNALLED_IN_A_FINALISER, name]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60, check=True)
    assert (done.stdout, done.stderr) == ("stopped\n", "")
