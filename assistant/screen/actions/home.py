"""The home screen: what there is to play, and starting it. The table's devices may do this too."""

from pathlib import Path
from typing import Any

from assistant.errors import BordvennError
from assistant.games.catalogue import DEFAULT_GAME, playable_games
from assistant.games.descriptor import Descriptor, Recap, Setup
from assistant.home import booklets, parties
from assistant.home.adventures import AdventureShelf
from assistant.home.host import Host, Phase, Play, ReadAloud
from assistant.story.covers import cover_for
from assistant.table.saved_game import SavedGame


class Home:
    def __init__(self, host: Host) -> None:
        self._host = host

    def overview(self) -> dict[str, Any]:
        everyone, games = parties.list_parties(), playable_games()
        wanted = parties.chosen_party()
        chosen = next((each for each in everyone if each.name == wanted), everyone[0])
        saves = (path for path in parties.saved_games(chosen.name) if path.stem in games)
        return {
            "party": chosen,
            "parties": everyone,
            "mascots": parties.MASCOTS,
            "saved": [saved for path in saves if (saved := _saved(games[path.stem], path))],
            "games": [
                {"name": name, "title": game.title, "about": game.about} for name, game in games.items()
            ],
            "adventures": [
                each for name, game in games.items() if game.adventures for each in AdventureShelf(name).all()
            ],
            "booklets": [
                each.model_dump(include={"id", "title", "picture"}) for each in booklets.list_booklets()
            ],
            "booklet_game": DEFAULT_GAME,
            "upload_limit": booklets.MAX_UPLOAD_BYTES,
        }

    def new_party(self, picture: str, title: str = "") -> None:
        parties.choose_party(parties.new_party(picture, title).name)

    def choose_party(self, party: str) -> None:
        parties.choose_party(parties.party_folder(party).name)

    def play(self, game: str, adventure: str | None = None, party: str | None = None) -> None:
        """`party` is the one that the page was showing, which another device may have changed."""
        if game not in playable_games():
            raise BordvennError("Dette spillet finnes ikke.")
        if party:
            self.choose_party(party)
        status, party = self._host.status, parties.chosen_party()
        if (
            adventure is None
            and status.phase is not Phase.EMPTY
            and (status.game, status.party) == (game, party)
        ):
            self._host.resume()
        else:
            self._host.open(Play(game, party, AdventureShelf(game).path(adventure) if adventure else None))

    def read(self, booklet: str) -> None:
        found = booklets.find_booklet(booklet)
        self._host.open(ReadAloud(found.path, found.title))

    def resume(self) -> None:
        self._host.resume()


def _saved(descriptor: Descriptor, path: Path) -> dict[str, Any] | None:
    """A game that cannot be read is listed all the same: opening it says what is wrong."""
    assert descriptor.load
    try:
        game = descriptor.load(Setup())
        moment = next(SavedGame(path, game, read_only=True).newest_first(), None)
        if moment is None:
            return None
        recap, players = descriptor.recap(game, moment.state), game.players(moment.state)
    except BordvennError:
        recap, players = Recap(), []
    return {
        "game": descriptor.name,
        "recap": recap,
        "players": players,
        "picture": cover_for(recap.place) if descriptor.adventures and recap.place else None,
    }
