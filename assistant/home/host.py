"""What the page can ask of the running program. Every method is safe to call from any thread."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Protocol

from assistant.home.jobs import Jobs
from assistant.table.remote import Remote
from assistant.table.settings import Settings


@dataclass(frozen=True)
class Play:
    """A party's own game, which is saved."""

    game: str
    party: str
    adventure: Path | None = None


@dataclass(frozen=True)
class Trial:
    """An adventure tried from one of its sections. Nothing is saved."""

    game: str
    adventure: Path
    section: str


@dataclass(frozen=True)
class ReadAloud:
    booklet: Path
    title: str
    # Its id on the shelf.
    shelved: str


Choice = Play | Trial | ReadAloud


class Phase(StrEnum):
    EMPTY = "empty"
    STARTING = "starting"
    PLAYING = "playing"
    # The game is open, but the microphone and the speaker are free for something else.
    RESTING = "resting"


@dataclass(frozen=True)
class Status:
    phase: Phase = Phase.EMPTY
    game: str | None = None
    # None for a game that belongs to no party.
    party: str | None = None
    # Counts the games that have been opened, so that a page can tell when there is a new one.
    number: int = 0
    # Someone asked to play this game, so the pages go to it. One that was only opened again is not.
    is_chosen: bool = False
    is_trial: bool = False
    # The id of the shelf's booklet that is being read aloud.
    booklet: str | None = None
    # Someone has asked Bordvenn to end, so losing contact is no fault.
    is_ending: bool = False
    # Why the game could not be opened, or goes without sound.
    fault: str = ""


class Host(Protocol):
    """A change is made by the time its method returns, or BordvennError says why not."""

    @property
    def status(self) -> Status: ...

    @property
    def remote(self) -> Remote | None:
        """The game, while it is playing."""

    @property
    def settings(self) -> Settings: ...

    @property
    def jobs(self) -> Jobs: ...

    def watch(self, changed: Callable[[], None]) -> None:
        """`changed` is called after every change in the status, the game or the jobs. It must not block."""

    def open(self, choice: Choice) -> None: ...

    def switch_party(self, party: str) -> None:
        """Opens this party's game, so that what is said goes to it. The pages stay where they are."""

    def take_up_mends(self) -> None:
        """Opens the game again where it is, if a text that it has loaded has been changed since."""

    def close(self) -> None: ...

    def rest(self) -> None: ...

    def resume(self) -> None: ...

    def change_settings(self, changes: Mapping[str, object]) -> None: ...

    def fetch_models(self) -> None:
        """Starts a job for the default models that are missing. The game takes them up once ready."""

    def quit(self) -> None: ...
