"""The texts that a running game has loaded, so that it can be opened again when they are mended."""

from assistant.games.catalogue import find_game
from assistant.home.host import Host, Phase, ReadAloud
from assistant.home.parties import chosen_party


def reading_of(booklet_id: str) -> ReadAloud:
    from assistant.home.shelf import find_booklet

    booklet = find_booklet(booklet_id)
    return ReadAloud(booklet.current, booklet.title, booklet.id)


def stamp_of(game: str | None, booklet_id: str | None) -> object:
    """Equal for as long as those texts are unchanged."""
    from assistant.home.adventures import AdventureShelf
    from assistant.home.shelf import find_booklet

    if booklet_id:
        return find_booklet(booklet_id).version
    return AdventureShelf(game).stamp() if game and find_game(game).adventures else None


def after_deleting(host: Host) -> None:
    """No game goes on with a text that is gone."""
    if host.status.is_trial:
        host.close()
    play_on(host)


def play_on(host: Host) -> None:
    """If the game was closed, what is said next must go to the party that the home screen shows."""
    if host.status.phase is Phase.EMPTY and not host.status.fault:
        host.switch_party(chosen_party())
    else:
        host.take_up_mends()
