"""Recognition of a recorded clip, cut as it would have been from a microphone."""

import numpy as np

from assistant.audio.samples import HEARING_RATE, Samples
from assistant.dialogue.expectation import Expectation
from assistant.dialogue.meaning import Recognition
from assistant.hearing.recogniser import Recogniser
from assistant.listening.endpointer import LONG_WAIT, Ended, Endpointer


def utterances(samples: Samples) -> list[Samples]:
    """Those that are short enough to be commands. A hesitation does not end one."""
    endpointer = Endpointer()
    found = []
    for event in endpointer.feed(np.pad(samples, (0, int(2 * LONG_WAIT * HEARING_RATE)))):
        endpointer.end_after(LONG_WAIT)
        if isinstance(event, Ended) and not event.overlong:
            found.append(event.samples)
    return found


def recognise_clip(recogniser: Recogniser, samples: Samples, expectation: Expectation) -> Recognition:
    """The clearest of the utterances in the clip."""
    heard = (recogniser.recognise(utterance, expectation) for utterance in utterances(samples))
    return min(heard, key=lambda recognition: recognition.no_command, default=Recognition())
