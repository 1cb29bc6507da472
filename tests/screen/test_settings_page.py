from contextlib import closing

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from assistant.home.parties import saved_games
from assistant.table.settings import load_settings, settings_path
from tests.screen.looking import assert_accessible_at_every_size, button, card, link, press
from tests.spoken import record
from tests.virtual_room import VirtualRoom

WRITTEN = "# Våre valg\nspeed: 1.0  # mormor hører dårlig\n\n# Slutt\n"


def test_a_setting_is_saved_with_the_comments_kept_and_takes_effect(play, page):
    settings_path().parent.mkdir(parents=True)
    settings_path().write_text(WRITTEN, encoding="utf-8")
    table = play("--party", "Ulvene")
    table.type("Ola er dverg")
    page.goto(f"{table.url}#innstillinger")
    page.get_by_label("Fart").fill("0.8")
    page.get_by_label("Bordvenn triller for fiendene").check()
    page.get_by_label("Vekkeord", exact=True).fill("x")
    page.keyboard.press("Tab")
    expect(page.locator(".notices")).to_contain_text("Vekkeordet må være")
    expect(page.get_by_label("Vekkeord", exact=True)).to_have_value("Bordvenn")
    assert settings_path().read_text("utf-8") == WRITTEN.replace("1.0", "0.8").replace(
        "dårlig\n", "dårlig\nroll_for_enemies: ja\n"
    )
    assert load_settings().wake_word == "Bordvenn"
    page.get_by_text("Alle modeller").click()
    assert_accessible_at_every_size(page)

    reply = table.type("dvergen angriper trollet og fikk en")
    assert reply["state"]["turn"] == "dverg"
    with page.expect_download() as download:
        link(page, "Kort til Helter (PDF)").click()
    assert "Dverg" in PdfReader(download.value.path()).pages[0].extract_text()


def test_a_party_is_deleted_only_after_a_yes_and_bordvenn_can_be_ended(play, page):
    table = play("--party", "Ulvene")
    table.type("Ola er dverg")
    page.goto(f"{table.url}#innstillinger")
    press(page, "Slett Ulvene")
    press(page, "Behold")
    assert saved_games("ulvene")
    press(page, "Slett Ulvene")
    press(page, "Ja, slett")
    expect(button(page, "Slett Ulvene")).to_have_count(0)
    assert not saved_games("ulvene")
    press(page, "Avslutt Bordvenn")
    assert table.process.wait(timeout=60) == 0


def test_ending_bordvenn_says_goodbye_on_every_page_until_it_is_started_again(play, page, new_page):
    table, other = play(), new_page()
    other.goto(table.url)
    expect(button(other, "Dverg")).to_be_visible()
    page.goto(f"{table.url}#innstillinger")
    # The page looks for this file each time it has lost contact.
    with page.expect_event("requestfailed", lambda request: "picture-names" in request.url):
        press(page, "Avslutt Bordvenn")
    assert table.process.wait(timeout=60) == 0
    for each in (page, other):
        expect(each.get_by_role("heading", name="Takk for i dag!")).to_be_visible()
        assert "Får ikke kontakt" not in each.locator("body").inner_text()
    play(port=table.port)
    expect(button(other, "Dverg")).to_be_visible()


def test_a_model_that_cannot_be_fetched_says_so(play, page, tmp_path):
    variables = {"BORDVENN_CACHE": str(tmp_path), "HF_HUB_CACHE": str(tmp_path), "HF_HUB_OFFLINE": "1"}
    page.goto(f"{play(variables=variables).url}#innstillinger")
    page.get_by_text("Alle modeller").click()
    press(page, "Hent whisper-small")
    expect(page.locator("main .fault")).to_contain_text("Henter whisper-small: ")


@pytest.mark.usefixtures("named_model")
def test_the_sound_check_hears_the_room_and_the_game_hears_none_of_it(play, page, tmp_path):
    command = record(tmp_path / "attack.wav", "alven angriper goblinen")
    with closing(VirtualRoom()) as room:
        table = play(how=("--json",), variables=room.variables)
        page.goto(f"{table.url}#innstillinger")
        press(page, "Prøv mikrofonen")
        expect(page.get_by_role("status")).to_contain_text("Si noe")
        press(page, "Hør stemmen")
        expect(page.get_by_role("status")).not_to_contain_text("Si noe")
        room.say(command)

        page.evaluate("location.hash = ''")
        press(page, "Fortsett")
        expect(page.locator("#listening")).to_have_text("Lytter")
        expect(card(page, "goblin")).to_have_count(0)
        table.stop()
