import pytest

from assistant.cli.games import load_game
from assistant.dialogue.phrases import Phrases
from assistant.hearing.sound_alike import sounding_like
from assistant.hearing.word_graph import OPENING, WordGraph
from assistant.language.sounds import distance
from assistant.table.settings import Settings
from assistant.table.table import Table


@pytest.fixture
def fight():
    table = Table(load_game("helter", Settings()), seed=1)
    table.hear("Ola er dverg")
    table.hear("start kamp mot et troll")
    return table.expectation()


def test_spelling_is_free_and_a_related_sound_is_half_a_mistake():
    assert distance("Hvem gjør det?", "vem jør de") == 0
    assert distance("6", "sex") == 0
    assert distance("pil", "bil") == 0.5
    assert distance("pil", "mil") == 1


@pytest.mark.parametrize(
    ("transcript", "meant"),
    [
        ("Tverken an grip er tollet.", "dvergen angriper trollet"),
        ("Vor mange jerter ha ulla", "hvor mange hjerter har Ola"),
        ("Ikke an griper trolle", "ikke angriper trollet"),
    ],
)
def test_a_garbled_transcript_leads_to_the_phrase(fight, transcript, meant):
    assert " ".join(step.word for step in sounding_like(transcript, WordGraph(fight.graph), 3)[0]) == meant


def test_nothing_sounds_like_an_empty_or_endless_transcript():
    graph = WordGraph(Phrases(["magisk pil"]).expectation.graph)
    assert sounding_like("...", graph, 3) == sounding_like("magisk pil " * 50, graph, 3) == []


def test_a_figure_at_the_table_is_likelier_than_one_that_is_not(fight):
    costs = {step.word: -step.log_chance for step in WordGraph(fight.graph).after(OPENING)}
    assert max(costs["trollet"], costs["Ola"]) < costs["ulven"] - 1


def test_only_the_infinitive_is_listened_for_after_a_modal_verb(fight):
    def words_after(opening):
        graph, node = WordGraph(fight.graph), OPENING
        for word in opening.split():
            node = next(step.node for step in graph.after(node) if step.word == word)
        return {step.word for step in graph.after(node)} & {"angripe", "angriper"}

    assert words_after("kan jeg") == words_after("jeg vil") == {"angripe"}
    assert "angriper" in words_after("jeg")
