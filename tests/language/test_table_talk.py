"""Model-written, model-labelled table talk that the grammar was tuned on. See docs/performance.md."""

from pathlib import Path
from random import Random

import pytest

from benchmarks.understanding import rows_of, table_in, verdict

ROWS = rows_of(Path(__file__).with_name("table_talk.tsv"))


def changes_the_game(scene, text):
    table = table_in(scene)
    reply = table.hear(text)
    return reply.state != table.game.summary(table.state)


def test_table_talk_is_understood_and_never_does_harm():
    verdicts = [(verdict(row), row["text"]) for row in ROWS]
    assert [text for result, text in verdicts if result == "harmful"] == []
    assert sum(result == "right" for result, _ in verdicts) >= 0.95 * len(ROWS)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda words: ["ikke", *words],
        lambda words: [*words[:2], "ikke", *words[2:]],
        lambda words: [*words, "ikke"],
        lambda words: ["hvis", *words],
        lambda words: ["kanskje", *words],
        lambda words: ["jeg er ikke sikker på at", *words],
        lambda words: ["pappa sa at", *words],
        lambda words: [*words, "i går"],
        lambda words: [*words, "nei forresten"],
    ],
)
def test_a_command_that_is_negated_supposed_or_taken_back_changes_nothing(spoil):
    plain = [row for row in ROWS if row["style"] == "plain" and row["scene"] in ("turn", "roll")]
    commands = [row for row in plain if row["expect"].split()[0] in ("arrow", "heal", "roll")]
    spoilt = [(row["scene"], " ".join(spoil(row["text"].rstrip(".!").split()))) for row in commands]
    assert [text for scene, text in Random(1).sample(spoilt, 60) if changes_the_game(scene, text)] == []


@pytest.mark.parametrize(
    "text",
    [
        "jeg er fire",
        "fem er det beste",
        "jeg får nok en ener",
        "det blir sikkert fire",
        "jeg fikk ikke seks",
        "får du seks",
        "kom igjen sekser",
        "jeg fikk to kjeks",
        "tolv",
        "4,5",
    ],
)
def test_a_number_in_other_talk_is_no_die(text):
    assert not changes_the_game("roll", text)


@pytest.mark.parametrize(
    "text",
    [
        "vil Emma helbrede Ola",
        "skal Emma bruke magisk pil på trollet",
        "Emma kan helbrede Ola",
        "pappa helbreder Ola",
        "jeg er glad jeg helbreder Ola",
        "Ola er skadet skal jeg helbrede han",
        "magisk pil på trollet, er det lurt",
        "jeg helbreder Ola det var bare tull",
    ],
)
def test_a_question_or_advice_about_an_action_is_not_the_action(text):
    assert not changes_the_game("turn", text)


@pytest.mark.parametrize(
    "text", ["ulven tar Kari", "så biter ulven Kari", "Kari blir bitt av ulven", "Kari tar ulven"]
)
def test_telling_of_an_enemy_starts_no_fight(text):
    assert table_in("story").hear(text).outcome == "ignored"


def test_a_plain_attack_starts_a_fight_in_a_story():
    assert table_in("story").hear("ulven angriper Kari").question == "roll"
