import pytest

from assistant.cli.games import load_game
from assistant.hearing.phrases import Phrases
from assistant.hearing.sound_alike import distance, sounding_like
from assistant.hearing.ways import OPENING, Ways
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
    assert next(iter(sounding_like(transcript, Ways(fight), 3))) == meant


def test_nothing_sounds_like_an_empty_or_endless_transcript():
    ways = Ways(Phrases(["magisk pil"]).expectation)
    assert sounding_like("...", ways, 3) == sounding_like("magisk pil " * 50, ways, 3) == {}


def test_a_figure_at_the_table_is_likelier_than_one_that_is_not(fight):
    costs = {way.word: way.cost for way in Ways(fight).after(OPENING)}
    assert max(costs["trollet"], costs["Ola"]) < costs["ulven"] - 1
