"""Two questions at once. A newcomer waits for a move that is half done, and the move waits for any other."""

from assistant.games.helter import party, questions
from assistant.games.helter.play import Play
from assistant.games.helter.roster import MAX_HEROES
from assistant.games.helter.state import Pending

_MID_MOVE = ("roll", "target", "spell")


def open_question(play: Play, question: Pending) -> None:
    play.state.question = None if question == questions.standing_question(play) else question


def ask_aside(play: Play, question: Pending) -> None:
    state = play.state
    if _is_mid_move(play) and _is_for_newcomer(question):
        if question not in state.put_off and len(state.put_off) < MAX_HEROES:
            state.put_off.append(question)
        play.tell("newcomer_waits")
        return
    if _is_mid_move(play) and state.question and state.question.intent != question.intent:
        state.put_off.insert(0, state.question)
    open_question(play, question)


def drop_move(play: Play) -> None:
    play.state.put_off = list(filter(_is_for_newcomer, play.state.put_off))


def resume(play: Play) -> None:
    """Each is asked once, so a name that was only talk does not hold up the game."""
    state = play.state
    while state.put_off and not state.question:
        if _is_for_newcomer(state.put_off[0]) and _is_mid_move(play):
            return
        question = state.put_off.pop(0)
        names = question.command.values("players")
        is_seated = any(party.played_by(state.heroes, str(name)) for name in names)
        if not is_seated and not questions.is_out_of_date(play, question):
            state.question = question


def _is_for_newcomer(question: Pending) -> bool:
    return question.intent == "introduce"


def _is_mid_move(play: Play) -> bool:
    question = questions.awaited(play)
    return question is not None and question.kind in _MID_MOVE
