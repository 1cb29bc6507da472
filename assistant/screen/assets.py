"""The files that the page and the cards are made of."""

import unicodedata
from functools import cache
from importlib.resources import files
from pathlib import Path

STATIC = Path(__file__).parent / "static"
FONT = Path(str(files("font_fredoka_one") / "files" / "FredokaOne-Regular.ttf"))


def static_files() -> dict[str, Path]:
    """All that the server hands out, by its address."""
    found = {_composed(path.relative_to(STATIC).as_posix()): path for path in STATIC.rglob("*.*")}
    return {**found, "": STATIC / "index.html", "font.ttf": FONT}


@cache
def pictures() -> dict[str, Path]:
    return {_composed(path.stem): path for path in (STATIC / "art").glob("*.svg")}


def _composed(name: str) -> str:
    """Some file systems give "å" back as two characters."""
    return unicodedata.normalize("NFC", name)
