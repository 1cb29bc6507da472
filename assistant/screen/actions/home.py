"""The home screen: what there is to play, and starting it. The table's devices may do this too.

So nothing here gives more of a text than its title, not even in a fault.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from assistant.errors import BordvennError, FileFault
from assistant.games.catalogue import DEFAULT_GAME, playable_games
from assistant.home import parties
from assistant.home.adventures import AdventureShelf, Listed
from assistant.home.audiobooks import audiobook_state, job_of
from assistant.home.booklets import MAX_UPLOAD_BYTES
from assistant.home.host import Host, Phase, Play
from assistant.home.saves import Save, saves_of
from assistant.home.shelf import StoredBooklet, list_booklets
from assistant.home.texts import reading_of
from assistant.story.covers import cover_for
from assistant.story.format.parser import ADVENTURE_SUFFIXES


class Home:
    def __init__(self, host: Host) -> None:
        self._host = host

    def overview(self) -> dict[str, Any]:
        games, party, shelved = playable_games(), parties.party_named(self._party()), list_booklets()
        shelves = (AdventureShelf(name) for name, game in games.items() if game.adventures)
        adventures = {(each.game, each.id): each for shelf in shelves for each in shelf.all()}
        # A booklet's adventure has no tile of its own.
        booklets = [
            _tile(each, adventures.pop((DEFAULT_GAME, each.adventure or ""), None)) for each in shelved
        ]
        return {
            "party": party,
            "parties": [*dict.fromkeys([*parties.list_parties(), party])],
            "mascots": parties.MASCOTS,
            "saved": [*map(_saved, saves_of(party.name))],
            "games": [
                {"name": name, "title": game.title, "about": game.about} for name, game in games.items()
            ],
            "adventures": [*adventures.values()],
            "booklets": booklets,
            "booklet_game": DEFAULT_GAME,
            "upload_limit": MAX_UPLOAD_BYTES,
        }

    def new_party(self, picture: str, title: str = "") -> None:
        self.choose_party(parties.new_party(picture, title).name)

    def choose_party(self, party: str) -> None:
        shown = self._party()
        if (name := self._remember(party)) != shown:
            self._host.switch_party(name)

    def play(self, game: str, adventure: str | None = None, party: str | None = None) -> None:
        """`party` is the one that the page was showing, which another device may have changed."""
        if game not in playable_games():
            raise BordvennError("Dette spillet finnes ikke.")
        status, party = self._host.status, self._remember(party or self._party())
        is_open = status.phase is not Phase.EMPTY and (status.game, status.party) == (game, party)
        if adventure is None and is_open:
            self.resume()
            return
        with _without_quoting():
            path = AdventureShelf(game).take_into_use(adventure) if adventure else None
            self._host.open(Play(game, party, path))

    def read(self, booklet: str) -> None:
        self._remember(self._party())
        with _without_quoting():
            self._host.open(reading_of(booklet))

    def take_up_mends(self) -> None:
        with _without_quoting():
            self._host.take_up_mends()

    def resume(self) -> None:
        self.take_up_mends()
        self._host.resume()

    def _party(self) -> str:
        """The one that is shown, which is the one whose game is listening."""
        return self._host.status.party or parties.chosen_party()

    def _remember(self, party: str) -> str:
        name = parties.party_folder(party).name
        if name != self._party() and all(each.name != name for each in parties.list_parties()):
            raise BordvennError("Dette følget finnes ikke lenger.")
        parties.choose_party(name)
        return name


@contextmanager
def _without_quoting() -> Iterator[None]:
    """A fault in a text may quote a note or an answer, and names a file."""
    try:
        yield
    except FileFault as fault:
        if fault.line is None and fault.path.suffix not in ADVENTURE_SUFFIXES:
            raise
        raise BordvennError("Det er en feil i teksten. En voksen må rette den først.") from None


def _tile(booklet: StoredBooklet, adventure: Listed | None) -> dict[str, Any]:
    title = booklet.current_title
    return {
        "id": booklet.id,
        "title": title,
        "picture": cover_for(title),
        "file_name": booklet.file_name,
        "adventure": adventure,
        "audiobook": audiobook_state(booklet),
        "job": job_of(booklet.id),
    }


def _saved(save: Save) -> dict[str, Any]:
    place = save.recap.place
    return {
        "game": save.game.name,
        "recap": {"place": place, "figures": save.recap.figures},
        "players": save.players,
        "picture": cover_for(place) if save.game.adventures and place else None,
    }
