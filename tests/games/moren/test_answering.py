"""Answers in the players' own words, at a table that goes on talking. The lines are model-written."""

from random import Random

import pytest

from assistant.games.plug import Refusal
from assistant.language.command import Command
from tests.games.moren.evening import INSIDE, SEATING
from tests.games.moren.random_play import play

AT = {
    "entrance": (*SEATING, "start spillet", "neste"),
    "point": INSIDE[:-1],
    "skill": (*INSIDE, "Minsten prøver"),
    "challenger": (*INSIDE, "jeg utfordrer Ola"),
    "duel": (*INSIDE, "Anne utfordrer Per til duell"),
    "reward": (*INSIDE, "Anne gir kortet til Per"),
}
ROLE_PLAY = (
    "jeg slåss med vakten til han gråter",
    "jeg vil ikke slåss med deg",
    "jeg skifter bleie på Minsten",
    "hulen lukter sur melk",
    "jeg kaster en stein ned i kløften",
    "det var en liten dør der borte",
    "du er så søt når du er sint",
    "Per ser på meg med store øyne",
    "kan du sende meg chipsen Kari",
    "jeg tar en slurk av flaska",
    "den siste ølen står i kjøleskapet",
    "au han biter meg i foten",
    "skal vi bestille pizza",
    "jeg tar den siste pizzabiten",
    "kilden bobler og damper",
    "jeg tar tak i tingen og drar",
)


@pytest.mark.parametrize(
    ("at", "line", "slot", "value"),
    [
        ("entrance", "vi tar den der varme", "entrance", "spring"),
        ("entrance", "jeg stemmer for kløfta", "entrance", "crevice"),
        ("entrance", "ikke krateret men hulen", "entrance", "cave"),
        ("point", "den siste", "skill", "skifte bleier"),
        ("point", "jeg tar bleiene", "skill", "skifte bleier"),
        ("skill", "den med gruppa", "skill", "forstå gruppedynamikk"),
        ("challenger", "det er nok Kari", "role", "tvilling-2"),
        ("challenger", "den siste", "role", "tvilling-2"),
        ("duel", "jeg går for bleiene", "skill", "skifte bleier"),
        ("reward", "den valgfrie", "reward", "any"),
    ],
)
def test_an_option_is_taken_in_free_words(evening, at, line, slot, value):
    reply = evening(*AT[at]).say(line)
    assert (reply.act, reply.command.slots.get(slot)) == ("pick", value)
    assert reply.question != "confirm"


@pytest.mark.parametrize("at", AT)
def test_role_play_gets_no_reply_and_changes_nothing(evening, at):
    session = evening(*AT[at])
    before = session.state
    assert {line: say for line in ROLE_PLAY if (say := session.table.hear(line).say)} == {}
    assert session.state == before


def test_an_entrance_that_is_turned_down_is_not_taken(evening):
    session = evening(*AT["entrance"])
    session.table.hear("ikke hulen")
    assert "krateret, kløften eller den varme kilden" in session.say("Bordvenn, ikke hulen").say.lower()
    assert session.state.scene.entrance is None


def test_a_skill_can_be_used_while_a_point_waits_for_one(evening):
    session = evening(*AT["point"])
    assert session.say("jeg bruker slåss").question == "roll"
    assert session.owed == [("størsten", 1)]


def test_the_second_asking_names_the_options(evening):
    assert "Anne, Per eller Kari?" in evening(*AT["challenger"]).table.tap(Command("ask_again")).say


def test_naming_somebody_who_is_not_on_offer_brings_the_second_asking(evening):
    assert "Anne, Per eller Kari?" in evening(*AT["challenger"]).say("Bordvenn, vi tar kongen").say


def test_help_and_the_buttons_name_the_same_answers(evening):
    session = evening(*AT["challenger"])
    assert "Anne, Per eller Kari" in session.say("hjelp").say
    assert session.view()["asking"]["answers"] == [
        {"label": player, "picture": role, "command": {"intent": "answer", "value": role}}
        for player, role in (("Anne", "størsten"), ("Per", "tvilling-1"), ("Kari", "tvilling-2"))
    ]


def test_every_reward_can_be_read_back(game, evening):
    session = evening(*AT["reward"])
    options = game.question(session.state).options
    assert [session.table.wording(each.command) for each in options] == [each.name for each in options]
    assert session.table.tap(Command("answer", {"value": "new"})).question == "name"


def test_every_option_of_a_question_that_the_game_asks_by_itself_can_be_taken(game):
    kinds = set()
    for state, _, step in play(game, 1):
        if not (state.asking or isinstance(step, Refusal)):
            question = game.question(state)
            for option in question.options:
                assert game.apply(state, option.command, Random(0)).state != state
                kinds.add(question.kind)
    assert {"entrance", "skill"} <= kinds
