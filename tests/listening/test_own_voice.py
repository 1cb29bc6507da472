"""A simulated room around the real canceller. Both voices are espeak-ng's, the player's higher."""

import numpy as np
import pytest

from assistant.audio.samples import HEARING_RATE
from assistant.listening.endpointer import SHORT_WAIT
from assistant.listening.own_voice import OwnVoice
from assistant.listening.turns import Judgement, SpeechSegment, TurnTaker
from tests.spoken import silence, spoken

STORY = "Trollet roper stopp. Goblinen angriper dvergen, sier kråka. Bordvenn, neste. Dere går inn i skogen."
DELAY = 1600


def echo_of(played):
    """Through a small room."""
    decay = np.exp(-np.arange(2000) / 300) * np.random.default_rng(1).normal(0, 0.04, 2000)
    decay[0] = 0.6
    return np.pad(np.convolve(played, decay), (DELAY, 0))[: len(played)].astype(np.float32)


def unsteady(echo):
    """As from a wireless speaker whose delay keeps changing, which no canceller can follow."""
    pieces = np.array_split(np.arange(len(echo)), len(echo) // HEARING_RATE)
    return np.concatenate([np.roll(echo, 1100 * (index % 4))[piece] for index, piece in enumerate(pieces)])


def with_player(heard, text, at):
    heard = heard.copy()
    heard[at : at + len(spoken(text))] += spoken(text)
    return heard


def listen(heard, played):
    """The stretches taken for someone else's, and how often it gave up listening while speaking."""
    gave_up, theirs = [], []
    own_voice = OwnVoice(lambda: gave_up.append(True))

    def judge(segment):
        if kept := own_voice.not_ours(segment):
            theirs.append(kept)
        return Judgement(None, SHORT_WAIT)

    turns = TurnTaker(judge)
    for start in range(0, len(heard) - 480, 480):
        list(turns.feed(own_voice.clean(heard[start : start + 480], played[start : start + 480])))
    return theirs, len(gave_up), own_voice


@pytest.fixture(scope="module")
def played():
    return np.concatenate([spoken(STORY, "nb"), silence(2)])


def test_our_own_voice_is_cancelled_and_a_player_who_cuts_in_is_kept(played):
    assert listen(echo_of(played), played)[:2] == ([], 0)
    (segment,), gave_up, own_voice = listen(
        with_player(echo_of(played), "vent litt", 4 * HEARING_RATE), played
    )
    assert segment.start < 4.2 * HEARING_RATE < segment.speech_end
    assert own_voice.was_speaking(segment)
    assert not gave_up


def test_with_poor_cancellation_it_gives_up_once_and_still_hears_an_answer_as_the_question_ends():
    voice = np.concatenate([spoken(STORY, "nb")] * 3)
    played = np.concatenate([voice, silence(2)])
    answer_at = len(voice) + DELAY + 3300
    theirs, gave_up, own_voice = listen(with_player(unsteady(echo_of(played)), "trollet", answer_at), played)
    assert gave_up == 1
    assert not own_voice.listens_while_speaking
    assert theirs[-1].start <= answer_at < theirs[-1].speech_end
    assert not own_voice.was_speaking(theirs[-1])


def uncancelled(heard, played):
    own_voice = OwnVoice(lambda: None)
    own_voice.clean(heard[: len(heard) // 160 * 160], played[: len(heard) // 160 * 160])
    end = np.flatnonzero(np.abs(heard) > 0.01)[-1]
    return own_voice, SpeechSegment(heard[: end + 2560], end + 2560, end, is_whole=True)


def test_an_echo_that_runs_straight_into_an_answer_is_cut_away():
    question = spoken("Vil du angripe goblinen eller trollet?", "nb")
    played = np.concatenate([question, silence(2)])
    own_voice, echo_alone = uncancelled(echo_of(played), played)
    assert own_voice.not_ours(echo_alone) is None
    own_voice, both = uncancelled(with_player(echo_of(played), "trollet", len(question) + DELAY), played)
    assert own_voice.not_ours(both).start - len(question) - DELAY == pytest.approx(0, abs=0.1 * HEARING_RATE)


def test_our_own_words_are_obeyed_only_in_another_voice():
    sentence = "Trollet roper stopp, så høyt det bare kan."
    played = np.concatenate([spoken(sentence, "nb"), silence(2)])
    own_voice, echo = uncancelled(echo_of(played), played)
    assert own_voice.repeats_us(echo, "stopp", [sentence], is_stop=True)
    assert not own_voice.repeats_us(echo, "magisk pil", [sentence])
    own_voice, player = uncancelled(with_player(np.zeros_like(played), "stopp", HEARING_RATE), played)
    assert own_voice.was_speaking(player)
    assert not own_voice.repeats_us(player, "stopp", [sentence], is_stop=True)


@pytest.mark.parametrize(("seconds_later", "is_believed"), [(1, False), (6, True)])
def test_a_stop_over_our_own_stop_is_doubted_only_just_after_a_leak(seconds_later, is_believed):
    sentence = "Trollet roper stopp, så høyt det bare kan."
    voice = spoken(sentence, "nb")
    first = np.concatenate([voice, silence(seconds_later)])
    played = np.concatenate([first, voice, silence(1)])
    # The second time the canceller does better, and a player cuts in.
    heard = echo_of(played)
    heard[len(first) :] *= 0.1
    heard = with_player(heard, "stopp", len(first) + HEARING_RATE)
    own_voice, _ = uncancelled(heard, played)
    assert (
        own_voice.not_ours(SpeechSegment(heard[: len(voice)], len(voice), len(voice), is_whole=True)) is None
    )
    start, end = len(first) + HEARING_RATE // 2, len(first) + 2 * HEARING_RATE
    stop = SpeechSegment(heard[start:end], end, end, is_whole=True)
    assert own_voice.repeats_us(stop, "stopp", [sentence], is_stop=True) != is_believed


def test_speech_just_after_the_very_first_sound_is_cut_off_reaches_the_recogniser_untouched():
    played = np.concatenate([spoken(STORY, "nb")[:4800], silence(3)])
    heard = with_player(0.5 * np.roll(played, DELAY), "alven angriper trollet", 9600)
    (segment,), _, _ = listen(heard, played)
    np.testing.assert_array_equal(segment.samples[9600 - segment.end :], heard[9600 : segment.end])
