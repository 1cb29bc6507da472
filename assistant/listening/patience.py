"""How long to wait for more, given what was heard up to a pause."""

from assistant.dialogue.meaning import Recognition
from assistant.dialogue.policy import ASK, Action, Decision
from assistant.listening.endpointer import LONG_WAIT, SHORT_WAIT, USUAL_WAIT


def endpoint_timeout(so_far: Recognition, decision: Decision) -> float:
    """In seconds. Only a command is known to be over: free talk often goes on after a breath."""
    meaning = decision.candidate.meaning if decision.candidate else None
    if so_far.unfinished >= ASK or (meaning and not meaning.is_complete):
        return LONG_WAIT
    return SHORT_WAIT if meaning and meaning.is_a_move and decision.action is Action.ACT else USUAL_WAIT
