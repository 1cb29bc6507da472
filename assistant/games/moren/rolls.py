"""Dice as they are reported, one by one or as a sum, or rolled on request."""

from assistant.games.moren import challenges, duels
from assistant.games.moren.dice import SIDES
from assistant.games.moren.move import Handler, Move, refusal
from assistant.games.moren.state import Contest, Hand

# "To seksere og en femmer" arrives as a count for each face.
COUNTED_FACES = {"ones": 1, "twos": 2, "threes": 3, "fours": 4, "fives": 5, "sixes": 6}
MOST_DICE_OF_A_KIND = 100


def roll(move: Move) -> None:
    contest = _open_contest(move)
    hand = _hand(move, contest)
    faces, total = _reported(move, hand)
    who = move.who(hand.role)
    if total is not None and contest.is_helped and hand.size > 1:
        move.tell("each_die_with_help", who=who)
    elif total is not None and not hand.size <= total <= SIDES * hand.size:
        move.tell("impossible_sum", size=hand.size, least=hand.size, most=SIDES * hand.size)
    elif total is None and len(faces) != hand.size:
        may_be_sum = len(faces) == 1 and not contest.is_helped
        kind = "wrong_dice_count_or_sum" if may_be_sum else "wrong_dice_count"
        move.tell(kind, who=who, size=hand.size, heard=len(faces))
    elif not all(1 <= face <= SIDES for face in faces):
        move.tell("impossible_face")
    else:
        _record(move, hand, (total,) if total is not None and hand.size == 1 else faces, total)
        _conclude_if_complete(move, contest)


def roll_for(move: Move) -> None:
    contest = _open_contest(move)
    hands = contest.waiting if "everyone" in move.slots else [_hand(move, contest)]
    if not hands or any(hand.total is not None for hand in hands):
        raise refusal("already_rolled")
    for hand in hands:
        _record(move, hand, tuple(move.dice.randint(1, SIDES) for _ in range(hand.size)), None)
    _conclude_if_complete(move, contest)


def _open_contest(move: Move) -> Contest:
    move.require_play()
    contest = move.state.contest
    if contest is None:
        raise refusal("no_roll_declared")
    if undecided := [hand.role for hand in contest.hands if hand.skill is None]:
        raise refusal("skills_before_dice", who=move.who(undecided[0]))
    return contest


def _hand(move: Move, contest: Contest) -> Hand:
    """Dice with no name belong to the one who was just asked."""
    seat = move.seat(among=[hand.role for hand in contest.waiting[:1]])
    hand = contest.hand_of(seat.role)
    if hand is None:
        raise refusal("not_rolling", who=move.who(seat.role))
    return hand


def _reported(move: Move, hand: Hand) -> tuple[tuple[int, ...], int | None]:
    command = move.command
    faces = [face for face in command.values("dice") if isinstance(face, int)]
    for slot, face in COUNTED_FACES.items():
        faces += [face] * min(command.number(slot) or 0, MOST_DICE_OF_A_KIND)
        move.slots.pop(slot, None)
    total = command.number("total")
    # A lone number that no die can show is a sum. A lone low one may be a list cut short.
    if total is None and len(faces) == 1 and faces[0] > SIDES and hand.size > 1:
        total = faces[0]
    move.slots.pop("dice", None)
    if total is not None:
        move.slots["total"] = total
        return (), total
    move.slots["dice"] = tuple(faces)
    return tuple(faces), None


def _record(move: Move, hand: Hand, faces: tuple[int, ...], total: int | None) -> None:
    hand.dice, hand.total = faces, sum(faces) if total is None else total
    move.tell("rolled", who=move.who(hand.role), dice=faces or hand.total)


def _conclude_if_complete(move: Move, contest: Contest) -> None:
    contest.picking = False
    if contest.waiting or contest.is_helped:
        return
    if contest.kind == "duel":
        duels.conclude(move, contest)
    else:
        challenges.conclude(move, contest, contest.active.total or 0, [contest.active.role])


HANDLERS: dict[str, Handler] = {"roll": roll, "roll_for": roll_for}
