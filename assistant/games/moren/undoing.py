"""What to put right on the table after an undo."""

from collections.abc import Iterator

from assistant.games.moren.move import GameContext
from assistant.games.moren.state import MorenState, Seat
from assistant.telling.events import Event, event


def differences(left: MorenState, restored: GameContext) -> Iterator[Event]:
    state = restored.state
    yield from _at_the_table(left, restored)
    for achievement, role in left.holders.items():
        if achievement not in state.holders:
            yield event(
                "undone_achievement", who=restored.who(role), title=restored.achievement_title(achievement)
            )
    if state.is_playing and (left.round, left.phase) != (state.round, state.phase):
        yield event("undone_round", round=state.round, narrator=restored.who(state.narrator))
    for difficulty in left.beaten:
        if difficulty not in state.beaten:
            yield event("undone_challenge", difficulty=difficulty)


def _at_the_table(left: MorenState, restored: GameContext) -> Iterator[Event]:
    state = restored.state
    for seat in left.seats:
        earlier = state.seat_with_id(seat.id)
        if earlier is None or earlier.role != seat.role:
            yield event("undone_seat", player=seat.player, title=restored.title(seat.role))
        else:
            yield from _on_the_sheet(restored, seat, earlier)
            if earlier.player != seat.player:
                yield event("renamed", old=seat.player, player=earlier.player)
            if _chairs(left) == _chairs(state):
                yield from _typed(seat, earlier)
    for seat in state.seats:
        if not left.seat_with_id(seat.id):
            yield event("seated", player=seat.player, title=restored.title(seat.role))
    if _chairs(left) != _chairs(state) and sorted(_chairs(left)) == sorted(_chairs(state)):
        yield event("seating_order", players=tuple(seat.player for seat in state.seats))


def _on_the_sheet(books: GameContext, seat: Seat, earlier: Seat) -> Iterator[Event]:
    who = books.who(seat.role)
    for skill, points in seat.skills.items():
        if skill not in earlier.skills:
            yield event("undone_new_skill", who=who, skill=skill)
        elif earlier.skills[skill] != points:
            yield event("undone_skill", who=who, skill=skill, points=earlier.skills[skill])
    if _cards_given(seat) > _cards_given(earlier):
        yield event("undone_card", author=who)
    if seat.ready and not earlier.ready:
        yield event("withdrew", who=who)


def _chairs(state: MorenState) -> list[tuple[str, str]]:
    return [(seat.id, seat.role) for seat in state.seats]


def _typed(seat: Seat, earlier: Seat) -> Iterator[Event]:
    """Says whose secret was taken back, and nothing of what it held."""
    for card, before in zip(seat.cards, earlier.cards, strict=True):
        if card.written != before.written:
            kind = "undone_secret_change" if before.written else "undone_secret"
            yield event(kind, player=seat.player, secret=event(f"secret_{card.place}"))
    if seat.finale != earlier.finale:
        kind = "undone_secret_change" if earlier.finale else "undone_secret"
        yield event(kind, player=seat.player, secret=event("secret_finale"))


def _cards_given(seat: Seat) -> int:
    return sum(card.given_to is not None for card in seat.cards)
