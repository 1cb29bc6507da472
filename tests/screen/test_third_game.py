"""tests/third_game/ is a package that registers one descriptor. That must be all it takes."""

import json
import os
from pathlib import Path

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.screen.looking import button, link, says
from tests.spoken import bordvenn

PACKAGE = Path(__file__).parent.parent / "third_game"


@pytest.fixture(autouse=True)
def installed(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(PACKAGE), prepend=os.pathsep)


def test_it_is_played_saved_and_undone_by_words(tmp_path):
    def play(*lines):
        options = ("--game", "sauer", "--typed", "--mute", "--json", "--save", tmp_path)
        return json.loads(bordvenn(*options, stdin="\n".join(lines).encode()).stdout.splitlines()[-1])

    assert play("en sau hopper", "en sau hopper over gjerdet")["say"] == "Nå er det to sauer på enga."
    assert play("angre")["state"] == {"sheep": 1}
    assert "en sau hopper" in play("hjelp")["say"]


def test_it_has_its_cards_and_its_files_are_checked(tmp_path):
    assert bordvenn("cards", "--game", "sauer", "-o", tmp_path / "kort.pdf").returncode == 0
    assert "en sau hopper" in PdfReader(tmp_path / "kort.pdf").pages[1].extract_text().lower()
    assert bordvenn("check", PACKAGE / "counting_sheep").returncode == 0
    (tmp_path / "meadow.yaml").write_text("room: mange\n")
    assert "meadow.yaml:1: «room» må være et helt tall" in bordvenn("check", tmp_path / "meadow.yaml").stdout


def test_it_is_on_the_home_screen_with_its_house_rule_and_its_own_view(play, page):
    page.goto(f"{play().url}#innstillinger")
    with page.expect_response("**/settings/change"):
        page.get_by_label("Sauene hopper to og to").check()
    link(page, "Hjem").click()
    page.get_by_role("button", name="Telle sauer").click()
    button(page, "Hopp").click()
    expect(page.get_by_role("heading", name="På enga: 2")).to_be_visible()
    says(page, "to sauer")
