"""The taggers' weights, their examples, and the labels that the grammars give a command."""

import pytest

from assistant.language.grammar import grammar_files, load_grammar
from assistant.language.tagger import NOTHING, load_tagger
from assistant.language.words import keys_of
from benchmarks.conversation.acts import HERE
from benchmarks.understanding import rows_of
from script import fit_statements

GAMES = {"helter": "improvised", "moren": "moren"}


@pytest.mark.parametrize("game", GAMES)
def test_the_weights_were_fitted_on_the_examples_as_they_stand(game):
    digest = fit_statements.examples_digest(game)
    assert load_tagger(game).examples_digest == digest, f"run script/fit_statements.py {game}"


@pytest.mark.parametrize("game", GAMES)
def test_every_label_has_a_command_and_every_command_has_examples(game):
    labels = {statement.label for statement in load_grammar(grammar_files(game)).statements}
    assert set(load_tagger(game).labels) - {NOTHING} == labels


@pytest.mark.parametrize(("game", "folder"), GAMES.items())
def test_no_long_unseen_line_is_among_the_examples(game, folder):
    examples = {each.words for each in fit_statements.read_examples(game)}
    lines = [
        keys_of(row["line"]) for path in (HERE / "unseen" / folder).glob("*.tsv") for row in rows_of(path)
    ]
    assert lines
    assert sum(len(words) > 7 and words in examples for words in lines) == 0
