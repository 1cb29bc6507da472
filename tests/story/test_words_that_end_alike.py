"""A treasure is no cat, wherever a story's words are compared."""

import pytest

from assistant.story.characters import Character, characters_in, with_given_names
from assistant.story.covers import cover_for
from assistant.story.creatures import noun, singular
from assistant.story.importing.enemies import Enemy, count_of
from assistant.story.importing.things import is_the_thing
from assistant.telling.cast.lexicon import load_lexicon


def test_treasures_are_not_counted_as_enemies():
    assert count_of(Enemy("katt"), "Katten vokter tre skatter og to gullskatter.") == 1
    assert count_of(Enemy("katt"), "Her bor tre villkatter.") == 3


def test_finding_a_treasure_does_not_give_the_cat():
    assert not is_the_thing("skatten", "katt")
    assert not is_the_thing("katten", "skatt")
    assert is_the_thing("gullskatten", "skatt")


def test_a_treasure_has_no_voice():
    assert load_lexicon().noun_like("gullskatten") is None
    assert load_lexicon().noun_like("villkatten").key == "katt"


def test_a_given_name_is_not_put_on_a_word_that_ends_alike():
    assert with_given_names("Dua sitter i vinduet.", {"due": "Kurre"}) == "Kurre sitter i vinduet."


@pytest.mark.parametrize(("stored", "word"), [("unge", "Fugleungen"), ("snødronning", "Snødronningen")])
def test_a_name_is_found_by_the_word_that_a_saved_game_has(stored, word):
    assert with_given_names(f"{word} ler.", {stored: "Pipi"}) == "Pipi ler."


def test_a_name_that_opens_a_sentence_needs_a_verb():
    assert characters_in(["Plopp over kanten!", "Splosj under brua!", "Zilla synger."]) == [
        Character("Zilla")
    ]


def test_an_unlisted_enemy_takes_its_forms_from_the_story():
    assert singular("blubber", {"en", "blubb", "to", "blubber"}) == "blubb"
    assert noun("blubb", {"blubbet"}).definite == "blubbet"
    assert noun("fe").definite == "feen"


def test_a_cover_shows_a_part_of_a_compound_but_not_what_merely_begins_alike():
    assert cover_for("Trollskogen") == "troll"
    assert cover_for("Sola som forsov seg") == "sol"
    assert cover_for("Min bror og dragen") == "drage"
