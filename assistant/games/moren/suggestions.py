"""Commands that would work now, for help."""

from assistant.games.moren.content import Content
from assistant.games.moren.move import GameContext
from assistant.games.moren.questions import about_entrance, joined, open_question
from assistant.games.moren.seating import FEWEST_PLAYERS
from assistant.games.moren.state import Contest, MorenState
from assistant.language.command import Command

EXAMPLE_PLAYERS = ("Anne", "Per", "Kari", "Ola")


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
    return [joined(books, command) for command in first if command.intent == "answer"]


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
    return [*commands, Command("goto", {"section": content.story.start.id})]


def _in_contest(state: MorenState, contest: Contest) -> list[Command]:
    if any(hand.skill is None for hand in contest.hands):
        return []
    if not contest.waiting:
        return [Command("keep"), Command("keep", {"own": 1})]
    commands = [Command("roll_for", {"role": contest.waiting[0].role}), Command("odds")]
    idle = [seat for seat in state.seats if not contest.hand_of(seat.role)]
    if idle and contest.kind == "challenge" and not contest.has_begun:
        commands.insert(0, Command("assist", {"role": idle[0].role, "skill": idle[0].best_skill}))
    return commands


def _in_scene(books: GameContext) -> list[Command]:
    state = books.state
    if state.is_choosing_entrance:
        return [about_entrance(books).options[0].command, Command("choices")]
    seat = max(state.seats, key=lambda seat: seat.skills[seat.best_skill])
    commands = [Command("use_skill", {"role": seat.role, "skill": seat.best_skill})]
    if state.scene.card or (state.phase == "finale" and state.finale):
        commands.append(Command("show_card"))
    if state.phase == "finale":
        return [*commands, Command("extra_round"), Command("give_up")]
    if state.phase == "journey":
        commands.append(Command("cut" if state.scene.warned else "warn"))
        commands += [Command("ready", {"role": each.role}) for each in state.seats if not each.ready][:1]
    return [*commands, Command("status", {"who": seat.role})]
