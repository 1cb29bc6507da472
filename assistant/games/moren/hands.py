"""From a named skill to a handful of dice."""

from assistant.games.moren.move import Move, refusal
from assistant.games.moren.state import Hand, Seat


def take_hand(move: Move, seat: Seat) -> Hand:
    if "second_skill" in move.slots:
        raise refusal("one_skill_only")
    skill = move.skill(seat)
    size = seat.dice_for(skill)
    if size == 0:
        raise refusal("skill_at_zero", who=move.who(seat.role), skill=skill, skills=tuple(seat.usable_skills))
    return Hand(role=seat.role, skill=skill, size=size)
