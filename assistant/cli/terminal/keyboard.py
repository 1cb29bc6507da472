"""The keyboard at a running table: typed lines, the talk button and single-key commands."""

import threading
from collections.abc import Callable, Iterator, Mapping
from functools import partial

from assistant.cli.terminal.display import Terminal
from assistant.language.command import Command
from assistant.language.understanding import MAX_CHARACTERS
from assistant.table.live.loop import Loop
from assistant.table.tap import Tap


class Keyboard:
    """A key has a meaning of its own only while nothing has been typed."""

    def __init__(
        self,
        loop: Loop,
        terminal: Terminal,
        commands: Mapping[str, Command],
        button: Callable[[], None] | None,
    ) -> None:
        self._loop = loop
        self._terminal = terminal
        self._commands = commands
        self._button = button
        self._line = ""

    def start(self, keys: Iterator[str]) -> None:
        self._terminal.show_typing("")
        threading.Thread(target=self._read, args=(keys,), name="keyboard", daemon=True).start()

    def _read(self, keys: Iterator[str]) -> None:
        try:
            for key in keys:
                if key == "end_of_input":
                    break
                self._terminal.wipe_private()
                if self._line or not self._acts_alone(key):
                    self._type(key)
        except OSError:
            pass  # The terminal was closed.
        self._loop.end()

    def _acts_alone(self, key: str) -> bool:
        is_talk_button = key == " "
        if is_talk_button:
            self._loop.post(self._button or self._loop.hush)
        elif key in self._commands:
            self._loop.tap(Tap(self._commands[key], self._loop.question_id, device=self))
        return is_talk_button or key in self._commands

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
            self._loop.post(partial(self._loop.type_line, finished))
