"""The adults' page tells the truth about what is kept, on a player's phone too."""

import pytest
from playwright.sync_api import expect

from tests.screen.looking import assert_accessible, button, press, says
from tests.screen.running_table import HOME_NETWORK, PHONE
from tests.screen.test_devices import paired
from tests.screen.test_moren_page import INSIDE, THREE, open_secrets

PERS_CARD = "hemmelig kort fra Per til høyre, ett poeng: plystrer"


@pytest.fixture
def table(play):
    table = play("--game", "moren", variables=HOME_NETWORK)
    table.type(*THREE)
    return table


@pytest.fixture
def pers_phone(table, new_page):
    leader, phone = new_page(), new_page()
    leader.goto(f"{table.url}#enheter")
    phone.set_viewport_size(PHONE)
    phone.goto(paired(leader, "Per Ser spillet"))
    return phone


def test_a_phone_gives_its_own_card_and_offers_nothing_that_is_anothers(table, pers_phone):
    table.type(PERS_CARD, *INSIDE, "Størsten øker slåss", "Nora er forteller")
    pers_phone.get_by_text("Gi et prestasjonskort").click()
    expect(pers_phone.locator("[name=author] option")).to_have_text(["Tvilling en (Per)"])
    expect(button(pers_phone, "Les kortet høyt")).to_have_count(0)
    expect(pers_phone.get_by_text("Navn og plasser")).to_have_count(0)
    press(pers_phone, "Gi kortet")
    press(pers_phone, "Nabokortet")
    says(pers_phone, "plystrer")
    pers_phone.locator("[name=card]").select_option("right")
    press(pers_phone, "Gi kortet")
    says(pers_phone, "ikke noe slikt kort igjen")


def test_a_phone_follows_its_player_through_a_new_name_with_the_unsaved_text(table, pers_phone):
    table.type(PERS_CARD)
    pers_phone.get_by_role("link", name="Skriv hemmelige kort").click()
    press(pers_phone, "Per")
    press(pers_phone, "Jeg er Per. Vis!")
    deeds = pers_phone.get_by_label("Prestasjonen")
    deeds.first.fill("hikker")
    table.type("Per heter egentlig Peer")
    expect(pers_phone.get_by_role("heading", name="Bare for Peer")).to_be_visible()
    expect(deeds.nth(1)).to_have_value("plystrer")
    press(pers_phone, "Lagre alt")
    says(pers_phone, "Peers kort til venstre er lagt inn")


def test_save_all_says_which_card_was_not_kept_and_why_and_keeps_its_text(table, page):
    page.set_viewport_size(PHONE)
    open_secrets(page, table, "Per")
    deeds, left = page.get_by_label("Prestasjonen"), page.locator(".secrets section").first
    for index, deed in enumerate(("hikker", "nyser", "gjesper")):
        deeds.nth(index).fill(deed)
    left.get_by_label("Belønning").select_option("existing")
    left.locator("[name=skill]").fill("sjonglering")
    page.get_by_label("Hva venter innerst inne?").fill("En hval")
    press(page, "Lagre alt")
    expect(page.locator(".secrets [role=alert]")).to_contain_text("«Til venstre: Minsten», «Finalen din»")
    expect(left).to_contain_text("To poeng krever en ferdighet som Minsten har")
    expect(page.get_by_role("heading", name="✓")).to_have_count(2)
    expect(deeds.first).to_have_value("hikker")
    assert_accessible(page)

    left.locator("[name=skill]").fill("Liten")
    press(left, "Lagre kortet")
    expect(page.get_by_role("heading", name="✓")).to_have_count(3)
    expect(left.locator(".fault")).to_have_count(0)
    table.type("Nora er Tvilling to", "ja")
    expect(left).to_contain_text("har ikke veldig liten")


def test_a_draft_that_is_hidden_unsaved_or_left_from_an_earlier_game_does_not_come_back(table, page):
    table.type(PERS_CARD)
    open_secrets(page, table, "Per")
    deeds = page.get_by_label("Prestasjonen")
    deeds.first.fill("hikker")
    deeds.nth(1).fill("nynner")
    press(page, "Skjul uten å lagre")
    assert "hikker" not in page.evaluate("JSON.stringify(sessionStorage)")
    open_secrets(page, table, "Per")
    expect(deeds.nth(1)).to_have_value("plystrer")
    expect(deeds.first).to_have_value("")

    deeds.first.fill("gjesper")
    page.goto("about:blank")
    table.type("nytt spill", "slett spillet og start på nytt", *THREE)
    open_secrets(page, table, "Per")
    expect(deeds.nth(1)).to_have_value("")
    expect(deeds.first).to_have_value("")
    assert "gjesper" not in page.evaluate("JSON.stringify(sessionStorage)")


def test_half_entered_dice_stay_when_a_helper_joins_and_go_with_the_roll(table, page):
    table.type(*INSIDE[:3])
    page.goto(table.url)
    pad, entered = (
        page.get_by_role("group", name="Hva fikk Størsten?"),
        page.locator(".hand").first.locator("img"),
    )
    press(pad, "1")
    table.type("Størsten bruker tåle ting")
    expect(entered).to_have_count(0)
    press(pad, "6")
    table.type("Minsten hjelper med veldig liten")
    says(page, "hjelper")
    expect(entered).to_have_count(1)
    press(pad, "5")
    says(page, "fikk seks og fem")


def test_a_name_a_chair_and_a_role_are_put_right_on_the_page(table, page):
    table.type("Ola er Tvilling to", PERS_CARD)
    page.goto(table.url)
    page.get_by_text("Navn og plasser").click()
    page.get_by_label("Feilskrevet navn").select_option(label="Nora")
    name = page.get_by_label("Riktig navn")
    name.fill("Anne")
    press(page, "Rett navnet")
    says(page, "opptatt")
    expect(name).to_have_value("Anne")
    name.fill("Norah")
    press(page, "Rett navnet")
    expect(name).to_have_value("")

    page.get_by_label("Hvem skal flyttes?").select_option(label="Norah")
    page.get_by_label("Sitter til venstre for").select_option(label="Anne")
    press(page, "Flytt")
    says(page, "Pers kort til Anne")
    press(page, "Ja")
    expect(page.locator(".folds")).to_contain_text("Anne, Norah, Per, Ola")
    page.get_by_label("Bytter med").select_option(label="Norah")
    press(page, "Bytt roller")
    expect(page.locator('[data-role="minsten"]')).to_contain_text("Anne")
    page.set_viewport_size(PHONE)
    assert_accessible(page)
