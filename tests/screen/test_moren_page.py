from playwright.sync_api import expect

from tests.screen.looking import assert_accessible, button, press, record_traffic
from tests.screen.running_table import LAPTOP, PHONE

THREE = ("Anne er Størsten", "Per er Tvilling en", "Nora er Minsten")
INSIDE = (
    "start spillet",
    "vi velger den første inngangen",
    "Størsten bruker slåss",
    "Størsten fikk seks fem og fire",
)
MARKUP = "<img src=x onerror=alert(1)>"


def test_a_helped_challenge_and_a_duel_are_played_on_the_page_and_a_name_stays_text(play, page):
    table = play("--game", "moren")
    table.type(*THREE[:2])
    page.goto(table.url)
    seat = page.locator('[data-role="minsten"]')
    seat.get_by_label("Hvem spiller?").fill("<b>Åse</b>")
    page.keyboard.press("Enter")
    expect(seat.locator(".heading")).to_contain_text("<b>Åse</b>")
    expect(page.locator("b")).to_have_count(0)

    press(page, "Start spillet")
    press(page, "Krateret")
    expect(button(page, "Krateret")).to_have_attribute("aria-pressed", "true")
    page.set_viewport_size(PHONE)
    press(page, "Størsten bruker Slåss 3")
    expect(page.locator(".pad")).to_be_in_viewport(ratio=0.9)
    press(page, "Minsten hjelper med Veldig liten 2")

    for who, faces in (("Størsten", "621"), ("Minsten", "54")):
        pad = page.get_by_role("group", name=f"Hva fikk {who}?")
        for face in faces:
            press(pad, face)
    expect(button(page, "Behold disse: 15")).to_be_enabled()
    press(page, "4 fra Minsten")
    expect(button(page, "Velg 3 (2 er valgt)")).to_be_disabled()
    press(page, "2 fra Størsten")
    page.get_by_text("Gi et prestasjonskort").click()
    assert_accessible(page)
    press(page, "Behold disse: 13")

    press(page, "Tåle ting")
    expect(button(page, "Størsten bruker Tåle ting 3")).to_be_visible()
    expect(page.locator('[data-role="tvilling-1"]')).to_contain_text("Forteller")

    page.get_by_text("Duell", exact=True).click()
    press(page, "Start duellen")
    expect(page.get_by_role("heading", name="Duell")).to_be_visible()
    press(page, "Størsten bruker Skifte bleier 1")
    press(page, "Tvilling en bruker Sosial intelligens 1")
    press(page.get_by_role("group", name="Hva fikk Størsten?"), "6")
    press(page.get_by_role("group", name="Hva fikk Tvilling en?"), "1")
    press(page, "Lur beibi")
    expect(button(page, "Tvilling en bruker Lur beibi 1")).to_be_visible()
    page.set_viewport_size(LAPTOP)
    assert_accessible(page)


def test_secrets_are_shown_to_one_player_at_a_time_and_never_reach_the_common_view(play, new_page):
    table = play("--game", "moren")
    common, private = new_page(), new_page()
    traffic = record_traffic(common)
    common.goto(table.url)
    table.type(*THREE, "hemmelig kort fra Minsten til venstre, ett poeng: spiser en sokk", *INSIDE)
    private.goto(f"{table.url}?view=private")

    press(private, "Per")
    expect(private.get_by_text("Fortellerens kort")).to_have_count(0)
    press(private, "Jeg er Per. Vis!")
    drawn = private.locator(".drawn > p").inner_text()
    private.get_by_label("Prestasjonen").first.fill(f"Raper høyt {MARKUP}")
    table.type("Størsten øker slåss")
    expect(private.locator("#heard")).to_contain_text("øker")
    private.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(private.get_by_label("Prestasjonen")).to_have_count(0)
    press(private, "Per")
    press(private, "Jeg er Per. Vis!")
    press(private, "Lagre kortet")
    expect(private.get_by_role("heading", name="Til venstre: Minsten ✓")).to_be_visible()
    assert "sokk" not in private.content()
    assert_accessible(private)

    press(private, "Skjul og send videre")
    assert "Raper" not in private.content()
    press(private, "Nora")
    press(private, "Jeg er Nora. Vis!")
    expect(private.get_by_label("Prestasjonen").first).to_have_value("spiser en sokk")
    assert drawn not in private.content()

    table.type("angre")
    expect(common.locator("#heard")).to_contain_text("angre")
    received = "".join(traffic)
    assert "Størsten" in received
    for secret in ("sokk", "Raper", drawn):
        assert secret not in received
    press(common, "Les kortet høyt")
    expect(common.locator(".scene")).to_contain_text(drawn)


def open_secrets(page, table, player):
    page.goto(f"{table.url}?view=private")
    press(page, player)
    press(page, f"Jeg er {player}. Vis!")


def test_open_secrets_and_unsaved_text_follow_the_player_who_changes_role(play, page):
    table = play("--game", "moren")
    table.type(*THREE, "hemmelig kort fra Anne til alle, ett poeng: mister en tann")
    open_secrets(page, table, "Nora")
    page.get_by_label("Hva venter innerst inne?").fill("En sovende hval")
    table.type("Nora er Størsten")
    expect(page.locator("#heard")).to_contain_text("Nora er Størsten")
    expect(page.get_by_role("heading", name="Bare for Nora")).to_be_visible()
    expect(page.get_by_label("Hva venter innerst inne?")).to_have_value("En sovende hval")
    expect(page.get_by_label("Prestasjonen").last).to_have_value("")


def test_only_what_is_stored_has_a_tick_and_nothing_is_lost_unsaid(play, page):
    table = play("--game", "moren")
    table.type(*THREE)
    open_secrets(page, table, "Per")
    deeds = page.get_by_label("Prestasjonen")
    for index, deed in enumerate(("hikker", "nyser", "gjesper")):
        deeds.nth(index).fill(deed)
    page.get_by_role("button", name="Lagre kortet").last.click()
    expect(page.get_by_role("heading", name="✓")).to_have_count(1)
    expect(page.get_by_role("heading", name="ikke lagret")).to_have_count(2)

    open_secrets(page, table, "Per")
    expect(deeds.first).to_have_value("hikker")
    press(page, "Lagre alt")
    expect(page.get_by_role("heading", name="✓")).to_have_count(3)
    deeds.first.fill("hikker to ganger")
    expect(page.get_by_role("heading", name="✓")).to_have_count(2)
    table.type("angre")
    expect(page.locator(".caption")).to_contain_text("Per")
    expect(deeds.nth(1)).to_have_value("")


def test_the_large_yes_keeps_the_dice_that_are_ticked(play, page):
    table = play("--game", "moren")
    table.type(*THREE, *INSIDE[:3], "Minsten hjelper med veldig liten")
    table.type("Størsten fikk seks to og en", "Minsten fikk fem og fire")
    page.goto(table.url)
    press(page, "4 fra Minsten")
    press(page, "2 fra Størsten")
    press(page, "Ja")
    expect(page.locator(".caption")).to_contain_text("Tretten mot tolv")


def test_a_question_about_a_card_is_answered_for_the_same_two_players(play, page):
    table = play("--game", "moren")
    cards = ("til venstre, ett poeng: klør seg", "til alle, ett poeng: plystrer")
    table.type(*THREE, *(f"hemmelig kort fra Per {card}" for card in cards), *INSIDE, "Størsten øker slåss")
    page.goto(table.url)
    page.get_by_text("Gi et prestasjonskort").click()
    form = page.locator("form", has_text="Gi kortet")
    form.locator("[name=author]").select_option("tvilling-1")
    form.locator("[name=role]").select_option("minsten")
    press(page, "Gi kortet")
    expect(button(page, "Felleskortet")).to_be_visible()
    expect(form.locator("[name=author]")).to_have_value("tvilling-1")
    form.locator("[name=card]").select_option("anyone")
    press(page, "Gi kortet")
    expect(page.locator(".caption")).to_contain_text("plystrer")


def test_the_caret_stays_when_another_player_saves(play, page):
    table = play("--game", "moren")
    table.type(*THREE)
    open_secrets(page, table, "Per")
    deed = page.get_by_label("Prestasjonen").first
    deed.fill("spiser sokk")
    deed.evaluate("(field) => field.setSelectionRange(7, 7)")
    table.type("hemmelig kort fra Anne til alle, ett poeng: mister en tann")
    expect(page.locator("#sentence")).to_contain_text("Anne")
    page.keyboard.type("en ")
    expect(deed).to_have_value("spiser en sokk")
    expect(page.locator("#skills-left option")).to_have_count(3)


def test_a_table_on_the_paper_deck_can_draw_a_card_again(play, page):
    table = play("--game", "moren")
    table.type(*THREE, *INSIDE, "Størsten øker slåss", "vi trekker på papir")
    page.goto(table.url)
    press(page, "Trekk et kort")
    expect(button(page, "Les kortet høyt")).to_be_visible()


def test_an_own_entrance_a_paper_card_and_a_challenges_words_are_given_on_the_page(play, page):
    table = play("--game", "moren")
    table.type(*THREE, "start spillet")
    page.goto(table.url)
    page.get_by_text("Egen inngang").click()
    page.get_by_label("Hvor vil dere inn?").fill("pipa")
    press(page, "Gå inn")
    expect(button(page, "Pipa")).to_have_attribute("aria-pressed", "true")

    table.type(*INSIDE[2:], "slåss")
    page.get_by_text("Kort fra papirbunken").click()
    page.get_by_label("Moren-kort").select_option(label="Kjøttmonsteret")
    press(page, "Legg fram")
    expect(page.locator(".difficulty")).to_contain_text("15")

    table.type("Anne er klar", "Per er klar", "lur beibi", "advarsel", "kutt scenen")
    page.get_by_text("Hva går utfordringene ut på?").click()
    page.get_by_label("Utfordringen på 15").fill("åpne buret")
    page.keyboard.press("Enter")
    expect(button(page, "15 Åpne buret")).to_be_visible()
    assert_accessible(page)
