from random import Random

from assistant.games.moren.state import MorenState
from assistant.games.plug import Refusal
from tests.games.moren.random_play import play
from tests.games.moren.referee import refereed_game


def test_random_games_all_end_with_no_rule_broken(game):
    referees = [refereed_game(game, seed) for seed in range(100)]
    assert {referee.ending for referee in referees} == {"won", "agreed"}
    assert {name for referee in referees for name in referee.holders} == {
        "hope",
        "loser",
        "helper",
        "supporter",
    }


def test_every_state_survives_saving_and_no_command_changes_the_state_it_was_given(game):
    for seed in range(3):
        saved = game.new_state().model_dump_json()
        for before, _, step in play(game, seed):
            assert MorenState.model_validate_json(saved) == before
            if not isinstance(step, Refusal):
                saved = step.state.model_dump_json()


def test_help_suggests_only_what_works(game):
    for seed in range(3):
        for state, _, _ in play(game, seed):
            for suggestion in game.possible(state):
                assert game.apply(state, suggestion, Random(0)).told
