"""How loud sound is."""

import numpy as np

from assistant.audio.samples import Samples

# Below the hiss of any real microphone.
_DEAD = 2e-5


def is_dead(samples: Samples) -> bool:
    """As from a microphone that is muted, or that the system does not let us hear."""
    return not len(samples) or float(np.ptp(samples)) <= _DEAD


def decibels(samples: Samples) -> float:
    """The average power, where 0 is full scale."""
    return float(10 * np.log10(np.square(samples).mean() + 1e-12))
