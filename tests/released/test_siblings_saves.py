"""Two children's evenings, as each release saved them. They open at the question that was open."""

import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest

from assistant.cli.games import load_game
from assistant.cli.saves import open_table
from assistant.table.settings import Settings


@contextmanager
def opened(release, name, folder):
    shutil.copy(Path(__file__).with_name(release) / "siblings" / name / "helter.jsonl", folder)
    with open_table(load_game("helter", Settings()), Settings(), folder) as table:
        yield table


@pytest.mark.parametrize(
    ("release", "name", "question", "answers", "section"),
    [
        ("818a21e", "play-along", "play_along", ["sånn her", "sånn her"], "dronningen"),
        ("818a21e", "guess", "choice", ["kronen"], "bollekrigen"),
        ("818a21e", "good-night", "choice", ["tromma"], "tromma"),
        ("46747f5", "good-night", "roll", ["seks"], "bakeriet"),
    ],
)
def test_it_opens_at_the_same_question(tmp_path, release, name, question, answers, section):
    with opened(release, name, tmp_path) as table:
        assert table.greet().question == question
        assert [table.hear(line) for line in answers][-1].state["section"] == section


def test_children_who_had_yet_to_pick_a_hero_are_not_lost(tmp_path):
    with opened("818a21e", "class", tmp_path) as table:
        assert table.greet().question == "class"
        assert "Frida og Oskar" in table.hear("hvem er med").say
        table.hear("alv")
        table.hear("tyv")
        assert [(hero.player, hero.kind) for hero in table.state.heroes] == [
            ("Frida", "alv"),
            ("Oskar", "tyv"),
        ]
