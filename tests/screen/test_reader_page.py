from playwright.sync_api import expect

from tests.screen.looking import assert_accessible_at_every_size, button, press, says
from tests.screen.running_table import PHONE

LONG = "Her står det trær. " * 300
BOOKLET = f"""# Skogen

{LONG}

# Sjøen

Her går det bølger.

| Dyr | Bein |
|---|---|
| krabbe | 10 |

{LONG}

# Fjellet

Her er det snø.
"""


def test_a_booklet_is_leafed_through_by_tapping(play, page, tmp_path):
    booklet = tmp_path / "hefte.md"
    booklet.write_text(BOOKLET, encoding="utf-8")
    page.set_viewport_size(PHONE)
    page.goto(play("read", booklet, how=("--typed", "--mute", "--json")).url)
    expect(button(page, "Forrige")).to_be_disabled()
    page.locator("article").evaluate("(text) => text.scrollTo(0, 2000)")
    expect(button(page, "Neste")).to_be_in_viewport(ratio=1)
    button(page, "Neste").click()
    expect(page.get_by_role("heading", name="Sjøen")).to_be_in_viewport()
    says(page, "Her går det bølger.")
    expect(page.get_by_role("row")).to_have_text(["DyrBein", "krabbe10"])
    assert_accessible_at_every_size(page)

    press(page, "Del 2 av 3")
    press(page, "Fjellet")
    says(page, "Her er det snø.")
    expect(button(page, "Neste")).to_be_disabled()
