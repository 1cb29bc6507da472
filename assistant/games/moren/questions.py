"""What the assistant is waiting for, and how a bare answer becomes a whole command.

The players never stop talking for a question, so every one is left as asked amid talk.
"""

from dataclasses import dataclass

from assistant.dialogue.question import Question
from assistant.games.moren import options
from assistant.games.moren.challenges import can_do_without_help
from assistant.games.moren.dice import best, earners
from assistant.games.moren.move import GameContext, Handler, Move, refusal
from assistant.games.moren.state import Asking, Contest, MorenState, Owed
from assistant.language.command import Command
from assistant.telling.events import event

ANSWERS = ("answer", "yes", "no")

# A missing slot, to the kind of answer that fills it.
_QUESTION_NAMES = {
    "role": "role",
    "who": "role",
    "author": "role",
    "opponent": "role",
    "skill": "skill",
    "difficulty": "difficulty",
    "points": "points",
    "card": "card",
    "reward": "reward",
    "name": "name",
    "new_skill": "name",
    "spelt_right": "confirm",
    "agreed": "confirm",
    "replaces": "confirm",
    "same_player": "confirm",
    "sets_aside": "confirm",
    "misspelt": "confirm",
    "player": "name",
    "beside": "role",
}
# Where "hvem av dere?" would not say what the role is wanted for.
_ASKING_FOR_ROLE = {
    "give_card": "ask_recipient",
    "award": "ask_recipient_of_prize",
    "duel": "ask_challenger",
    "ready": "ask_who_is_ready",
}


@dataclass(frozen=True)
class Pending:
    """A command that waits for its last piece, and the question that asks for it."""

    command: Command
    # An answer's `value` goes here.
    slot: str
    question: Question


def open_question(books: GameContext) -> Question | None:
    pending = _pending(books)
    return pending.question if pending else None


def _pending(books: GameContext) -> Pending | None:
    state = books.state
    if state.asking:
        return _about_slot(books, state.asking)
    if state.contest:
        return _about_contest(books, state.contest)
    if tie := next((tie for tie in state.ties if not tie.postponed), None):
        line = event(f"ask_{tie.prize}_tie", judge=books.who(tie.judge), roles=books.everyone(tie.roles))
        question = Question("role", (line,), options.roles(books, tie.roles))
        return Pending(Command("settle", {"prize": tie.prize}), "role", question)
    if owed := next((owed for owed in state.owed if not owed.postponed), None):
        return _about_points(books, owed)
    if state.is_choosing_entrance and state.section in (None, books.content.story.opening[-1]):
        return Pending(Command("choose_entrance"), "entrance", about_entrance(books))
    return None


def is_same_point(before: MorenState, after: MorenState) -> bool:
    """All that is awaited is a point that was asked about before. Once is enough."""
    if before.contest or after.contest or after.asking or after.is_choosing_entrance:
        return False
    return bool(after.owed or after.ties) and (before.owed, before.ties) == (after.owed, after.ties)


def about_entrance(books: GameContext) -> Question:
    untried = options.entrances(books)
    kind = "ask_entrance" if len(untried) > 1 else "ask_last_entrance"
    return Question("entrance", (event(kind, untried=tuple(each.name for each in untried)),), untried)


def as_answer(asking: Asking | None, command: Command) -> Command:
    """A whole sentence may give just what was asked for, and must not drop what was said before it."""
    difficulty = command.number("difficulty")
    if asking and asking.slot == "difficulty" and command.intent == "set_difficulty" and difficulty:
        return Command("answer", {"value": difficulty})
    return command


def joined(books: GameContext, answer: Command) -> Command:
    """The command that an answer completes."""
    if (pending := _pending(books)) is None:
        raise refusal("nothing_asked")
    if answer.intent == "answer":
        slots = {pending.slot if slot == "value" else slot: value for slot, value in answer.slots.items()}
        return pending.command.with_slots(**slots)
    meant = pending.question.yes if answer.intent == "yes" else pending.question.no
    if meant is None:
        raise refusal("nothing_asked")
    return meant


def _about_slot(books: GameContext, asking: Asking) -> Pending:
    state, slot = books.state, asking.slot
    command = Command(asking.intent, asking.slots)
    facts = {name: books.who(role) for name in ("role", "author") if (role := _seated(books, command, name))}
    kind = asking.line or (slot == "role" and _ASKING_FOR_ROLE.get(asking.intent)) or f"ask_{slot}"
    cards = tuple(event("someones_card", author=author, to=to) for author, to in asking.cards)
    line = event(kind, skill=command.text("skill") or "", cards=cards, **facts, **asking.facts)
    if slot == "difficulty":
        kind = "ask_finale_challenge" if state.phase == "finale" else "ask_difficulty"
        line = event(kind, narrator=books.who(state.narrator), remaining=tuple(state.remaining))
    name = _QUESTION_NAMES[slot]
    offered = options.for_slot(books, asking, name)
    names = tuple(each.name for each in offered)
    how = (event("answer_with", options=names) if names else line, event("or_cancel"))
    yes, no = _yes_and_no(asking, command) if name == "confirm" else (None, None)
    question = Question(name, (line,), offered, how, yes=yes, no=no)
    return Pending(command, "skill" if slot == "new_skill" or yes else slot, question)


def _yes_and_no(asking: Asking, command: Command) -> tuple[Command, Command]:
    if (slot := asking.slot) == "misspelt":
        rename = Command("rename", {"role": asking.facts["seat"], "player": asking.facts["player"]})
        return rename, command.with_slots(misspelt=0)
    yes = command.with_slots(**{slot: (command.number(slot) or 0) + 1})
    return yes, command.with_slots(skill=None) if slot == "spelt_right" else Command("cancel")


def _seated(books: GameContext, command: Command, slot: str) -> str | None:
    seat = books.state.find_seat(command.slots.get(slot))
    return seat.role if seat else None


def _about_contest(books: GameContext, contest: Contest) -> Pending:
    if undecided := [hand.role for hand in contest.hands if hand.skill is None]:
        line = event("ask_duel_skill", who=books.who(undecided[0]))
        skills = options.skills(books, books.state.seat(undecided[0]).usable_skills)
        return Pending(
            Command("use_skill", {"role": undecided[0]}), "skill", Question("skill", (line,), skills)
        )
    keep, decline = Command("keep"), Command("decline_dice")
    active = books.who(contest.active.role)
    if contest.waiting:
        hand = contest.waiting[0]
        roll = Command("roll", {"role": hand.role})
        if can_do_without_help(books.state) and not contest.picking:
            line = event("ask_roll_or_keep", who=books.who(hand.role))
            return Pending(roll, "dice", Question("roll", (line,), yes=keep, no=decline))
        kind = "ask_each_die" if contest.is_helped and not contest.has_begun else "ask_roll"
        return Pending(roll, "dice", Question("roll", (event(kind, who=books.who(hand.role)),)))
    if contest.picking:
        line = event("ask_which_dice", who=active, size=contest.active.size)
        return Pending(keep, "dice", Question("dice", (line,)))
    kept = best(contest.pool, contest.active.size)
    faces = tuple(die.face for die in kept)
    earned_by = earners(kept, contest.active.role)
    if sum(faces) >= (books.state.scene.difficulty or 0) and earned_by != [contest.active.role]:
        line = event("ask_keep_for_helper", faces=faces, total=sum(faces), helpers=books.everyone(earned_by))
    else:
        line = event("ask_keep", faces=faces, total=sum(faces))
    return Pending(keep, "dice", Question("confirm", (line,), yes=keep, no=decline))


def _about_points(books: GameContext, owed: Owed) -> Pending:
    who, skills = books.who(owed.role), tuple(books.state.open_skills(owed))
    if owed.points < 0:
        line = event("ask_loss", winner=books.who(owed.chooser), who=who)
    elif owed.only:
        line = event("ask_lowest", who=who, skills=skills)
    elif owed.times > 1:
        line = event("ask_spread", who=who, left=owed.times - len(owed.spent_on))
    else:
        line = event("ask_raise" if owed.points == 1 else "ask_raise_by", who=who, points=owed.points)
    # The table ends its own replies with the prompt, so it would nag.
    prompt = () if books.state.point_is_passed_over else (line,)
    command = Command("raise_skill" if owed.points > 0 else "lower_skill", {"role": owed.role})
    return Pending(command, "skill", Question("skill", prompt, options.skills(books, skills)))


def decline_dice(move: Move) -> None:
    if move.state.contest is None or not move.state.contest.is_helped:
        raise refusal("nothing_to_keep")
    move.state.contest.picking = True


def cancel(move: Move) -> None:
    """Drops the question if there is one, and otherwise the roll."""
    if move.interrupted is None:
        if move.state.contest is None:
            raise refusal("nothing_to_cancel")
        move.state.contest = None
    if move.interrupted and move.interrupted.slot == "same_player":
        move.tell("needs_own_name", player=move.interrupted.facts["player"])
    else:
        move.tell("cancelled")


HANDLERS: dict[str, Handler] = {"decline_dice": decline_dice, "cancel": cancel}
