"""Standard input, handed to whichever game is playing."""

import threading
from collections.abc import Callable
from contextlib import ExitStack

from assistant.cli.terminal.display import Terminal
from assistant.cli.terminal.keyboard import Bindings, Keyboard
from assistant.cli.terminal.keys import key_presses
from assistant.cli.terminal.lines import standard_input_lines
from assistant.table.live.loop import Loop


class TypedInput:
    def __init__(self, terminal: Terminal, stack: ExitStack, on_end: Callable[[], None]) -> None:
        """`stack` lasts as long as the program. `on_end` is called at Ctrl-D, or when the terminal closes."""
        self._terminal = terminal
        self._stack = stack
        self._on_end = on_end
        self._keyboard: Keyboard | None = None
        self._lines = standard_input_lines()
        self._waiting: str | None = None
        self._reading = threading.Lock()

    def give_keys(self, bindings: Bindings) -> None:
        if self._keyboard:
            self._keyboard.bindings = bindings
            return
        spoken = "Snakk, eller skriv en kommando. Mellomrom er snakkeknappen"
        self._terminal.note(f"{spoken if bindings.button else 'Skriv en kommando'}, og Ctrl-C avslutter.")
        self._keyboard = Keyboard(self._terminal, bindings)
        self._keyboard.start(self._stack.enter_context(key_presses()), self._on_end)

    def give_lines(self, loop: Loop, then_end: bool) -> None:
        """A read cannot be called off, so a line waits until some game has taken it."""

        def take(line: str) -> None:
            self._waiting = None
            loop.type_line(line)

        loop.feed(iter(self._next_line, None), take, then_end=then_end)

    def _next_line(self) -> str | None:
        with self._reading:
            if (line := self._waiting) is None:
                line = self._waiting = next(self._lines, None)
            return line
