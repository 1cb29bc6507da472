"""The leader's buttons are chosen by plain conditions, so they are held to the rules here."""

from random import Random

import pytest

from assistant.games.plug import LEADER, TABLE, Refusal
from assistant.language.command import Command
from tests.games.helter.evening import FIGHT, PARTY, Evening, shipped_game

TYPED = {"name": "pirat", "thing": "en gullnøkkel"}
# Only the rules can tell that a thing is there already, or that a new monster's kind has no room.
FAIR_REFUSALS = {"find": "already_packed", "add_enemy": "too_many_enemies"}


def filled_in(field):
    return field["options"][-1][0] if "options" in field else field.get("value", TYPED.get(field["slot"]))


def leaders_commands(view):
    commands = [action["command"] for action in view["leader_actions"]]
    for group in (group for sheet in view["leader_sheets"] for group in sheet["groups"]):
        slots = {field["slot"]: filled_in(field) for field in group["fields"]}
        buttons = [*group["buttons"], *(button for row in group["rows"] for button in row["buttons"])]
        commands += [button["command"] | slots for button in buttons if button["command"]]
    return [*map(Command.from_json, commands)]


def tables_commands(view):
    actions = [*view["actions"], *view["choices"]]
    commands = [action["command"] or next(iter(action["targets"].values())) for action in actions]
    return [*map(Command.from_json, [*commands, *(view["roll"]["commands"] if view["roll"] else ())])]


@pytest.mark.parametrize("lines", [(), (PARTY,), FIGHT, ("Ola er dverg", "start eventyret")])
def test_every_button_works_wherever_tapping_leads(cave, lines):
    state, dice = Evening(*lines, game=cave).table.state, Random(1)
    for _ in range(30):
        view, after = cave.view(state, LEADER), {}
        for command in leaders_commands(view):
            try:
                step = cave.apply(state, command, dice)
            except Refusal as refusal:
                assert FAIR_REFUSALS.get(command.intent, "?") in repr(refusal.args), (command, refusal.args)
                continue
            assert step.state != state or command.intent not in ("adjust", "refill", "recount"), command
            after.setdefault(command.intent, []).append(step.state)
        for command in tables_commands(view):
            after.setdefault(command.intent, []).append(cave.apply(state, command, dice).state)
        state = dice.choice(after[dice.choice(sorted(after))])


def test_every_ruling_has_a_button_and_the_table_is_sent_none():
    evening = Evening(
        PARTY,
        "legg en gullnøkkel i sekken",
        "lag en hai med fire hjerter",
        "start kamp mot to gobliner",
        "Ola har ett hjerte",
    )
    game, state = shipped_game(), evening.table.state
    assert {command.intent for command in leaders_commands(game.view(state, LEADER))} == {
        *("adjust", "refill", "simple_roll", "idea", "accept_idea", "complete_encounter", "recap", "inspire"),
        *("enemy_flees", "befriend", "flee", "start_fight", "recount", "find", "lose_thing"),
        *("add_enemy", "invent", "forget_monster"),
    }
    shown = game.view(state, TABLE)
    assert shown["bag"] == ["en gullnøkkel"]
    assert "hai" not in repr(shown)


@pytest.mark.parametrize("intent", ["find", "lose_thing", "recount", "invent", "forget_monster"])
def test_a_ruling_is_the_leaders_to_tap(intent):
    game = shipped_game()
    assert game.may_tap(game.new_state(), LEADER, Command(intent))
    assert not game.may_tap(game.new_state(), TABLE, Command(intent))
