"""Commands that would work now, for help. Only the first few are said, so the most needed come first."""

from itertools import cycle, islice

from assistant.games.moren.content import Content
from assistant.games.moren.finale import is_stuck
from assistant.games.moren.move import GameContext
from assistant.games.moren.questions import about_entrance, joined, open_question
from assistant.games.moren.seating import FEWEST_PLAYERS
from assistant.games.moren.state import Contest, MorenState
from assistant.language.command import Command

EXAMPLE_PLAYERS = ("Anne", "Per", "Kari", "Ola")
EXAMPLE_DICE = (5, 3, 2)
EXAMPLE_DIFFICULTY = 11


def suggestions(books: GameContext) -> list[Command]:
    state = books.state
    if state.phase == "setup":
        return _in_setup(state, books.content)
    if state.phase == "ended":
        return [
            Command("next"),
            Command("reveal_cards", {"author": state.seats[0].role}),
            Command("overview"),
        ]
    if state.contest:
        return [*_answers(books), *_in_contest(state, state.contest), Command("cancel")]
    return [*_answers(books), *_in_scene(books)]


def _answers(books: GameContext) -> list[Command]:
    """The first option, as a whole sentence. A command that lacks a piece has its own help."""
    question = None if books.state.asking else open_question(books)
    first = [option.command for option in question.options[:1]] if question else []
    return [joined(books, command) for command in first if command.intent == "answer"] or _unspent(books)


def _unspent(books: GameContext) -> list[Command]:
    """A point that was put off is never brought up, except here."""
    state = books.state
    if state.contest or not state.owed:
        return []
    owed = min(state.owed, key=lambda owed: owed.points)
    intent = "raise_skill" if owed.points > 0 else "lower_skill"
    return [Command(intent, {"role": owed.role, "skill": state.open_skills(owed)[0]})]


def _in_setup(state: MorenState, content: Content) -> list[Command]:
    free_roles = [role.id for role in content.roles if not state.find_seat(role.id)]
    names = {name for seat in state.seats for name in (seat.player, seat.name)}
    players = [player for player in EXAMPLE_PLAYERS if player not in names]
    commands = []
    if free_roles and players:
        commands.append(Command("seat", {"player": players[0], "role": free_roles[0]}))
        commands.append(Command("deal", {"player": players[0]}))
    if len(state.seats) >= FEWEST_PLAYERS:
        commands.append(Command("start"))
    commands += [
        Command("goto", {"section": content.story.start.id}),
        Command("goto", {"section": "game"}),
    ]
    return [*commands, Command("example")]


def _in_contest(state: MorenState, contest: Contest) -> list[Command]:
    if any(hand.skill is None for hand in contest.hands):
        return []
    if not contest.waiting:
        return [Command("keep"), Command("keep", {"own": 1})]
    hand = contest.waiting[0]
    dice = tuple(islice(cycle(EXAMPLE_DICE), hand.size))
    commands = [Command("roll", {"role": hand.role, "dice": dice}), Command("roll_for", {"role": hand.role})]
    idle = [seat for seat in state.seats if not contest.hand_of(seat.role)]
    if idle and contest.kind == "challenge" and not contest.has_begun:
        commands.insert(1, Command("assist", {"role": idle[0].role, "skill": idle[0].best_skill}))
    return commands


def _in_scene(books: GameContext) -> list[Command]:
    state = books.state
    if state.is_choosing_entrance:
        return [about_entrance(books).options[0].command, *_own_way_in(books), Command("choices")]
    seat = max(state.seats, key=lambda seat: seat.skills[seat.best_skill])
    commands = [Command("use_skill", {"role": seat.role, "skill": seat.best_skill})]
    if (state.scene.card and not state.scene.is_read) or (state.phase == "finale" and _is_face_down(state)):
        commands.append(Command("show_card"))
    elif state.phase == "journey" and state.scene.difficulty is None:
        commands.insert(0, Command("set_difficulty", {"difficulty": EXAMPLE_DIFFICULTY}))
    if state.phase == "finale":
        commands.append(Command("remaining"))
        if is_stuck(state):
            return [Command("extra_round"), Command("give_up"), *commands]
        if "hope" not in state.holders:
            commands.append(Command("award", {"role": seat.role, "achievement": "hope"}))
        return [*commands, Command("extra_round"), Command("give_up")]
    if state.phase == "journey":
        commands.append(Command("cut" if state.scene.warned else "warn"))
        if state.last_round is None:
            commands += [Command("ready", {"role": each.role}) for each in state.seats if not each.ready][:1]
        if not state.scene.duels:
            commands.append(
                Command("duel", {"role": seat.role, "opponent": state.neighbour(seat.role, 1).role})
            )
    return [*commands, Command("status", {"who": seat.role})]


def _own_way_in(books: GameContext) -> list[Command]:
    untried = [
        each for each in books.content.own_entrances.common if each not in books.state.failed_entrances
    ]
    return [Command("choose_entrance", {"own": place}) for place in untried[:1]]


def _is_face_down(state: MorenState) -> bool:
    return state.finale is not None and not state.finale_is_read
