import pytest

from tests.listening.room import FIGHT, table_after


@pytest.mark.parametrize("verb", ["angriper", "slår", "sparker", "dytter"])
@pytest.mark.parametrize(
    "talk", ["jeg {} kanskje trollet", "kanskje jeg {} trollet", "vi {} sikkert goblinen"]
)
def test_a_move_that_is_only_supposed_is_not_taken_for_an_idea(talk, verb):
    assert table_after(FIGHT).hear(talk.format(verb)).command is None


def test_an_idea_may_be_proposed_with_a_kanskje():
    assert table_after(FIGHT).hear("kanskje vi kan gi trollet en klem").command.intent == "idea"
