"""Where Piper's eSpeak NG can read its data.

Piper hands over the path as UTF-8, and on Windows eSpeak opens it in the old code page. If that fails, as it
does under C:\\Users\\Bjørn, eSpeak ends the whole process.
"""

import os
import platform
import shutil
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from assistant.errors import BordvennError, cause_of


def readable_by_espeak(data: Path) -> Path:
    """`data`, or a copy of it in a folder whose name is plain ASCII."""
    if platform.system() != "Windows" or str(data).isascii():
        return data
    shared = Path(os.environ.get("PROGRAMDATA", "C:/ProgramData"), "bordvenn")
    copy = shared / f"espeak-ng-data-{version('piper-tts')}"
    cause = "navnet har andre bokstaver enn a til z"
    try:
        if str(copy).isascii():
            if not copy.is_dir():
                shared.mkdir(parents=True, exist_ok=True)
                with TemporaryDirectory(dir=shared) as unfinished:
                    shutil.copytree(data, Path(unfinished, "data")).rename(copy)
            return copy
    except OSError as error:
        cause = cause_of(error)
    raise BordvennError(
        f"Piper kan ikke lese fra {data}, og {shared} kan ikke brukes i stedet ({cause}). "
        "Legg Bordvenn i en mappe uten æ, ø og å."
    )
