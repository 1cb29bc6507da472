import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.screen.looking import assert_accessible, button, card, press, says, shows
from tests.screen.running_table import LAPTOP, PHONE, TABLET

PARTY = "Ola er dverg og Kari er alv"
MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
def table(play, page, tmp_path):
    table = play("--save", tmp_path / "spill")
    table.type(PARTY)
    page.goto(f"{table.url}?view=leader")
    return table


def rule(page, sheet, ruling, **fields):
    press(page, sheet)
    dialog = page.get_by_role("dialog")
    for label, value in fields.items():
        dialog.get_by_label(label).fill(value)
    # A click waits until the last tap has settled, which the same ruling twice must.
    button(dialog, ruling).click()
    expect(dialog).to_have_count(0)


def test_free_play_is_on_offer_from_the_start_and_fits(play, page):
    page.goto(play().url)
    for size in (LAPTOP, TABLET, PHONE):
        page.set_viewport_size(size)
        expect(button(page, "Dikt selv")).to_be_in_viewport(ratio=1)
        assert page.locator("#game").evaluate("game => game.scrollHeight <= game.clientHeight")
    press(page, "Dikt selv")
    expect(button(page, "Dikt selv")).to_have_count(0)
    press(page, "Alv")
    expect(card(page, "alv")).to_be_visible()


def test_hearts_and_stars_are_ruled_on_and_a_ruling_is_undone(table, page):
    rule(page, "Hjerter", "Mister hjerte: Ola", Antall="2")
    shows(page, "dverg", "Hjerter: 4 av 6")
    expect(button(page, "Hjerter")).to_be_focused()
    rule(page, "Hjerter", "Mister stjerne: Alle heltene")
    shows(page, "dverg", "Stjerner: 0 av 1")
    shows(page, "alv", "Stjerner: 2 av 3")
    rule(page, "Hjerter", "Fyll opp alt")
    shows(page, "dverg", "Hjerter: 6 av 6")

    press(page, "Angre")
    shows(page, "dverg", "Hjerter: 4 av 6")
    rule(page, "Hjerter", "Får hjerte: Ola")
    shows(page, "dverg", "Hjerter: 5 av 6")


def test_a_roll_is_called_for_by_keyboard(table, page):
    press(page, "Kast")
    press(page, "Må få 5: Alle heltene")
    expect(button(page, "1, bom")).to_be_focused()
    expect(page.locator(".die[data-hits]")).to_have_count(2)
    button(page, "5, treff").click()
    says(page, "Kari")
    expect(page.locator(".die[data-hits]")).to_have_count(2)


def test_a_fight_is_improvised_on_a_phone(table, page):
    page.set_viewport_size(PHONE)
    rule(page, "Fiender", "Goblin", Antall="4")
    rule(page, "Fiender", "Færre gobliner")
    expect(page.locator(".enemies .card")).to_have_count(3)

    press(page, "Kast")
    page.get_by_label("Mot hvem").select_option(label="den blå goblinen")
    press(page, "Triks: Ola")
    button(page, "6, treff").click()
    shows(page, "goblin-2", "Hjerter: 1 av 2")

    rule(page, "Fiender", "Gir seg: den røde goblinen")
    shows(page, "goblin", "Har gitt opp")
    rule(page, "Fiender", "Blir venn: den blå goblinen")
    shows(page, "goblin-2", "Er blitt en venn")
    rule(page, "Hjerter", "Mister hjerte: Kari", Antall="4")
    rule(page, "Fiender", "Heltene flykter")
    expect(page.locator(".enemies")).to_have_count(0)
    press(page, "Vekk helten")
    expect(card(page, "alv")).to_have_attribute("data-state", "up")
    rule(page, "Mer", "Hva har skjedd?")
    says(page, "ble dere venner med")


def test_an_own_monster_is_made_printed_met_and_forgotten(table, page):
    press(page, "Mer")
    page.get_by_label("En, ei eller et").select_option("et")
    page.get_by_label("Navn").fill("Sokkedyr")
    page.get_by_label("Hjerter", exact=True).fill("7")
    # What is filled in outlasts a change in the game.
    table.type("Ola har ett hjerte")
    expect(page.locator("#heard")).to_contain_text("ett hjerte")
    press(page, "Husk til senere")
    says(page, "sokkedyret")

    download = page.request.get(f"{table.keyless_url}api/downloads/cards?game=helter")
    assert "Sokkedyr" in "".join(each.extract_text() for each in PdfReader(io.BytesIO(download.body())).pages)

    rule(page, "Fiender", "Sokkedyr")
    shows(page, "sokkedyr", "Hjerter: 7 av 7")
    rule(page, "Mer", "Sett inn nå", Navn="pirat")
    expect(card(page, "pirat")).to_be_visible()
    rule(page, "Mer", "Glem: sokkedyr")
    press(page, "Mer")
    expect(button(page, "Glem: pirat")).to_be_visible()
    expect(button(page, "Glem: sokkedyr")).to_have_count(0)


def test_all_see_the_bag_as_text_and_only_the_leader_changes_it(table, page, new_page):
    common = new_page()
    common.goto(table.url)
    press(page, "Ting")
    field = page.get_by_label("Hva finner de?")
    field.fill("?!")
    field.press("Enter")
    expect(page.locator("#notice")).to_be_visible()
    expect(field).to_have_value("?!")
    field.fill(MARKUP)
    field.press("Enter")

    press(common, f"Sekken: {MARKUP}")
    expect(common.get_by_role("dialog")).to_contain_text(MARKUP)
    assert common.locator('img[src="x"]').count() == page.locator('img[src="x"]').count() == 0
    press(common, "Lukk")
    expect(button(common, "Ting")).to_have_count(0)
    press(common, "Angre")
    expect(common.locator("#notice")).to_contain_text("spillederen")

    rule(page, "Ting", f"Ta ut: {MARKUP}")
    expect(common.locator(".bag")).to_have_count(0)
    press(page, "Angre")
    expect(common.locator(".bag")).to_have_text(MARKUP)


def test_every_sheet_fits_and_is_accessible(table, page):
    table.type("legg en gullnøkkel i sekken", "lag en hai med fire hjerter", "start kamp mot to gobliner")
    expect(card(page, "goblin")).to_be_visible()
    for sheet in ("Hjerter", "Kast", "Fiender", "Ting", "Mer"):
        for size in (LAPTOP, TABLET, PHONE):
            page.set_viewport_size(size)
            expect(button(page, sheet)).to_be_in_viewport(ratio=1)
            press(page, sheet)
            assert page.locator(".content").evaluate("sheet => sheet.scrollWidth <= sheet.clientWidth")
            if size == PHONE:
                assert_accessible(page)
            page.keyboard.press("Escape")
            expect(button(page, sheet)).to_be_focused()
