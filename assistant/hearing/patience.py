"""How long to wait for more, given what was heard up to a pause."""

from assistant.hearing.endpointer import LONG_WAIT, SHORT_WAIT, USUAL_WAIT
from assistant.hearing.recogniser import Recognition, Verdict
from assistant.language.expectation import Expectation


def patience(so_far: Recognition, expectation: Expectation) -> float:
    """Seconds of silence, for `Endpointer.end_after`."""
    if so_far.unfinished or (so_far.text is not None and not expectation.is_complete(so_far.text)):
        return LONG_WAIT
    return SHORT_WAIT if so_far.verdict is Verdict.SURE else USUAL_WAIT
