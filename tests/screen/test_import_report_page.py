"""The page shows the leader how a booklet was read."""

from playwright.sync_api import expect

from assistant.home.shelf import list_booklets
from tests.cli.test_import_report import BOOKLET
from tests.screen.looking import assert_accessible_at_every_size, press
from tests.screen.shelving import bring, mend, open_booklet
from tests.screen.sockets import post


def reading(page):
    return page.get_by_role("region", name="Slik leser Bordvenn heftet")


def test_the_leader_sees_the_reading_of_the_current_text_and_the_table_does_not(desktop, page):
    table = desktop()
    page.goto(table.url)
    bring(page, "grøt.md", BOOKLET.replace("Katten", "<b>Katten</b> &lt;i&gt;").replace(", angrep 2", ""))
    for finding in (
        "Valg: «gå til låven» fører til «2. Låven».",
        "Kamp: 2 rotter (hjerter 1, forsvar 3).",
        "Terningkast: terningen må vise minst 5.",
        "Gåte: svaret er «snø».",
        "Katten <i> har tatt den.",
    ):
        expect(reading(page)).to_contain_text(finding)
    expect(page.locator(".unsure")).to_contain_text("fant ikke angrep for «rotte»")
    expect(page.get_by_role("region", name="Dette kom ikke med")).to_contain_text("naboen.md")
    assert_accessible_at_every_size(page)

    status, answer = post(table.keyless_url, "booklets/reading", booklet=list_booklets()[0].id)
    assert status == 403 and "snø" not in str(answer)

    mend(page, "Grøtfatet", "Valg: gå til låven", "Valg: snike seg inn -> 2. Låven")
    open_booklet(page, "Grøtfatet")
    expect(reading(page)).to_contain_text("«snike seg inn» fører til")


def test_a_long_booklet_is_shown_a_page_at_a_time(desktop, page):
    rooms = (
        f"## {n}\n\nEt rom.\n\n[Kart](kart{n}.md)\n\nVil dere gå, gå til {n + 1}. Vil dere hvile, gå til 301."
        for n in range(1, 301)
    )
    page.goto(desktop().url)
    bring(page, "slottet.md", "\n\n".join(["# Slottet", *rooms, "## 301\n\nDere sover. SLUTT"]))
    expect(page.locator(".counts")).to_contain_text("600 valg")
    expect(page.get_by_role("region", name="Dette kom ikke med")).to_contain_text("og 280 til")
    assert page.locator("main li").count() < 400
    press(page, "Neste side")
    expect(reading(page)).to_contain_text("Side 2 av 7")
    expect(reading(page).get_by_role("heading", level=3).first).to_have_text("51")
