"""The real sounddevice path, on a virtual sound card."""

import ctypes
import queue
import threading

import numpy as np
import pytest

from assistant.audio.capture import Capture
from assistant.audio.devices import Kind, NoDevice, find_device, rescan
from assistant.audio.levels import is_dead
from assistant.audio.player import Player
from assistant.audio.samples import Sound
from assistant.audio.sound_card import SoundCard
from assistant.audio.streams import Microphone, Speaker
from tests.virtual_room import virtual_room

LONG_TONE = Sound(0.3 * np.sin(np.arange(8000 * 120, dtype=np.float32) * (2 * np.pi / 16)), 8000)


@pytest.fixture
def room(monkeypatch):
    with virtual_room(monkeypatch) as room:
        rescan()
        yield room


@pytest.fixture
def card(room):
    changes = queue.SimpleQueue()
    card = SoundCard(lambda *change: changes.put(change))
    card.changes = changes
    yield card
    card.close()


def wait_for_sound(capture, wanted):
    giving_up = threading.Timer(60, capture.close)
    giving_up.start()
    assert any(len(captured.heard) and wanted(captured.heard) for captured in capture)
    giving_up.cancel()


def test_a_device_is_chosen_by_part_of_its_name_and_a_wrong_name_gets_the_choices(room):
    assert find_device(Kind.MICROPHONE, "BORD").name == "bordmikrofon"
    with pytest.raises(NoDevice, match=r"ingen mikrofon som heter «Yeti».*«bordmikrofon»"):
        find_device(Kind.MICROPHONE, "Yeti")


def test_what_is_played_is_heard_until_the_microphone_is_muted(room, card):
    player, capture = Player(), Capture()
    card.open(Speaker(None, player, capture))
    card.open(Microphone("bordmikrofon", capture))
    player.play(LONG_TONE)
    wait_for_sound(capture, lambda heard: 0.2 < heard.std() < 0.22)
    room.mute(True)
    wait_for_sound(capture, is_dead)


def test_a_speaker_that_ran_dry_tells_the_capture(card):
    class Told(Capture):
        slipped = threading.Event()

        def note_slip(self):
            self.slipped.set()

    player, played = Player(), threading.Event()
    card.open(Speaker(None, player, Told()))
    player.play(Sound(LONG_TONE.samples[:8000], 8000))
    player.mark(played.set)
    assert played.wait(60)
    Told.slipped.clear()
    # This holds up every Python thread, as a long garbage collection does.
    ctypes.PyDLL(None).sleep(1)
    assert Told.slipped.wait(60)


def test_after_a_stop_less_than_100_ms_of_sound_is_left_buffers_included(card):
    class Handed(Capture):
        blocks = queue.SimpleQueue()

        def add_played(self, samples, _rate):
            self.blocks.put((len(stops), np.count_nonzero(samples)))

    stops, player, handed = [], Player(), Handed()
    speaker = Speaker(None, player, handed)
    rate = card.open(speaker).rate
    player.play(LONG_TONE)
    while not handed.blocks.get(timeout=60)[1]:
        continue
    player.stop()
    stops.append(True)
    after = []
    while len(after) < 20:
        stopped, sounding = handed.blocks.get(timeout=60)
        after += [sounding] * stopped
    assert sum(after) + speaker.buffer_seconds * rate < 0.1 * rate


def test_when_the_speaker_dies_whoever_waits_for_it_is_let_go(room, card):
    player, played = Player(), threading.Event()
    card.open(Speaker(None, player))
    player.play(LONG_TONE)
    player.mark(played.set)
    room.close()
    assert card.changes.get(timeout=60) == (Kind.SPEAKER, False)
    assert played.wait(60)
