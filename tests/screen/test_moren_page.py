from playwright.sync_api import expect

from tests.screen.looking import assert_accessible, button, record_traffic
from tests.screen.running_table import PHONE

THREE = ("Anne er Størsten", "Per er Tvilling en", "Nora er Minsten")
INSIDE = (
    "start spillet",
    "vi velger den første inngangen",
    "Størsten bruker slåss",
    "Størsten fikk seks fem og fire",
)
MARKUP = "<img src=x onerror=alert(1)>"


def test_a_helped_challenge_is_played_by_tapping(play, page):
    table = play("--game", "moren")
    table.type(*THREE)
    page.goto(table.url)
    button(page, "Start spillet").click()
    button(page, "Krateret").click()
    button(page, "Størsten bruker Slåss 3").click()
    button(page, "Minsten hjelper med Veldig liten 2").click()

    for who, faces in (("Størsten", "621"), ("Minsten", "54")):
        pad = page.get_by_role("group", name=f"Hva fikk {who}?")
        for face in faces:
            button(pad, face).click()
    expect(button(page, "Behold disse: 15")).to_be_enabled()
    button(page, "4 fra Minsten").click()
    expect(button(page, "Velg 3 (2 er valgt)")).to_be_disabled()
    button(page, "2 fra Størsten").click()
    page.get_by_text("Gi et prestasjonskort").click()
    assert_accessible(page)
    button(page, "Behold disse: 13").click()

    button(page, "Tåle ting").click()
    expect(button(page, "Størsten bruker Tåle ting 3")).to_be_visible()
    expect(page.locator('[data-role="tvilling-1"]')).to_contain_text("Forteller")
    page.set_viewport_size(PHONE)
    assert_accessible(page)


def test_secrets_are_shown_to_one_player_at_a_time_and_never_reach_the_common_view(play, new_page):
    table = play("--game", "moren")
    common, private = new_page(), new_page()
    traffic = record_traffic(common)
    common.goto(table.url)
    table.type(*THREE, "hemmelig kort fra Minsten til venstre, ett poeng: spiser en sokk", *INSIDE)
    private.goto(f"{table.url}?view=private")

    button(private, "Per").click()
    expect(private.get_by_text("Fortellerens kort")).to_have_count(0)
    button(private, "Jeg er Per. Vis!").click()
    drawn = private.locator(".drawn > p").inner_text()
    private.get_by_label("Prestasjonen").first.fill(f"Raper høyt {MARKUP}")
    table.type("Størsten øker slåss")
    expect(private.locator("#heard")).to_contain_text("øker")
    private.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(private.get_by_label("Prestasjonen")).to_have_count(0)
    button(private, "Per").click()
    button(private, "Jeg er Per. Vis!").click()
    button(private, "Lagre kortet").first.click()
    expect(private.get_by_role("heading", name="Til venstre: Minsten ✓")).to_be_visible()
    assert "sokk" not in private.content()
    assert_accessible(private)

    button(private, "Skjul og send videre").click()
    assert "Raper" not in private.content()
    button(private, "Nora").click()
    button(private, "Jeg er Nora. Vis!").click()
    expect(private.get_by_label("Prestasjonen").first).to_have_value("spiser en sokk")
    assert drawn not in private.content()

    table.type("angre")
    expect(common.locator("#heard")).to_contain_text("angre")
    received = "".join(traffic)
    assert "Størsten" in received
    for secret in ("sokk", "Raper", drawn):
        assert secret not in received
    button(common, "Les kortet høyt").click()
    expect(common.locator(".scene")).to_contain_text(drawn)


def test_a_name_stays_text(play, page):
    page.goto(play("--game", "moren").url)
    seat = page.locator('[data-role="minsten"]')
    seat.get_by_label("Hvem spiller?").fill("<b>Åse</b>")
    page.keyboard.press("Enter")
    expect(seat.locator(".heading")).to_contain_text("<b>Åse</b>")
    expect(page.locator("b")).to_have_count(0)
