"""Speech that hesitates, counts or cuts in, through the real endpointer, recogniser and table."""

from typing import NamedTuple

import numpy as np
import pytest

from assistant.listening.endpointer import FRAME_SECONDS
from tests.listening.room import AWAITING_A_DIE, FIGHT, Room, table_after
from tests.spoken import PLAYER_VOICE, VOICES, assert_rate, spoken

HISS = 1.5e-4


class Result(NamedTuple):
    is_understood: bool
    # The game was changed in a way that nobody asked for.
    is_wrong: bool
    is_asked: bool = False


def said(recogniser, voice, before, parts, meant, hiss=0.0):
    room = Room(recogniser, before)
    unchanged, as_meant = room.table.state, table_after((*before, meant)).state
    assert as_meant != unchanged
    room.say(*parts, voice=voice, hiss=hiss)
    state = room.table.state
    return Result(state == as_meant, state not in (unchanged, as_meant), room.replies[-1].outcome == "asked")


def said_over(room, sentence, text, voice):
    ours = spoken(f"{sentence} " * 2, "nb")
    heard, theirs = np.roll(ours, 1600), spoken(text, voice)
    heard[64_000 : 64_000 + len(theirs)] += theirs
    return room.commands_in(heard, ours)


def hesitations(recogniser, voice):
    for before, parts, meant in (
        (FIGHT, ("alven angriper", 1.1, "trollet"), "alven angriper trollet"),
        (AWAITING_A_DIE, ("en", 0.6, "to", 0.6, "tre", 0.6, "fire"), "fire"),
        (AWAITING_A_DIE, ("jeg fikk", 0.5, "fem"), "fem"),
    ):
        yield f"{meant}, with pauses", said(recogniser, voice, before, parts, meant)


def a_die_shouted_again(recogniser, voice):
    """Over our reply it is a cheer, and after it the enemy's die."""
    six, room = "jeg fikk en sekser", Room(recogniser, AWAITING_A_DIE)
    room.loop.type_line(six)
    commands = said_over(
        room, "Stien går oppover, og papegøyen flakser rundt og roper til sauene.", six, voice
    )
    meanings = (room.table.expectation().meaning(each.heard) for each in room.replies)
    dice = [meaning.command.number("roll") for meaning in meanings if meaning]
    yield "a cheer over our reply", Result(dice == [6], is_wrong=bool(commands))
    room.loop.hush()
    dice = [command.get("roll") for command in room.say(1.0, six, voice=voice)]
    yield "the same die after our reply", Result(dice == [6], is_wrong=dice not in ([], [6]))


def stopp_in_a_story_with_the_same_word(recogniser, voice):
    sentence = "Stien går oppover, og papegøyen flakser rundt og roper stopp til sauene."
    room = Room(recogniser, AWAITING_A_DIE)
    room.loop.in_the_air = (sentence,)
    room.loop.type_line("jeg fikk to")
    commands, stop = said_over(room, sentence, "stopp", voice), {"intent": "pause", "only": "speech"}
    yield "stopp over our own stopp", Result(commands == [stop], is_wrong=commands not in ([], [stop]))


@pytest.fixture(scope="module")
def results(recogniser):
    return {
        (case, voice): result
        for play in (hesitations, a_die_shouted_again, stopp_in_a_story_with_the_same_word)
        for voice in VOICES
        for case, result in play(recogniser, voice)
    }


def test_nothing_wrong_is_done(results):
    assert [clip for clip, result in results.items() if result.is_wrong] == []


def test_most_is_understood(results):
    assert_rate({clip: result.is_understood for clip, result in results.items()}, at_least=0.65)


def test_a_hesitation_before_the_die_gives_it_or_a_question(results):
    hesitated = [results["fem, with pauses", voice] for voice in VOICES]
    assert all(result.is_understood or result.is_asked for result in hesitated)


def test_no_case_is_lost_in_every_voice(results):
    answered = {case for (case, _), result in results.items() if result.is_understood or result.is_asked}
    assert answered == {case for case, _ in results}


@pytest.fixture(scope="module")
def shifted(recogniser):
    """The fight of test_play_aloud.py, in that room's hiss, begun at 16 points within a frame."""
    lines = ("alven angriper goblinen", "jeg fikk en sekser", "magisk pil på goblinen")
    return {
        (line, late): said(
            recogniser, PLAYER_VOICE, lines[:at], (FRAME_SECONDS * late / 16, line), line, HISS
        )
        for at, line in enumerate(lines)
        for late in range(16)
    }


def test_wherever_a_line_begins_it_is_acted_on_or_asked_about(shifted):
    assert [clip for clip, result in shifted.items() if result.is_wrong] == []
    assert all(result.is_understood or result.is_asked for result in shifted.values())


def test_wherever_a_line_begins_it_seldom_needs_a_question(shifted):
    assert_rate({clip: result.is_understood for clip, result in shifted.items()}, at_least=0.8)
