import pytest

from assistant.dialogue.phrases import Phrases
from assistant.language.phrase_graph import START
from assistant.language.wake_word import after_wake_word
from assistant.listening.attention import CALL, with_wake_word


@pytest.mark.parametrize(
    ("text", "rest"),
    [
        ("Bordvenn, neste", "neste"),
        ("bord venn neste", "neste"),
        ("Borven. Er det min tur?", "Er det min tur?"),
        ("Hei Bårdvenn, angre", "angre"),
        ("Bordvenn en", "en"),
        ("Bordvenn!", ""),
        ("neste", None),
        ("bordet er dekket", None),
        ("borgen er stor", None),
        ("jeg liker Bordvenn", None),
        ("", None),
    ],
)
def test_the_wake_word_is_known_by_its_sound_and_only_at_the_start(text, rest):
    assert after_wake_word(text, "Bordvenn") == rest


def accepts(graph, phrase):
    node = START
    for word in phrase.split():
        if word not in graph.arcs(node):
            return False
        node = graph.arcs(node)[word].node
    return graph.chance_of_ending(node) > 0


def test_a_command_can_be_said_with_or_without_a_wake_word_of_several_words():
    plain = Phrases(["neste", "magisk pil"]).expectation
    woken = with_wake_word(plain, "Gamle Ugle")
    for phrase in ("neste", "Gamle Ugle", "Gamle Ugle neste", "Gamle Ugle magisk pil"):
        assert accepts(woken.graph, phrase)
    for phrase in ("Gamle", "Gamle neste", "Gamle Ugle Gamle Ugle neste", "magisk"):
        assert not accepts(woken.graph, phrase)
    assert woken.meaning("Gamle Ugle, magisk pil").command == plain.meaning("magisk pil").command
    assert woken.meaning("Gamle Ugle").command == CALL
    assert with_wake_word(plain, "Gamle Ugle").graph == woken.graph
