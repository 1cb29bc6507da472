"""The way in: one of ours, or one that the table makes up."""

from assistant.games.moren.content import find
from assistant.games.moren.move import Handler, Move, refusal, tidy_name
from assistant.language.morphology import same_word
from assistant.telling.events import Passage

ENTRY_DIFFICULTY = 12


def choose(move: Move) -> None:
    move.require_play()
    state, entrances = move.state, move.content.entrances
    if state.phase != "entry":
        raise refusal("already_inside")
    if state.contest and state.contest.has_begun:
        raise refusal("finish_roll_first")
    chosen = _own(move) if "own" in move.slots else _ours(move)
    if chosen is None:
        # With no entrance chosen and no section being read, the question is open by itself.
        state.scene.entrance, state.section, state.contest = None, None, None
        return
    name = move.entrance_name(chosen)
    if chosen in state.failed_entrances:
        untried = tuple(each.name for each in entrances if each.id not in state.failed_entrances)
        raise refusal("entrance_tried", entrance=name, untried=untried)
    state.scene.entrance, state.section = chosen, None
    if ours := find(entrances, chosen):
        move.told.append(Passage(ours.text))
    else:
        move.tell("own_entrance", entrance=name)
    move.tell("entrance_chosen", narrator=move.who(state.narrator), difficulty=ENTRY_DIFFICULTY)


def _ours(move: Move) -> str | None:
    entrances, nth = move.content.entrances, move.command.number("nth")
    if move.slots.pop("last", None):
        failed = move.state.failed_entrances
        move.slots["entrance"] = [each.id for each in entrances if each.id not in failed][-1]
    elif nth is not None:
        if not 1 <= nth <= len(entrances):
            raise refusal("no_such_entrance", count=len(entrances))
        del move.slots["nth"]
        move.slots["entrance"] = entrances[nth - 1].id
    entrance = find(entrances, move.slots.get("entrance"))
    return entrance.id if entrance else None


def _own(move: Move) -> str:
    """A place keeps one name however it is said, so that it gets only one try."""
    name, own = tidy_name(move.slots["own"]).lower(), move.content.own_entrances
    known = {each.id: (each.name, *each.aliases) for each in move.content.entrances}
    known |= {place: (place, *others) for place, others in own.common.items()}
    known |= {tried: (tried,) for tried in move.state.failed_entrances if tried not in known}
    for place, names in known.items():
        if any(same_word(name, each) for each in names):
            return place
    return own.nameless if any(part in name for part in own.unspoken) else name


def close(move: Move, entrance: str) -> None:
    state = move.state
    state.scene.entrance, state.scene.failures = None, []
    state.failed_entrances.append(entrance)
    if any(each.id not in state.failed_entrances for each in move.content.entrances):
        move.tell("entrance_failed")
    else:
        state.failed_entrances.clear()
        move.tell("entrances_reopened")


HANDLERS: dict[str, Handler] = {"choose_entrance": choose}
