"""Bookmarks in the files of `readings`, and Moren's narration, as each release saved them."""

import json
import shutil
from pathlib import Path

import pytest

from assistant.cli.games import load_game
from assistant.cli.play.launches import reading
from assistant.cli.saves import open_table
from assistant.story.loading import load_reading
from assistant.table.settings import Settings

HERE = Path(__file__).parent


@pytest.fixture(params=["46747f5", "818a21e"])
def release(request):
    return request.param


@pytest.fixture
def opened(release, tmp_path):
    files = Path(shutil.copytree(HERE / "readings", tmp_path / "filer")).resolve()

    def open_reading(name):
        save = tmp_path / "merke"
        if not save.exists():
            shutil.copytree(HERE / release / "readings" / Path(name).stem, save)
        if (label := save / "booklet.json").exists():
            label.write_text(
                label.read_text("utf-8").replace("{folder}", json.dumps(str(files))[1:-1]), "utf-8"
            )
        return reading(load_reading(files / name), files / name, save, keep=True).open_table(Settings())

    return open_reading


def test_a_booklet_opens_at_its_section_and_can_be_followed_on_and_back(opened):
    with opened("ferja.md") as table:
        assert "«2. Måkene», del tre av fire" in table.greet().say
        assert table.hear("forrige").state["title"] == "1. Kaia"
        assert table.hear("gå til 3").state["title"] == "3. Dekket"
    with opened("ferja.md") as table:
        assert table.greet().state["title"] == "3. Dekket"
        assert table.hear("forrige").state["title"] == "1. Kaia"


def test_its_steps_can_still_be_undone(opened):
    with opened("ferja.md") as table:
        assert [table.hear("angre").state["section"] for _ in range(2)] == [2, 1]


def test_a_section_with_passages_run_into_it_goes_on_at_the_sentence(opened):
    with opened("kjelleren.txt") as table:
        table.greet()
        assert table.hear("fortsett").say.endswith("Dere blir kalde på fingrene. Gå til 1.")
        assert "Trappa knirker" in table.hear("neste").say


def test_an_adventure_has_the_flags_of_the_sections_that_were_read(opened):
    with opened("boden.txt") as table:
        assert table.greet().state["title"] == "Stien"
        assert table.hear("neste").say == "Bedet: Dere graver opp en blikkboks."


@pytest.mark.parametrize(
    ("save", "here", "before", "after"),
    [("introduction", "open-cards", "rules", "secret-cards"), ("opening", "inn", "finales", "mission")],
)
def test_morens_narration_goes_on_from_its_section(release, tmp_path, save, here, before, after):
    shutil.copy(HERE / release / "readings" / f"moren-{save}" / "moren.jsonl", tmp_path)
    with open_table(load_game("moren", Settings()), Settings(), tmp_path) as table:
        assert table.greet().state["section"] == here
        assert [table.hear(line).state["section"] for line in ("forrige", "neste", "neste")] == [
            before,
            here,
            after,
        ]


@pytest.mark.parametrize("release", ["818a21e"])
def test_a_twine_story_opens_at_its_passage(opened):
    with opened("heisen.twee") as table:
        assert table.greet().state["title"] == "Taket"
        assert "bilen" in table.hear("ta heisen ned").say
