"""Moving players round the table. They keep their roles, and get other neighbours."""

from assistant.games.moren.move import Handler, Move, refusal
from assistant.games.moren.seating import two_seats, unsettle
from assistant.games.moren.secret_keeping import redeal_cards
from assistant.games.moren.state import MorenState, Seat


def move_seat(move: Move) -> None:
    """Puts a player to the left or the right of another, or between two."""
    state = move.state
    moved, beside = two_seats(move)
    before = unsettle(move)
    others = [seat for seat in state.seats if seat is not moved]
    at = others.index(beside)
    is_left = move.slots.get("side") != "right"
    if "other" in move.slots:
        left, right, other = others[(at + 1) % len(others)], others[at - 1], move.seat("other")
        if other is beside or other not in (left, right):
            raise refusal("not_side_by_side")
        # With three at the table, everybody already sits between the two others.
        is_left = other is left and (left is not right or state.neighbour(beside.role, 1) is moved)
    others.insert(at + is_left, moved)
    _rearrange(move, others, before)


def swap_seats(move: Move) -> None:
    one, other = two_seats(move)
    before = unsettle(move)
    _rearrange(
        move, [other if seat is one else one if seat is other else seat for seat in move.state.seats], before
    )


def _rearrange(move: Move, circle: list[Seat], before: MorenState) -> None:
    """The first seated stays first, and so narrates first."""
    first = circle.index(move.state.seats[0])
    move.state.seats = circle[first:] + circle[:first]
    for seat, earlier in zip(move.state.seats, before.seats, strict=True):
        seat.chair = earlier.chair
    move.tell("seating_order", players=tuple(seat.player for seat in move.state.seats))
    redeal_cards(move, before)


HANDLERS: dict[str, Handler] = {"move_seat": move_seat, "swap_seats": swap_seats}
