"""Who plays which role, and who comes and goes."""

from bisect import insort

from assistant.games.moren.content import Role, find
from assistant.games.moren.move import Handler, Move, refusal, tidy_name
from assistant.games.moren.names import ask_if_misspelt, unclaimed
from assistant.games.moren.secret_keeping import bring_back, note_recipients, put_away, redeal_cards
from assistant.games.moren.state import MorenState, Seat
from assistant.language.command import Value

FEWEST_PLAYERS = 3


def seat(move: Move) -> None:
    _require_setup(move)
    players, roles = move.command.values("player"), move.command.values("role")
    if not players or len(players) != len(roles):
        raise refusal("how_to_seat")
    if first := move.slots.pop("first_name", None):
        players = move.slots["player"] = (f"{first} {players[0]}", *players[1:])
    if len(players) == 1 and (holder := move.state.find_seat(roles[0])):
        ask_if_misspelt(move, holder, tidy_name(players[0]))
    before = unsettle(move)
    for player, role_id in zip(_distinct(players), roles, strict=True):
        role = find(move.content.roles, role_id)
        if role is None:
            raise refusal("role_not_in_play")
        _sit(move, player, role)
    if len(players) == 1:
        move.slots.update(player=players[0], role=roles[0])
    _settle(move, before)


def deal(move: Move) -> None:
    _require_setup(move)
    state, most = move.state, len(move.content.roles)
    players = _distinct(move.command.values("player"))
    if not players and not state.seats:
        raise refusal("how_to_seat")
    new, free = [player for player in players if not state.seat_of(player)], most - len(state.seats)
    if len(new) > free:
        raise refusal(
            "too_many_players" if free else "table_full", count=most, total=len(state.seats) + len(new)
        )
    before = unsettle(move)
    if not players:
        _deal_again(move)
    for player in players:
        _deal_to(move, player)
    _settle(move, before)


def leave(move: Move) -> None:
    _require_setup(move)
    leaving = move.seat()
    before = unsettle(move)
    move.tell("left_table", player=leaving.player)
    put_away(move, leaving)
    move.state.seats.remove(leaving)
    _settle(move, before)


def take_over(move: Move) -> None:
    taken = move.seat()
    player = unclaimed(move, tidy_name(move.slots.get("player")), taken)
    if move.state.seat_of(player) is not taken:
        before = unsettle(move)
        put_away(move, taken)
        taken.player = player
        _welcome(move, taken)
        redeal_cards(move, before)
    move.tell("took_over", who=move.who(taken.role))


def swap_roles(move: Move) -> None:
    _require_setup(move)
    one, other = two_seats(move)
    before = unsettle(move)
    _sit(move, one.player, _role_of(move, other))
    _settle(move, before)


def two_seats(move: Move) -> tuple[Seat, Seat]:
    one, other = move.seat(), move.seat("beside")
    if one is other:
        raise refusal("needs_two_players")
    return one, other


def explain_no_seat(move: Move) -> None:
    """Someone with no role was named as if they had one."""
    raise refusal("has_no_role", player=tidy_name(move.slots.get("player")))


def explain_table_size(move: Move) -> None:
    move.tell("table_size", fewest=FEWEST_PLAYERS, most=len(move.content.roles))


def _require_setup(move: Move) -> None:
    if move.state.phase != "setup":
        raise refusal("seats_are_fixed", example=move.title(move.state.seats[-1].role))


def _distinct(players: tuple[Value, ...]) -> list[str]:
    names = [tidy_name(player) for player in players]
    folded = [name.casefold() for name in names]
    if twice := next((name for name in names if folded.count(name.casefold()) > 1), None):
        raise refusal("needs_own_name", player=twice)
    return names


def _sit(move: Move, player: str, role: Role) -> None:
    state = move.state
    own, holder = state.seat_of(player), state.find_seat(role.id)
    if own and holder and own is not holder:
        _give_role(move, holder, _role_of(move, own))
    elif own and not holder:
        move.confirm("same_player", player=own.player, old=move.title(own.role), new=role.title)
    elif not own:
        own = Seat(role=role.id, player=unclaimed(move, player, holder), skills={})
        if holder:
            move.confirm("replaces", player=own.player, holder=holder.player, title=role.title)
            move.tell("left_table", player=holder.player)
            put_away(move, holder)
            state.seats.remove(holder)
        own.chair = holder.chair if holder else _free_chair(state, own)
        insort(state.seats, own, key=lambda seat: seat.chair)
    _give_role(move, own, role)


def _free_chair(state: MorenState, newcomer: Seat) -> int:
    """The player's old one, or the one that the role left empty."""
    taken = [seat.chair for seat in state.seats]
    own = state.away_seat_of(newcomer.player)
    left_empty = [seat for seat in reversed(state.away) if seat.role == newcomer.role]
    chairs = [seat.chair for seat in (own, *left_empty) if seat and seat.chair and seat.chair not in taken]
    return chairs[0] if chairs else max((seat.chair for seat in (*state.seats, *state.away)), default=0) + 1


def _role_of(move: Move, seat: Seat) -> Role:
    return next(role for role in move.content.roles if role.id == seat.role)


def _give_role(move: Move, seat: Seat, role: Role) -> None:
    seat.role, seat.skills = role.id, dict(role.skills)
    move.tell("seated", player=seat.player, title=role.title)


def _deal_to(move: Move, player: str) -> None:
    if seated := move.state.seat_of(player):
        move.tell("already_seated", player=seated.player, title=move.title(seated.role))
        return
    free = [role for role in move.content.roles if not move.state.find_seat(role.id)]
    _sit(move, player, move.dice.choice(free))


def _deal_again(move: Move) -> None:
    seats = move.state.seats
    for each, role in zip(seats, move.dice.sample(move.content.roles, len(seats)), strict=True):
        _give_role(move, each, role)


def unsettle(move: Move) -> MorenState:
    """Call it before any change of seats. It gives the table as it was."""
    state = move.state
    note_recipients(state)
    # Older saves have no chairs.
    if not all(seat.chair for seat in state.seats):
        for chair, seat in enumerate(state.seats, 1):
            seat.chair = chair
    return state.model_copy(deep=True)


def _welcome(move: Move, seat: Seat) -> None:
    """Whoever has sat here before is the same as then, down to the baby's name."""
    earlier = bring_back(move, seat)
    # A step that is mended has the same dice, so they alone could give two players one id.
    seat.id = earlier.id if earlier else f"{seat.player} {move.dice.getrandbits(32):08x}"
    in_use = {name for each in move.state.seats for name in (each.player, each.name)}
    if earlier and move.state.phase == "setup" and not seat.name and earlier.name not in in_use - {None}:
        seat.name, seat.gender = earlier.name, earlier.gender


def _settle(move: Move, before: MorenState) -> None:
    state = move.state
    newcomers = [seat for seat in state.seats if not seat.cards]
    for seat in newcomers:
        _welcome(move, seat)
    if len(state.seats) > len(before.seats) and state.seats[-1] not in newcomers:
        move.tell("seating_order", players=tuple(seat.player for seat in state.seats))
    # An emptied table is seated afresh, in the order that the names come.
    if not state.seats:
        for seat in state.away:
            seat.chair = 0
    narrating = before.find_seat(before.narrator)
    narrator = state.seat_of(narrating.player) if narrating else None
    state.narrator = narrator.role if narrator else None
    redeal_cards(move, before)
    if len(state.seats) == len(move.content.roles):
        move.tell("table_complete")
        move.tell("start_when_ready" if state.section else "read_or_start")


HANDLERS: dict[str, Handler] = {
    "seat": seat,
    "deal": deal,
    "leave": leave,
    "take_over": take_over,
    "swap_roles": swap_roles,
    "no_seat": explain_no_seat,
    "table_size": explain_table_size,
}
