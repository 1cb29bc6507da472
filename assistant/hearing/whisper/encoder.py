"""The encoder, run on the speech alone.

Whisper was trained on speech padded to 30 seconds, and hears worse without the padding. But padding is much
the same every time, so it is encoded once, and a few of its frames stand in for all of it.
"""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from assistant.audio.samples import HEARING_RATE, Samples
from assistant.hearing.whisper.features import Floats, log_mel
from assistant.hearing.whisper.runtime import HIDDEN, numbered, open_session
from assistant.hearing.whisper.shape import ENCODER, PADDING, read_shape

DEAF, LISTENING = 0, 1

_FRAME = 320
# Whisper misses the first word if the speech starts at once.
_LEAD_FRAMES = 8
_TAIL_FRAMES = 6
_STRONGEST_FRAMES = 32
_GROUPS = 96
_FIRST_PADDING_FRAME = 100
# Every spectrogram is lifted to this peak, so that loudness does not matter and all padding is alike.
_PEAK = 1.3


@dataclass(frozen=True)
class Encoding:
    """The padding and the speech end to end."""

    # Each decoder layer's keys and values, as [layers x 2, heads, frames, head width].
    sound: Floats
    # Row DEAF hides the speech and row LISTENING does not, so that one decoder call serves both.
    masks: Floats


class Encoder:
    def __init__(self, folder: Path, threads: int | None = None) -> None:
        self._shape = read_shape(folder)
        # Ten seconds of talk take 200 MB, which would be held for the rest of the evening.
        self._session = open_session(folder / ENCODER, threads, keeps_memory=False)
        with np.load(folder / PADDING) as padding:
            self._memory, self._sound, self._weights = padding["memory"], padding["sound"], padding["weights"]

    def encode(self, samples: Samples) -> Encoding:
        samples = np.pad(samples, (_LEAD_FRAMES * _FRAME, 0))
        frames = len(samples) // _FRAME + _TAIL_FRAMES
        inputs = _inputs(spectrogram(samples, frames, self._shape.num_mel_bins), self._memory, self._weights)
        sound = self._session.run(["sound"], inputs)[0]
        masks = [np.pad(self._weights, (0, frames), constant_values=speech) for speech in (HIDDEN, 0)]
        return Encoding(np.concatenate([self._sound, sound], axis=2), np.array(masks))

    def encode_full_window(self, samples: Samples) -> Encoding:
        """As Whisper was trained, and ten times slower. It is what the stand-ins are checked against."""
        frames = self._shape.max_source_positions
        mel = spectrogram(np.pad(samples, (_LEAD_FRAMES * _FRAME, 0)), frames, self._shape.num_mel_bins)
        sound = self._session.run(["sound"], _inputs(mel, self._memory[:, :0], self._weights[:0]))[0]
        return Encoding(sound, np.zeros((2, frames), np.float32))

    def encode_nothing(self) -> Encoding:
        return Encoding(self._sound, self._weights[None])


def _hiss(seconds: float) -> Samples:
    """A sound that says nothing."""
    return np.random.default_rng(0).normal(0, 0.1, int(seconds * HEARING_RATE)).astype(np.float32)


def write_padding(encoder: Path, folder: Path) -> None:
    shape = read_shape(folder)
    mel = spectrogram(_hiss(1.5), shape.max_source_positions, shape.num_mel_bins)
    no_past = np.zeros((2 * shape.encoder_layers, 0, shape.d_model), np.float32)
    inputs = _inputs(mel, no_past, np.zeros(0, np.float32))
    memory, strength, sound = open_session(encoder, None).run(None, inputs)
    # A few frames are far stronger than the rest and draw most attention, so each stands for itself.
    by_strength = _FIRST_PADDING_FRAME + np.argsort(-strength[_FIRST_PADDING_FRAME:])
    strongest, rest = np.split(by_strength, [_STRONGEST_FRAMES])
    groups = [*strongest[:, None], *np.array_split(rest, _GROUPS)]
    chosen = [group[len(group) // 2] for group in groups]
    weights = np.log([len(group) for group in groups], dtype=np.float32)
    memory, sound = memory.take(chosen, axis=1), sound.take(chosen, axis=2)
    np.savez(folder / PADDING, memory=memory, sound=sound, weights=weights)


def spectrogram(samples: Samples, frames: int, bins: int) -> Floats:
    level = samples / max(float(np.abs(samples).max(initial=0)), 1e-9)
    mel = log_mel(np.pad(level, (0, frames * _FRAME - len(samples))), bins)
    return np.asarray(mel - mel.max() + _PEAK, np.float32)


def _inputs(mel: Floats, padding: Floats, weights: Floats) -> dict[str, Floats]:
    frames = mel.shape[1] // 2
    mask = np.tile(np.pad(weights, (0, frames)), (1, 1, frames, 1))
    return {"mel": mel[None], "mask": mask, **numbered("past", padding)}
