"""The named model on synthetic speech, with the thresholds that `play` uses. Each voice gets one try."""

import json

import numpy as np
import pytest

from assistant.audio.files import write_wav
from assistant.audio.samples import HEARING_RATE, Sound
from assistant.cli.main import main
from assistant.listening.attention import with_wake_word
from assistant.listening.clips import recognise_clip
from assistant.listening.endpointer import LONG_WAIT
from assistant.listening.policy import Action, decide, endpoint_timeout
from tests.games.moren.evening import INSIDE
from tests.listening.room import AWAITING_A_DIE, FIGHT, table_after
from tests.spoken import ENOUGH, HAS_AVX_512, VOICES, record, scene, silence, still_fails

IN_A_SCENE = (*INSIDE, "skummelheten er tolv")


def in_each_voice(recogniser, expectation, text):
    return [recognise_clip(recogniser, scene(0.4, text, voice=voice), expectation) for voice in VOICES]


def assert_acted_on(recogniser, expectation, text):
    commands = [decide(heard).command for heard in in_each_voice(recogniser, expectation, text)]
    meant = expectation.meaning(text).command
    assert set(commands) <= {meant, None}
    assert commands.count(meant) >= ENOUGH


@pytest.mark.parametrize(
    ("before", "text"),
    [
        still_fails((), "goblin angriper dvergen", reason="missed in both female voices"),
        ((), "trollet angriper dvergen"),
        still_fails((), "Jonas er kriger", reason="missed in both female voices"),
        still_fails((), "Kari er magiker", reason="missed in both female voices"),
        (FIGHT, "magisk pil"),
        (FIGHT, "magisk pil på trollet"),
        still_fails(FIGHT, "jeg denger trollet", reason="missed in both female voices"),
        (FIGHT, "jeg klasker trollet"),
        (FIGHT, "stopp"),
        (AWAITING_A_DIE, "seks"),
    ],
)
def test_a_command_is_acted_on(recogniser, before, text):
    assert_acted_on(recogniser, table_after(before).expectation(), text)


@pytest.mark.parametrize(
    ("before", "text"),
    [
        still_fails(
            IN_A_SCENE,
            "Bordvenn, Størsten vil bruke slåss",
            reason="missed in two voices",
            when=not HAS_AVX_512,
        ),
        ((*IN_A_SCENE, "Størsten bruker slåss"), "Bordvenn, Minsten hjelper med søt og sjarmerende"),
    ],
)
def test_a_command_after_the_wake_word_is_acted_on(recogniser, before, text):
    assert_acted_on(
        recogniser, with_wake_word(table_after(before, game="moren").expectation(), "Bordvenn"), text
    )


@pytest.mark.parametrize(
    ("before", "text"),
    [
        (FIGHT, "ikke angrip trollet"),
        (FIGHT, "vi skal spise pannekaker"),
        still_fails(
            AWAITING_A_DIE,
            "jeg er fire år",
            reason="two voices are asked what the die shows",
            when=HAS_AVX_512,
        ),
    ],
)
def test_talk_gets_silence(recogniser, before, text):
    heard = in_each_voice(recogniser, table_after(before).expectation(), text)
    actions = [decide(each).action for each in heard]
    assert Action.ACT not in actions
    assert actions.count(Action.IGNORE) >= ENOUGH


@pytest.mark.parametrize(
    "text",
    [
        "når trollet angriper dvergen",
        still_fails("jeg angriper kanskje trollet", reason="the doubt is not heard", when=not HAS_AVX_512),
        still_fails("jeg burde angripe trollet", reason="heard as «jeg vil» in three voices"),
        "alven helbreder ikke dvergen",
        "jeg liker trollet",
        "katta angriper dvergen",
    ],
)
def test_talk_that_is_one_word_from_a_command_is_not_acted_on(recogniser, text):
    heard = in_each_voice(recogniser, table_after(FIGHT).expectation(), text)
    assert not any(decide(each).command for each in heard)


def test_an_age_is_no_die(recogniser):
    heard = in_each_voice(recogniser, table_after(AWAITING_A_DIE).expectation(), "jeg er fire år")
    assert not any(decide(each).command for each in heard)


def test_twelve_is_not_bent_into_a_face_of_the_die(recogniser):
    heard = in_each_voice(recogniser, table_after(AWAITING_A_DIE).expectation(), "jeg fikk tolv")
    assert {command.number("roll") for each in heard if (command := decide(each).command)} <= {12}


@pytest.mark.parametrize("text", ["start kamp mot en", "hvor mange hjerter har"])
def test_half_a_command_is_waited_for(recogniser, text):
    heard = in_each_voice(recogniser, table_after(FIGHT).expectation(), text)
    assert [endpoint_timeout(each, decide(each)) for each in heard].count(LONG_WAIT) >= ENOUGH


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
