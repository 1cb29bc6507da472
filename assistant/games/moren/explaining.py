"""Examples to write from, who sits where, and what is left. They change nothing, and use no secret."""

from assistant.games.moren import finale, reports
from assistant.games.moren.move import Handler, Move, refusal
from assistant.games.moren.questions import about_entrance


def example(move: Move) -> None:
    if move.slots.get("of") == "finale":
        move.tell("finale_example")
        return
    move.tell("examples_follow")
    for reward in move.content.secret_cards.rewards:
        move.tell(f"example_{reward}")


def seats(move: Move) -> None:
    state = move.state
    if not state.seats:
        raise refusal("nobody_seated")
    if "role" not in move.slots:
        move.tell("seating_order", players=tuple(seat.player for seat in state.seats))
        for seat in state.seats:
            move.tell("seated", player=seat.player, title=move.title(seat.role))
        return
    seat = move.seat()
    if len(state.seats) == 1:
        raise refusal("sits_alone", who=move.who(seat.role))
    for side, steps in (("left", 1), ("right", -1)):
        if move.slots.get("side", side) == side:
            neighbour = move.who(state.neighbour(seat.role, steps).role)
            move.tell(f"sits_{side}", who=move.who(seat.role), neighbour=neighbour)


def remaining(move: Move) -> None:
    state = move.state
    if state.phase == "setup":
        _left_to_prepare(move)
    elif state.phase == "entry":
        _left_at_the_door(move)
    elif state.phase == "journey":
        _left_of_the_journey(move)
    elif state.phase == "finale":
        move.told.extend(finale.what_stands(state))
        if "hope" not in state.holders:
            move.tell("nobody_woke_her")
    elif waiting := [seat.role for seat in state.seats[state.epilogues :]]:
        move.tell("epilogues_left", roles=move.everyone(waiting))
    else:
        move.tell("game_over")


def _left_to_prepare(move: Move) -> None:
    state = move.state
    if free := tuple(role.title for role in move.content.roles if not state.find_seat(role.id)):
        move.tell("roles_left", titles=free)
    move.tell("cards_to_write" if state.shipped_finales else "cards_and_finale_to_write")
    move.tell("start_when_ready")


def _left_at_the_door(move: Move) -> None:
    move.tell("entry_left")
    if move.state.is_choosing_entrance:
        move.told.extend(about_entrance(move).prompt)


def _left_of_the_journey(move: Move) -> None:
    state = move.state
    move.told.append(reports.standing(move))
    ready = [seat.role for seat in state.seats if seat.ready]
    if state.last_round:
        move.tell("finale_comes", round=state.last_round)
    else:
        move.tell("one_more_ready" if ready else "two_must_be_ready", roles=move.everyone(ready))
    if free := tuple(each.title for each in move.content.achievements if each.id not in state.holders):
        move.tell("achievements_free", titles=free)


HANDLERS: dict[str, Handler] = {
    "example": example,
    "seats": seats,
    "remaining": remaining,
}
