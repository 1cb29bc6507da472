"""Single key presses, through prompt_toolkit, which knows the terminals of both Unix and Windows.

A key is its character, or one of: enter, backspace, left, right, up, down, end_of_input.
"""

from __future__ import annotations

import signal
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from prompt_toolkit.input import Input

_NAMES = {
    **{arrow: arrow for arrow in ("left", "right", "up", "down")},
    "c-m": "enter",
    "c-j": "enter",
    "c-h": "backspace",
    "c-d": "end_of_input",
    "c-z": "end_of_input",
    "c-i": " ",
}


def has_keyboard() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


@contextmanager
def key_presses() -> Iterator[Iterator[str]]:
    """Nothing is echoed while this lasts. Ctrl-C works as usual."""
    from prompt_toolkit.input import create_input

    terminal = create_input()
    with terminal.raw_mode():
        yield keys_from(terminal)


def keys_from(terminal: Input) -> Iterator[str]:
    import asyncio

    from prompt_toolkit.keys import Keys

    async def typing() -> None:
        ready = asyncio.Event()
        with terminal.attach(ready.set):
            await ready.wait()

    with closing(asyncio.new_event_loop()) as loop:
        while not terminal.closed:
            loop.run_until_complete(typing())
            for press in terminal.read_keys():
                if press.key is Keys.ControlC:
                    # In raw mode the terminal leaves this to us.
                    signal.raise_signal(signal.SIGINT)
                    return
                if press.key is Keys.BracketedPaste:
                    # Windows takes all fast typing for a paste.
                    yield from (key if key.isprintable() else "enter" for key in press.data.expandtabs(1))
                elif name := _NAMES.get(press.key.value) if isinstance(press.key, Keys) else press.key:
                    yield name
