"""Which Python the scripts set up with. Stand-ins answer as other Pythons would."""

import sys

import pytest

from script import bootstrap


def stand_in(folder, name, answer):
    path = folder / name
    path.write_text(f"#!/bin/sh\necho {answer}\n")
    path.chmod(0o755)
    return str(path)


@pytest.mark.parametrize("answer", ["3 15 linux-x86_64", "3 10 linux-x86_64", "3 13 win-arm64"])
def test_a_python_without_wheels_is_named_and_the_network_is_not_blamed(tmp_path, monkeypatch, answer):
    monkeypatch.setattr(sys, "executable", stand_in(tmp_path, "python3", answer))
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SystemExit, match=r"Python 3\.11 til 3\.14.*python\.org"):
        bootstrap._python_packages(for_tests=False)


def test_an_older_python_on_the_machine_is_used_instead(tmp_path, monkeypatch):
    commands = []
    monkeypatch.setattr(sys, "executable", stand_in(tmp_path, "python3", "3 15 linux-x86_64"))
    stand_in(tmp_path, "python3.13", "3 13 linux-x86_64")
    (tmp_path / "bin").mkdir()
    stand_in(tmp_path / "bin", "python", "3 15 linux-x86_64")
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(bootstrap, "VENV", tmp_path)
    monkeypatch.setattr(bootstrap, "_succeeds", lambda command: not commands.append(command))
    bootstrap._python_packages(for_tests=False)
    assert commands[0][:3] == ["python3.13", "-m", "venv"]
