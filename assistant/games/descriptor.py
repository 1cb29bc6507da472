"""All that the rest of Bordvenn knows about one game. docs/architecture.md shows how to write one.

Every descriptor is imported at every start, so its functions import what they need when they are called.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from assistant.files import places

if TYPE_CHECKING:
    from assistant.cards.paper import Paper
    from assistant.files.file_kind import FileKind
    from assistant.games.plug import Game
    from assistant.language.command import Command
    from assistant.story.checked import Checked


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
    # The intents that a first evening needs, in the order it needs them.
    first_intents: Sequence[str] = ()
    # Takes the place of `draw` in a game where players make cards of their own. It gets the saved states.
    draw_with_saves: Callable[[Paper, Iterable[Any]], None] | None = None


@dataclass(frozen=True)
class Adventures:
    """For a game that plays adventure files."""

    shipped: Path
    own_folder: Callable[[], Path]
    # What a new adventure starts as.
    template: Path
    # Of a text, which need not have been saved to its path.
    check: Callable[[str, Path], Checked]
    # The commands that start the adventure in `Setup.adventures`, given the saved state.
    start: Callable[[Any], Sequence[Command]]
    # The commands that take an empty table to a section of that adventure, given the section's id.
    try_out: Callable[[str], Sequence[Command]]


@dataclass(frozen=True)
class Recap:
    """A saved game as the home screen shows it."""

    place: str = ""
    # Those who play, by their names in the page's art.
    figures: Sequence[str] = ()
    # The real path of the family's own adventure that the party is in the middle of, even if it has faults.
    adventure_file: Path | None = None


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
    # Yes-or-no settings that are off until chosen: the key in settings.yaml, and its label on the page.
    house_rules: Mapping[str, str] = field(default_factory=dict)
    cards: Cards | None = None
    adventures: Adventures | None = None
    # From the loaded game and a saved state.
    recap: Callable[[Any, Any], Recap] = lambda _game, _state: Recap()
    # What an adult should know about the files, from the loaded game and its state. It is never spoken.
    remarks: Callable[[Any, Any], Sequence[str]] = lambda _game, _state: ()
    # The game's own kinds of content file, for `check`.
    file_kinds: Callable[[], Sequence[FileKind]] = tuple
