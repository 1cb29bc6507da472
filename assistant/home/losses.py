"""All that goes when something is deleted, in the words of the question that is asked first."""

from dataclasses import dataclass, field

from assistant.games.catalogue import DEFAULT_GAME
from assistant.home.adventures import AdventureShelf
from assistant.home.audiobooks import archive_of, chapters_of
from assistant.home.bookmarks import bookmarks_in
from assistant.home.pairings import list_pairings
from assistant.home.parties import party_files, party_folder
from assistant.home.saves import parties_in, saves_of
from assistant.home.shelf import StoredBooklet


@dataclass
class Losses:
    things: list[str]
    # Whole sentences on what follows from it.
    consequences: list[str] = field(default_factory=list)


def losses_with_booklet(booklet: StoredBooklet) -> Losses:
    losses = Losses(["Bordvenns kopi av heftet"])
    if booklet.adventure and booklet.adventure_file:
        shelf = AdventureShelf(DEFAULT_GAME)
        if booklet.is_mended:
            losses.things.append("Teksten du har rettet, altså eventyret som er laget av heftet")
        elif not shelf.is_draft(booklet.adventure):
            losses.things.append("Eventyret som er laget av heftet")
        _add_versions_and_parties(losses, shelf, booklet.adventure)
    if archive_of(booklet).exists():
        losses.things.append("Lydboka")
    elif chapters_of(booklet).exists():
        losses.things.append("Den halvferdige lydboka")
    if bookmarks_in(booklet):
        losses.things.append("Bokmerket")
    losses.consequences.append("Filen du la til, og det du har lastet ned, blir liggende.")
    return losses


def losses_with_adventure(shelf: AdventureShelf, adventure_id: str) -> Losses:
    losses = Losses([f"Hele teksten, altså filen «{shelf.path(adventure_id).name}»"])
    _add_versions_and_parties(losses, shelf, adventure_id)
    return losses


def losses_with_party(party: str) -> Losses:
    losses = Losses(["Følgets navn og bilde"])
    saves = saves_of(party)
    for save in saves:
        place = f" ({save.recap.place})" if save.recap.place else ""
        heroes = ", med heltene og gavene" if save.game.adventures else ""
        players = f". Spillere: {', '.join(save.players)}" if save.players else ""
        losses.things.append(f"Det lagrede spillet i {save.game.title}{place}{heroes}{players}")
    named = {f"{save.game.name}.jsonl" for save in saves}
    if any(".jsonl" in path.name and path.name not in named for path in party_files(party)):
        losses.things.append("Andre lagrede spill og sikkerhetskopier som følget har")
    devices = (each for each in list_pairings() if each.party == party_folder(party).name)
    losses.things += [f"Tilkoblingen for enheten som {each.player or 'følget'} bruker" for each in devices]
    return losses


def _add_versions_and_parties(losses: Losses, shelf: AdventureShelf, adventure_id: str) -> None:
    if count := len(shelf.versions(adventure_id).all()):
        losses.things.append(f"{count} tidligere {'utgave' if count == 1 else 'utgaver'} av teksten")
    losses.consequences += [
        f"«{party.title}» er midt i dette eventyret, og får ikke spilt det ferdig. "
        "De beholder heltene og gavene."
        for party in parties_in(shelf.path(adventure_id))
    ]
