"""A tap is judged by what it carries out."""

from dataclasses import replace

import pytest

from assistant.dialogue.mending import INSTEAD
from assistant.games.helter.game import Helter
from assistant.games.plug import LEADER, TABLE, Refusal, Role, Viewer
from assistant.language.command import Command
from assistant.language.several import ALSO, ALSO_AS
from assistant.table.live.loop import Loop
from assistant.table.live.speech import Muted
from assistant.table.permissions import Tapper
from assistant.table.remote import Tap
from assistant.telling.events import event
from tests.games.helter.evening import FIGHT, PARTY, Evening, shipped_game
from tests.table.live.test_loop import run

OLA = Tapper(Viewer(Role.PLAYER, "Ola"))
AT_THE_TABLE = Tapper(TABLE)


class OwnHeroOnly(Helter):
    """A game in which a player's device acts for one hero alone."""

    def may_tap(self, state, viewer, command):
        hero = state.hero(command.text("actor") or command.text("who"))
        return hero is None or hero.player == viewer.player


def strict(*lines):
    return Evening(*lines, game=OwnHeroOnly(shipped_game().content, {})).table


def assert_barred(table, command, tapper, why):
    before = table.state, table.settings, table.question, table.question_id
    reply = table.tap(command, tapper=tapper)
    assert (reply.outcome, reply.say, reply.command) == ("ignored", "", None)
    assert why in reply.private
    assert (table.state, table.settings, table.question, table.question_id) == before


def test_a_default_is_filled_in_before_the_tap_is_judged():
    attack = Command("attack", {"target": "troll"})
    assert strict(*FIGHT).tap(attack, tapper=OLA).outcome == "asked"
    assert_barred(strict(*FIGHT, "det er alvens tur"), attack, OLA, "bare Kari eller spillederen")


def test_an_answer_is_judged_with_its_question():
    table = strict(*FIGHT, "alven angriper")
    assert_barred(table, Command("target", {"target": "troll"}), OLA, "Kari")


def test_each_of_several_is_judged_and_none_is_carried_out_if_one_is_barred():
    table = strict(PARTY)
    own = Command("step_out", {"who": "dverg"})
    assert_barred(table, own.with_slots(**{ALSO: ("alv",), ALSO_AS: "who"}), OLA, "Kari")
    assert table.tap(own, tapper=OLA).outcome == "done"


def test_a_yes_is_judged_as_the_command_that_was_offered():
    table = strict(*FIGHT, "alven angriper trollet?")
    assert_barred(table, Command("yes"), OLA, "Kari")
    assert table.tap(Command("no"), tapper=OLA).outcome == "done"


@pytest.mark.parametrize(
    "command", [Command("undo"), Command("attack", {"actor": "dverg", "target": "troll", INSTEAD: "yes"})]
)
def test_a_device_takes_back_only_what_it_could_have_done(command):
    assert_barred(strict(*FIGHT, "alven angriper goblinen"), command, OLA, "angre")
    assert strict(*FIGHT, "dvergen angriper goblinen").tap(command, tapper=OLA).outcome != "ignored"


def test_why_the_rules_refuse_anothers_move_is_not_told():
    table = strict(*FIGHT, "det er alvens tur", "alven har null mana")
    assert_barred(table, Command("arrow", {"target": "troll"}), OLA, "Kari")


@pytest.mark.parametrize(
    "command",
    [
        *map(Command, ("faster", "slower", "louder", "softer", "show_screen")),
        Command("listen", {"mode": "button"}),
        Command("wake_word", {"word": "Blåbær"}),
    ],
)
def test_settings_and_the_machine_are_the_leaders(command):
    table = Evening(PARTY).table
    for tapper in (AT_THE_TABLE, OLA):
        assert_barred(table, command, tapper, "spillederen")
    assert table.tap(command, tapper=replace(AT_THE_TABLE, is_leaders_device=True)).outcome != "ignored"


def test_a_yes_from_the_table_changes_no_wake_word():
    table = Evening(PARTY).table
    table.tap(Command("wake_word", {"word": "Blåbær"}))
    assert_barred(table, Command("yes"), AT_THE_TABLE, "innstillingene")


def test_only_the_leaders_view_can_wipe_a_game_and_a_player_cannot_ask_for_it():
    table, wipe = Evening(PARTY).table, Command("confirm_new_game")
    assert_barred(table, Command("new_game"), OLA, "spillederen")
    assert table.tap(Command("new_game"), tapper=AT_THE_TABLE).outcome == "asked"
    for tapper in (OLA, AT_THE_TABLE, replace(AT_THE_TABLE, is_leaders_device=True)):
        assert_barred(table, wipe, tapper, "slett spillet og start på nytt")
    table.tap(wipe, tapper=Tapper(LEADER))
    assert table.state.heroes == []
    assert_barred(table, Command("undo"), OLA, "spillederen")


def test_the_table_may_take_the_answer_that_bordvenn_offers_but_not_ask_for_it():
    table = Evening("Ola er dverg", "start eventyret").table
    sections = shipped_game().scene(table.state).adventure.sections.values()
    riddle = next(section for section in sections if hasattr(section.challenge, "hints"))
    table.tap(Command("lead", {"leader": "bordvenn"}))
    table.tap(Command("goto", {"section": riddle.id}))
    assert_barred(table, Command("tell_answer"), AT_THE_TABLE, "spillederen")
    for _ in range(len(riddle.challenge.hints) + 1):
        table.tap(Command("guess", {"guess": "traktor"}), tapper=AT_THE_TABLE)
    assert riddle.challenge.answers[0] in table.tap(Command("yes"), tapper=AT_THE_TABLE).say


def receipts_and_replies(table, *taps):
    receipts, shown = [], []
    loop = Loop(table, Muted(), shown.append)
    for tap in taps:
        loop.tap(replace(tap, on_receipt=receipts.append))
    run(loop)
    return [receipt.why for receipt in receipts], shown[1:]


def test_every_tap_that_changes_nothing_is_told_why():
    table = Evening(*FIGHT).table
    commands = ("faster", "next", "pause", "skip", "skip")
    taps = [Tap(Command("skip"), answers=-1), *(Tap(Command(each), tapper=AT_THE_TABLE) for each in commands)]
    (late, barred, refused, paused, *held), shown = receipts_and_replies(table, *taps)
    assert "gått videre" in late and "spillederen" in barred
    assert (refused, paused) == (shown[0].say, "") and refused
    assert held == ["Vi har pause. Si fra når vi skal fortsette."] * 2


def test_a_private_reason_goes_to_the_device_alone():
    class Secretive(Helter):
        def apply(self, state, command, dice):
            raise Refusal(event("not_now"), private=[event("no_help")])

    table = Evening(game=Secretive(shipped_game().content, {})).table
    (why,), (reply,) = receipts_and_replies(table, Tap(Command("skip"), tapper=OLA))
    assert why.startswith("Du kan alltid si")
    assert (reply.say, reply.private) == ("Det går ikke akkurat nå.", "")
