"""Two devices answer one question, the second just after the next one has appeared."""

import pytest

from assistant.language.command import Command
from assistant.table.live.loop import Loop
from assistant.table.live.repeats import RepeatedTaps
from assistant.table.live.speech import Muted
from assistant.table.remote import Tap
from tests.games.helter.evening import FIGHT, PARTY, Evening
from tests.table.live.test_loop import run

ELF = Command("seat", {"classes": "alv"})
THROWING = (*FIGHT, "jeg angriper trollet")


def reasons(table, first, second, seconds_apart):
    loop, now, receipts = Loop(table, Muted(), lambda _: None), [0.0], []
    loop._repeats = RepeatedTaps(lambda: now[0])

    def tap(command, device, at):
        now[0] = at
        loop.tap(Tap(command, loop.question_id, device, on_receipt=receipts.append))

    run(loop, lambda: tap(first, "tablet", 0), lambda: tap(second, "phone", seconds_apart))
    return [receipt.why for receipt in receipts]


def with_gifts_due():
    table = Evening(PARTY).table
    table.tap(Command("hand_out_gifts"))
    assert table.question == "gift"
    return table


@pytest.mark.parametrize(
    ("table", "first", "second"),
    [
        (lambda: Evening().table, ELF, ELF),
        (lambda: Evening(PARTY).table, Command("undo"), Command("undo")),
        (lambda: Evening(*THROWING).table, Command("roll", {"roll": 6}), Command("roll", {"roll": 5})),
        (with_gifts_due, Command("gift", {"gift": "attack"}), Command("gift", {"gift": "defence"})),
    ],
)
def test_the_second_counts_only_once_there_has_been_time_to_see_the_next_question(table, first, second):
    repeated = "Noen andre svarte akkurat, så det trykket telte ikke."
    assert reasons(table(), first, second, 0.7) == ["", repeated]
    assert repeated not in reasons(table(), first, second, 3)


def test_two_children_may_each_pick_a_hero_at_once():
    assert reasons(Evening().table, ELF, Command("seat", {"classes": "tyv"}), 0.7) == ["", ""]
