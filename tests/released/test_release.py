"""What the first release's docs told people to write and say still works."""

import json
import os
import shutil
from pathlib import Path

import pytest
import yaml

from assistant.cli.games import load_game
from assistant.cli.saves import open_table
from assistant.table.settings import Settings, load_settings
from assistant.table.table import Table
from tests.spoken import bordvenn

RELEASE = Path(__file__).with_name("46747f5")
EXAMPLES = yaml.safe_load((RELEASE / "examples.yaml").read_text("utf-8"))


@pytest.fixture
def config():
    return shutil.copytree(RELEASE / "config", os.environ["BORDVENN_CONFIG"])


def test_a_familys_folder_passes_the_check(config):
    checked = bordvenn("check", config)
    assert checked.returncode == 0, checked.stdout + checked.stderr


def test_the_settings_keep_their_values(config):
    settings = load_settings()
    assert (settings.listening, settings.wake_word, settings.speed) == ("wake", "Trollmor", 0.9)


def test_their_own_adventure_enemy_and_phrasing_are_played(config):
    lines = [
        "Kari er alv",
        "start katten i treet",
        "hente stigen",
        "legg til et uhyre",
        "alven hugger løs på beistet",
    ]
    played = bordvenn("--typed", "--mute", "--json", "--seed", 1, stdin="\n".join(lines).encode())
    *_, shed, _, attack = map(json.loads, played.stdout.splitlines())
    assert "En goblin sover på stigen" in shed["say"]
    assert attack["command"] == {"intent": "attack", "actor": "alv", "target": "uhyre"}
    assert attack["state"]["figures"]["uhyre"] == {"hearts": 5, "mana": 1, "attack": 4, "defence": 2}


def test_their_phrasing_for_an_intent_that_was_renamed_still_counts(config):
    table = Table(load_game("helter", Settings()))
    *_, wish = map(table.hear, ["Kari er alv", "start kamp mot et troll", "vi vil kile ham"])
    assert (wish.command.intent, wish.command.text("manner"), wish.question) == ("idea", "kind", "roll")


def test_their_own_pronunciations_are_used(config, tmp_path):
    (tmp_path / "hefte.md").write_text("# Skatten\n\nSL gir Zoe 1 gp.\n", "utf-8")
    listed = bordvenn("read", tmp_path / "hefte.md", "--list", "--json")
    assert "spillederen gir soi en gullpenge" in json.loads(listed.stdout)["spoken"].lower().replace("é", "e")


@pytest.mark.parametrize(
    ("game", "scene"), [(game, scene) for game, scenes in EXAMPLES.items() for scene in scenes]
)
def test_the_documented_phrases_mean_what_they_did(game, scene, tmp_path):
    with open_table(load_game(game, Settings()), Settings(), tmp_path, seed=1) as table:
        for line in scene["after"]:
            table.hear(line)
    with open_table(load_game(game, Settings()), Settings(), tmp_path, seed=1, dry_run=True) as table:
        commands = {phrase: table.hear(phrase).command for phrase in scene["intents"]}
    assert {phrase: command and command.intent for phrase, command in commands.items()} == scene["intents"]
