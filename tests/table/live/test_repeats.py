"""An answer belongs to one question, however many people give it."""

from assistant.language.command import Command
from assistant.table.live.loop import Loop
from assistant.table.live.speech import Muted
from assistant.table.remote import Tap
from tests.games.helter.evening import FIGHT, PARTY, Evening
from tests.table.live.test_loop import SlowSpeech, run

SIX = Command("roll", {"roll": 6})


def awaiting_a_die():
    return Evening(*FIGHT, "jeg angriper trollet").table


def test_a_tap_on_an_earlier_question_changes_nothing():
    table = awaiting_a_die()
    asked = table.question_id
    assert table.tap(SIX, asked).outcome == "done"
    state = table.state
    assert table.tap(Command("roll", {"roll": 2}), asked).outcome == "ignored"
    assert table.tap(Command("undo"), asked).outcome == "ignored"
    assert table.state == state
    assert table.tap(Command("pause"), asked).outcome == "done"


def test_a_question_that_comes_back_after_undo_is_a_new_one():
    table = awaiting_a_die()
    asked = table.question_id
    table.hear("seks")
    table.hear("angre")
    assert table.tap(SIX, asked).outcome == "ignored"


def test_asking_for_the_score_leaves_the_question_as_it_is():
    table = awaiting_a_die()
    asked = table.question_id
    table.hear("status")
    assert table.tap(SIX, asked).outcome == "done"


def taps_from(loop, command, *devices):
    return [lambda device=device: loop.tap(Tap(command, loop.question_id, device)) for device in devices]


def test_a_die_from_a_second_device_is_the_same_throw_while_we_answer_it():
    loop = Loop(awaiting_a_die(), SlowSpeech(), lambda _: None)
    run(loop, *taps_from(loop, SIX, "tablet", "phone"))
    state = loop.table.state
    assert (state.figure("troll").hearts, state.figure("dverg").hearts) == (3, 6)


def test_neste_from_two_devices_turns_one_page_and_twice_from_one_turns_two():
    def sections_after(*devices):
        loop = Loop(Evening(PARTY, "start eventyret").table, Muted(), lambda _: None)
        run(loop, *taps_from(loop, Command("next"), *devices))
        return len(loop.table.state.story.trail)

    assert (sections_after("tablet", "phone"), sections_after("tablet", "tablet")) == (2, 3)


def test_the_page_learns_that_talk_has_ended_a_question():
    loop = Loop(awaiting_a_die(), Muted(), lambda _: None)
    seen = []
    loop.watch(lambda: seen.append(loop.table.question))
    run(loop, lambda: loop.type_line("magisk pil på trollet?"), lambda: loop.type_line("mer saft"))
    assert seen[-1] == "roll" and "confirm" in seen
