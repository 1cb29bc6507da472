""" "Hva er sjansen?", for the roll at hand or for one that is only thought of."""

from fractions import Fraction

from assistant.games.moren.content import MAX_DIFFICULTY, MAX_POINTS
from assistant.games.moren.dice import chance, duel_chance
from assistant.games.moren.move import Handler, Move, refusal
from assistant.games.moren.state import Contest
from assistant.telling.events import Event, event


def odds(move: Move) -> None:
    contest = move.state.contest
    if contest and contest.kind == "duel" and not move.slots:
        _duel_odds(move, contest)
        return
    difficulties = _difficulties(move)
    keep, extra = _dice(move)
    if not (1 <= keep <= MAX_POINTS and 0 <= extra <= 3 * MAX_POINTS):
        raise refusal("bad_dice_count", limit=MAX_POINTS)
    for difficulty in difficulties:
        percent = _percent(chance(keep, extra, difficulty))
        kind = "odds_with_help" if extra else "odds"
        move.tell(kind, keep=keep, extra=extra, difficulty=difficulty, percent=percent)


def _difficulties(move: Move) -> list[int]:
    state, named = move.state, move.command.number("difficulty")
    if named is not None and not 1 <= named <= MAX_DIFFICULTY:
        raise refusal("bad_difficulty", limit=MAX_DIFFICULTY)
    if difficulty := named or state.scene.difficulty:
        return [difficulty]
    if state.phase == "finale":
        return state.remaining
    # The odds against a hidden card would tell which card it is.
    raise refusal("odds_need_difficulty")


def _dice(move: Move) -> tuple[int, int]:
    """How many dice are kept, and how many more the helpers add."""
    contest, command = move.state.contest, move.command
    extra = command.number("extra") or 0
    if helper := move.state.find_seat(move.slots.get("helper")):
        extra = helper.dice_for(helper.best_skill)
    if (keep := command.number("keep")) is not None:
        return keep, extra
    if contest and contest.kind == "challenge" and "skill" not in move.slots:
        helpers = [hand for hand in contest.hands[1:] if not helper or hand.role != helper.role]
        if move.slots.get("role", contest.active.role) == contest.active.role:
            return contest.active.size, extra + sum(hand.size for hand in helpers)
    strongest = sorted(move.state.seats, key=lambda seat: -seat.dice_for(seat.best_skill))
    seat = move.seat(among=move.owners() if "skill" in move.slots else [each.role for each in strongest[:1]])
    skill = move.skill(seat) if "skill" in move.slots else seat.best_skill
    if not seat.dice_for(skill):
        raise refusal("skill_at_zero", who=move.who(seat.role), skill=skill, skills=tuple(seat.usable_skills))
    move.tell("odds_for", who=move.who(seat.role), skill=skill)
    return seat.dice_for(skill), extra


def _duel_odds(move: Move, contest: Contest) -> None:
    if undecided := [hand.role for hand in contest.hands if hand.skill is None]:
        raise refusal("skills_before_dice", who=move.who(undecided[0]))
    first, second = contest.hands
    move.tell("duel_odds", who=move.who(first.role), percent=_percent(duel_chance(first.size, second.size)))


def _percent(share: Fraction) -> Event:
    """Only what is certain is called 0 or 100."""
    whole, tenth = divmod(int(share * 1000 + Fraction(1, 2)), 10)
    if 0 < share < 1 and (whole, tenth) in ((0, 0), (100, 0)):
        return event("percent_nearly_all" if whole else "percent_nearly_none")
    return event("percent", figure=f"{whole},{tenth}" if tenth else str(whole))


HANDLERS: dict[str, Handler] = {"odds": odds}
