"""How loud sound is."""

import numpy as np

from assistant.audio.samples import Samples, Sound

# Below the hiss of any real microphone.
_DEAD = 2e-5
_STRETCH_SECONDS = 0.05
_PAUSE_SHARE = 0.01


def is_dead(samples: Samples) -> bool:
    """As from a microphone that is muted, or that the system does not let us hear."""
    return not len(samples) or float(np.ptp(samples)) <= _DEAD


def decibels(samples: Samples) -> float:
    """The average power, where 0 is full scale."""
    return float(10 * np.log10(np.square(samples).mean() + 1e-12))


def loudness(sound: Sound) -> float:
    """In decibels, over the stretches that are not pauses."""
    length = max(round(sound.rate * _STRETCH_SECONDS), 1)
    power = (
        np.square(np.pad(sound.samples, (0, length - len(sound.samples) % length)))
        .reshape(-1, length)
        .mean(1)
    )
    return float(10 * np.log10(power[power >= power.max() * _PAUSE_SHARE].mean() + 1e-12))
