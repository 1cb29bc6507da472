import pytest
from playwright.sync_api import expect

from tests.screen.looking import assert_accessible, button, card, press, record_traffic, shows
from tests.screen.running_table import PHONE, TABLET

MARKUP = "<img src=x onerror=alert(1)>"
ADVENTURE = f"""# Prøven

## Stien {MARKUP}
Her deler stien seg. {MARKUP} Vil dere ta brua eller båten?
Notat: Nissen har nøkkelen.
Valg: brua -> Gåten
Bilde: bro
Valg: båten -> Slutten
Bilde: båt

## Gåten
En frosk sitter i veien.
Gåte: Hva er gult og bøyd?
Svar: banan
Hint: Aper liker den.
Videre: Slutten

## Slutten
Snipp, snapp, snute.
"""


def test_a_fight_is_won_by_tapping(play, page):
    table = play()
    page.goto(table.url)
    button(page, "Alv").click()
    expect(card(page, "alv")).to_be_visible()
    table.type("start kamp mot en goblin og en rotte")

    button(page, "Angrip").click()
    button(page, "Angrip: goblinen").click()
    expect(page.locator(".die[data-hits]")).to_have_count(4)
    expect(button(page, "2, bom")).to_be_visible()
    assert_accessible(page)
    button(page, "3, treff").click()
    shows(page, "goblin", "Hjerter: 1 av 2")

    shows(page, "goblin", "Har turen")
    shows(page, "alv", "Er målet")
    button(page, "6, treff").click()
    shows(page, "alv", "Hjerter: 3 av 4")
    expect(card(page, "alv").locator(".heart [data-spent]")).to_have_count(1)

    button(page, "Angre").click()
    shows(page, "alv", "Hjerter: 4 av 4")
    button(page, "1, bom").click()

    button(page, "Magisk pil").click()
    button(page, "Magisk pil: goblinen").click()
    shows(page, "goblin", "Har gitt opp")
    button(page, "2, bom").click()
    button(page, "Magisk pil").click()
    shows(page, "rotte", "Har gitt opp")
    shows(page, "alv", "Stjerner: 1 av 3")
    button(page, "Ja").click()
    expect(card(page, "goblin")).to_have_count(0)
    assert table.type("status")["state"]["figures"] == {
        "alv": {"hearts": 4, "mana": 2, "attack": 4, "defence": 4}
    }


def test_a_bouncing_finger_counts_once_and_a_keyboard_is_enough(play, page):
    table = play()
    table.type("alven angriper trollet")
    page.clock.install(time=0)
    page.goto(table.url)

    page.clock.pause_at(3600)
    button(page, "6, treff").click()
    shows(page, "troll", "Hjerter: 3 av 4")
    button(page, "6, treff").click(force=True)
    page.clock.resume()
    assert table.type("status")["question"] == "roll"

    expect(page.locator("body.settling")).to_have_count(0)
    button(page, "1, bom").focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(button(page, "Angrip")).to_be_focused()
    page.keyboard.press("Enter")
    expect(button(page, "1, bom")).to_be_focused()
    shows(page, "troll", "Er målet")

    button(page, "Vent").click()
    expect(page.locator("#game")).to_have_attribute("inert", "")
    assert_accessible(page)
    button(page, "Fortsett").click()
    expect(button(page, "Fortsett")).to_be_hidden()


def test_a_crowded_table_fits_every_screen_and_the_fallen_lie_on_their_side(play, page):
    table = play()
    table.type("Ola er dverg", "Kari er alv", "Emma er magiker", "Sindre er dverg", "Nora er kriger")
    table.type("start kamp mot tre gobliner og en drage og en heks", "Emma har ett hjerte")
    table.type("dragen angriper Emma og fikk seks")
    page.goto(f"{table.url}?view=leader")

    shows(page, "magiker", "Hviler til kampen er over")
    lying, standing = (card(page, hero).locator(".face").bounding_box() for hero in ("magiker", "alv"))
    assert lying["width"] > lying["height"]
    assert standing["width"] < standing["height"]
    assert page.evaluate("document.getAnimations().length") == 0
    assert_accessible(page)
    for size in (TABLET, PHONE):
        page.set_viewport_size(size)
        assert_accessible(page)

    page.emulate_media(reduced_motion="no-preference")
    assert page.evaluate("document.getAnimations().length") > 0


@pytest.fixture
def adventure(tmp_path):
    path = tmp_path / "prøven.txt"
    path.write_text(ADVENTURE, encoding="utf-8")
    return path


def test_a_story_is_pictures_and_text_and_only_the_leader_gets_the_notes(play, new_page, adventure):
    table = play("--adventure", adventure)
    common, leader = new_page(), new_page()
    traffic = record_traffic(common)
    common.goto(table.url)
    leader.goto(f"{table.url}?view=leader")
    press(common, "Tyv")
    press(common, "Start eventyret")

    expect(common.locator("#sentence")).to_contain_text(MARKUP)
    expect(common.get_by_role("heading", name=f"Stien {MARKUP}")).to_be_visible()
    expect(leader.get_by_text("Nissen har nøkkelen.")).to_be_visible()
    assert common.locator('img[src="x"]').count() == leader.locator('img[src="x"]').count() == 0
    common.wait_for_function("() => [...document.images].every((image) => image.naturalWidth > 0)")
    expect(button(common, "Båten").locator("img")).to_have_attribute("src", "art/båt.svg")
    assert_accessible(common)

    press(common, "Brua")
    expect(leader.get_by_text("Svar: banan")).to_be_visible()
    press(common, "Hint")
    expect(common.locator("#sentence")).to_contain_text("Aper liker den")
    received = "".join(traffic)
    assert "Aper liker den" in received
    assert "Nissen" not in received
    assert "banan" not in received


def test_the_page_comes_back_by_itself_and_keeps_no_taps_for_later(play, page, tmp_path):
    table = play("--save", tmp_path)
    table.type("alven angriper trollet og fikk seks")
    page.goto(table.url)
    shows(page, "troll", "Hjerter: 3 av 4")

    table.stop()
    expect(page.get_by_role("alert")).to_contain_text("Får ikke kontakt")
    button(page, "Angre").dispatch_event("click")
    play("--save", tmp_path, port=table.port).type("en")

    expect(page.locator("#heard")).to_have_text("Hørte: «en»")
    expect(page.get_by_role("alert")).to_be_hidden()
    shows(page, "troll", "Hjerter: 3 av 4")
