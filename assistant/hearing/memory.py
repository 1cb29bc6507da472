"""Hands freed memory back to the system."""

import ctypes
import sys


def give_back_memory() -> None:
    """glibc keeps what a long utterance needed, and an evening of them adds up."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
