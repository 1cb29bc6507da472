"""The files that the page is made of."""

from pathlib import Path

from assistant.files.art import FONT, composed
from assistant.files.places import STATIC
from assistant.games.catalogue import all_games


def static_files() -> dict[str, Path]:
    """All that the server hands out, by its address."""
    found = {"": STATIC / "index.html", "font.ttf": FONT, **_files_in(STATIC, "")}
    for game in all_games().values():
        found |= {f"{game.name}/cover.svg": game.cover, **_files_in(game.page, f"{game.name}/")}
    return found


def _files_in(folder: Path, prefix: str) -> dict[str, Path]:
    return {prefix + composed(path.relative_to(folder).as_posix()): path for path in folder.rglob("*.*")}
