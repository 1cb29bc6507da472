"""Sound files: WAV, FLAC, OGG and MP3 in, at any rate and channel count, and WAV or MP3 out."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import soundfile

from assistant.audio.resampling import Resampler, to_mono
from assistant.audio.samples import Samples, Sound
from assistant.errors import FileFault, cause_of
from assistant.files.writing import write_file

MAX_CLIP_SECONDS = 600
RATES = range(4_000, 768_001)

_BLOCK_FRAMES = 32_768


def read_sound(path: Path, max_seconds: float = MAX_CLIP_SECONDS) -> Sound:
    """A whole clip, at its own rate."""
    with _opened(path) as file:
        blocks = [np.zeros(0, np.float32)]
        frames = 0
        for block in _mono_blocks(file):
            blocks.append(block)
            frames += len(block)
            if frames > max_seconds * file.samplerate:
                raise FileFault(path, f"lydklippet er for langt. Grensen er {max_seconds:g} sekunder.")
        return Sound(np.concatenate(blocks), file.samplerate)


def stream_sound(path: Path, rate: int) -> Iterator[Samples]:
    """A recording of any length, block by block, at `rate`."""
    with _opened(path) as file:
        resampler = Resampler(file.samplerate, rate)
        for block in _mono_blocks(file):
            yield resampler.convert(block)
        yield resampler.finish()


def check_sound(path: Path) -> None:
    """Raises FileFault now if the file cannot be opened as sound."""
    with _opened(path):
        pass


def as_wav(sound: Sound) -> bytes:
    """16-bit mono."""
    encoded = io.BytesIO()
    soundfile.write(encoded, np.clip(sound.samples, -1, 1), sound.rate, format="WAV", subtype="PCM_16")
    return encoded.getvalue()


def as_mp3(sound: Sound) -> bytes:
    """44.1 kHz at a constant 64 kbit/s, which the simplest players take."""
    encoded = io.BytesIO()
    samples = np.clip(sound.at_rate(44_100).samples, -1, 1)
    soundfile.write(encoded, samples, 44_100, format="MP3", bitrate_mode="CONSTANT", compression_level=0.89)
    return encoded.getvalue()


def write_wav(path: Path, sound: Sound) -> None:
    """The folder is made if it is missing."""
    # Encoded in memory, because libsndfile calls every fault on disk "System error".
    write_file(path, as_wav(sound))


@contextmanager
def _opened(path: Path) -> Iterator[soundfile.SoundFile]:
    try:
        raw = path.open("rb")
    except FileNotFoundError:
        raise FileFault(path, "lydfilen finnes ikke. Sjekk navnet og mappen.") from None
    except OSError as error:
        cause = "dette er en mappe, ikke en fil." if path.is_dir() else f"kan ikke leses ({cause_of(error)})."
        raise FileFault(path, cause) from None
    try:
        # By descriptor, so that the content decides the format and the name does not.
        with raw, soundfile.SoundFile(raw.fileno(), closefd=False) as file:
            if file.samplerate not in RATES:
                raise FileFault(
                    path, f"{file.samplerate} Hz kan ikke brukes. Lagre lyden i 16000 Hz eller mer."
                )
            yield file
    except soundfile.SoundFileError:
        cause = "filen er skadet eller er ikke lyd. Lagre opptaket som WAV, FLAC, OGG eller MP3."
        raise FileFault(path, cause) from None


def _mono_blocks(file: soundfile.SoundFile) -> Iterator[Samples]:
    # The length in the header is not trusted: a recorder that was cut off leaves it wrong.
    while len(frames := file.read(_BLOCK_FRAMES, dtype="float32", always_2d=True)):
        yield np.clip(np.nan_to_num(to_mono(frames)), -1, 1)
