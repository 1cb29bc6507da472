"""The sounds that a story can ask for by name. They are made here, and are all soft."""

from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray

from assistant.audio.samples import Sound

Wave = NDArray[np.float64]
_RATE = 22_050


def _time(seconds: float) -> Wave:
    return np.arange(round(seconds * _RATE)) / _RATE


def _struck(wave: Wave, attack: float = 0.004) -> Wave:
    time = np.arange(len(wave)) / _RATE
    envelope: Wave = np.minimum(time / attack, 1) * (1 - time / time[-1]) ** 3
    return wave * envelope


def _tone(hertz: float, seconds: float, glide: float = 1.0, overtones: Iterable[float] = (2,)) -> Wave:
    phase = 2 * np.pi * np.cumsum(hertz * glide ** (_time(seconds) / seconds)) / _RATE
    return _struck(np.sin(phase) + sum(0.3 * np.sin(phase * each) for each in overtones))


def _noise(low: float, high: float, seconds: float, attack: float) -> Wave:
    length = len(_time(seconds))
    hertz = np.fft.rfftfreq(length, 1 / _RATE)
    spectrum = np.fft.rfft(np.random.default_rng(1).normal(size=length)) * ((low < hertz) & (hertz < high))
    wave = np.fft.irfft(spectrum, length)
    return _struck(wave / np.abs(wave).max(), attack)


def _series(apart: float, waves: Iterable[Wave]) -> Wave:
    delayed = [np.pad(wave, (round(index * apart * _RATE), 0)) for index, wave in enumerate(waves)]
    length = max(map(len, delayed))
    return sum((np.pad(wave, (0, length - len(wave))) for wave in delayed), np.zeros(length))


EFFECTS: dict[str, Callable[[], Wave]] = {
    "banking": lambda: _series(0.24, [_tone(190, 0.09, 0.7, (2.4, 4.1))] * 3),
    "bjelle": lambda: _series(0.3, [_tone(1319, 0.9, overtones=(2.76,))] * 2),
    "fanfare": lambda: _series(
        0.16,
        (_tone(hertz, 0.9 if hertz > 700 else 0.3, overtones=(2, 3, 4)) for hertz in (392, 523, 659, 784)),
    ),
    "fottrinn": lambda: _series(0.42, [_noise(80, 600, 0.14, 0.008)] * 4),
    "fugl": lambda: _series(0.14, (_tone(2600, 0.1, glide, ()) for glide in (1.4, 1.4, 0.75, 1.5, 0.7))),
    "magi": lambda: _series(0.07, (_tone(1047 * 2 ** (step / 12), 0.5) for step in (0, 4, 7, 12, 16, 19))),
    "plask": lambda: _series(0.04, [_tone(300, 0.14, 3), _noise(700, 5000, 0.7, 0.02)]),
    "torden": lambda: _series(0.5, [_noise(50, 260, 1.6, 0.4), _noise(40, 180, 2, 0.3)]),
    "tromme": lambda: _series(0.2, (_tone(hertz, 0.3, 0.6) for hertz in (170, 170, 130, 170, 110))),
    "vind": lambda: _series(0.7, [_noise(350, 700, 2, 1.2), _noise(500, 950, 1.8, 1)]),
}


def effect_sound(name: str) -> Sound:
    return Sound(EFFECTS[name]().astype(np.float32), _RATE)
