"""What an undo took back, and so what to put right on the table."""

from collections.abc import Iterator

from assistant.games.moren.content import find
from assistant.games.moren.move import GameContext
from assistant.games.moren.state import Contest, MorenState, Seat
from assistant.telling.events import Event, event


def differences(left: MorenState, restored: GameContext) -> list[Event]:
    """The weightiest kind of change tells which step it was. The lesser ones only followed from it."""
    kinds = (_in_the_books, _in_the_roll, _in_the_scene, _in_the_arrangements)
    return next(filter(None, (list(kind(left, restored)) for kind in kinds)), [])


def _in_the_books(left: MorenState, restored: GameContext) -> Iterator[Event]:
    state = restored.state
    if left.phase != state.phase == "setup":
        yield event("undone_start")
    if state.phase != left.phase == "ended":
        yield event("undone_ending")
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


def _in_the_roll(left: MorenState, restored: GameContext) -> Iterator[Event]:
    now, before = left.contest, restored.state.contest
    if len(left.deeds) > len(restored.state.deeds):
        yield event("undone_outcome")
        return
    if now and now.kind == "duel" and (before is None or _roles(before) != _roles(now)):
        yield event("undone_duel", roles=restored.everyone(_roles(now)))
        return
    for hand in now.hands if now else ():
        earlier, who = before.hand_of(hand.role) if before else None, restored.who(hand.role)
        if hand.skill and (earlier is None or earlier.skill != hand.skill):
            helps = now and now.is_helped and hand is not now.active
            yield event("undone_help" if helps else "undone_attempt", who=who, skill=hand.skill)
        elif earlier and (earlier.dice, earlier.total) != (hand.dice, hand.total):
            yield event("undone_dice", who=who)
    for hand in before.hands if before else ():
        later = now.hand_of(hand.role) if now else None
        if later is None or (hand.skill and not later.skill):
            yield event("undone_dropping", who=restored.who(hand.role))


def _roles(contest: Contest) -> list[str]:
    return [hand.role for hand in contest.hands]


def _in_the_scene(left: MorenState, restored: GameContext) -> Iterator[Event]:
    now, before = left.scene, restored.state.scene
    card = find(restored.content.deck, now.card) if now.is_read else None
    if now.entrance and now.entrance != before.entrance:
        yield event("undone_entrance", entrance=restored.entrance_name(now.entrance))
    if card and not (before.is_read and before.card == card.id):
        yield event("undone_moren_card", card=card.name)
    elif now.difficulty and now.difficulty != before.difficulty:
        yield event("undone_difficulty", difficulty=now.difficulty)
    elif (now.card and not before.card) or (left.finale and not restored.state.finale):
        yield event("undone_draw")
    if now.warned and not before.warned:
        yield event("undone_warning")
    for difficulty, name in left.challenge_names.items():
        if restored.state.challenge_names.get(difficulty) != name:
            yield event("undone_challenge_name", difficulty=difficulty)


def _in_the_arrangements(left: MorenState, restored: GameContext) -> Iterator[Event]:
    state = restored.state
    if left.narrator != state.narrator and state.find_seat(left.narrator):
        yield event("undone_narrator", narrator=restored.who(left.narrator))
    changed = {
        "undone_finale_date": left.last_round != state.last_round,
        "undone_finale_reading": left.finale_is_read != state.finale_is_read,
        "undone_paper": left.paper_deck != state.paper_deck,
        "undone_shipped_finales": left.shipped_finales != state.shipped_finales,
        "undone_tie": len(left.ties) < len(state.ties),
        "undone_postponing": (left.owed, left.ties) != (state.owed, state.ties),
        "undone_reading": (left.section, left.epilogues) != (state.section, state.epilogues),
        "undone_roll_change": left.contest != state.contest,
        "undone_question": left.asking is not None,
        "undone_cancelling": state.asking is not None,
    }
    yield from [event(kind) for kind, is_changed in changed.items() if is_changed][:1]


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
    if earlier.ready and not seat.ready:
        yield event("undone_withdrawal", who=who)
    if seat.name and seat.name != earlier.name:
        yield event("undone_baby_name", who=who, name=seat.name)
    elif seat.gender and seat.gender != earlier.gender:
        yield event("undone_gender", who=who, gender=seat.gender)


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
