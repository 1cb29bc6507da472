"""Short, soft sounds, made of chimes: heard, hit, miss and magic."""

from functools import cache

import numpy as np

from assistant.audio.samples import Sound

_RATE = 24_000
_LOUDNESS = 0.09
_ATTACK_SECONDS = 0.004

# The notes in Hz, the seconds between them, and how long each rings.
_TUNES: dict[str, tuple[tuple[int, ...], float, float]] = {
    "heard": ((880,), 0.0, 0.07),
    "hit": ((523, 784), 0.07, 0.22),
    "miss": ((392, 311), 0.11, 0.2),
    "magic": ((1047, 1319, 1568, 2093), 0.055, 0.25),
}


@cache
def cue_sound(name: str) -> Sound:
    """A name that we have no tune for gets the plainest one."""
    notes, apart, rings = _TUNES.get(name, _TUNES["heard"])
    time = np.arange(int(rings * _RATE)) / _RATE
    envelope = np.minimum(time / _ATTACK_SECONDS, 1) * (1 - time / rings) ** 3
    step = int(apart * _RATE)
    samples = np.zeros(len(time) + step * (len(notes) - 1), np.float32)
    for index, note in enumerate(notes):
        chime = np.sin(2 * np.pi * note * time) + 0.2 * np.sin(4 * np.pi * note * time)
        samples[index * step : index * step + len(time)] += _LOUDNESS * envelope * chime
    return Sound(samples, _RATE)
