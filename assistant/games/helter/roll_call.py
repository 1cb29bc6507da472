"""A new evening asks who is here. The question lies on top of play, so anything else simply goes on."""

from assistant.games.helter import party
from assistant.games.helter.play import Handler, Play
from assistant.games.helter.state import State
from assistant.language.command import Command

_FEWEST_TO_CALL = 2


def end_evening(state: State) -> None:
    state.has_said_goodnight = True
    state.roll_call = "due" if len(state.expected) >= _FEWEST_TO_CALL else None
    if state.story:
        state.story.replies = 0


def at_start(saved: State) -> State:
    return saved.model_copy(update={"roll_call": "all_here"}) if saved.roll_call else saved


def answer_or_drop(play: Play, is_report: bool) -> None:
    """A yes or a no is about who is here, and not about the question that waits underneath."""
    state, intent = play.state, play.command.intent
    if state.roll_call == "all_here" and intent in ("yes", "no"):
        play.command = Command("attendance" if intent == "yes" else "someone_is_missing")
    # A question from the bedside does not begin the next evening.
    if not is_report or (state.is_calling_the_roll and intent != "who_is_here"):
        state.roll_call = None


def someone_is_missing(play: Play) -> None:
    if not play.state.expected:
        play.refuse("no_heroes")
    play.state.roll_call = "who_is_missing"
    play.prompts = True


def attendance(play: Play) -> None:
    """`absent` or `present` names some of the children. With neither, everyone is here."""
    state, expected = play.state, play.state.expected
    absent, present = ([str(name) for name in play.command.values(slot)] for slot in ("absent", "present"))
    if not set(absent + present) <= set(expected):
        play.refuse("nobody_like_that")
    if present:
        absent = [name for name in expected if name not in present]
    for name in absent:
        _sit_out(play, name)
    if play.roll_call_was or not absent:
        for hero in [hero for hero in state.away if hero.sits_out and hero.player not in absent]:
            party.bring_back(play, hero)
        for hero in state.heroes:
            hero.has_stepped_out = False
    if absent:
        play.tell("sits_out", players=absent)
    else:
        play.tell("all_are_here")
    play.prompts = True


def _sit_out(play: Play, name: str) -> None:
    play.state.unseated = [other for other in play.state.unseated if other != name]
    if hero := party.played_by(play.state.heroes, name):
        party.put_away(play, hero)
        hero.sits_out = True


ASIDES: dict[str, Handler] = {"someone_is_missing": someone_is_missing}
