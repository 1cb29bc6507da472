"""A jump is taken on the condition that the booklet gives it, or the report says that it is not."""

import pytest

from assistant.story.doubts import UNFOLLOWED, doubts_in, doubts_of
from tests.stories import page_of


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


@pytest.mark.parametrize("rest", ["Har dere ikke det", "Hvis ikke", "Har dere ikke", "Ellers"])
def test_a_denial_that_names_no_thing_is_the_way_for_the_rest(book, rest):
    section = book(f"Har dere lykten, gå til 5. {rest}, gå til 4.").sections["2"]
    having, lacking = page_of(section, *section.tested), page_of(section)
    assert ([each.target for each in having.choices], having.onward) == (["5"], "5")
    assert ([each.target for each in lacking.choices], lacking.onward) == (["4"], "4")


@pytest.mark.parametrize(
    "condition", ["Har dere mistet lykten", "Har dere lykten, men ikke tauet", "Hvis dere ikke tør"]
)
def test_a_condition_that_cannot_be_tested_needs_no_thing_and_is_reported(book, condition):
    section = book(f"{condition}, gå til 4.").sections["2"]
    assert all(each.when.holds({}) for each in section.choices)
    assert f"«{condition}» gjelder alltid" in doubts_in(section)[0]


def unfollowed(adventure):
    return " ".join(text for _, text in doubts_of(adventure) if text.startswith(UNFOLLOWED))


def test_a_third_outcome_of_a_roll_is_reported(book):
    adventure = book(
        "Trill terningen. Får dere 1-2, gå til 3. Får dere 3-4, gå til 4. Får dere 5-6, gå til 5."
    )
    section = adventure.sections["2"]
    assert (section.challenge.needed, section.otherwise, section.onward) == (3, "3", "4")
    assert "5-6, gå til 5" in unfollowed(adventure)


@pytest.mark.parametrize(
    "second",
    [
        "Trill igjen. Får dere 5 eller mer, gå til 5. Ellers, gå til 6.",
        "Trill igjen. Nå trenger dere minst 5. Klarer dere det, gå til 5. Hvis ikke, gå til 6.",
    ],
)
def test_a_second_rolls_jumps_do_not_go_by_the_first_rolls_threshold(book, second):
    adventure = book(f"Trill terningen. Får dere 2 eller mindre, gå til 4.\n\n{second}")
    assert not any({"5", "6"} & {*each.targets} for each in adventure.sections.values())
    assert "gå til 5" in unfollowed(adventure) and "gå til 6" in unfollowed(adventure)


def test_an_easier_threshold_for_one_hero_is_reported_and_leaves_the_roll_its_ways(book):
    roll = "Trill terningen. Dere trenger minst 4. Alven trenger bare 3 eller mer."
    adventure = book(f"{roll} Klarer dere det, gå til 3. Hvis ikke, gå til 4.")
    assert (adventure.sections["2"].onward, adventure.sections["2"].otherwise) == ("3", "4")
    assert "Alven" in unfollowed(adventure)


@pytest.mark.parametrize("shadowed", ["Vinner dere uten en skramme, gå til 5.", "Gå til 5."])
def test_a_jump_that_another_goes_before_is_reported(book, shadowed):
    fight = "En ulv (hjerter 2, angrep 1, forsvar 1) angriper. Vinner dere, gå til 3. Taper dere, gå til 4."
    adventure = book(f"{fight}\n\n{shadowed}")
    assert adventure.sections["2"].onward == "3" and "til 5" in unfollowed(adventure)


def test_a_roll_that_only_says_where_success_leads_is_reported(book):
    section = book("Trill terningen. Får dere 4 eller mer, gå til 5.").sections["2"]
    assert "mislykket kast" in doubts_in(section)[0]


def test_faces_that_are_listed_one_by_one_are_one_threshold(book):
    adventure = book("Trill terningen. På 1, 2 eller 3, gå til 4. På 4, 5 eller 6, gå til 5.")
    section = adventure.sections["2"]
    assert (section.challenge.needed, section.otherwise, section.onward) == (4, "4", "5")
    assert not unfollowed(adventure)


def test_lacking_a_thing_is_not_taken_for_losing_a_fight_in_silence(book):
    section = book(
        "En ulv (hjerter 2, angrep 1, forsvar 1) angriper. Har dere ikke lykten, gå til 4."
    ).sections["2"]
    assert "er lest som at det går dårlig" in doubts_in(section)[0]


def test_the_number_of_enemies_in_brackets_is_no_jump(book):
    section = book("Maur (5): hjerter 1, angrep 1, forsvar 1.\n\nVinner dere, gå til 3.").sections["2"]
    assert (len(section.challenge.foes), section.onward, doubts_in(section)) == (5, "3", [])


def test_a_choice_in_the_dark_does_not_take_the_answer_to_a_later_riddle(adventure_of):
    text = "# Bok\n\n## 1\n\nAlt er svart. Hvor nå? Vil dere gå, gå til 2. Vil dere snu, gå til 3.\n\n"
    text += (
        "## 2\n\nGjett: Hva tikker? Gå til 3.\n\n## 3\n\nHjemme. SLUTT\n\n## Fasit\n\nUglas gåte: klokka\n"
    )
    sections = adventure_of(text).sections
    assert sections["1"].challenge is None and "klokka" in sections["2"].challenge.answers
