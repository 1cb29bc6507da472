"""A tap does what the finger meant, once, or the page says why not."""

import pytest
from playwright.sync_api import expect

from assistant.table.settings import settings_path
from tests.screen.looking import button, card, press, says, shows
from tests.screen.running_table import PHONE, SIZES


def stop_the_clock(page):
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)


def middle(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def heroes(table):
    return sorted(table.type("status")["state"]["figures"])


def test_a_new_hero_never_takes_or_changes_one_that_is_there(play, page):
    table = play()
    page.goto(table.url)
    press(page, "Dverg")
    expect(card(page, "dverg")).to_be_visible()

    def add(name, kind):
        button(page, "Ny helt").click()
        page.get_by_label("Spillerens navn").fill(name)
        page.get_by_role("dialog").get_by_role("button", name=kind).click()

    add("Ola", "Dverg")
    expect(card(page, "dverg-2")).to_contain_text("Ola")
    expect(card(page, "dverg")).not_to_contain_text("Ola")
    add("ola", "Alv")
    says(page, "allerede en som heter Ola")
    add("Olav", "Tyv")
    expect(card(page, "tyv")).to_contain_text("Olav")
    assert heroes(table) == ["dverg", "dverg-2", "tyv"]


def test_a_finger_on_its_way_to_the_elf_makes_no_second_one(play, new_page):
    table, tablet, phone = play(), new_page(), new_page()
    table.type("Ola er dverg")
    phone.clock.install()
    for page in (tablet, phone):
        page.goto(table.keyless_url)
    aim = middle(button(phone, "Alv"))
    stop_the_clock(phone)
    press(tablet, "Alv")
    expect(card(phone, "alv")).to_be_visible()
    phone.clock.run_for(700)
    phone.mouse.click(*aim)
    expect(phone.locator("#notice")).to_contain_text("gikk akkurat videre")
    assert heroes(table) == ["alv", "dverg"]


def test_a_late_second_tap_on_a_die_is_not_the_trolls_throw(play, page):
    table = play()
    table.type("Kari er alv", "start kamp mot et troll", "jeg angriper trollet")
    page.clock.install()
    page.goto(table.url)
    aim = middle(button(page, "6, treff"))
    stop_the_clock(page)
    page.mouse.click(*aim)
    shows(page, "troll", "Har turen")
    page.clock.run_for(1500)
    page.mouse.click(*aim)
    expect(page.locator("#notice")).to_be_visible()
    assert table.type("status")["state"]["figures"]["alv"]["hearts"] == 4

    page.clock.resume()
    button(page, "1, bom").click()
    shows(page, "alv", "Har turen")


def test_no_button_comes_where_the_winning_die_was(play, page):
    table = play()
    table.type("Kari er alv", "Ola er dverg", "start kamp mot en goblin", "goblinen har ett hjerte")
    table.type("alven angriper goblinen")
    page.clock.install()
    page.goto(table.url)
    for size in (PHONE, *SIZES):
        page.set_viewport_size(size)
        expect(page.locator(".die")).to_have_count(6)
        dice = [middle(die) for die in page.locator(".die").all()]
        table.type("seks")
        expect(page.locator(".die")).to_have_count(0)
        page.clock.fast_forward(5000)
        under = "([x, y]) => document.elementFromPoint(x, y).closest('button')?.textContent"
        assert [page.evaluate(under, place) for place in dice] == [None] * 6, size
        table.type("angre")


@pytest.mark.parametrize("has_key", [False, True])
def test_starting_anew_takes_the_words_and_the_pace_is_the_leaders(play, page, has_key):
    table = play()
    table.type("Ola er dverg")
    page.goto(table.url if has_key else table.keyless_url)
    press(page, "Meny")
    expect(button(page, "Hjelp")).to_be_visible()
    expect(button(page, "Fortere")).to_have_count(int(has_key))
    press(page, "Nytt spill")
    expect(button(page, "Nei")).to_be_visible()
    expect(button(page, "Begynn på nytt")).to_have_count(int(has_key))

    page.evaluate("import('./link.js').then(({ tap }) => tap({ intent: 'confirm_new_game' }))")
    expect(page.locator("#notice")).to_contain_text("slett spillet og start på nytt")
    expect(card(page, "dverg")).to_be_visible()
    assert not settings_path().exists()
    if has_key:
        page.get_by_label("Skriv «slett spillet").fill("Slett spillet og start på nytt")
        press(page, "Begynn på nytt")
        expect(card(page, "dverg")).to_have_count(0)
