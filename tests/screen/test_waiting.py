"""The large hand that a child can always hit, and the page while play waits."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.screen.looking import assert_accessible, button, press, says, shows
from tests.screen.running_table import HOME_NETWORK, PHONE, SIZES
from tests.screen.test_devices import paired
from tests.screen.test_tapping import OUT_OF_VIEW
from tests.virtual_room import VirtualRoom

# In CSS pixels. It is a good deal more than the 44 that an adult's finger is given.
LEAST_SIDE = 72
FIGHT = ("Ola er dverg", "Kari er alv", "start kamp mot en goblin og et troll", "dvergen angriper trollet")


def assert_fits_everywhere(page, large):
    for size in (PHONE, *SIZES[1:]):
        page.set_viewport_size(size)
        box = button(page, large).bounding_box()
        assert min(box["width"], box["height"]) >= LEAST_SIDE
        assert page.evaluate(OUT_OF_VIEW, ".play button") == []
        assert_accessible(page)


def test_a_players_device_holds_the_game_and_goes_on_at_the_same_die(play, new_page):
    table = play(variables=HOME_NETWORK)
    table.type(*FIGHT)
    leader, phone = new_page(), new_page()
    leader.goto(f"{table.url}#enheter")
    phone.goto(paired(leader, "Kari Ser spillet"))
    leader.goto(table.keyless_url)
    expect(button(phone, "6, treff")).to_be_visible()
    expect(button(phone, "Pause")).to_have_count(0)
    assert_fits_everywhere(phone, "Vent")

    button(phone, "Vent").dblclick()
    for page in (leader, phone):
        expect(page.get_by_role("heading", name="Vi venter")).to_be_visible()
        expect(page.locator("#game")).to_have_attribute("inert", "")
    assert_fits_everywhere(phone, "Fortsett")

    button(phone, "Fortsett").click()
    button(phone, "6, treff").click()
    shows(leader, "troll", "Hjerter: 3 av 4")


def test_the_hand_takes_a_tap_in_the_moment_when_a_new_question_comes(play, page):
    table = play()
    page.clock.install(time=0)
    page.goto(table.url)
    expect(button(page, "Vent")).to_be_visible()
    page.clock.pause_at(3600)
    table.type("Ola er dverg")
    expect(page.locator("body.settling")).to_have_count(1)
    button(page, "Vent").click(force=True)
    expect(button(page, "Fortsett")).to_be_visible()


def test_a_hurt_child_sees_the_wait_and_can_answer_whether_she_is_well(play, page):
    table = play()
    table.type("Ola er dverg", "jeg spiller alene", "start kamp mot et troll", "dvergen angriper trollet")
    page.goto(table.url)
    table.type("au jeg slo meg")
    expect(page.get_by_role("heading", name="Vi venter")).to_be_visible()
    says(page, "voksen")

    assert table.type("jeg vet ikke")["question"] == "confirm"
    expect(button(page, "Nei")).to_be_visible()
    assert_fits_everywhere(page, "Fortsett")
    button(page, "Nei").click()
    expect(button(page, "Nei")).to_have_count(0)
    expect(button(page, "Fortsett")).to_be_visible()

    table.type("jeg vet ikke")
    button(page, "Ja").click()
    expect(button(page, "6, treff")).to_be_enabled()
    expect(button(page, "Vent")).to_be_enabled()


def test_the_games_own_yes_cannot_be_hit_while_play_waits(play, page):
    table = play()
    table.type("alven angriper rotta og fikk seks")
    page.goto(table.url)
    expect(button(page, "Ja")).to_be_visible()
    button(page, "Vent").click()
    expect(button(page, "Fortsett")).to_be_focused()
    expect(button(page, "Ja")).to_have_count(0)
    press(page, "Fortsett")
    expect(button(page, "Ja")).to_be_visible()


def test_the_hand_stops_a_booklet_in_mid_sentence_and_it_is_taken_up_again(play, page, tmp_path):
    booklet = tmp_path / "hefte.md"
    booklet.write_text("# Brua\n\n" + "Trollet tramper over den lange brua. " * 200, encoding="utf-8")
    with closing(VirtualRoom()) as room:
        table = play(
            "read", booklet, how=("--typed", "--json", "--voice", "system"), variables=room.variables
        )
        page.goto(table.url)
        being_read = page.locator("#sentence [aria-current=true]")
        expect(being_read).to_contain_text("Trollet")
        assert_fits_everywhere(page, "Vent")

        button(page, "Vent").click()
        says(page, "venter")
        expect(being_read).to_have_count(0)
        button(page, "Fortsett").click()
        expect(being_read).to_contain_text("Trollet")
        table.stop()


@pytest.mark.parametrize("size", [PHONE, SIZES[-1]])
def test_the_adults_game_has_a_small_pause_instead(play, page, size):
    page.set_viewport_size(size)
    page.goto(play("--game", "moren").url)
    button(page, "Pause").click()
    expect(page.get_by_role("heading", name="Pause")).to_be_visible()
    expect(button(page, "Vent")).to_have_count(0)
    assert_accessible(page)
    button(page, "Fortsett").click()
    expect(button(page, "Fortsett")).to_be_hidden()
