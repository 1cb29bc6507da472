import pytest

from assistant.language.counting import is_counting, trails_off


@pytest.mark.parametrize(
    ("transcript", "expected"),
    [
        ("En.", True),
        ("1, 2, 3", True),
        ("skal vi se, en, to", True),
        ("to", False),
        ("en to tre tre", False),
        ("", False),
    ],
)
def test_counting_starts_at_one_and_goes_up(transcript, expected):
    assert is_counting(transcript) == expected


def test_a_count_whose_last_word_is_no_number_is_in_doubt():
    assert trails_off("En, to, tre, fyra.")
    assert not any(map(trails_off, ["en, to, tre, fire", "en, to, en toer", "jeg fikk en på terningen", ""]))
