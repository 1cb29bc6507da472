"""Who plays which role, and what the babies are called."""

from assistant.games.moren.content import Role, find
from assistant.games.moren.move import Handler, Missing, Move, refusal, tidy_name
from assistant.games.moren.state import MorenState, Place, Seat, SecretCard

FEWEST_PLAYERS = 3
GENDERS = ("jente", "gutt")


def seat(move: Move) -> None:
    _require_setup(move)
    players, roles = move.command.values("player"), move.command.values("role")
    if not players or len(players) != len(roles):
        raise refusal("how_to_seat")
    if first := move.slots.pop("first_name", None):
        players = (f"{first} {players[0]}", *players[1:])
    for player, role_id in zip(players, roles, strict=True):
        role = find(move.content.roles, role_id)
        if role is None:
            raise refusal("role_not_in_play")
        _sit(move, tidy_name(player), role)
    if len(players) == 1:
        move.slots.update(player=players[0], role=roles[0])
    _settle(move)


def deal(move: Move) -> None:
    _require_setup(move)
    players = [tidy_name(player) for player in move.command.values("player")]
    if not players and not move.state.seats:
        raise refusal("how_to_seat")
    if not players:
        _deal_again(move)
    for player in players:
        _deal_to(move, player)
    _settle(move)


def leave(move: Move) -> None:
    _require_setup(move)
    leaving = move.seat()
    move.state.seats.remove(leaving)
    move.tell("left_table", player=leaving.player)
    _settle(move)


def take_over(move: Move) -> None:
    taken = move.seat()
    taken.player = _unclaimed(move, tidy_name(move.slots.get("player")), taken)
    move.tell("took_over", who=move.who(taken.role))


def name_role(move: Move) -> None:
    named = move.seat()
    gender = move.command.text("gender")
    if gender in GENDERS:
        named.gender = gender
    elif "name" not in move.slots:
        raise Missing("name")
    if "name" in move.slots:
        named.name = _unclaimed(move, tidy_name(move.slots["name"]), named)
        move.tell("role_named", who=move.who(named.role))
    if gender in GENDERS:
        move.tell("role_gender", who=move.who(named.role), gender=gender)


def _require_setup(move: Move) -> None:
    if move.state.phase != "setup":
        raise refusal("already_started")


def _seat_of(state: MorenState, player: str) -> Seat | None:
    return next((seat for seat in state.seats if seat.player.casefold() == player.casefold()), None)


def _unclaimed(move: Move, name: str, owner: Seat | None) -> str:
    """A name must point to one role only, or commands would go astray."""
    taken = [phrase for role in move.content.roles for phrase in (role.title, *role.aliases)]
    for other in move.state.seats:
        if other is not owner:
            taken += [other.player, other.name or ""]
    if name.casefold() in map(str.casefold, taken):
        raise refusal("name_taken", name=name)
    return name[0].upper() + name[1:]


def _sit(move: Move, player: str, role: Role) -> None:
    state = move.state
    own, holder = _seat_of(state, player), state.find_seat(role.id)
    if own and holder and own is not holder:
        _give_role(move, holder, next(each for each in move.content.roles if each.id == own.role))
    elif holder and not own:
        move.tell("left_table", player=holder.player)
        holder.player = _unclaimed(move, player, holder)
        own = holder
    if own is None:
        own = Seat(role=role.id, player=_unclaimed(move, player, None), skills={})
        state.seats.append(own)
    _give_role(move, own, role)


def _give_role(move: Move, seat: Seat, role: Role) -> None:
    seat.role, seat.skills = role.id, dict(role.skills)
    move.tell("seated", player=seat.player, title=role.title)


def _deal_to(move: Move, player: str) -> None:
    if seated := _seat_of(move.state, player):
        move.tell("seated", player=seated.player, title=move.title(seated.role))
        return
    free = [role for role in move.content.roles if not move.state.find_seat(role.id)]
    if not free:
        raise refusal("table_full", count=len(move.content.roles))
    _sit(move, player, move.dice.choice(free))


def _deal_again(move: Move) -> None:
    seats = move.state.seats
    for each, role in zip(seats, move.dice.sample(move.content.roles, len(seats)), strict=True):
        _give_role(move, each, role)


def _settle(move: Move) -> None:
    """Gives every seat its three cards, for the neighbours it has now."""
    state = move.state
    if not state.find_seat(state.narrator):
        state.narrator = None
    for each in state.seats:
        left, right = state.neighbour(each.role, 1), state.neighbour(each.role, -1)
        places: dict[Place, str | None] = {"left": left.role, "right": right.role, "anyone": None}
        written = {card.to: card.written for card in each.cards if card.written}
        each.cards = [
            SecretCard(place=place, to=to, written=written.pop(to, None)) for place, to in places.items()
        ]
        if written:
            move.tell("card_dropped", player=each.player)
    if len(state.seats) == len(move.content.roles):
        move.tell("table_complete")


HANDLERS: dict[str, Handler] = {
    "seat": seat,
    "deal": deal,
    "leave": leave,
    "take_over": take_over,
    "name_role": name_role,
}
