"""The pictures and the lettering that the page and the printed cards share."""

import unicodedata
from functools import cache
from importlib.resources import files
from pathlib import Path

from assistant.files import places

FONT = Path(str(files("font_fredoka_one") / "files" / "FredokaOne-Regular.ttf"))


@cache
def pictures() -> dict[str, Path]:
    return {composed(path.stem): path for path in places.ART.glob("*.svg")}


def composed(name: str) -> str:
    """Some file systems give "å" back as two characters."""
    return unicodedata.normalize("NFC", name)
