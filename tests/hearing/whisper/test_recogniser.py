"""The named model on synthetic speech, with the thresholds that `play` uses. Each voice gets one try."""

import json

import numpy as np
import pytest

from assistant.audio.files import write_wav
from assistant.audio.samples import HEARING_RATE, Sound
from assistant.cli.main import main
from assistant.dialogue.policy import Action, decide
from assistant.listening.attention import with_wake_word
from assistant.listening.clips import recognise_clip
from assistant.listening.endpointer import LONG_WAIT
from assistant.listening.patience import endpoint_timeout
from tests.games.moren.evening import INSIDE
from tests.listening.room import AWAITING_A_DIE, FIGHT, table_after
from tests.spoken import VOICES, assert_rate, record, scene, silence

IN_A_SCENE = (*INSIDE, "skummelheten er tolv")

# Each with the lines that were played before it.
COMMANDS = {
    "goblin angriper dvergen": (),
    "trollet angriper dvergen": (),
    "Jonas er kriger": (),
    "Kari er magiker": (),
    "magisk pil": FIGHT,
    "magisk pil på trollet": FIGHT,
    "magisk pil på goblinen": FIGHT,
    "jeg denger trollet": FIGHT,
    "jeg klasker trollet": FIGHT,
    "jeg vil angripe trollet": FIGHT,
    "stopp": FIGHT,
    "seks": AWAITING_A_DIE,
}
AFTER_THE_WAKE_WORD = {
    "Bordvenn, Størsten vil bruke slåss": IN_A_SCENE,
    "Bordvenn, Minsten hjelper med søt og sjarmerende": (*IN_A_SCENE, "Størsten bruker slåss"),
}
TALK = {
    "ikke angrip trollet": FIGHT,
    "vi skal spise pannekaker": FIGHT,
    "når trollet angriper dvergen": FIGHT,
    "jeg angriper kanskje trollet": FIGHT,
    "jeg burde angripe trollet": FIGHT,
    "jeg skulle angripe goblinen": FIGHT,
    "alven helbreder ikke dvergen": FIGHT,
    "jeg liker trollet": FIGHT,
    "katta angriper dvergen": FIGHT,
    "jeg er fire år": AWAITING_A_DIE,
}


def in_each_voice(recogniser, expectation, *texts):
    # As play does, during the reply before.
    recogniser.prepare(expectation)
    return {
        (text, voice): recognise_clip(recogniser, scene(0.4, text, voice=voice), expectation)
        for text in texts
        for voice in VOICES
    }


@pytest.fixture(scope="module")
def commands(recogniser):
    """For each clip, what was acted on and what was meant."""
    moments = {text: table_after(before).expectation() for text, before in COMMANDS.items()} | {
        text: with_wake_word(table_after(before, game="moren").expectation(), "Bordvenn")
        for text, before in AFTER_THE_WAKE_WORD.items()
    }
    return {
        clip: (decide(heard).command, expectation.meaning(text).command)
        for text, expectation in moments.items()
        for clip, heard in in_each_voice(recogniser, expectation, text).items()
    }


@pytest.fixture(scope="module")
def talk(recogniser):
    """What was done about each clip."""
    return {
        clip: decide(heard).action
        for text, before in TALK.items()
        for clip, heard in in_each_voice(recogniser, table_after(before).expectation(), text).items()
    }


def test_no_command_is_taken_for_another(commands):
    assert {clip: done for clip, (done, meant) in commands.items() if done not in (meant, None)} == {}


def test_most_commands_are_acted_on(commands):
    assert_rate({clip: done == meant for clip, (done, meant) in commands.items()}, at_least=0.6)


def test_no_talk_is_acted_on_though_it_is_one_word_from_a_command(talk):
    assert [clip for clip, action in talk.items() if action is Action.ACT] == []


def test_most_talk_gets_silence(talk):
    assert_rate({clip: action is Action.IGNORE for clip, action in talk.items()}, at_least=0.7)


def test_twelve_is_not_bent_into_a_face_of_the_die(recogniser):
    heard = in_each_voice(recogniser, table_after(AWAITING_A_DIE).expectation(), "jeg fikk tolv")
    assert {command.number("roll") for each in heard.values() if (command := decide(each).command)} <= {12}


def test_half_a_command_is_waited_for(recogniser):
    halves = "start kamp mot en", "hvor mange hjerter har"
    heard = in_each_voice(recogniser, table_after(FIGHT).expectation(), *halves)
    waits = {clip: endpoint_timeout(each, decide(each)) for clip, each in heard.items()}
    assert_rate({clip: wait == LONG_WAIT for clip, wait in waits.items()}, at_least=0.75)


def test_odd_sound_is_nothing(recogniser):
    expectation = table_after(FIGHT).expectation()
    for samples in (silence(0), silence(1) + np.nan, silence(0.001) + 1, silence(40) + 0.1):
        assert decide(recogniser.recognise(samples, expectation)).action is Action.IGNORE


def test_hear_gives_a_line_for_each_clip_and_goes_on_past_a_bad_one(named_model, tmp_path, capsys):
    phrases = tmp_path / "fraser.txt"
    phrases.write_text("Magisk pil!\r\nstart eventyret\r\nblåbær\r\n", encoding="utf-16")
    write_wav(tmp_path / "stille.wav", Sound(silence(1), HEARING_RATE))
    clips = [record(tmp_path / "pil.wav", "magisk pil"), tmp_path / "borte.wav", tmp_path / "stille.wav"]
    assert main(["hear", "--phrases", str(phrases), *map(str, clips)]) == 1
    out, err = capsys.readouterr()
    arrow, stillness = map(json.loads, out.splitlines())
    assert arrow.keys() == {"file", "text", "confidence", "ms"}
    assert (arrow["text"], stillness["text"]) == ("Magisk pil!", None)
    assert "borte.wav" in err
