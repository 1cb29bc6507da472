import json
from pathlib import Path

import pytest

from assistant.cli.hear import MAX_PHRASES, read_phrases
from assistant.cli.main import main
from assistant.dialogue.phrases import Phrases
from assistant.errors import FileFault
from assistant.table.settings import store_settings
from tests.spoken import record

ORDERS = Path(__file__).parents[2] / "benchmarks" / "recognition" / "orders.yaml"


def test_a_phrase_comes_back_as_it_was_listed():
    phrases = Phrases(["Jeg fikk 7!", "", "blåbær"])
    assert found(phrases, "jeg fikk syv") == found(phrases, "Jeg fikk sju.") == "Jeg fikk 7!"
    assert found(phrases, "jeg fikk 17") is None


def found(phrases, text):
    meaning = phrases.expectation.meaning(text)
    return meaning and meaning.command.text("text")


def test_a_grammar_in_english_gives_the_intent_and_its_slots(named_model, tmp_path, capsys):
    said = ("can I get a large latte with some soy milk", "where did you park the car")
    clips = [record(tmp_path / f"{index}.wav", text, voice="en-us") for index, text in enumerate(said)]
    assert main(["hear", "--grammar", str(ORDERS), "--language", "en", *map(str, clips)]) == 0
    order, talk = map(json.loads, capsys.readouterr().out.splitlines())
    slots = {"size": "large", "coffeeDrink": "latte", "milkAmount": "some soy milk"}
    assert order["command"] == {"intent": "orderDrink", **slots}
    assert (talk["text"], talk["command"]) == (None, None)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n?\n", "ingen fraser"),
        ("ja\n" + "a" * 300, ":2: frasen er for lang"),
        ("ja\n" * (MAX_PHRASES + 1), "for mange"),
        ("ja\n\x1b[32mnei\x1b[0m\n", ":2: frasen har et styretegn"),
    ],
    ids=["empty", "long", "many", "coloured"],
)
def test_a_bad_phrase_file_is_explained(tmp_path, text, cause):
    path = tmp_path / "fraser.txt"
    path.write_text(text)
    with pytest.raises(FileFault, match=cause):
        read_phrases(path)


@pytest.mark.parametrize(
    "data",
    [
        "Åse er prest\r\nblåbær\r\n".encode("utf-8-sig"),
        "Åse er prest\rblåbær".encode("cp1252"),
        "Åse er prest\r\nblåbær\r\n".encode("utf-16"),
        "A\u030ase\u00a0er prest \n  \n\tbla\u030abær\t\n\n".encode(),
    ],
    ids=["notepad", "cr", "powershell", "pasted"],
)
def test_a_phrase_file_reads_the_same_however_it_was_saved(tmp_path, data):
    path = tmp_path / "fraser.txt"
    path.write_bytes(data)
    phrases = read_phrases(path)
    assert (len(phrases), found(phrases, "åse er prest"), found(phrases, "blåbær")) == (
        2,
        "Åse er prest",
        "blåbær",
    )


def test_hear_uses_the_engine_that_the_settings_give_to_play(tmp_path, capsys):
    path = tmp_path / "fraser.txt"
    path.write_text("ja\n")
    store_settings({"engine": "vosk"})
    assert main(["hear", "--phrases", str(path), "klipp.wav"]) == 1
    assert "Vosk" in capsys.readouterr().err
