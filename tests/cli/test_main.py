import pytest

from assistant.cli import main as entry
from assistant.cli.main import SUBCOMMANDS, main


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--fort"], "kjenner ikke --fort"),
        (["spill"], "'spill' finnes ikke"),
        (["--game", "sjakk"], "--game: 'sjakk' finnes ikke"),
        (["--seed", "x"], "--seed: 'x' er ikke et gyldig tall"),
        (["--seed"], "--seed: mangler en verdi"),
        (["--mute=ja"], "--mute: tar ingen verdi"),
        (["--s"], "--s kan bety flere ting"),
        (["--mute", "--speak-to", "x"], "kan ikke brukes sammen med --mute"),
        (["check"], "mangler STI"),
    ],
)
def test_wrong_usage_is_explained_in_norwegian(arguments, cause, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(arguments)
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize("command", [[], *([name] for name in SUBCOMMANDS)])
def test_help_has_no_english(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([*command, "--help"])
    shown = capsys.readouterr().out
    assert shown.startswith("bruk:")
    assert not any(word in shown for word in ("options", "positional", "show this"))


def test_ctrl_c_during_start_up_gives_no_traceback(monkeypatch):
    def interrupted(_name):
        raise KeyboardInterrupt

    monkeypatch.setattr(entry, "import_module", interrupted)
    assert main([]) == 0


def test_a_fault_cannot_steer_the_terminal(tmp_path, capsys):
    adventure = tmp_path / "eventyr.txt"
    adventure.write_text("# Tur\nHei.\nVidere: \x1b[2Jborte\n", encoding="utf-8")
    assert main(["--typed", "--mute", "--adventure", str(adventure)]) == 1
    fault = capsys.readouterr().err
    assert "borte" in fault
    assert "\x1b" not in fault
