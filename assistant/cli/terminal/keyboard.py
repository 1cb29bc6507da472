"""The keyboard at a running table: typed lines, the talk button and single-key commands."""

import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from assistant.cli.terminal.display import Terminal
from assistant.language.command import Command
from assistant.language.understanding import MAX_CHARACTERS
from assistant.table.live.loop import Loop
from assistant.table.remote import Tap


@dataclass(frozen=True)
class Bindings:
    """What the keys do in one game."""

    loop: Loop
    commands: Mapping[str, Command]
    button: Callable[[], None] | None


class Keyboard:
    """A key has a meaning of its own only while nothing has been typed. A line outlasts a change of game."""

    def __init__(self, terminal: Terminal, bindings: Bindings) -> None:
        self.bindings = bindings
        self._terminal = terminal
        self._line = ""

    def start(self, keys: Iterator[str], on_end: Callable[[], None]) -> None:
        """`on_end` is called at Ctrl-D, or when the terminal closes."""
        self._terminal.show_typing("")
        threading.Thread(target=self._read, args=(keys, on_end), name="keyboard", daemon=True).start()

    def _read(self, keys: Iterator[str], on_end: Callable[[], None]) -> None:
        with suppress(OSError):
            for key in iter(partial(next, keys, "end_of_input"), "end_of_input"):
                self._terminal.wipe_private()
                if self._line or not self._acts_alone(key):
                    self._type(key)
        on_end()

    def _acts_alone(self, key: str) -> bool:
        loop, commands = self.bindings.loop, self.bindings.commands
        is_talk_button = key == " "
        if is_talk_button:
            loop.post(self.bindings.button or loop.hush)
        elif key in commands:
            loop.tap(Tap(commands[key], loop.question_id, device=self))
        return is_talk_button or key in commands

    def _type(self, key: str) -> None:
        finished = ""
        if key == "enter":
            finished, self._line = self._line, ""
        elif key == "backspace":
            self._line = self._line[:-1]
        elif len(key) == 1 and len(self._line) <= MAX_CHARACTERS:
            self._line += key
        self._terminal.show_typing(self._line)
        if finished:
            loop = self.bindings.loop
            loop.post(partial(loop.type_line, finished))
