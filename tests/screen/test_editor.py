from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from assistant.games.helter.content import family_folder
from tests.screen.looking import assert_accessible_at_every_size, button, card, press, says
from tests.screen.running_table import LAPTOP, PHONE
from tests.screen.shelving import go_to, is_saved, tiles, type_over


def own_file():
    return family_folder() / "adventures" / "mitt-eventyr-1.txt"


def write_at_the_end(page, text):
    page.get_by_role("textbox", name="Eventyret").press("Control+End")
    page.keyboard.insert_text(text)


@pytest.fixture
def table(play, page):
    table = play()
    page.goto(f"{table.url}#hjem")
    press(page, "Skriv et eventyr")
    expect(page.locator(".remarks")).to_have_text("Ingen feil")
    return table


def test_faults_are_shown_on_their_lines_and_the_map_follows_the_text(table, page):
    expect(page.locator(".place span")).to_have_text(["Porten", "Skogen", "Trollet", "Festen"])
    write_at_the_end(page, "\n## <b>Loftet\nHer er det støv.\nValg: ned -> Kjelleren\n")
    fault = page.get_by_role("button", name="Feil, linje 29")
    expect(fault).to_contain_text("Kjelleren")
    expect(page.locator(".cm-lintRange-error").first).to_contain_text("Valg:")
    assert_accessible_at_every_size(page)
    press(page, "Spill herfra")
    expect(page.locator(".notices")).to_contain_text("Rett feilen på linje 29")

    write_at_the_end(page, "\n## Kjelleren\nHer er det mørkt.\nSlutt")
    lost = page.locator(".place", has_text="Kjelleren")
    expect(lost).to_contain_text("kan ikke nås")
    expect(page.locator(".map b")).to_have_count(0)
    page.locator(".place", has_text="Skogen").click()
    expect(page.locator(".cm-activeLine")).to_have_text("## Skogen")
    expect(page.locator(".place[aria-current]")).to_contain_text("Skogen")


def test_a_section_is_heard_and_played_from_and_the_trial_is_not_saved(table, page):
    table.type("Ola er prest")
    page.locator(".place", has_text="Skogen").click()
    with page.expect_response("**/editor/hear") as heard:
        press(page, "Hør delen")
    assert int(heard.value.headers["content-length"]) > 100_000
    press(page, "Stopp")

    press(page, "Spill herfra")
    says(page, "En goblin hopper fram!")
    expect(card(page, "goblin")).to_be_visible()
    expect(card(page, "prest")).to_have_count(0)
    button(page, "Tilbake").click()
    expect(page.locator(".place")).to_have_count(4)
    assert not list(family_folder().parent.parent.rglob("*.jsonl"))


def test_typed_text_survives_a_reload_and_a_crash(table, page, play):
    write_at_the_end(page, "Notat: én\n")
    page.reload()
    is_saved(page)
    page.get_by_role("textbox", name="Eventyret").press("Control+End")
    expect(page.locator(".cm-content")).to_contain_text("Notat: én")

    # The crash comes before the next save, and the page is closed before Bordvenn is back.
    page.route("**/editor/save", lambda route: route.abort())
    write_at_the_end(page, "Notat: to\n")
    expect(page.locator(".status")).to_contain_text("Ikke lagret")
    table.kill()
    address, again = page.url, page.context.new_page()
    page.close()
    assert own_file().read_text("utf-8").endswith("Notat: én\n")
    play(port=table.port)
    again.goto(address)
    is_saved(again)
    assert own_file().read_text("utf-8").endswith("Notat: én\nNotat: to\n")


def test_a_change_made_elsewhere_is_kept_and_can_be_brought_back(table, page):
    write_at_the_end(page, "\n")
    is_saved(page)
    own_file().write_text("# Fra en annen maskin\n\n## Start\nHei.\n", encoding="utf-8")
    write_at_the_end(page, "Notat: herfra\n")
    expect(page.locator(".notices")).to_contain_text("endret et annet sted")
    button(page, "Mer").press("Enter")
    press(page, "Hent tilbake")
    expect(page.locator(".place")).to_have_count(1)
    assert own_file().read_text("utf-8").startswith("# Fra en annen maskin")
    button(page, "Mer").press("Enter")
    press(page, "Hent tilbake")
    expect(page.locator(".place")).to_have_count(4)
    assert own_file().read_text("utf-8").endswith("Notat: herfra\n")


def test_a_shipped_adventure_is_copied_and_a_piece_is_put_in(play, page):
    page.goto(f"{play().url}#hjem")
    press(page, "Lag din egen kopi av Dronningens krone")
    page.locator(".place", has_text="Slottet").click()
    press(page, "Sett inn")
    press(page, "Notat")
    is_saved(page)
    (copy,) = (family_folder() / "adventures").iterdir()
    assert "## Slottet\nNotat: Dette ser bare spillederen.\n" in copy.read_text("utf-8")


def test_opening_the_editor_and_typing_nothing_leaves_no_tile(table, page):
    before = tiles(page, "").all_inner_texts()
    for pencil in ("Skriv et eventyr", "Lag din egen kopi av Dronningens krone") * 2:
        press(page, pencil)
        is_saved(page)
        assert tiles(page, "").all_inner_texts() == before
    assert not family_folder().exists()

    for _ in range(2):
        press(page, "Skriv et eventyr")
        write_at_the_end(page, "Notat: mitt\n")
        is_saved(page)
        go_to(page, "hjem")
    expect(tiles(page, "Mitt eventyr")).to_have_text(["Mitt eventyr", "Mitt eventyr 2"])


def test_every_line_that_was_typed_over_is_in_a_version_that_can_be_looked_at(table, page):
    write_at_the_end(page, "Notat: saft")
    is_saved(page)
    type_over(page, "Notat: saft", "Notat: boller")
    is_saved(page)
    # With the clock stopped, these two are typed over before there has been any pause to save in.
    page.clock.install()
    page.clock.pause_at(datetime.now() + timedelta(minutes=1))
    for line in ("Notat: pannekaker", "Notat: vafler", "Notat: is"):
        page.keyboard.press("Shift+Home")
        page.keyboard.press("Backspace")
        page.keyboard.insert_text(line)
    page.clock.resume()
    is_saved(page)

    press(page, "Mer")
    expect(page.locator(".rows li")).to_contain_text(["vafler", "pannekaker", "boller", "saft"])
    assert_accessible_at_every_size(page)
    page.locator(".rows li", has_text="boller").get_by_role("button", name="Vis").click()
    expect(page.locator(".preview mark")).to_have_text(["Notat: boller"])
    assert_accessible_at_every_size(page)
    assert own_file().read_text("utf-8").endswith("Notat: is")
    press(page, "Hent tilbake")
    expect(page.locator(".cm-content")).to_contain_text("Notat: boller")
    is_saved(page)
    press(page, "Mer")
    expect(page.locator(".rows li").first).to_contain_text("Notat: is")


def test_the_banner_about_a_fault_covers_nothing_can_be_closed_and_goes_with_the_mend(table, page):
    write_at_the_end(page, "\n## Loftet\nHer er det støv.\nValg: ned -> Kjelleren")
    banner = page.locator(".notices .fault")
    press(page, "Spill herfra")
    expect(banner).to_contain_text("Rett feilen")
    for size in (PHONE, LAPTOP):
        page.set_viewport_size(size)
        expect(banner).to_be_in_viewport(ratio=1)
        main = page.get_by_role("main").bounding_box()
        assert banner.bounding_box()["y"] >= main["y"] + main["height"]
    press(page, "Lukk meldingen")
    expect(banner).to_have_count(0)

    press(page, "Spill herfra")
    expect(banner).to_be_visible()
    write_at_the_end(page, "\n\n## Kjelleren\nHer er det mørkt.\nSlutt")
    expect(banner).to_have_count(0)
