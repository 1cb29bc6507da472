"""Which game a player's pairing belongs to. Two parties may each have an Anne."""

import secrets
from collections.abc import Mapping
from contextlib import suppress

from assistant.errors import BordvennError
from assistant.files.writing import write_file
from assistant.games.plug import Role, Viewer
from assistant.home import pairings
from assistant.home.pairings import Pairing
from assistant.home.parties import parties_folder
from assistant.table.remote import Remote
from assistant.table.whereabouts import Whereabouts

# In a folder given with --save, so that the folder can be moved, and one made anew is another.
_ID_FILE = ".bordvenn-id"


def pair_player(player: str, game: Whereabouts) -> Pairing:
    party = _party_of(game)
    return pairings.pair(Viewer(Role.PLAYER, player), party, None if party else _id_given_to(game))


def belongs_to(pairing: Pairing, game: Whereabouts) -> bool:
    if pairing.role is not Role.PLAYER:
        return True
    if party := _party_of(game):
        return pairing.party == party
    return pairing.save_id is not None and pairing.save_id == _id_of(game)


def player_at(pairing_id: str, remote: Remote) -> Viewer | None:
    """Who this device is in the game that is playing, or None if it belongs to another."""
    game = remote.whereabouts
    with suppress(BordvennError):
        pairing = next((each for each in pairings.list_pairings() if each.id == pairing_id), None)
        if pairing is None:
            return None
        # An earlier release did not note which --save game it was. The first that has the player gets it.
        is_unplaced = not (pairing.party or pairing.save_id)
        if is_unplaced and game.folder and not _party_of(game) and pairing.player in remote.players():
            pairings.change(pairing.id, save_id=_id_given_to(game))
        elif not belongs_to(pairing, game):
            return None
        return pairing.viewer
    return None


def follow_renaming(game: Whereabouts, new_names: Mapping[str, str]) -> None:
    """The game goes on even if the pairings cannot be read or stored."""
    with suppress(BordvennError):
        for pairing in pairings.list_pairings():
            if pairing.player and pairing.player in new_names and belongs_to(pairing, game):
                pairings.change(pairing.id, player=new_names[pairing.player])


def _party_of(game: Whereabouts) -> str | None:
    folder = game.folder
    return folder.name if folder and folder.parent.resolve() == parties_folder().resolve() else None


def _id_of(game: Whereabouts) -> str | None:
    if game.folder is None:
        return game.run_id
    try:
        return (game.folder / _ID_FILE).read_text("ascii", errors="replace")
    except OSError:
        return None


def _id_given_to(game: Whereabouts) -> str:
    if known := _id_of(game):
        return known
    assert game.folder
    write_file(game.folder / _ID_FILE, (fresh := secrets.token_hex(8)).encode(), private=True)
    return fresh
