"""What the players and the babies are called."""

from assistant.games.moren.move import Handler, Missing, Move, refusal, tidy_name
from assistant.games.moren.state import MorenState, Seat
from assistant.language.names import nearest_name

GENDERS = ("jente", "gutt")


def name_role(move: Move) -> None:
    named = move.seat()
    # "Karri heter Kari" names the player, and may be about her or about her baby.
    if move.slots.pop("by_player", None):
        ask_if_misspelt(move, named, tidy_name(move.slots.get("name")))
    gender = move.command.text("gender")
    if gender in GENDERS:
        named.gender = gender
    elif "name" not in move.slots:
        raise Missing("name")
    if "name" in move.slots:
        named.name = unclaimed(move, tidy_name(move.slots["name"]), named)
        move.tell("role_named", who=move.who(named.role))
    if gender in GENDERS:
        move.tell("role_gender", who=move.who(named.role), gender=gender)


def rename(move: Move) -> None:
    """The same person, who keeps the chair and the secrets."""
    seat = move.seat()
    if "player" not in move.slots:
        raise Missing("player")
    player = unclaimed(move, tidy_name(move.slots["player"]), seat)
    if namesake := move.state.away_seat_of(player):
        if namesake.has_typed:
            raise refusal("name_is_away", player=player, title=move.title(seat.role))
        move.state.away.remove(namesake)
    move.tell("renamed", old=seat.player, player=player)
    seat.player = player


def renamed(before: MorenState, after: MorenState) -> dict[str, str]:
    """Each old name, to the one that the same player has now."""
    pairs = ((seat, after.seat_with_id(seat.id)) for seat in before.seats)
    return {seat.player: now.player for seat, now in pairs if now and now.player != seat.player}


def ask_if_misspelt(move: Move, seat: Seat, name: str) -> None:
    """A new name that is nearly this player's is more likely a correction than somebody else."""
    if "misspelt" in move.slots or move.state.seat_of(name) or move.state.away_seat_of(name):
        return
    if nearest_name(name, [seat.player]):
        raise Missing("misspelt", seat=seat.role, old=seat.player, player=name)


def unclaimed(move: Move, name: str, owner: Seat | None) -> str:
    """A name must point to one role only, or commands would go astray."""
    taken = [phrase for role in move.content.roles for phrase in (role.title, *role.aliases)]
    for other in move.state.seats:
        if other is not owner:
            taken += [other.player, other.name or ""]
    if name.casefold() in map(str.casefold, taken):
        raise refusal("name_taken", name=name)
    return name[0].upper() + name[1:]


HANDLERS: dict[str, Handler] = {"name_role": name_role, "rename": rename}
