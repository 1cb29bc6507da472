"""Synthetic speech through the real endpointer, recogniser and table."""

import time

import numpy as np
import pytest

from assistant.audio.echo import STEP
from assistant.cli.games import load_game
from assistant.cli.models import ready_recogniser
from assistant.table.live.listener import TOO_LATE_SECONDS, Listener
from assistant.table.live.loop import Loop
from assistant.table.live.speech import Muted
from assistant.table.reply import Outcome
from assistant.table.settings import Settings
from assistant.table.table import Table
from tests.models import MODEL
from tests.spoken import scene, silence, spoken

FIGHT = ("Kari er alv", "Ola er dverg", "start kamp mot en goblin og et troll")
AWAITING_A_DIE = (*FIGHT, "alven angriper trollet")


@pytest.fixture(scope="module")
def recogniser():
    return ready_recogniser(model=MODEL)


class Room:
    def __init__(self, recogniser, lines, listening="open"):
        self.table = Table(load_game("helter", Settings()), settings=Settings(listening=listening), seed=1)
        for line in lines:
            self.table.hear(line)
        self.replies, self.warnings = [], []
        self.loop = Loop(self.table, Muted(), self.replies.append)
        self.listener = Listener(self.loop, recogniser, self.warnings.append)

    def commands_in(self, sound, played=None, arrived=None):
        self.replies.clear()
        length = len(sound) // STEP * STEP
        self.listener.hear(sound[:length], played if played is None else played[:length], arrived)
        return [reply.command.to_json() for reply in self.replies if reply.outcome is not Outcome.IGNORED]

    def say(self, *parts):
        return self.commands_in(scene(0.5, *parts, 2.0))


def test_a_hesitation_in_mid_command_is_still_one_command(recogniser):
    commands = Room(recogniser, FIGHT).say("alven angriper", 1.1, "trollet")
    assert commands == [{"intent": "attack", "actor": "alv", "target": "troll"}]


def test_of_dots_counted_aloud_only_the_last_is_the_die(recogniser):
    counting = scene(0.5, "en", 0.6, "to", 0.6, "tre", 0.6, "fire", 2.0, voice="nb")
    commands = Room(recogniser, AWAITING_A_DIE).commands_in(counting)
    assert commands == [{"intent": "roll", "roll": 4}]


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
    assert room.replies[-1].command.to_json() == {"intent": "roll", "roll": 6}


def test_our_own_command_words_are_not_obeyed_but_an_answer_just_as_the_question_ends_is(recogniser):
    question = spoken("dvergen angriper trollet")
    played = np.concatenate([silence(0.5), question, silence(4)])
    heard = 0.5 * np.roll(played, 1600)
    room = Room(recogniser, AWAITING_A_DIE)
    assert Room(recogniser, AWAITING_A_DIE).commands_in(heard), "without the guard it would be obeyed"
    answer, at = spoken("jeg fikk en sekser", "nb+m3"), 8000 + len(question) + 1600
    heard[at : at + len(answer)] += answer
    room.loop.in_the_air = ("Dvergen angriper trollet.",)
    assert room.commands_in(heard, played) == [{"intent": "roll", "roll": 6}]


def test_a_command_said_over_our_own_voice_is_understood_the_first_time(recogniser):
    story = spoken("Stien går oppover, og papegøyen flakser rundt og roper til sauene. " * 2, "nb")
    heard, command = np.roll(story, 1600), spoken("alven angriper trollet")
    heard[64_000 : 64_000 + len(command)] += command
    commands = Room(recogniser, FIGHT).commands_in(heard, story)
    assert commands == [{"intent": "attack", "actor": "alv", "target": "troll"}]


def test_a_die_shouted_again_over_our_reply_is_not_the_enemys_but_one_said_after_it_is(recogniser):
    room, six = Room(recogniser, AWAITING_A_DIE), [{"intent": "roll", "roll": 6}]
    assert room.say("jeg fikk en sekser") == six
    reply = spoken("Stien går oppover, og papegøyen flakser rundt og roper til sauene. " * 2, "nb")
    heard, cheer = np.roll(reply, 1600), spoken("jeg fikk en sekser")
    heard[64_000 : 64_000 + len(cheer)] += cheer
    assert room.commands_in(heard, reply) == []
    assert any(each.heard.endswith("fikk en sekser") for each in room.replies)
    room.loop.hush()
    assert room.say(1.0, "jeg fikk en sekser") == six


def test_what_was_said_too_long_ago_is_not_acted_on(recogniser):
    room = Room(recogniser, AWAITING_A_DIE)
    assert (
        room.commands_in(scene(0.5, "jeg fikk en sekser", 2.0), arrived=time.monotonic() - TOO_LATE_SECONDS)
        == []
    )
    assert len(room.replies) == len(room.warnings) == 1
