"""The party that the home screen shows is the one that gets both taps and lines."""

import os

from playwright.sync_api import expect

from assistant.games.helter.content import family_folder
from tests.screen.looking import button, press, says
from tests.screen.shelving import KITE, bring, go_to, open_booklet

# Asks for the home screen over and over, for as long as the game is being opened again.
PARTIES_SHOWN_MEANWHILE = """async () => {
  const { call } = await import("./api.js");
  const shown = new Set();
  let isDone = false;
  const reopening = call("home/take_up_mends").finally(() => (isDone = true));
  const look = async () => {
    do shown.add((await call("home/overview")).party.name);
    while (!isDone);
  };
  await Promise.all([reopening, look(), look(), look()]);
  return [...shown];
}"""


def test_the_party_stays_while_its_game_takes_up_a_mended_text(play, page):
    table = play("--party", "Ulvene")
    table.type("Ola er dverg")
    page.goto(f"{table.url}#hjem")
    (folder := family_folder() / "adventures").mkdir(parents=True)
    (path := folder / "elg.txt").write_text("# Elgen\n\n## Start\nElgen hilser.\nSlutt\n", "utf-8")
    for time in range(8):
        os.utime(path, (time, time))
        assert page.evaluate(PARTIES_SHOWN_MEANWHILE) == ["ulvene"]


def test_a_line_goes_to_the_party_that_is_shown_after_the_open_one_is_deleted(play, page):
    table = play("--party", "Ulvene")
    table.type("Ola er dverg")
    page.goto(f"{table.url}#innstillinger")
    press(page, "Slett Ulvene")
    press(page, "Ja, slett")
    expect(button(page, "Slett Ulvene")).to_have_count(0)
    table.type("Kari er alv")
    go_to(page, "hjem")
    expect(button(page, "Vårt følge. Bytt følge")).to_be_visible()
    expect(page.locator(".saved small")).to_have_text("Kari")


def test_a_line_goes_to_the_party_after_the_booklet_that_was_being_read_is_deleted(play, page):
    table = play("--party", "Ulvene")
    table.type("Ola er dverg")
    page.goto(table.url)
    bring(page, "drage.md", KITE)
    press(page, "Les høyt")
    says(page, "Dragen")
    open_booklet(page, "Dragen som stakk av")
    press(page, "Slett heftet")
    press(page, "Ja, slett")
    expect(button(page, "Ulvene. Bytt følge")).to_be_visible()
    assert "Kari" in table.type("Kari er alv")["say"]
