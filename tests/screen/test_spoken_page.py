"""Synthetic speech through a virtual sound card and the real model, with the page open."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.screen.looking import button, shows
from tests.spoken import record
from tests.virtual_room import VirtualRoom

pytestmark = pytest.mark.usefixtures("named_model")


def test_a_command_spoken_while_the_button_is_held_arrives_on_the_page(play, page, tmp_path):
    recording = record(tmp_path / "attack.wav", "alven angriper goblinen")
    with closing(VirtualRoom()) as room:
        table = play("--listen", "button", how=("--mute", "--json"), variables=room.variables)
        page.goto(table.url)
        expect(page.locator("#listening")).to_have_text("Lytter ikke")

        button(page, "Hold og snakk").hover()
        page.mouse.down()
        expect(page.locator("#listening")).to_have_text("Lytter")
        room.say(recording)
        page.mouse.up()

        expect(page.locator("#heard")).to_contain_text("angriper goblinen")
        expect(page.locator("#sentence")).to_contain_text("tre eller")
        shows(page, "goblin", "Er målet")
        expect(page.locator("#listening")).to_have_text("Lytter ikke")
        table.stop()


def test_the_page_marks_the_sentence_being_spoken_and_shows_who_says_it(play, page, tmp_path):
    booklet = tmp_path / "hefte.md"
    booklet.write_text("# Brua\n\n" + "«Hvem er det som tramper?» sa trollet. " * 40, encoding="utf-8")
    with closing(VirtualRoom()) as room:
        table = play(
            "read", booklet, how=("--typed", "--json", "--voice", "system"), variables=room.variables
        )
        page.goto(table.url)
        expect(page.locator("#speaker")).to_have_text("Trollet", timeout=30_000)
        current = page.locator("#sentence [aria-current=true]")
        expect(current).to_have_text("«Hvem er det som tramper?» sa trollet.")
        expect(current).to_be_in_viewport()
        table.stop()
