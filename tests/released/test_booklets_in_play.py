"""Parties that 818a21e left in the middle of a game book or a Twine story, played with `--adventure`."""

import shutil
from pathlib import Path

import pytest

from tests.released.test_own_adventures import move_saves_to
from tests.typed_play import typed_play  # noqa: F401

STORED = Path(__file__).parent / "818a21e" / "booklets_in_play"
FILES = {"game_book": "fyret.md", "game_book_fight": "fyret.md", "twine": "drivhuset.twee"}


@pytest.fixture(params=["named again", "not named"])
def play(request, typed_play, tmp_path):  # noqa: F811
    root = Path(shutil.copytree(STORED, tmp_path / "familie"))
    move_saves_to(root)

    def go_on(save, *lines):
        named = ["--adventure", root / "elsewhere" / FILES[save]] if request.param == "named again" else []
        played = typed_play(*lines, options=["--save", root / "saves" / save, *named])
        return played, [reply["state"]["section"] for reply in played.replies]

    return go_on


def test_a_game_book_goes_on_in_its_section_with_what_was_found(play):
    played, sections = play("game_book", "bruke lykta", "angre", "angre")
    assert sections == ["døra", "kjelleren", "døra", "moloen"]
    assert played.replies[0]["state"]["bag"] == ["en lykt"]


def test_a_passage_whose_fight_was_only_told_keeps_its_place_and_its_way_on(play):
    played, sections = play("game_book_fight", "neste")
    assert sections == ["skjæret", "døra"] and "lykta" not in played.last


def test_a_twine_story_goes_on_in_its_passage_with_what_was_set_on_the_way(play):
    played, sections = play("twine", "vann blomstene", "angre", "angre")
    assert sections == ["bedet", "regnet", "bedet", "bak-pottene"]
    assert "strekker seg" in played.replies[1]["say"] and "ikke noe å vanne" not in played.said
