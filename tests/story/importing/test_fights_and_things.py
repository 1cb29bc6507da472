import pytest

from assistant.story.challenges import Fight
from assistant.story.doubts import doubts_in


@pytest.fixture
def book(adventure_of):
    rest = "## 2\n\nDere er oppe. Gå til 3.\n\n## 3\n\nDere er nede. SLUTT\n"
    return lambda text: adventure_of(f"# Bok\n\n## 1\n\n{text}\n\n{rest}")


@pytest.mark.parametrize(
    ("opening", "count"),
    [
        ("Bak et stort tre står et troll.", 1),
        ("I et tre bor trollet.", 1),
        ("Klokka fire våkner trollet.", 1),
        ("Dere ser et tre meter høyt troll.", 1),
        ("Her bor tre troll.", 3),
        ("Under et tre sitter to små, sure troll.", 2),
    ],
)
def test_a_number_counts_only_the_enemies_that_it_stands_before(book, opening, count):
    fight = book(f"{opening}\n\nTroll: 4 hjerter, angrep 2, forsvar 1").sections["1"].challenge
    assert len(fight.foes) == count


def test_a_tree_in_the_line_of_values_is_no_count(book):
    fight = book("Ved et tre sover trollet (hjerter 4, angrep 2).").sections["1"].challenge
    assert [name.lower() for name in fight.enemies(1)] == ["troll"]


@pytest.mark.parametrize(
    "text",
    [
        "En ulv angriper! Ulven har tre hjerter.",
        "Dere må slåss mot en ulv med 3 hjerter.",
        "En ulv vil slåss. Den har 3 hjerter.",
        "Ulven vil slåss. Ulven har 3 hjerter. Når ulven har 1 hjerte igjen, piper den.",
    ],
)
def test_an_enemy_with_only_hearts_is_fought_and_the_rest_is_reported(book, text):
    section = book(f"{text}\n\nHvis dere vinner kampen, gå til 3.").sections["1"]
    (wolf,) = section.challenge.monsters
    assert wolf.name.lower().startswith("ulv") and wolf.values == (("hearts", 3),)
    assert (section.choices, section.onward) == ((), "3") and "angrep og forsvar" in doubts_in(section)[0]


def test_two_enemies_in_one_sentence_keep_their_own_hearts(book):
    fight = book("Dere må slåss. Trollet har 3 hjerter, og heksa har 2 hjerter.").sections["1"].challenge
    assert [(each.name.lower(), *each.values[0]) for each in fight.monsters] == [
        ("trollet", "hearts", 3),
        ("heksa", "hearts", 2),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Tre ulver (hjerter 2, angrep 1, forsvar 1) og en heks (hjerter 6, angrep 3, forsvar 2) angriper.",
        "Tre ulver (2 hjerter, angrep 1, forsvar 1), en heks (6 hjerter, angrep 3, forsvar 2).",
    ],
)
def test_two_enemies_with_values_in_brackets_keep_their_own(book, text):
    section = book(f"{text}\n\nGå til 2.").sections["1"]
    assert [name.lower() for name in section.challenge.enemies(1)] == ["ulv", "ulv", "ulv", "heks"]
    assert [dict(each.values)["hearts"] for each in section.challenge.monsters] == [2, 6]
    assert not doubts_in(section)


def test_values_that_cannot_be_told_apart_are_reported_and_the_first_are_kept(book):
    text = "Ulv hjerter 2 angrep 1 forsvar 1 heks hjerter 6 angrep 3 forsvar 2\n\nGå til 2."
    section = book(text).sections["1"]
    assert dict(section.challenge.monsters[0].values) == {"hearts": 2, "attack": 1, "defence": 1}
    assert "En fiende kan mangle" in doubts_in(section)[0]


def test_too_many_enemies_are_reported_and_each_kind_stays(book):
    text = "11 ulver (hjerter 1, angrep 1, forsvar 1) og en heks (hjerter 6, angrep 3, forsvar 2)."
    section = book(f"{text}\n\nGå til 2.").sections["1"]
    assert [name.lower() for name in section.challenge.enemies(1)] == ["ulv"] * 7 + ["heks"]
    assert "12 fiender" in doubts_in(section)[0]


def test_the_heroes_own_hearts_make_no_enemy(book):
    section = book("En ulv vil slåss. Hver helt har 5 hjerter. Gå til 2.").sections["1"]
    assert not isinstance(section.challenge, Fight)


def test_a_fight_with_no_values_is_reported_and_its_outcomes_are_no_choices(book):
    text = "Dere må slåss mot skyggen.\n\nHvis dere vinner, gå til 3. Hvis dere taper, gå til 2."
    section = book(text).sections["1"]
    doubts = " ".join(doubts_in(section))
    assert (section.choices, section.onward) == ((), "3")
    assert "står om en kamp" in doubts and "kan ikke følge «Hvis dere taper" in doubts


@pytest.mark.parametrize(
    ("text", "bag"),
    [
        ("Dere får en rusten nøkkel.", ["en rusten nøkkel"]),
        ("Belønning: Et skattekart.", ["et skattekart"]),
        ("Dere får en klem.", []),
        ("Dere finner en hule.", []),
        ("Dere finner en geit.", []),
        ("Dere får en perle, hvis dere synger.", []),
        ("Til spillederen: Heltene får en perle.", []),
    ],
)
def test_only_what_is_surely_a_thing_goes_in_the_bag(book, text, bag):
    assert [*book(f"{text}\n\nGå til 2.").things.values()] == bag


def test_what_a_choice_asks_for_is_a_thing_and_opens_it(adventure_of):
    text = "# Bok\n\n## 1\n\nDere finner en blå paraply.\n\nGå til 2.\n\n## 2\n\nDet regner.\n\n"
    text += "Hvis dere har paraplyen, gå til 3. Ellers, gå til 1.\n\n## 3\n\nDere er tørre. SLUTT\n"
    adventure = adventure_of(text)
    choice, _lacking = adventure.sections["2"].choices
    assert [*adventure.things.values()] == ["en blå paraply"]
    assert choice.when.holds({step.name: 1 for step in adventure.changes()}) and not choice.when.holds({})


@pytest.mark.parametrize(
    "text",
    [
        "Dere finner en lykt, men den ruller utfor stupet.",
        "Dere finner en kurv som er heksas, og lar den stå.",
        "Dere får en krone av snø på hodet.",
        "Hvis dere graver:\n\nDere finner en mynt.",
        "Hvis dere graver, klirrer det. Dere finner en mynt.",
        "Trill terningen. Får dere 3 eller mindre, gå til 3.\n\nDere finner en mynt.",
    ],
)
def test_a_thing_with_more_said_about_it_is_reported_and_stays_out_of_the_bag(book, text):
    adventure = book(f"{text}\n\nGå til 2.")
    assert not adventure.things and not [*adventure.changes()]
    assert "ikke sikkert at heltene får" in doubts_in(adventure.sections["1"])[0]


@pytest.fixture
def cliff(adventure_of):
    rest = "## 2\n\nDet er bratt. Har dere tauet, gå til 3. Ellers, gå til 1.\n\n## 3\n\nOppe. SLUTT\n"
    return lambda text: adventure_of(f"# Bok\n\n## 1\n\n{text}\n\nGå til 2.\n\n{rest}")


@pytest.mark.parametrize("text", ["Dere finner ikke tauet.", "Her finner dere aldri noe tau."])
def test_a_thing_that_is_not_found_sets_no_flag(cliff, text):
    assert not [*cliff(text).changes()]


@pytest.mark.parametrize(
    "text",
    [
        "Trill terningen. Får dere 5 eller mer, finner dere et tau. Ellers finner dere bare mose.",
        "Kråka tar tauet.",
        "Dere får et tau, men det ryker.",
    ],
)
def test_a_thing_that_the_party_may_lack_sets_no_flag_and_closes_no_choice(cliff, text):
    adventure = cliff(text)
    first, second = adventure.sections["1"], adventure.sections["2"]
    assert not [*adventure.changes()] and "ikke sikkert" in doubts_in(first)[0]
    assert second.choices[0].when.holds({}) and "tilbys alltid" in doubts_in(second)[0]


def test_a_flag_from_a_sentence_that_says_more_comes_with_a_doubt(cliff):
    adventure = cliff("Dere finner et tau bak låven.")
    (flag,), (choice, _lacking) = adventure.changes(), adventure.sections["2"].choices
    assert choice.when.holds({flag.name: 1}) and not choice.when.holds({}) and not adventure.things
    assert "ikke sikkert" in doubts_in(adventure.sections["1"])[0]


@pytest.mark.parametrize(
    "text", ["Dere tar tauet.", "Kongen gir dere et tau.", "Der finner dere et langt tau."]
)
def test_a_thing_that_is_plainly_given_opens_its_choice_with_no_doubt(cliff, text):
    adventure = cliff(text)
    choice, _lacking = adventure.sections["2"].choices
    assert choice.when.holds({step.name: 1 for step in adventure.changes()}) and not choice.when.holds({})
    assert not doubts_in(adventure.sections["1"])
