from functools import partial

import pytest

from assistant.games.moren.game import load_moren
from tests.games.moren.evening import Evening


@pytest.fixture(scope="session")
def game():
    return load_moren()


@pytest.fixture
def evening(game):
    return partial(Evening, game)
