import pytest

from assistant.story.sound_alike import sound_alike


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("katten", "hatten"),
        ("hjulet", "julet"),
        ("kjede", "skjede"),
        ("ta den store båten", "ta den store båsen"),
        ("land", "lam"),
        ("gå inn", "gå inn"),
        ("hoppe tau", "hoppetau"),
    ],
)
def test_alike(first, second):
    assert sound_alike(first, second)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("gå inn den røde døra", "gå inn den blå døra"),
        ("høyre", "venstre"),
        ("ja", "nei"),
        ("døra", "den lille døra"),
        ("skogen", "dammen"),
    ],
)
def test_distinct(first, second):
    assert not sound_alike(first, second)
