"""A jump is taken on the condition that the booklet gives it, or the report says that it is not."""

import pytest

from assistant.story.doubts import doubts_in


@pytest.fixture
def book(adventure_of):
    rest = "".join(f"## {number}\n\nDere er framme. SLUTT\n\n" for number in (3, 4, 5, 6))
    opening = "# Bok\n\n## 1\n\nDere finner en lykt.\n\nGå til 2.\n\n## 2\n\nGangen er mørk.\n\n"
    return lambda text: adventure_of(f"{opening}{text}\n\n{rest}")


@pytest.mark.parametrize(
    "lacking",
    [
        "Har dere ikke lykten",
        "Hvis dere ikke har lykten",
        "Har dere ingen lykt",
        "Har dere ikke med dere den gamle lykten",
    ],
)
def test_having_and_lacking_a_thing_open_one_way_each(book, lacking):
    adventure = book(f"{lacking}, gå til 4. Har dere lykten, gå til 5.")
    section, with_it = adventure.sections["2"], {step.name: 1 for step in adventure.changes()}
    assert [each.target for each in section.choices if each.when.holds(with_it)] == ["5"]
    assert [each.target for each in section.choices if each.when.holds({})] == ["4"]
    assert section.onward is None and section.choices[0].label.startswith("gå videre uten lykt")


@pytest.mark.parametrize("rest", ["Har dere ikke det", "Hvis ikke", "Har dere ikke"])
def test_a_denial_that_names_no_thing_is_the_way_for_the_rest(book, rest):
    section = book(f"Har dere lykten, gå til 5. {rest}, gå til 4.").sections["2"]
    assert ([each.target for each in section.choices], section.onward) == (["5"], "4")


@pytest.mark.parametrize(
    "condition", ["Har dere mistet lykten", "Har dere lykten, men ikke tauet", "Hvis dere ikke tør"]
)
def test_a_condition_that_cannot_be_tested_needs_no_thing_and_is_reported(book, condition):
    section = book(f"{condition}, gå til 4.").sections["2"]
    assert all(each.when.holds({}) for each in section.choices)
    assert f"«{condition}» gjelder alltid" in doubts_in(section)[0]
