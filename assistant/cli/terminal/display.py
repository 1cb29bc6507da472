"""What the terminal shows. Names and story text are only ever printed as text."""

import json
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING

from assistant.files.text import printable
from assistant.table.reply import Outcome, Reply

if TYPE_CHECKING:
    from rich.console import Console

_PROMPT = "> "


class Terminal:
    """Replies go to standard output and notes to standard error. Safe from any thread."""

    def __init__(self, as_json: bool = False) -> None:
        self._as_json = as_json
        self._lock = threading.RLock()
        self._typing: str | None = None
        self._scoreboard: tuple[str, ...] = ()
        self._showing_private = False
        self._held_back: list[str] = []

    def show(self, reply: Reply) -> None:
        with self._above_typing():
            if reply.outcome is not Outcome.IGNORED:
                self.wipe_private()
            if self._as_json:
                print(json.dumps(reply.to_json(), ensure_ascii=False), flush=True)
            elif not self._showing_private:
                self._show_to_people(reply)
            if reply.fault:
                self.note(reply.fault)
            if reply.private:
                self._show_private(reply.private)

    def note(self, message: str) -> None:
        with self._above_typing():
            if self._showing_private:
                self._held_back.append(message)
            else:
                print(printable(message), file=sys.stderr, flush=True)

    def show_typing(self, line: str | None) -> None:
        """The line being typed, or None for no prompt. It is drawn by us so that a secret can be wiped."""
        with self._above_typing():
            self._typing = line

    def wipe_private(self) -> bool:
        """Whether there was anything to wipe."""
        with self._above_typing():
            was_showing, self._showing_private = self._showing_private, False
            if was_showing:
                self._screen.clear()
                self._screen.set_alt_screen(False)
                while self._held_back:
                    self.note(self._held_back.pop(0))
            return was_showing

    def close(self) -> None:
        self.wipe_private()
        self.show_typing(None)

    def _show_to_people(self, reply: Reply) -> None:
        if reply.outcome is Outcome.IGNORED:
            # Not repeated: it may be a mistyped secret, or something rude that nobody said.
            _write(self._output, "  (ikke en kommando)", "dim")
            return
        if reply.heard is not None:
            _write(self._output, f"\n» {reply.heard}", "cyan")
        if reply.say:
            _write(self._output, reply.say, "bold")
        if reply.scoreboard != self._scoreboard:
            self._scoreboard = reply.scoreboard
            for line in reply.scoreboard:
                _write(self._output, f"  {line}")

    def _show_private(self, text: str) -> None:
        # The alternate screen has no scrollback, so nothing is left behind.
        if not self._screen.is_terminal:
            self.note("Hemmelig tekst vises bare i en terminal eller på skjermen (--screen).")
            return
        self._showing_private = True
        self._screen.set_alt_screen(True)
        _write(self._screen, "Bare for dine øyne. Trykk på en tast for å viske det ut.\n", "dim")
        _write(self._screen, text, "bold")

    @contextmanager
    def _above_typing(self) -> Iterator[None]:
        with self._lock:
            self._erase_typing()
            yield
            if self._typing is not None and not self._showing_private:
                self._erase_typing()
                visible = self._typing[-max(self._screen.width - len(_PROMPT) - 1, 1) :]
                self._screen.out(_PROMPT + visible, end="")

    def _erase_typing(self) -> None:
        if self._typing is not None:
            from rich.control import Control
            from rich.segment import ControlType

            self._screen.control(Control(ControlType.CARRIAGE_RETURN, (ControlType.ERASE_IN_LINE, 2)))

    @cached_property
    def _output(self) -> "Console":
        return _console(stderr=False)

    @cached_property
    def _screen(self) -> "Console":
        """The stream that a person looks at."""
        return self._output if sys.stdout.isatty() and not self._as_json else _console(stderr=True)


def _console(stderr: bool) -> "Console":
    from rich.console import Console

    is_terminal = (sys.stderr if stderr else sys.stdout).isatty()
    return Console(
        stderr=stderr,
        force_terminal=is_terminal,
        soft_wrap=not is_terminal,
        markup=False,
        emoji=False,
        highlight=False,
    )


def _write(console: "Console", text: str, style: str | None = None) -> None:
    console.print(printable(text), style=style)
