"""Sound is lost when the microphone is unplugged, or the machine falls behind."""

import numpy as np

from assistant.audio.source import Captured
from assistant.listening import own_voice
from tests.listening.room import AWAITING_A_DIE, Room, Scripted
from tests.spoken import scene, silence, spoken


def test_a_command_that_was_recognised_too_slowly_gets_its_line_and_a_warning():
    room = Room(Scripted({"jeg fikk to": 1.0}), AWAITING_A_DIE)
    assert room.commands_in(scene(0.5, "jeg fikk to", 0.25)) == []
    assert room.commands_in(silence(1), after_gap=True) == []
    assert [(reply.heard, reply.outcome) for reply in room.replies] == [("jeg fikk to", "ignored")]
    assert len(room.warnings) == 1


def test_a_microphone_that_comes_back_with_another_delay_does_not_make_the_echo_seem_poor(monkeypatch):
    monkeypatch.setattr(own_voice, "POOR_SECONDS", 1.0)
    room, notices = Room(Scripted(), AWAITING_A_DIE), []
    monkeypatch.setattr(room.loop, "notify", notices.append)
    story = spoken("Stien går oppover, og papegøyen flakser rundt og roper til sauene. " * 2, "nb")
    played = np.concatenate([story, silence(2)])
    for delay in (3000, 800):
        heard, starts = np.roll(played, delay), range(0, len(played) - 480, 480)
        room.listener.listen(
            Captured(heard[at : at + 480], played[at : at + 480], after_gap=at == 0) for at in starts
        )
    assert notices == []
