"""The start, the narrator passing left, and the cut."""

from assistant.games.moren import deck, finale, narration
from assistant.games.moren.entrances import ENTRY_DIFFICULTY
from assistant.games.moren.move import GameContext, Handler, Move, refusal
from assistant.games.moren.seating import FEWEST_PLAYERS
from assistant.games.moren.state import MorenState, Scene
from assistant.telling.events import Event, Passage, event

ROUNDS_BETWEEN_REMINDERS = 3
# Commands that hand out or spend a reward, and so still belong to the round that was won.
REWARDING = ("raise_skill", "lower_skill", "postpone", "settle", "award", "give_card")


def start(move: Move) -> None:
    state = move.state
    if state.phase != "setup":
        raise refusal("already_started")
    if len(state.seats) < FEWEST_PLAYERS:
        raise refusal("too_few_players", count=len(state.seats))
    state.phase, state.round = "entry", 1
    state.narrator = state.narrator or state.seats[0].role
    state.scene = Scene(difficulty=ENTRY_DIFFICULTY)
    state.finale_lot = move.dice.getrandbits(32)
    if not state.has_heard_introduction:
        move.told.append(Passage(narration.text_of(move, move.content.story.start.id)))
        state.has_heard_introduction = True
    move.tell("first_round", narrator=move.who(state.narrator))
    narration.read(move, move.content.story.opening[0])


def next_round(move: Move) -> None:
    state = move.state
    state.round += 1
    state.narrator = state.neighbour(state.narrator, 1).role
    state.scene, state.contest, state.section = Scene(), None, None
    if state.round == state.last_round:
        state.scene.announcement = finale.begin(move)
        return
    state.phase = "journey"
    state.scene.announcement = ["new_round", *deck.deal_card(move)]
    if state.round % ROUNDS_BETWEEN_REMINDERS == 0:
        state.scene.announcement.append("check_your_cards")


def announce(move: Move, before: MorenState, is_asking: bool) -> None:
    """A new round is announced once the last one's rewards are settled, or as soon as the table plays on."""
    state = move.state
    if not state.scene.announcement:
        return
    if state.round == before.round and move.intent not in REWARDING:
        # They are under way, and need no advice on how to begin.
        move.told.insert(0, _announcing(GameContext(before, move.content), state.scene.announcement[0]))
    elif is_asking:
        return
    else:
        move.told.extend(_announcing(move, line) for line in state.scene.announcement)
    state.scene.announcement = []
    if state.phase == "finale":
        finale.warn_if_weak(move)


def _announcing(books: GameContext, line: str) -> Event:
    state = books.state
    return event(
        line, round=state.round, narrator=books.who(state.narrator), remaining=tuple(state.remaining)
    )


def warn(move: Move) -> None:
    _require_cuttable(move)
    move.state.scene.warned = True
    move.tell("warned", narrator=move.who(move.state.narrator))


def cut(move: Move) -> None:
    _require_cuttable(move)
    if move.state.scene.warned:
        move.tell("cut")
        next_round(move)
    else:
        move.state.scene.warned = True
        move.tell("warned_before_cut")


def _require_cuttable(move: Move) -> None:
    move.require_play()
    if move.state.phase != "journey":
        raise refusal("no_cut_at_entry" if move.state.phase == "entry" else "no_cut_in_finale")


def set_narrator(move: Move) -> None:
    move.state.narrator = move.seat().role
    move.tell("narrator_is", narrator=move.who(move.state.narrator))


def extra_round(move: Move) -> None:
    """The way out when the finale cannot be won: one more ordinary round to gather points in."""
    move.require_play()
    state = move.state
    if state.last_round is None:
        raise refusal("no_finale_planned")
    if state.phase == "finale":
        state.last_round = state.round + 2
        move.tell("finale_left")
        next_round(move)
    else:
        state.last_round += 1
        move.tell("finale_postponed", round=state.last_round)


HANDLERS: dict[str, Handler] = {
    "start": start,
    "warn": warn,
    "cut": cut,
    "set_narrator": set_narrator,
    "extra_round": extra_round,
}
