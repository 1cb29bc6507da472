from functools import partial

from playwright.sync_api import expect

from tests.screen.looking import (
    assert_accessible,
    assert_accessible_at_every_size,
    button,
    press,
    record_traffic,
    says,
)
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


SECRETS = """# Fyret

## Brygga

En sel sover på brygga.

Til spillederen: Selen er prinsen.

## Løsninger

### Prinsens gåte

Prinsen vil ha sild.
"""


def test_the_leader_sees_secrets_that_the_table_gets_only_while_they_are_asked_for_aloud(
    play, new_page, tmp_path
):
    booklet = tmp_path / "hefte.md"
    booklet.write_text(SECRETS, encoding="utf-8")
    start = partial(play, "read", booklet, "--save", tmp_path / "merke", how=("--typed", "--mute", "--json"))
    game, table, leader = start(), new_page(), new_page()
    traffic = record_traffic(table)
    table.goto(game.keyless_url)
    leader.goto(f"{game.url}?view=leader")
    press(table, "Neste")
    expect(leader.get_by_role("complementary")).to_contain_text("Selen er prinsen.")
    press(leader, "Del 2 av 4")
    expect(leader.get_by_role("dialog")).to_contain_text("Prinsen vil ha sild.")
    assert_accessible(leader)
    says(table, "En sel sover")
    assert "prinsen" not in " ".join(traffic).lower()

    press(leader, "Les også hemmelighetene høyt for alle")
    says(table, "Selen er prinsen.")
    game.type("skjul hemmelighetene")
    says(table, "Da hopper jeg over")
    traffic.clear()
    assert "prinsen" not in game.type("angre", "les det igjen")["say"]
    says(table, "En sel sover")
    game.stop()
    again = start()
    table.goto(again.keyless_url)
    press(table, "Angre")
    says(table, "angre")
    assert "prinsen" not in again.type("les det igjen")["say"]
    says(table, "En sel sover")
    assert "prinsen" not in " ".join(traffic).lower()


def test_a_choice_is_taken_by_tapping(play, page, tmp_path):
    booklet = tmp_path / "hefte.md"
    ways = "Vil dere følge bekken, gå til 3. Vil dere klatre i ura, gå til 2."
    booklet.write_text(f"## 1\n\n{ways}\n\n## 2\n\nUra. Slutt.\n\n## 3\n\nBekken klukker. Slutt.\n", "utf-8")
    page.goto(play("read", booklet, how=("--typed", "--mute", "--json")).url)
    expect(button(page, "Klatre i ura")).to_be_visible()
    assert_accessible_at_every_size(page)
    button(page, "Følge bekken").click()
    says(page, "Bekken klukker.")
    expect(button(page, "Klatre i ura")).to_have_count(0)
