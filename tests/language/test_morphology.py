import pytest

from assistant.language.first_names import is_first_name
from assistant.language.morphology import (
    being,
    compound_parts,
    declension,
    definite_plural,
    infinitive,
    is_kind_of,
    is_misspelt,
    is_someone,
    listed_being,
    present_tense,
    same_word,
)
from assistant.language.names import nearest_name


def pairs(text):
    return [tuple(pair.split("/")) for pair in text.split()]


@pytest.mark.parametrize(
    ("one", "other"), pairs("katt/katta gå/gikk gå/går tau/tauet nøkkel/nøklene goblin/goblinene")
)
def test_forms_of_one_word_are_the_same(one, other):
    assert same_word(one, other)


@pytest.mark.parametrize(("one", "other"), pairs("skatt/katt bror/bro kor/ko mor/mord dør/dø"))
def test_words_that_look_alike_are_not(one, other):
    assert not same_word(one, other)


@pytest.mark.parametrize(
    ("word", "head"),
    pairs(
        "katten/katt villkatta/katt gullskatten/skatt skogstrollet/troll "
        "takvinduet/vindu isdragen/drage goblinkongen/konge zogtroll/troll"
    ),
)
def test_a_compound_is_a_kind_of_its_last_part(word, head):
    assert is_kind_of(word, head)


@pytest.mark.parametrize(
    ("word", "head"),
    pairs(
        "skatt/katt skatten/katt gullskatt/katt sjørøverskatten/katt blubbskatt/katt katt/villkatt "
        "brev/rev storm/orm kontroll/troll fengselet/sel trollskog/troll labben/ben kjerring/ring"
    ),
)
def test_a_word_that_merely_ends_alike_is_not(word, head):
    assert not is_kind_of(word, head)


def test_the_parts_of_a_compound_are_real_words():
    assert compound_parts("tømmerflåten") == (("tømmer", "flåte"),)
    assert compound_parts("skogstroll") == (("skog", "troll"),)
    assert compound_parts("gullskatt") == (("gull", "skatt"),)
    assert compound_parts("skatt") == compound_parts("forskjell") == compound_parts("kaster") == ()


def test_a_real_word_is_no_misspelling():
    assert is_misspelt("trolet", "trollet")
    assert not is_misspelt("skatt", "katt")


@pytest.mark.parametrize(
    ("word", "singular"),
    pairs(
        "Kongen/konge dronninga/dronning fugleungen/unge kjemperottene/kjemperotte "
        "tigre/tiger lammet/lam feen/fe barna/barn fisker/fisker skoggoblinen/skoggoblin"
    ),
)
def test_a_being_is_known_in_any_form(word, singular):
    assert being(word) == singular


@pytest.mark.parametrize(
    "word",
    [
        "skatt",
        "gullskatten",
        "kart",
        "fart",
        "vinduet",
        "klatre",
        "stranda",
        "forsvant",
        "kjøleskapet",
        "steingulvet",
        "Karen",
        "Oskar",
    ],
)
def test_other_words_and_names_are_no_beings(word):
    assert being(word) is None


def test_only_the_living_are_someone():
    assert all(map(is_someone, ["mamma", "lillebror", "katta", "pus", "bikkja", "naboen", "babyen"]))
    assert not any(map(is_someone, ["stein", "stjerne", "skatt", "bjørn", "karen", "oskar", "emma"]))


def test_a_compound_has_the_gender_of_its_last_part():
    found = listed_being("støvsugermonstrene")
    assert declension(found.singular, found.article) == (
        "et",
        "støvsugermonster",
        "støvsugermonsteret",
        "støvsugermonstre",
    )


@pytest.mark.parametrize(
    "forms",
    [
        "goblin gobliner goblinene",
        "røver røvere røverne",
        "sjømonster sjømonstre sjømonstrene",
        "pepperkakemann pepperkakemenn pepperkakemennene",
        "gås gjess gjessene",
        "juletre juletrær juletrærne",
        "flaggermus flaggermus flaggermusene",
    ],
)
def test_a_plural_is_said_rightly_and_understood(forms):
    singular, plural, definite = forms.split()
    assert declension(singular, listed_being(singular).article).plural == plural
    assert definite_plural(plural) == definite
    assert listed_being(plural).singular == listed_being(definite).singular == singular


@pytest.mark.parametrize(
    ("verb", "present"), pairs("kaste/kaster gå/går ta/tar si/sier spørre/spør sove/sover")
)
def test_the_present_tense_goes_both_ways(verb, present):
    assert (present_tense(verb), infinitive(present)) == (present, verb)


@pytest.mark.parametrize(
    "word", ["bror", "mor", "for", "over", "eller", "etter", "hester", "sommer", "stor", "der", "kaste"]
)
def test_not_every_word_that_ends_in_r_is_a_verb(word):
    assert infinitive(word) is None


@pytest.mark.parametrize(
    ("said", "meant"), [("Kair", "Kari"), ("tea", "Thea"), ("Emilie", "Emil"), ("Lise", None)]
)
def test_a_name_is_corrected_only_by_one_that_is_like_it(said, meant):
    assert nearest_name(said, ["Emil", "Kari", "Thea"]) == meant


def test_a_first_name_is_listed_or_in_the_dictionary_or_made_up():
    assert all(map(is_first_name, ["emma", "embla", "Mohammed", "aleksander", "Storm", "Live", "Zilla"]))
    assert not any(map(is_first_name, ["storm", "live", "zilla", "Katten", "Han", "skatt"]))
