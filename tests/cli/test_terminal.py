import io
import sys

import pytest

from assistant.cli.terminal.display import Terminal
from assistant.table.reply import Outcome, Reply

ALTERNATE_SCREEN, BACK_AGAIN, ERASE_LINE = "\x1b[?1049h", "\x1b[?1049l", "\r\x1b[2K"


class Tty(io.StringIO):
    def isatty(self):
        return True


def reply(heard="vis kortet", say="Vær så god.", private="", outcome=Outcome.DONE):
    return Reply(heard, outcome, None, None, (say,), {}, private=private)


def on_a_tty(monkeypatch):
    tty = Tty()
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys, "stdout", tty)
    monkeypatch.setattr(sys, "stderr", tty)
    return tty


def test_a_private_text_is_only_on_the_alternate_screen_and_is_wiped_by_the_next_reply(monkeypatch):
    tty, terminal = on_a_tty(monkeypatch), Terminal()
    terminal.show(reply(private="Kjøttmonsteret"))
    terminal.show(reply(outcome=Outcome.IGNORED))
    terminal.note("En beskjed")
    assert BACK_AGAIN not in tty.getvalue()
    terminal.show(reply(say="Neste runde."))
    before, rest = tty.getvalue().split(ALTERNATE_SCREEN)
    private, after = rest.split(BACK_AGAIN)
    assert "Kjøttmonsteret" in private
    assert "Kjøttmonsteret" not in before + after
    assert "En beskjed" in after


@pytest.mark.parametrize("as_json", [False, True])
def test_a_private_text_never_reaches_a_pipe(capsys, as_json):
    Terminal(as_json).show(reply(private="Kjøttmonsteret"))
    out, err = capsys.readouterr()
    assert "Kjøttmonsteret" not in out + err
    assert "bare i en terminal" in err


def test_a_typed_line_stays_on_one_row_and_is_erased_even_when_it_was_not_understood(monkeypatch):
    tty, terminal = on_a_tty(monkeypatch), Terminal()
    secret = "hemelig kort: " + "svekling " * 40
    terminal.show_typing(secret)
    terminal.show_typing("")
    terminal.show(reply(heard=secret, outcome=Outcome.IGNORED))
    (row,) = [drawn for drawn in tty.getvalue().split(ERASE_LINE) if "svekling" in drawn]
    assert "\n" not in row
    assert len(row) < len(secret)


def test_text_cannot_steer_the_terminal(capsys):
    Terminal().show(reply(heard="[red]Ola\x1b[2J :smile:", say="[/b] er med\x07"))
    assert capsys.readouterr().out == "\n» [red]Ola [2J :smile:\n[/b] er med \n"
