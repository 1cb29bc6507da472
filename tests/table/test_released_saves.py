"""Long evenings saved by the first release, with gifts, a child who has left, secrets and half a roll."""

import json
import shutil
from pathlib import Path

import pytest

from assistant.cli.games import load_game
from assistant.cli.saves import open_table
from assistant.table.settings import Settings

SAVES = Path(__file__).with_name("sample_saves") / "46747f5"


def lost(stored, opened, path="state"):
    """The stored values that did not come back. A later release may add fields."""
    if isinstance(stored, dict):
        return [each for key in stored for each in lost(stored[key], opened.get(key), f"{path}.{key}")]
    if isinstance(stored, list) and len(stored) == len(opened):
        return [each for pair in zip(stored, opened, strict=True) for each in lost(*pair, path)]
    return [] if stored == opened else [path]


@pytest.mark.parametrize(("name", "die"), [("helter", "seks"), ("moren", "Minsten fikk seks seks og tre")])
def test_every_step_opens_whole_and_play_goes_on(name, die, tmp_path):
    save = Path(shutil.copy(SAVES / f"{name}.jsonl", tmp_path))
    moments = [json.loads(line)["moment"] for line in save.read_bytes().splitlines()[1:]]
    states = {moment["depth"]: moment["state"] for moment in moments}
    with open_table(load_game(name, Settings()), Settings(), tmp_path) as table:
        assert "skadet" not in table.greet().say
        assert table.hear(die).outcome in ("done", "asked")
        for depth in sorted(states, reverse=True):
            assert table.hear("angre").outcome == "done"
            assert lost(states[depth], table.state.model_dump(mode="json")) == []
