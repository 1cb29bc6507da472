"""The releases saved only the way through a story. Its values are worked out from that."""

import shutil
from pathlib import Path

import pytest

from tests.typed_play import typed_play  # noqa: F401


@pytest.fixture(params=["46747f5", "818a21e"])
def play(request, tmp_path, typed_play):  # noqa: F811
    """The party has packed the apple, baked with Grums and met the squirrel, and is now with the troll."""
    save = shutil.copytree(Path(__file__).parent / request.param / "flags", tmp_path / "følge")
    return lambda *lines: typed_play(*lines, options=["--save", save])


def test_the_party_goes_on_in_the_same_section_with_the_same_flags(play):
    played = play("kronen", "gi ham eplet", "gå til hjemover")
    opened, met, fed, home = played.replies
    assert (opened["state"]["section"], opened["state"]["bag"]) == ("tåringen", ["et eple"])
    assert "eplet" in met["say"] and "tromma" not in met["say"]
    assert (fed["state"]["section"], fed["state"]["bag"]) == ("trollet-spiser", [])
    assert "Else" in home["say"] and "kake" in home["say"] and "Frode" not in home["say"]


def test_the_values_are_saved_from_then_on(play):
    play("kronen")
    assert play("gi ham eplet").section == "trollet-spiser"


@pytest.mark.parametrize("step", ["forrige", "angre"])
def test_the_party_can_go_back_to_before_it_had_the_apple(play, step):
    states = [reply["state"] for reply in play(*[step] * 4).replies]
    assert [(each["section"], each["bag"]) for each in states[3:]] == [("eplet", ["et eple"]), ("sekken", [])]
