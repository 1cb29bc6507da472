"""What passes between the listener's thread and the game's."""

import threading

from assistant.audio.source import Captured
from assistant.language.command import Command
from tests.listening.room import AWAITING_A_DIE, FIGHT, Room, Scripted, table_after
from tests.spoken import scene, silence
from tests.typed_play import decision_on


def test_a_foreseen_reply_is_the_one_that_is_given_and_foreseeing_leaves_no_trace():
    table, untouched = table_after(AWAITING_A_DIE), table_after(AWAITING_A_DIE)
    for text in ("jeg fikk seks", "jeg fikk en", "magisk pil på trollet", "angre"):
        table.preview(decision_on(table, "møtet er fullført"))
        foreseen = table.preview(decision_on(table, text))
        reply = table.hear(text)
        assert reply == untouched.hear(text)
        assert reply.sentences == foreseen


def test_nothing_is_done_before_the_pause_ends_or_if_the_speaker_goes_on():
    ears = Scripted({"jeg fikk to": 1.0})
    room = Room(ears, AWAITING_A_DIE)
    foreseen = []
    room.handler.preview = foreseen.append
    assert room.commands_in(scene(0.5, "jeg fikk to", 0.28)) == []
    assert len(foreseen) == 1
    ears.wordings = {"jeg fikk seks": 1.0}
    assert room.commands_in(scene("nei, seks", 1.0)) == [{"intent": "roll", "roll": 6}]


def test_a_die_that_is_tapped_during_the_closing_pause_is_not_counted_again_when_the_pause_ends():
    room = Room(Scripted({"jeg fikk to": 1.0}), AWAITING_A_DIE)
    room.commands_in(scene(0.5, "jeg fikk to", 0.28))
    room.loop.respond(room.table.tap(Command("roll", {"roll": 3})))
    room.loop.hush()
    assert room.table.question == "roll"
    assert room.commands_in(silence(1)) == []


def test_the_game_answers_typing_while_recognition_is_under_way():
    began, may_end = threading.Event(), threading.Event()

    class Slow(Scripted):
        def recognise(self, samples, expectation):
            began.set()
            may_end.wait()
            return super().recognise(samples, expectation)

    room = Room(Slow({"hvor mange hjerter har trollet": 1.0}), FIGHT)
    sound = scene(0.5, "hvor mange hjerter har trollet", 1.0)

    def type_meanwhile():
        began.wait()
        room.loop.call(lambda: room.loop.type_line("hvem sin tur er det"))
        may_end.set()

    room.loop.start_worker(lambda: room.listener.listen([Captured(sound, 0 * sound)]))
    room.loop.start_worker(type_meanwhile, then_end=False)
    room.loop.run()
    assert [reply.heard for reply in room.replies[1:]] == [
        "hvem sin tur er det",
        "hvor mange hjerter har trollet",
    ]
