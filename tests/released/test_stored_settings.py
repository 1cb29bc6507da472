"""Settings as each release's own code stored them."""

import shutil
from pathlib import Path

import pytest

from assistant.table.settings import load_settings, settings_path, store_settings

STORED = {
    "46747f5": {"speed": 0.8, "wake_word": "Blåbær", "volume": 1.4},
    "818a21e": {
        "speed": 0.8,
        "wake_word": "Blåbær",
        "cast": False,
        "roll_for_enemies": True,
        "microphone": "USB: Bord",
    },
}


@pytest.mark.parametrize("release", STORED)
def test_they_open_whole_and_can_be_added_to(release):
    settings_path().parent.mkdir()
    shutil.copy(Path(__file__).with_name(release) / "stored-settings.yaml", settings_path())
    assert load_settings().model_dump(exclude_defaults=True) == STORED[release]
    store_settings({"speaker": "Stua"})
    assert load_settings().model_dump(exclude_defaults=True) == STORED[release] | {"speaker": "Stua"}
