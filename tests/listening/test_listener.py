"""Synthetic speech through the real endpointer, recogniser and table."""

import time
from dataclasses import replace

import numpy as np

from assistant.listening.listener import TOO_LATE_SECONDS
from tests.listening.room import AWAITING_A_DIE, FIGHT, Room
from tests.spoken import scene, silence, spoken


def test_tolv_is_never_bent_into_to(recogniser):
    room = Room(recogniser, AWAITING_A_DIE)
    before = room.table.state
    room.say("jeg fikk tolv")
    assert (room.table.state, room.table.question) == (before, "roll")
    assert room.replies[0].say


def test_talk_changes_nothing_and_gets_no_answer_but_each_utterance_gets_its_line(recogniser):
    room = Room(recogniser, FIGHT)
    assert room.say("jeg har en løs tann", 2.0, "ikke angrip trollet", 2.0, "kan jeg få mer saft") == []
    assert [reply.say for reply in room.replies] == ["", "", ""]


def test_with_a_wake_word_a_command_needs_it_and_the_answer_does_not(recogniser):
    room = Room(recogniser, FIGHT, listening="wake")
    assert room.say("alven angriper trollet") == []
    assert room.say("Bordvenn, alven angriper trollet") == [
        {"intent": "attack", "actor": "alv", "target": "troll"}
    ]
    assert room.say("jeg fikk en sekser") == [{"intent": "roll", "roll": 6}]


def test_with_the_button_one_command_is_heard_for_each_press_or_hold(recogniser):
    room = Room(recogniser, FIGHT, listening="button")
    assert room.say("alven angriper trollet") == []
    room.listener.press_button()
    assert len(room.say("alven angriper trollet")) == 1
    assert room.say("jeg fikk en sekser") == []
    room.listener.hold_button(True)
    assert room.commands_in(scene(0.3, "jeg fikk en sekser", 0.1)) == []
    room.listener.hold_button(False)
    assert room.commands_in(silence(0)) == [{"intent": "roll", "roll": 6}]


def test_our_own_command_words_are_not_obeyed_but_an_answer_just_as_the_question_ends_is(recogniser):
    question = spoken("dvergen angriper trollet")
    played = np.concatenate([silence(0.5), question, silence(4)])
    heard = 0.5 * np.roll(played, 1600)
    room = Room(recogniser, AWAITING_A_DIE)
    assert Room(recogniser, AWAITING_A_DIE).commands_in(heard), "without the guard it would be obeyed"
    answer, at = spoken("jeg fikk en sekser", "nb+m3"), 8000 + len(question) + 1600
    heard[at : at + len(answer)] += answer
    room.handler.situation = replace(room.handler.situation, in_the_air=("Dvergen angriper trollet.",))
    assert room.commands_in(heard, played) == [{"intent": "roll", "roll": 6}]


def test_a_command_said_over_our_own_voice_is_understood_the_first_time(recogniser):
    story = spoken("Stien går oppover, og papegøyen flakser rundt og roper til sauene. " * 2, "nb")
    heard, command = np.roll(story, 1600), spoken("alven angriper trollet")
    heard[64_000 : 64_000 + len(command)] += command
    commands = Room(recogniser, FIGHT).commands_in(heard, story)
    assert commands == [{"intent": "attack", "actor": "alv", "target": "troll"}]


def test_what_was_said_too_long_ago_is_not_acted_on(recogniser):
    room = Room(recogniser, AWAITING_A_DIE)
    assert (
        room.commands_in(scene(0.5, "jeg fikk en sekser", 2.0), arrived=time.monotonic() - TOO_LATE_SECONDS)
        == []
    )
    assert len(room.replies) == len(room.warnings) == 1


def test_speech_that_is_not_understood_just_after_a_question_is_asked_for_again(recogniser):
    room = Room(recogniser, ["Ola er dverg", "start eventyret", "gå til sekken"])
    room.say("rosa rakett")
    assert [(reply.outcome, reply.state["section"]) for reply in room.replies] == [("asked", "sekken")]


def test_when_it_leads_any_spoken_answer_moves_the_story_on(recogniser):
    room = Room(recogniser, ["Ola er dverg", "jeg spiller alene", "start eventyret"])
    assert room.say("jeg ser ut som en løve") == [{"intent": "play_along"}]
