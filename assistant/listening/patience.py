"""How long to wait for more, given what was heard up to a pause."""

from assistant.hearing.recogniser import Recognition
from assistant.listening.endpointer import LONG_WAIT, SHORT_WAIT, USUAL_WAIT
from assistant.listening.policy import ASK, Action, decide


def patience(so_far: Recognition) -> float:
    """Seconds of silence, for `Endpointer.end_after`."""
    decision = decide(so_far)
    if so_far.unfinished >= ASK or (decision.candidate and not decision.candidate.meaning.is_complete):
        return LONG_WAIT
    return SHORT_WAIT if decision.action is Action.ACT else USUAL_WAIT
