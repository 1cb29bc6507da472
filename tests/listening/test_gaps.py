"""Sound is lost or slips when the microphone is unplugged, or the machine falls behind."""

import numpy as np
import pytest

from assistant.audio.samples import HEARING_RATE
from assistant.audio.source import Captured
from assistant.listening import own_voice
from tests.listening.room import AWAITING_A_DIE, Room, Scripted
from tests.spoken import scene, silence, spoken

STORY = "Stien går oppover, og papegøyen flakser rundt og roper til sauene. "


def test_a_command_that_was_recognised_too_slowly_gets_its_line_and_a_warning():
    room = Room(Scripted({"jeg fikk to": 1.0}), AWAITING_A_DIE)
    assert room.commands_in(scene(0.5, "jeg fikk to", 0.25)) == []
    assert room.commands_in(silence(1), after_gap=True) == []
    assert [(reply.heard, reply.outcome) for reply in room.replies] == [("jeg fikk to", "ignored")]
    assert len(room.warnings) == 1


@pytest.mark.parametrize("hiccup", ["after_gap", "after_slip"])
def test_another_delay_after_a_hiccup_does_not_make_the_echo_seem_poor(monkeypatch, hiccup):
    monkeypatch.setattr(own_voice, "POOR_SECONDS", 1.0)
    room, notices = Room(Scripted(), AWAITING_A_DIE), []
    monkeypatch.setattr(room.loop, "notify", notices.append)
    story = spoken(STORY * 2, "nb")
    played = np.concatenate([story, silence(2)])
    for delay in (3000, 800):
        heard, starts = np.roll(played, delay), range(0, len(played) - 480, 480)
        room.listener.listen(
            Captured(heard[at : at + 480], played[at : at + 480], **{hiccup: at == 0}) for at in starts
        )
    assert notices == []


def test_a_slip_in_our_last_words_does_not_join_them_to_the_answer(monkeypatch):
    recogniser, lengths = Scripted({"jeg fikk to": 1.0}), []
    recognise = recogniser.recognise
    monkeypatch.setattr(
        recogniser,
        "recognise",
        lambda samples, *rest: lengths.append(len(samples)) or recognise(samples, *rest),
    )
    room = Room(recogniser, AWAITING_A_DIE)
    notice, answer = scene(0.2, "Nå hører jeg deg igjen.", voice="nb"), spoken("jeg fikk to")
    played, slip = np.concatenate([notice, silence(4)]), 40 * 480
    heard = np.concatenate([np.roll(played, 3000)[:slip], np.roll(played, 1800)[slip:]])
    heard[len(notice) + 5000 :][: len(answer)] += answer
    room.listener.listen(
        Captured(heard[at : at + 480], played[at : at + 480], after_slip=at == slip)
        for at in range(0, len(played) - 480, 480)
    )
    assert [reply.command.to_json() for reply in room.replies] == [{"intent": "roll", "roll": 2}]
    assert lengths[-1] < len(answer) + HEARING_RATE


def test_a_machine_that_keeps_stalling_never_hears_our_own_voice(monkeypatch):
    room, notices = Room(Scripted({"stopp": 1.0}), AWAITING_A_DIE), []
    monkeypatch.setattr(room.loop, "notify", notices.append)
    played = np.concatenate([spoken(STORY * 5, "nb"), silence(2)])
    echoes, steady = [np.roll(played, delay) for delay in (1600, 2700, 2100)], 70 * 480
    # The sound card tells of a slip at once, and the echo changes when that sound has gone round.
    heard = np.choose((np.arange(len(played)) - 4000) // steady % 3, echoes)
    room.listener.listen(
        Captured(heard[at : at + 480], played[at : at + 480], after_slip=at % steady == 0)
        for at in range(0, len(played) - 480, 480)
    )
    assert (room.replies, notices) == ([], [])
