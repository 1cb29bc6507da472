"""Points that are won and lost, and the skills they land on."""

from assistant.games.moren.content import MAX_POINTS
from assistant.games.moren.move import Handler, Move, refusal
from assistant.games.moren.state import Owed, Seat


def owe(move: Move, role: str, points: int, source: str) -> Owed:
    owed = Owed(role=role, points=points, chooser=role, source=source)
    move.state.owed.append(owed)
    return owed


def change_skill(move: Move, seat: Seat, skill: str, points: int) -> None:
    seat.skills[skill] = max(0, seat.skills.get(skill, 0) + points)
    move.tell("skill_now", who=move.who(seat.role), skill=skill, points=seat.skills[skill])


def raise_skill(move: Move) -> None:
    state = move.state
    rewards = [owed for owed in state.owed if owed.points > 0]
    if not rewards and "role" not in move.slots:
        raise refusal("nobody_is_owed")
    seat = move.seat(among=_likely_roles(move, rewards))
    who = move.who(seat.role)
    rewards = [owed for owed in rewards if owed.role == seat.role]
    if not rewards:
        raise refusal("nothing_owed", who=who)
    if any(owed.role == seat.role and owed.points < 0 for owed in state.owed):
        rewards = [owed for owed in rewards if owed.source != "loser"]
        if not rewards:
            raise refusal("loss_comes_first", who=who)
    if (points := move.command.number("points")) is not None:
        sizes = tuple(sorted({owed.points for owed in rewards}))
        rewards = [owed for owed in rewards if owed.points == points]
        if not rewards:
            raise refusal("wrong_reward_size", who=who, sizes=sizes)
    _spend(move, seat, rewards)


def lower_skill(move: Move) -> None:
    losses = [owed for owed in move.state.owed if owed.points < 0]
    if not losses:
        raise refusal("no_duel_lost")
    # The sentence can name the loser or the winner.
    named = move.slots.get("role")
    if named is not None and all(owed.role != named for owed in losses):
        losses = [owed for owed in losses if owed.chooser == named]
        if not losses:
            raise refusal("no_duel_lost")
        del move.slots["role"]
    seat = move.seat(among=_likely_roles(move, losses))
    _spend(move, seat, [owed for owed in losses if owed.role == seat.role])


def _likely_roles(move: Move, debts: list[Owed]) -> list[str]:
    """The role that was just asked, or else all whose points fit the named skill."""
    roles = list(dict.fromkeys(owed.role for owed in debts))
    fitting = move.owners(roles) or roles
    asked = [owed.role for owed in debts if not owed.postponed]
    return asked[:1] if asked and asked[0] in fitting else fitting


def _spend(move: Move, seat: Seat, debts: list[Owed]) -> None:
    state = move.state
    skill = move.skill(seat)
    debts.sort(key=lambda owed: owed.postponed)
    owed = next((owed for owed in debts if skill in state.open_skills(owed)), None)
    if owed is None:
        raise refusal("skill_not_open", skills=tuple(state.open_skills(debts[0])))
    change_skill(move, seat, skill, owed.points)
    owed.spent_on.append(skill)
    owed.postponed = False
    if len(owed.spent_on) == owed.times:
        state.owed.remove(owed)


def postpone(move: Move) -> None:
    if not move.state.ties and not move.state.owed:
        raise refusal("nobody_is_owed")
    postpone_all(move)
    move.tell("postponed")


def postpone_all(move: Move) -> None:
    for owed in move.state.owed:
        owed.postponed = True
    for tie in move.state.ties:
        tie.postponed = True


def correct(move: Move) -> None:
    """The table is always right about its own sheets."""
    move.require_play()
    seat = move.seat(among=move.owners())
    skill = move.skill(seat)
    points = move.number("points")
    if not 0 <= points <= MAX_POINTS:
        raise refusal("bad_points", limit=MAX_POINTS)
    change_skill(move, seat, skill, points - seat.skills[skill])


HANDLERS: dict[str, Handler] = {
    "raise_skill": raise_skill,
    "lower_skill": lower_skill,
    "postpone": postpone,
    "correct_skill": correct,
}
