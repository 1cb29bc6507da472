"""An evening that each release saved while it asked one thing after another."""

import shutil
from pathlib import Path

import pytest

from assistant.cli.games import load_game
from assistant.cli.saves import open_table
from assistant.table.settings import Settings

# What the releases themselves gave as `question` after each step.
ASKED = [
    *(None, None, None, None, "entrance", None, "roll", "skill", None),
    *("skill", None, "role", None, "reward", "name", "confirm"),
]


@pytest.mark.parametrize("release", ["46747f5", "818a21e"])
def test_every_step_opens_at_its_question_and_the_last_can_be_answered(release, tmp_path):
    shutil.copy(Path(__file__).with_name(release) / "moren_questions" / "moren.jsonl", tmp_path)
    with open_table(load_game("moren", Settings()), Settings(), tmp_path) as table:
        assert table.greet().question == "confirm"
        assert table.hear("ja").state["roles"]["tvilling-1"]["skills"]["fjerting"] == 3
        assert [table.hear("angre").question for _ in ASKED] == ASKED[::-1]
