"""Ctrl-C and a request to stop always end the program, and put the terminal and the devices back."""

import signal
import sys
from _thread import interrupt_main
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Timer

_RETRY_SECONDS = 0.05


@contextmanager
def stoppable() -> Iterator[None]:
    earlier_hook = sys.unraisablehook

    def interrupt_again(lost: "sys.UnraisableHookArgs") -> None:
        """Python drops an interrupt that lands in a finaliser, and would drop one that was raised here."""
        if lost.exc_type is KeyboardInterrupt:
            retry = Timer(_RETRY_SECONDS, interrupt_main, [signal.SIGTERM])
            retry.daemon = True
            retry.start()
        else:
            earlier_hook(lost)

    earlier_handler = signal.signal(signal.SIGTERM, signal.default_int_handler)
    sys.unraisablehook = interrupt_again
    try:
        yield
    finally:
        sys.unraisablehook = earlier_hook
        signal.signal(signal.SIGTERM, earlier_handler)
