"""Typed secrets belong to the player who wrote them, whatever happens to seats and roles."""

from assistant.games.moren.move import Move
from assistant.games.moren.state import MorenState, Place, Seat, SecretCard

MAX_AWAY = 8


def put_away(move: Move, seat: Seat) -> None:
    """Takes a leaving player's secrets off the seat. Cards that have been given stay given."""
    if not seat.has_typed:
        return
    move.state.away = [*move.state.away, seat.model_copy(deep=True)][-MAX_AWAY:]
    move.tell("secrets_put_away", player=seat.player)
    seat.finale = None
    for card in seat.cards:
        if card.given_to is None:
            card.written = None


def bring_back(move: Move, seat: Seat) -> None:
    away = move.state.away
    earlier = next((each for each in away if each.player.casefold() == seat.player.casefold()), None)
    if earlier is None:
        return
    away.remove(earlier)
    seat.finale = earlier.finale
    written = {card.to: card.written for card in earlier.cards if card.written and not card.given_to}
    for card in seat.cards:
        if card.given_to is None:
            card.written = written.pop(card.to, None)
    move.tell("secrets_brought_back", player=seat.player)
    if written:
        move.tell("card_dropped", player=seat.player)


def redeal_cards(move: Move, before: MorenState) -> None:
    """Gives every seat its three cards, for the neighbours it has now."""
    state = move.state
    formerly: dict[str | None, str | None] = {_heir(state, seat): seat.role for seat in before.seats}
    formerly[None] = None
    for seat in state.seats:
        written = {card.to: card.written for card in seat.cards if card.written}
        left, right = state.neighbour(seat.role, 1), state.neighbour(seat.role, -1)
        places: dict[Place, str | None] = {"left": left.role, "right": right.role, "anyone": None}
        seat.cards = [
            SecretCard(place=place, to=to, written=written.pop(formerly.get(to, ""), None))
            for place, to in places.items()
        ]
        if written:
            move.tell("card_dropped", player=seat.player)
        if any(card.written and formerly[card.to] != card.to for card in seat.cards):
            move.tell("neighbour_changed_role", player=seat.player)
        if not before.seat_of(seat.player):
            bring_back(move, seat)


def _heir(state: MorenState, earlier: Seat) -> str | None:
    """The role that a card for this seat is now for: its player's, or else that of whoever took it over."""
    seat = state.seat_of(earlier.player) or state.find_seat(earlier.role)
    return seat.role if seat else None
