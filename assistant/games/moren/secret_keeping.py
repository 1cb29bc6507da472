"""Typed secrets belong to the player who wrote them, and no change of seats or roles loses one."""

from assistant.games.moren.move import Move
from assistant.games.moren.state import MorenState, Place, Seat, SecretCard

_NEIGHBOURS: dict[Place, int] = {"left": 1, "right": -1}


def note_recipients(state: MorenState) -> None:
    """A card names a role. This ties it to the player, before roles or chairs change."""
    for seat in state.seats:
        for card in seat.cards:
            card.recipient = state.seat(card.to).id if card.to else None


def put_away(move: Move, seat: Seat) -> None:
    """Takes a leaving player's secrets off the seat. Cards that have been given stay given."""
    move.state.away.append(seat.model_copy(deep=True))
    if seat.has_typed:
        move.tell("secrets_put_away", player=seat.player)
    seat.finale, seat.set_aside = None, []
    for card in seat.cards:
        if card.is_secret:
            card.written = None


def bring_back(move: Move, seat: Seat) -> Seat | None:
    """Gives the seat as the player left it, if there is one. `redeal_cards` then puts the cards in play."""
    earlier = move.state.away_seat_of(seat.player)
    if earlier is None:
        return None
    move.state.away.remove(earlier)
    seat.finale = earlier.finale
    seat.set_aside = [card for card in (*earlier.cards, *earlier.set_aside) if card.is_secret]
    if earlier.has_typed:
        move.tell("secrets_brought_back", player=seat.player)
    return earlier


def redeal_cards(move: Move, before: MorenState) -> None:
    """Gives every seat its three cards, for the neighbours it has now. It asks before it sets one aside."""
    state = move.state
    displaced: list[tuple[str, str]] = []
    regained, outdated = [], []
    for seat in state.seats:
        held, waiting = [card for card in seat.cards if card.is_secret], len(seat.set_aside)
        formerly = _redeal(state, seat, before)
        lost = [card for card in held if card in seat.set_aside]
        displaced += [(seat.player, before.seat(card.to).player) for card in lost]
        if before.seat_with_id(seat.id) and len(seat.set_aside) - len(lost) < waiting:
            regained.append(seat.player)
        if any(card.is_secret and card.to != formerly[card.place].to for card in seat.cards):
            outdated.append(seat.player)
    if displaced:
        move.confirm("sets_aside", displaced)
    authors = list(dict.fromkeys(author for author, _ in displaced))
    news = {"cards_set_aside": authors, "cards_back": regained, "neighbour_changed_role": outdated}
    for kind, players in news.items():
        if players:
            move.tell(kind, players=tuple(players))


def _redeal(state: MorenState, seat: Seat, before: MorenState) -> dict[Place, SecretCard]:
    """Gives the card that each place was filled with, as it was."""
    wanted: dict[Place, Seat | None] = {
        place: state.neighbour(seat.role, steps) for place, steps in _NEIGHBOURS.items()
    }
    wanted["anyone"] = None
    in_use = [card for card in seat.cards if card.written or card.given_to]
    dealt: dict[Place, SecretCard] = {}

    def deal_from(cards: list[SecretCard]) -> None:
        # With two at the table one player is both neighbours, so a card's own side comes first.
        pairs = [(place, card) for place in wanted for card in cards]
        for place, card in sorted(pairs, key=lambda pair: pair[0] != pair[1].place):
            if place not in dealt and card in cards and _is_for(card, wanted[place], seat, state, before):
                dealt[place] = cards.pop(cards.index(card))

    deal_from(in_use)
    # A card that has been given stays used up, so that moving earns nobody a fourth.
    free = [place for place in wanted if place not in dealt]
    dealt |= zip(free, [card for card in in_use if card.given_to], strict=False)
    deal_from(seat.set_aside)
    seat.set_aside += [card for card in in_use if card.is_secret]
    seat.cards = []
    for place, neighbour in wanted.items():
        to = neighbour.role if neighbour else None
        card = dealt.setdefault(place, SecretCard(place=place, to=to))
        recipient = neighbour.id if neighbour else None
        seat.cards.append(card.model_copy(update={"place": place, "to": to, "recipient": recipient}))
    return dealt


def _is_for(
    card: SecretCard, neighbour: Seat | None, author: Seat, state: MorenState, before: MorenState
) -> bool:
    """A card follows its recipient. If that player has gone, it is for a newcomer who has the role."""
    if neighbour is None or card.to is None:
        return neighbour is None and card.to is None
    if recipient := state.seat_with_id(card.recipient):
        return recipient is neighbour
    # Someone who comes back in another role is not the player whom this card waits for.
    earlier = before.away_seat_of(neighbour.player)
    if earlier and earlier.role != card.to and not before.seat_with_id(card.recipient):
        return False
    have_just_met = not before.seat_with_id(neighbour.id) or not before.seat_with_id(author.id)
    return have_just_met and neighbour is not author and neighbour.role == card.to
