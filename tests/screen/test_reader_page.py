from playwright.sync_api import expect

from tests.screen.looking import assert_accessible, button


def test_a_booklet_is_leafed_through_by_tapping(play, page, tmp_path):
    booklet = tmp_path / "hefte.md"
    booklet.write_text("# Skogen\n\nHer står det trær.\n\n# Sjøen\n\nHer går det bølger.\n", encoding="utf-8")
    page.goto(play("read", booklet, how=("--typed", "--mute", "--json")).url)
    button(page, "Neste").click()
    expect(page.get_by_role("heading", name="Sjøen")).to_be_visible()
    expect(page.locator("#sentence")).to_contain_text("Her går det bølger.")
    assert_accessible(page)
