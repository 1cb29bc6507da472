"""Taking on the round's challenge: who rolls, who helps, which dice count, and what follows."""

from assistant.games.moren import achievements, deck, duels, entrances, finale, rounds
from assistant.games.moren.dice import SIDES, Die, best, earners, with_faces
from assistant.games.moren.hands import take_hand
from assistant.games.moren.move import Handler, Move, refusal
from assistant.games.moren.points import owe, postpone_all
from assistant.games.moren.state import Contest, Deed, MorenState, Tie


def use_skill(move: Move) -> None:
    move.require_play()
    move.prefer_skills_owner()
    state, contest = move.state, move.state.contest
    if contest and contest.kind == "duel":
        duels.choose_skill(move, contest)
        return
    if state.is_choosing_entrance:
        raise refusal("choose_entrance_first")
    if contest and contest.has_begun:
        raise refusal("finish_roll_first")
    hand = take_hand(move, move.seat(among=move.owners()))
    difficulty = deck.settle_difficulty(move)
    keeps_helpers = contest is not None and contest.active.role == hand.role
    helpers = contest.hands[1:] if contest and keeps_helpers else []
    if contest and not keeps_helpers:
        move.tell("takes_over_roll", who=move.who(hand.role))
    state.contest = Contest(kind="challenge", hands=[hand, *helpers])
    postpone_all(move)
    move.tell(
        "uses_skill", who=move.who(hand.role), skill=hand.skill or "", size=hand.size, difficulty=difficulty
    )
    if (hand.role, hand.skill) in state.scene.failures:
        move.tell("needs_new_approach")
    if SIDES * hand.size < difficulty:
        move.tell("cannot_reach", most=SIDES * hand.size)


def assist(move: Move) -> None:
    move.require_play()
    move.prefer_skills_owner()
    contest = move.state.contest
    if contest is None:
        raise refusal("nobody_to_help")
    if contest.kind == "duel":
        raise refusal("no_help_in_duel")
    if contest.has_begun:
        raise refusal("too_late_to_help")
    others = [seat.role for seat in move.state.seats if seat.role != contest.active.role]
    seat = move.seat(among=move.owners(others))
    if seat.role == contest.active.role:
        raise refusal("no_self_help")
    if move.slots.get("target", contest.active.role) != contest.active.role:
        raise refusal("not_the_active_role", who=move.who(contest.active.role))
    hand = take_hand(move, seat)
    contest.hands = [each for each in contest.hands if each.role != seat.role] + [hand]
    move.tell("helps", who=move.who(seat.role), skill=hand.skill or "", size=hand.size)


def veto(move: Move) -> None:
    """The narrator finds a skill unfitting or uncool. Unnamed, it is the one declared last."""
    contest = _contest(move)
    if contest.has_begun:
        raise refusal("too_late_to_veto")
    declared = [hand.role for hand in contest.hands if hand.skill]
    hand = contest.hand_of(move.seat(among=declared[-1:] or [contest.active.role]).role)
    if hand is None or hand.skill is None:
        raise refusal("nothing_to_veto")
    move.tell("vetoed", who=move.who(hand.role))
    if contest.kind == "duel":
        hand.skill, hand.size = None, 0
    elif hand is contest.active:
        move.state.contest = None
    else:
        contest.hands.remove(hand)


def approve(move: Move) -> None:
    _contest(move)
    move.tell("approved")


def keep(move: Move) -> None:
    contest = _contest(move)
    if not contest.is_helped or (contest.waiting and not can_do_without_help(move.state)):
        raise refusal("nothing_to_keep")
    kept = _chosen_dice(move, contest)
    if len(kept) != contest.active.size:
        raise refusal("keep_exactly", who=move.who(contest.active.role), size=contest.active.size)
    conclude(move, contest, sum(die.face for die in kept), earners(kept, contest.active.role))


def can_do_without_help(state: MorenState) -> bool:
    """The active role's own dice are enough, so there is no need to wait for the helpers'."""
    contest = state.contest
    if contest is None or not contest.is_helped or not contest.active.dice:
        return False
    return sum(contest.active.dice) >= (state.scene.difficulty or 0)


def _chosen_dice(move: Move, contest: Contest) -> list[Die]:
    pool, size, command = contest.pool, contest.active.size, move.command
    if picks := command.values("picks"):
        return [die for index, die in enumerate(pool) if index in picks]
    if faces := command.values("dice"):
        kept = with_faces(pool, [face for face in faces if isinstance(face, int)])
        if kept is None:
            raise refusal("dice_not_on_table", faces=tuple(die.face for die in best(pool, len(pool))))
        return kept
    if "own" in move.slots:
        return [die for die in pool if die.role == contest.active.role]
    if "role" in move.slots:
        role = move.seat().role
        theirs = [die for die in pool if die.role == role]
        count = command.number("count")
        count = min(size, len(theirs)) if count is None else count
        if not theirs or not 0 <= count <= min(size, len(theirs)):
            raise refusal("not_that_many_dice", who=move.who(role))
        return best(theirs, count) + best([die for die in pool if die.role != role], size - count)
    return best(pool, size)


def conclude(move: Move, contest: Contest, total: int, earned_by: list[str]) -> None:
    state, active = move.state, contest.active
    difficulty = state.scene.difficulty or 0
    state.contest = None
    won = total >= difficulty
    if len(contest.pool) > 1:
        move.tell("sum_against", total=total, difficulty=difficulty)
    move.tell("succeeded" if won else "failed")
    state.deeds.append(_deed(state, contest, won))
    if won:
        _give_point(move, active.role, earned_by)
    helpers = [state.seat(hand.role) for hand in contest.hands[1:]]
    achievements.count_help(move, helpers, _challenge_id(state))
    if won and state.phase == "finale":
        finale.overcome(move, difficulty)
    elif won:
        if state.phase == "entry":
            move.tell("inside")
        rounds.next_round(move)
    elif state.scene.entrance:
        entrances.close(move, state.scene.entrance)
    else:
        state.scene.failures.append((active.role, active.skill or ""))
        move.tell("try_again")


def _deed(state: MorenState, contest: Contest, won: bool) -> Deed:
    scene = state.scene
    return Deed(
        kind="overcame" if won else "failed",
        role=contest.active.role,
        round=state.round,
        skill=contest.active.skill,
        others=[hand.role for hand in contest.hands[1:]],
        entrance=scene.entrance,
        card=scene.card if scene.is_read else None,
        challenge=scene.difficulty if state.phase == "finale" else None,
    )


def _give_point(move: Move, active: str, earned_by: list[str]) -> None:
    if len(earned_by) > 1:
        move.state.ties.append(Tie(prize="point", roles=earned_by, judge=active))
        return
    if earned_by != [active]:
        move.tell("helper_earns_point", who=move.who(earned_by[0]))
    owe(move, earned_by[0], 1, "challenge")


def _challenge_id(state: MorenState) -> str:
    """The same for every try at one challenge."""
    if state.phase == "finale":
        return f"finale {state.scene.difficulty}"
    return state.scene.entrance or f"round {state.round}"


def _contest(move: Move) -> Contest:
    move.require_play()
    if move.state.contest is None:
        raise refusal("no_roll_declared")
    return move.state.contest


HANDLERS: dict[str, Handler] = {
    "use_skill": use_skill,
    "assist": assist,
    "veto": veto,
    "approve": approve,
    "keep": keep,
}
