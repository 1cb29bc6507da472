"""Defaults that were ruled out for good, so that they are not asked for at each start.

A server that says no is an answer. One that cannot be reached is not, and is never noted here.
"""

import shutil
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

from assistant.files.places import cache_folder


def is_refused(name: str) -> bool:
    return _note(name).exists()


def note_refusal(name: str) -> None:
    with suppress(OSError):
        _folder().mkdir(parents=True, exist_ok=True)
        _note(name).touch()


def forget_refusals() -> None:
    shutil.rmtree(_folder(), ignore_errors=True)


def _note(name: str) -> Path:
    return _folder() / quote(name, safe="")


def _folder() -> Path:
    return cache_folder() / "refused"
