from contextlib import ExitStack, closing

import numpy as np
import pytest

from assistant.audio.effects import EFFECTS
from assistant.audio.files import write_wav
from assistant.audio.levels import loudness
from assistant.audio.samples import Sound
from assistant.table.controls import SPEED_STEP
from assistant.telling.script import BUILT_IN_SOUNDS, Effect, Manner, Pause, Role, Sentence, Voice, Words
from assistant.voice.actors import actors_for
from assistant.voice.narrator import Narrator
from assistant.voice.pitch import median_pitch
from assistant.voice.system_voice import SystemSynthesiser

LINE = "Hvem er det som tramper på brua mi?"


def said(narrator, *parts):
    return narrator.say(Sentence(LINE, parts))


def in_voice(narrator, voice):
    return said(narrator, Words(LINE, Role("En", voice)))


def semitones(sounds):
    return 12 * np.diff(np.log2([median_pitch(sound) for sound in sounds]))


@pytest.fixture
def narrator(system_voice):
    return Narrator(system_voice, actors_for(system_voice))


def test_the_voices_are_three_semitones_apart_and_none_growls(narrator):
    sounds = [in_voice(narrator, voice) for voice in Voice]
    assert semitones(sounds).min() >= 3 and median_pitch(sounds[0]) > 75


def test_several_speakers_are_cast_from_low_to_high(system_voice):
    with ExitStack() as stack:
        variants = ("f4", "m1", "f2", "m4", "m3", "f5")
        speakers = [stack.enter_context(closing(SystemSynthesiser(f"gmq/nb+{each}"))) for each in variants]
        actors = actors_for(system_voice, speakers)
        low, *_, high = (in_voice(Narrator(system_voice, actors), voice) for voice in Voice)
    assert len({actor.synthesiser for actor in actors.values()}) == len(Voice)
    assert semitones([low, high])[0] > 6


def test_with_the_cast_off_the_narrator_says_it_all(system_voice):
    alone = Narrator(system_voice)
    assert np.array_equal(in_voice(alone, Voice.SQUEAKY).samples, alone.say(LINE).samples)


def test_voices_and_sounds_are_equally_loud(narrator, tmp_path):
    write_wav(tmp_path / "høy.wav", Sound(np.sin(np.arange(8000, dtype=np.float32) / 3), 8000))
    sounds = [narrator.say(LINE), *(in_voice(narrator, voice) for voice in Voice)]
    sounds += [said(narrator, Effect(name)) for name in (*BUILT_IN_SOUNDS, str(tmp_path / "høy.wav"))]
    assert set(EFFECTS) == set(BUILT_IN_SOUNDS)
    assert np.ptp([loudness(sound) for sound in sounds]) < 2


def test_a_whisper_is_softer_and_a_call_louder(narrator):
    manners = (Manner.WHISPER, Manner.PLAIN, Manner.CALL)
    assert np.diff([loudness(said(narrator, Words(LINE, None, each))) for each in manners]).min() > 1


def test_a_pause_is_kept_and_a_missing_sound_is_skipped(narrator, tmp_path):
    sound = said(narrator, Effect(str(tmp_path / "borte.wav")), Pause(2), Words(LINE))
    assert sound.seconds == pytest.approx(narrator.say(LINE).seconds + 2, abs=0.01)


@pytest.mark.parametrize("speed", [1 - SPEED_STEP, 1 + SPEED_STEP])
def test_one_step_changes_the_pace_clearly_and_not_the_pitch(narrator, speed):
    usual, changed = narrator.say(LINE), narrator.say(LINE, speed)
    assert usual.seconds / changed.seconds == pytest.approx(speed, abs=0.07)
    assert abs(semitones([usual, changed])[0]) < 1
