import numpy as np
import pytest
import soundfile

from assistant.audio.files import read_sound, stream_sound, write_wav
from assistant.audio.samples import Sound
from assistant.errors import FileFault


def tone(rate, seconds=1.0):
    return (0.4 * np.sin(2 * np.pi * 440 * np.arange(int(rate * seconds)) / rate)).astype(np.float32)


def pitch(samples, rate):
    return np.abs(np.fft.rfft(samples)).argmax() * rate / len(samples)


@pytest.mark.parametrize(
    ("suffix", "rate", "channels"),
    [("wav", 8000, 1), ("wav", 96000, 6), ("flac", 22050, 2), ("ogg", 48000, 2), ("mp3", 44100, 2)],
)
def test_any_format_rate_and_channel_count_gives_the_same_tone(tmp_path, suffix, rate, channels):
    path = tmp_path / f"blå tone.{suffix}"
    soundfile.write(path, np.tile(tone(rate, 2)[:, None], channels), rate)
    whole = read_sound(path)
    streamed = np.concatenate(list(stream_sound(path, 16000)))
    assert (whole.rate, whole.samples.ndim) == (rate, 1)
    assert pitch(whole.samples, rate) == pytest.approx(440, abs=1)
    np.testing.assert_allclose(streamed, whole.at_rate(16000).samples, atol=1e-3)


def test_channels_in_opposite_phase_do_not_cancel(tmp_path):
    soundfile.write(tmp_path / "a.wav", np.stack([tone(16000), -tone(16000)], axis=1), 16000)
    assert read_sound(tmp_path / "a.wav").samples.max() == pytest.approx(0.4, abs=0.01)


def test_the_content_decides_the_format_and_not_the_name(tmp_path):
    soundfile.write(tmp_path / "a.raw", tone(16000), 16000, format="FLAC")
    assert read_sound(tmp_path / "a.raw").seconds == 1


def test_a_recording_that_was_cut_off_is_read_as_far_as_it_goes(tmp_path):
    path = tmp_path / "a.wav"
    write_wav(path, Sound(tone(16000), 16000))
    path.write_bytes(path.read_bytes()[:16044])
    assert read_sound(path).seconds == 0.5


def test_samples_that_are_not_numbers_become_silence(tmp_path):
    soundfile.write(tmp_path / "a.wav", np.array([np.nan, np.inf, 0.5]), 16000, subtype="FLOAT")
    assert read_sound(tmp_path / "a.wav").samples.tolist() == [0, 1, 0.5]


@pytest.mark.parametrize("content", [b"", b"dette er ikke lyd" * 100, b"RIFF\0\0\0\0WAVE"])
def test_what_is_not_sound_is_refused_with_the_formats_that_work(tmp_path, content):
    (tmp_path / "a.wav").write_bytes(content)
    with pytest.raises(FileFault, match=r"a\.wav: .*WAV, FLAC, OGG eller MP3"):
        read_sound(tmp_path / "a.wav")


def test_a_missing_file_a_folder_and_a_long_clip_each_name_their_cause(tmp_path):
    write_wav(tmp_path / "lang.wav", Sound(tone(8000, 3), 8000))
    for name, cause in [("borte.wav", "finnes ikke"), (".", "mappe"), ("lang.wav", "Grensen er 2 sekunder")]:
        with pytest.raises(FileFault, match=cause):
            read_sound(tmp_path / name, max_seconds=2)


def test_writing_where_no_folder_can_be_made_says_so(tmp_path):
    (tmp_path / "fil").touch()
    with pytest.raises(FileFault, match="kan ikke skrives"):
        write_wav(tmp_path / "fil" / "a.wav", Sound(tone(8000), 8000))
