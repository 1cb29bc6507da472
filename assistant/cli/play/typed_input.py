"""Standard input, handed to whichever game is playing."""

import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, suppress
from queue import SimpleQueue

from assistant.cli.terminal.display import Terminal
from assistant.cli.terminal.keyboard import Keyboard
from assistant.cli.terminal.keys import key_presses
from assistant.cli.terminal.lines import standard_input_lines
from assistant.language.command import Command
from assistant.table.live.loop import Loop


class TypedInput:
    def __init__(self, terminal: Terminal, stack: ExitStack, on_end: Callable[[], None]) -> None:
        """`stack` lasts as long as the program. `on_end` is called at Ctrl-D, or when the terminal closes."""
        self._terminal = terminal
        self._stack = stack
        self._on_end = on_end
        self._keys: SimpleQueue[str | None] | None = None
        self._lines = standard_input_lines()
        self._unclaimed: str | None = None
        self._reading = threading.Lock()

    def give_keys(
        self, loop: Loop, commands: Mapping[str, Command], button: Callable[[], None] | None, run: ExitStack
    ) -> None:
        """Until `run` closes. Between games, only Ctrl-C and Ctrl-D do anything."""
        is_first, self._keys = self._keys is None, SimpleQueue()
        run.callback(self._keys.put, None)
        if is_first:
            how = (
                "Snakk, eller skriv en kommando. Mellomrom er snakkeknappen"
                if button
                else "Skriv en kommando"
            )
            self._terminal.note(f"{how}, og Ctrl-C avslutter.")
            presses = self._stack.enter_context(key_presses())
            threading.Thread(target=self._pass_on, args=(presses,), name="keys", daemon=True).start()
        Keyboard(loop, self._terminal, commands, button).start(iter(self._keys.get, None))

    def give_lines(self, loop: Loop, then_end: bool, run: ExitStack) -> None:
        is_over = threading.Event()
        run.callback(is_over.set)
        loop.feed(self._lines_until(is_over), loop.type_line, then_end=then_end)

    def _pass_on(self, presses: Iterator[str]) -> None:
        with suppress(OSError):
            for key in presses:
                if key == "end_of_input":
                    break
                if self._keys:
                    self._keys.put(key)
        self._on_end()

    def _lines_until(self, is_over: threading.Event) -> Iterator[str]:
        """A read cannot be called off, so a line that comes too late is left for the next game."""
        while True:
            with self._reading:
                if self._unclaimed is None:
                    self._unclaimed = next(self._lines, None)
                if self._unclaimed is None or is_over.is_set():
                    return
                line, self._unclaimed = self._unclaimed, None
            yield line
