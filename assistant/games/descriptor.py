"""All that the rest of Bordvenn knows about one game. docs/games.md shows how to write one.

Every descriptor is imported at every start, so its functions import what they need when they are called.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from assistant.files import places

if TYPE_CHECKING:
    from assistant.cards.paper import Paper
    from assistant.files.file_kind import FileKind
    from assistant.games.plug import Game


@dataclass(frozen=True)
class Setup:
    """What the family has chosen for a game."""

    house_rules: Mapping[str, bool] = field(default_factory=dict)
    adventures: Sequence[Path] = ()


@dataclass(frozen=True)
class Cards:
    draw: Callable[[Paper], None]
    # Heads the last page, which lists things to say.
    advice: str


@dataclass(frozen=True)
class Descriptor:
    name: str
    # For the home screen, in Bokmål.
    title: str
    about: str
    # An SVG picture.
    cover: Path
    # The folder with the game's script, NAME.js, and whatever that loads.
    page: Path
    # None for a game that cannot be started by its name alone, as the reader needs a booklet.
    load: Callable[[Setup], Game[Any]] | None
    # The folder that holds grammars/NAME/ and content/NAME/lines/.
    root: Path = places.SHIPPED
    for_adults: bool = False
    # Yes-or-no settings that are off until chosen: the key in settings.yaml, and its label on the page.
    house_rules: Mapping[str, str] = field(default_factory=dict)
    cards: Cards | None = None
    # The game's own kinds of content file, for `check`.
    file_kinds: Callable[[], Sequence[FileKind]] = tuple
