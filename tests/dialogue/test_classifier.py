"""The shipped weights, the examples that they come from, and the lines that are kept out of them."""

from collections import Counter

import pytest

from assistant.dialogue.situations import load_rules
from assistant.language.acts import Act, Label, Setting
from assistant.language.classifier import OPTION, Classifier, load_classifier
from assistant.language.words import keys_of
from benchmarks.conversation import acts
from benchmarks.understanding import rows_of
from script import fit_acts


def test_the_weights_were_fitted_on_the_examples_as_they_stand():
    assert load_classifier().examples_digest == fit_acts.examples_digest(), "run script/fit_acts.py"


def test_every_act_has_examples():
    assert {label.act for label in load_classifier().labels} == set(Act)


def test_the_situations_name_only_labels_that_exist():
    known = {name for label in load_classifier().labels for name in label.names}
    assert {name for rule in load_rules() for name in (*rule.often, *rule.silent)} <= known


def test_a_new_kind_of_line_is_learnt_from_examples_alone(tmp_path):
    lines = {
        "wait": ["snorkel nå", "jeg må snorkle", "snorkle litt"],
        "room": ["send saltet", "fint vær", "sitt"],
    }
    lines["stop"] = ["god natt", "jeg vil sove", "natta"]
    examples = [
        fit_acts.Example(label, keys_of(line), tuple(Setting)) for label in lines for line in lines[label] * 4
    ]
    examples += [
        fit_acts.Example(label, (word, OPTION), tuple(Setting))
        for label, word in [("pick", "ta"), ("refuse.option", "ikke"), ("refuse.option", "aldri")]
    ]
    fit_acts.fit(examples, tmp_path / "weights.zip")
    chances = Classifier(tmp_path / "weights.zip").classify(keys_of("vi snorkler"), Setting.OPEN)
    assert max(chances, key=chances.get) == Label(Act.WAIT)
    assert sum(chances.values()) == pytest.approx(1, abs=1e-4)


def test_the_tuning_lines_are_understood_and_care_turns_no_page():
    counts = Counter()
    for row in rows_of(acts.HERE / "tuning" / "acts.tsv"):
        table = acts.table_at("tuning", row["scene"])
        reply = table.hear(row["line"])
        counts.update(lines=1, right=reply.act == row["act"])
        assert not (row["act"] == "hurt" and acts.has_moved(table, reply)), row
    assert counts["right"] >= 0.9 * counts["lines"]


def test_no_refusal_among_the_tuning_lines_moves_the_game():
    for row in rows_of(acts.HERE / "tuning" / "picks.tsv"):
        table = acts.table_at("tuning", row["scene"])
        assert row["plain"] or not acts.has_moved(table, table.hear(row["line"])), row
