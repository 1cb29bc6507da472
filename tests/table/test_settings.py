import pytest

from assistant.cli.games import load_game
from assistant.cli.saves import open_table
from assistant.errors import FileFault
from assistant.table.settings import Settings, load_settings, settings_model, settings_path, store_settings


def write_settings(text):
    settings_path().parent.mkdir(parents=True, exist_ok=True)
    settings_path().write_text(text, encoding="utf-8")


def test_settings_are_read_as_a_norwegian_writes_them():
    write_settings("```yaml\nspeed: 0,8\nroll_for_enemies: Ja\nmicrophone:\nlistening: Wake\n```\n")
    assert load_settings() == settings_model()(speed=0.8, roll_for_enemies=True, listening="wake")


def test_a_bad_setting_names_its_line():
    write_settings("speed: 1\nlistening: always\n")
    with pytest.raises(FileFault, match=r":2: .*'open'"):
        load_settings()


@pytest.mark.parametrize(("keep", "speed"), [(True, 1.0), (False, 0.8)])
def test_a_spoken_setting_is_kept_only_at_a_real_table(keep, speed):
    write_settings("# Vårt oppsett\nspeed: 0.8  # for Ola\nvolume: 1.2\n")
    with open_table(load_game("helter", Settings()), load_settings(), keep=keep) as table:
        table.hear("snakk fortere")
    assert (
        settings_path().read_text(encoding="utf-8")
        == f"# Vårt oppsett\nspeed: {speed}  # for Ola\nvolume: 1.2\n"
    )


@pytest.mark.parametrize(
    "text", ['"speed": 1\n', "  speed: 1\n  volume: 1.2\n", "  volume: 1.2\n", "speed: 1\t# passe\n", ""]
)
def test_a_spoken_setting_is_kept_however_the_file_is_laid_out(text):
    write_settings(text)
    before = load_settings()
    store_settings({"speed": 1.1})
    assert load_settings() == settings_model()(speed=1.1, volume=before.volume)


@pytest.mark.parametrize("text", ["{speed: 1}\n", "speed:\n  1\n", "volume: 1\n---\n", "# Bare dette\n"])
def test_a_spoken_setting_never_breaks_the_file(text):
    write_settings(text)
    with open_table(load_game("helter", Settings()), load_settings(), keep=True) as table:
        table.hear("snakk fortere")
    assert table.settings.speed == load_settings().speed == 1.2
    assert ("# Bare dette" in settings_path().read_text(encoding="utf-8")) == ("#" in text)
