"""The real command with typed lines, in the test's own process."""

import json
import sys
from dataclasses import dataclass

import pytest

from assistant.cli.main import main
from assistant.dialogue.meaning import Candidate
from assistant.dialogue.policy import Action, Decision


@dataclass
class Played:
    replies: list
    errors: str

    @property
    def said(self):
        return " ".join(reply["say"] for reply in self.replies)

    @property
    def greeting(self):
        return self.replies[0]["say"]

    @property
    def last(self):
        return self.replies[-1]["say"]

    @property
    def section(self):
        return self.replies[-1]["state"]["section"]


@pytest.fixture
def typed_play(capsys, monkeypatch, tmp_path):
    def play(*lines, options=()):
        (tmp_path / "typed").write_text("".join(f"{line}\n" for line in lines), "utf-8")
        with (tmp_path / "typed").open(encoding="utf-8") as typed:
            monkeypatch.setattr(sys, "stdin", typed)
            assert main(["play", "--typed", "--mute", "--json", "--seed", "1", *map(str, options)]) == 0
        printed = capsys.readouterr()
        return Played([json.loads(line) for line in printed.out.splitlines()], printed.err)

    return play


def decision_on(table, text, is_sure=True):
    """As if the line was heard well enough to act on, or only well enough to ask about."""
    meaning = table.expectation().meaning(text)
    return Decision(Action.ACT if is_sure else Action.ASK, Candidate(meaning, text, 1.0), act=meaning.act)
