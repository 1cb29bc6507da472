"""A Bluetooth headset, as PortAudio shows one: listed once, and slower as soon as its microphone is open."""

from types import SimpleNamespace

import pytest

from assistant.audio import devices, streams
from assistant.audio.capture import Capture
from assistant.audio.player import Player
from assistant.audio.sound_card import SoundCard
from assistant.audio.streams import Microphone, Speaker


class Headset:
    class PortAudioError(Exception):
        pass

    default = SimpleNamespace(device={"input": 0, "output": 0})

    def __init__(self):
        self.rate, self.channels, self.playing_at = 44_100, 2, None

    def query_devices(self):
        channels = {"max_input_channels": 1, "max_output_channels": 2}
        return [{"index": 0, "name": "Hodesett", "default_samplerate": 44_100, **channels}]

    def InputStream(self, samplerate, **_):
        if samplerate != 16_000:
            raise self.PortAudioError("Invalid sample rate")
        self.rate, self.channels = 16_000, 1
        return SimpleNamespace(start=lambda: None, close=lambda: None)

    def OutputStream(self, samplerate, channels, **_):
        if samplerate != self.rate or channels > self.channels:
            raise self.PortAudioError("Invalid sample rate")
        self.playing_at = samplerate
        return SimpleNamespace(start=lambda: None, close=lambda: None)


@pytest.mark.parametrize("order", [1, -1])
def test_both_end_up_at_the_rate_that_the_open_microphone_forces(monkeypatch, order):
    headset = Headset()
    for module in (devices, streams):
        monkeypatch.setattr(module, "portaudio", lambda: headset)
    card = SoundCard(lambda *_: None)
    for stream in [Speaker(None, Player()), Microphone(None, Capture())][::order]:
        card.open(stream)
    card.close()
    assert headset.playing_at == headset.rate == 16_000
