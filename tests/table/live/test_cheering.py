"""The real endpointer and table, with a recogniser that always hears what it is told to."""

from assistant.language.command import Command
from tests.games.helter.evening import FIGHT
from tests.listening.room import Room as PlainRoom
from tests.listening.room import Scripted
from tests.spoken import scene, silence


class Room(PlainRoom):
    """Ola's die is awaited, and the troll's comes next."""

    def __init__(self, voice):
        self._ears = Scripted()
        self._voice = voice
        super().__init__(self._ears, (*FIGHT, "jeg angriper trollet"))

    def say(self, text, after=0.0):
        """With a voice, the reply goes on until the loop is hushed."""
        self._ears.wordings = {text: 1.0}
        self.commands_in(scene(after + 0.1, "jeg fikk fem", 0.6))
        if not self._voice:
            self.loop.hush()
        return self.replies.pop().outcome


def test_a_die_shouted_again_and_again_counts_once_even_with_no_voice():
    room = Room(voice=False)
    assert [room.say("fem") for _ in range(4)] == ["done", "ignored", "ignored", "ignored"]
    assert (room.table.state.whose_turn, room.table.question) == ("troll", "roll")


def test_the_same_face_counts_again_when_there_was_time_to_throw_it():
    room = Room(voice=False)
    assert [room.say("fem"), room.say("fem", after=1.5)] == ["done", "done"]
    assert room.table.state.whose_turn == "alv"


def test_the_same_face_waits_for_the_end_of_our_reply_even_where_no_sound_has_come_yet():
    room = Room(voice=True)
    assert [room.say("fem"), room.say("fem", after=3)] == ["done", "ignored"]
    room.loop.hush()
    assert room.say("fem", after=1.5) == "done"


def test_another_face_counts_at_once():
    room = Room(voice=True)
    assert [room.say("fem"), room.say("to")] == ["done", "done"]


def test_a_die_that_was_tapped_can_be_cheered_too():
    room = Room(voice=True)
    room.loop.respond(room.table.tap(Command("roll", {"roll": 5})))
    assert room.say("fem") == "ignored"


def test_a_new_recording_is_never_a_cheer_for_the_last():
    room = Room(voice=False)
    room.say("fem")
    room.commands_in(silence(0), is_last=True)
    assert room.say("fem") == "done"


def test_a_typed_die_always_counts():
    room = Room(voice=True)
    room.say("fem")
    room.loop.type_line("fem")
    assert room.replies[-1].outcome == "done"


def test_two_children_who_shout_neste_turn_one_page():
    room = Room(voice=False)
    room.loop.type_line("møtet er fullført")
    room.loop.type_line("start eventyret")
    assert [room.say("neste"), room.say("neste")] == ["done", "ignored"]
    assert room.say("neste", after=1.5) != "ignored"
