"""Measures and changes the pitch of a voice, through Praat."""

import threading

import numpy as np
import parselmouth

from assistant.audio.samples import Sound

_LOWEST_HERTZ, _HIGHEST_HERTZ = 65, 500
# Praat needs a few periods of the lowest pitch.
_SHORTEST_SECONDS = 0.1
# And it keeps state between calls.
_praat = threading.Lock()


def median_pitch(sound: Sound) -> float:
    """In hertz. 0 if nothing in it is voiced."""
    if sound.seconds < _SHORTEST_SECONDS:
        return 0.0
    with _praat:
        pitch = _pitch_of(_for_praat(sound))
    voiced = [hertz for hertz in pitch.selected_array["frequency"] if hertz]
    return float(np.median(voiced)) if voiced else 0.0


def revoiced(sound: Sound, hertz: float, formants: float, liveliness: float) -> Sound:
    """As long as before. 0 `hertz` keeps the pitch. The others are factors on formants and pitch range."""
    if sound.seconds < _SHORTEST_SECONDS:
        return sound
    with _praat:
        original = _for_praat(sound)
        pitch = _pitch_of(original)
        if not pitch.count_voiced_frames():
            return sound
        changed = parselmouth.praat.call([original, pitch], "Change gender", formants, hertz, liveliness, 1.0)
    return Sound(changed.values[0].astype(np.float32), sound.rate)


def _for_praat(sound: Sound) -> parselmouth.Sound:
    return parselmouth.Sound(sound.samples.astype(np.float64), sound.rate)


def _pitch_of(sound: parselmouth.Sound) -> parselmouth.Pitch:
    return sound.to_pitch(pitch_floor=_LOWEST_HERTZ, pitch_ceiling=_HIGHEST_HERTZ)
