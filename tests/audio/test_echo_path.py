import numpy as np
import pytest

from assistant.audio.echo import MAX_DELAY
from assistant.audio.echo_path import EchoPath
from assistant.audio.history import History
from assistant.audio.levels import decibels
from tests.spoken import spoken

STORY = "Trollet roper stopp. Goblinen angriper dvergen, sier kråka. Dere går inn i den store, mørke skogen."
CUTS_IN_AT = 64_000


@pytest.mark.parametrize("delay", [300, 1700, 6000])
def test_speech_that_cuts_in_is_left_whole_and_the_echo_around_it_is_gone(delay):
    played, speech = spoken(STORY, "nb"), spoken("vent litt")
    room = np.exp(-np.arange(1500) / 300) * np.random.default_rng(1).normal(0, 0.04, 1500)
    room[0] = 0.8
    echo = np.pad(np.convolve(played, room), (delay, 0))[: len(played)].astype(np.float32)
    heard, end = echo.copy(), CUTS_IN_AT + len(speech)
    heard[CUTS_IN_AT:end] += speech
    left = EchoPath(heard, played).subtract(heard, np.pad(played, (MAX_DELAY, 0)))
    assert decibels(left[CUTS_IN_AT:end] - speech) < decibels(speech) - 15
    assert decibels(left[: CUTS_IN_AT - 2000]) < decibels(echo) - 35


def test_history_gives_back_any_recent_stretch_and_forgets_the_rest():
    history, counting = History(10), np.arange(1, 41, dtype=np.float32)
    for block in counting.reshape(10, 4):
        history.add(block, -block)
    heard, played = history.between(31, 42)
    assert heard.tolist() == (-played).tolist() == [*range(32, 41), 0, 0]
    assert not history.between(0, 20)[0].any()
