import pytest

from assistant.hearing.listening_words import listening_words


@pytest.mark.parametrize(
    ("command", "talk"),
    [
        ("angrip trollet", "angrip ikke trollet"),
        ("trollet angriper dvergen", "når trollet angriper dvergen"),
        ("jeg vil angripe trollet", "jeg burde angripe trollet"),
        ("jeg fikk en sekser", "jeg vil ha en sekser"),
        ("jeg helbreder Ola", "jeg helbreder Ola etterpå"),
    ],
)
def test_talk_that_is_a_word_from_a_command_is_among_its_twins(command, talk):
    assert talk in listening_words().twins.of(command)


@pytest.mark.parametrize("command", ["seks", "nesten seks", "alven har ingen mana"])
def test_a_twin_is_never_the_command_and_keeps_some_of_it(command):
    for twin in listening_words().twins.of(command):
        assert twin != command
        assert set(twin.split()) & set(command.split())


@pytest.mark.parametrize("request_", ["kan jeg slå trollet", "kan jeg slår trollet"])
def test_a_polite_request_is_always_heard_beside_a_maybe(request_):
    assert listening_words().twins.nearest(request_) == ["kanskje jeg slår trollet"]
