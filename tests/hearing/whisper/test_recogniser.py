"""The default model on synthetic speech, with the thresholds that `play` uses."""

import json

import numpy as np
import pytest

from assistant.audio.files import write_wav
from assistant.audio.samples import HEARING_RATE, Sound
from assistant.cli.games import load_game
from assistant.cli.main import main
from assistant.hearing.clips import recognise_clip
from assistant.hearing.endpointer import LONG_WAIT, SHORT_WAIT
from assistant.hearing.patience import patience
from assistant.hearing.recogniser import Verdict
from assistant.table.settings import Settings
from assistant.table.table import Table
from tests.spoken import record, scene, silence

FIGHT = ("Kari er alv", "Ola er dverg", "start kamp mot en goblin og et troll")
ROLLING = (*FIGHT, "alven angriper trollet")


def hear(recogniser, before, text):
    table = Table(load_game("helter", Settings()), seed=1)
    for line in before:
        table.hear(line)
    return recognise_clip(recogniser, scene(0.4, text), table.expectation()), table.expectation()


@pytest.mark.parametrize(
    ("before", "text"),
    [
        ((), "trollet angriper dvergen"),
        ((), "Kari er magiker"),
        (FIGHT, "magisk pil på trollet"),
        (ROLLING, "seks"),
    ],
)
def test_a_command_is_acted_on_without_delay(recogniser, before, text):
    heard, expectation = hear(recogniser, before, text)
    assert heard.verdict is Verdict.SURE
    assert expectation.meaning(heard.text) == expectation.meaning(text)
    assert patience(heard, expectation) == SHORT_WAIT


@pytest.mark.parametrize(
    ("before", "text"),
    [(FIGHT, "ikke angrip trollet"), (FIGHT, "vi skal spise pannekaker"), (ROLLING, "jeg er fire år")],
)
def test_talk_gets_silence(recogniser, before, text):
    assert hear(recogniser, before, text)[0].verdict is Verdict.NOTHING


@pytest.mark.parametrize(
    "text",
    [
        "når trollet angriper dvergen",
        "jeg angriper kanskje trollet",
        "alven helbreder ikke dvergen",
        "jeg liker trollet",
    ],
)
def test_talk_that_is_one_word_from_a_command_is_not_acted_on(recogniser, text):
    assert hear(recogniser, FIGHT, text)[0].verdict is not Verdict.SURE


@pytest.mark.parametrize("text", ["jeg denger trollet", "jeg klasker trollet"])
def test_a_childs_own_verb_is_found_though_it_may_be_asked_about(recogniser, text):
    heard, expectation = hear(recogniser, FIGHT, text)
    assert heard.verdict is not Verdict.NOTHING
    assert expectation.meaning(heard.text) == expectation.meaning("jeg angriper trollet")


def test_twelve_is_not_bent_into_a_face_of_the_die(recogniser):
    heard, expectation = hear(recogniser, ROLLING, "jeg fikk tolv")
    assert heard.verdict is not Verdict.SURE or expectation.meaning(heard.text).number("roll") == 12


def test_half_a_command_is_waited_for(recogniser):
    heard, expectation = hear(recogniser, FIGHT, "hvor mange hjerter har")
    assert patience(heard, expectation) == LONG_WAIT


def test_odd_sound_is_nothing(recogniser):
    _, expectation = hear(recogniser, FIGHT, "pause")
    for samples in (silence(0), silence(1) + np.nan, silence(0.001) + 1, silence(40) + 0.1):
        assert recogniser.recognise(samples, expectation).verdict is Verdict.NOTHING


def test_hear_gives_a_line_for_each_clip_and_goes_on_past_a_bad_one(recogniser, tmp_path, capsys):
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
