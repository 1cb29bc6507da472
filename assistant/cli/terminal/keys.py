"""Single key presses. All that differs between Unix and Windows is here.

A key is its character, or one of: enter, backspace, left, right, up, down, end_of_input.
"""

import codecs
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_NAMES = {
    "\n": "enter",
    "\r": "enter",
    "\x7f": "backspace",
    "\b": "backspace",
    "\x04": "end_of_input",
    "\x1a": "end_of_input",
    "\t": " ",
}
_ARROWS = {"A": "up", "B": "down", "C": "right", "D": "left"}
_KEY = re.compile(r"\x1b[\[O][0-9;]*(?P<escaped>[@-~])|.", re.DOTALL)


def has_keyboard() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def keys_in(typed: str) -> Iterator[str]:
    for key in _KEY.finditer(typed):
        name = _ARROWS.get(key["escaped"]) if key["escaped"] else _NAMES.get(key[0], key[0])
        if name and name.isprintable():
            yield name


if sys.platform == "win32":
    import msvcrt

    _WINDOWS_ARROWS = {"H": "\x1b[A", "P": "\x1b[B", "M": "\x1b[C", "K": "\x1b[D"}

    @contextmanager
    def key_presses() -> Iterator[Iterator[str]]:
        yield _read_keys()

    def _read_keys() -> Iterator[str]:
        while (character := msvcrt.getwch()) != "\x03":
            # An arrow is two characters, of which the first looks like "à".
            is_special = character == "\0" or (character == "\xe0" and msvcrt.kbhit())
            yield from keys_in(_WINDOWS_ARROWS.get(msvcrt.getwch(), "") if is_special else character)

else:
    import termios
    import tty

    @contextmanager
    def key_presses() -> Iterator[Iterator[str]]:
        """Nothing is echoed while this lasts. Ctrl-C works as usual."""
        descriptor = sys.stdin.fileno()
        before = termios.tcgetattr(descriptor)
        tty.setcbreak(descriptor, termios.TCSANOW)
        try:
            yield _read_keys(descriptor)
        finally:
            if os.isatty(descriptor):
                termios.tcsetattr(descriptor, termios.TCSANOW, before)

    def _read_keys(descriptor: int) -> Iterator[str]:
        chunks = iter(lambda: os.read(descriptor, 4096), b"")
        for typed in codecs.iterdecode(chunks, sys.stdin.encoding, "replace"):
            yield from keys_in(typed)
