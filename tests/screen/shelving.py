"""Ways to use the shelf and the editor as the leader would."""

from playwright.sync_api import expect

from assistant.files import places
from tests.screen.looking import button, link, press

KITE = """# Dragen som stakk av

## 1. Enga

Les høyt: Vinden tar dragen til Liv. Vil dere løpe til låven, gå til 2. Vil dere klatre i eika, gå til 3.

## 2. Låven

Les høyt: En grå katt leker med snora. Vil dere lete videre, gå til 3.

## 3. Eika

Les høyt: Dragen henger på en grein, og alle jubler. Slutt.
"""


def go_to(page, screen):
    page.evaluate("(screen) => (location.hash = screen)", screen)


def bring(page, name, text):
    go_to(page, "hjem")
    file = {"name": name, "mimeType": "", "buffer": text.encode()}
    page.get_by_label("Legg til et hefte").set_input_files(file)
    expect(button(page, "Slett heftet")).to_be_visible()


def tiles(page, title):
    """On the home screen, once that has been drawn."""
    go_to(page, "hjem")
    expect(page.get_by_role("heading", name="Eventyr", exact=True)).to_be_visible()
    return page.locator(".item .tile", has_text=title)


def open_booklet(page, title):
    tiles(page, title)
    press(page, f"Mer om {title}")
    expect(button(page, "Slett heftet")).to_be_visible()


def is_saved(page):
    expect(page.locator(".status")).to_have_text("Lagret")


def type_over(page, words, line):
    """Replaces the line that has these words."""
    page.locator(".cm-line", has_text=words).first.click(position={"x": 8, "y": 8})
    page.keyboard.press("Home")
    page.keyboard.press("Shift+End")
    page.keyboard.press("Backspace")
    page.keyboard.insert_text(line)


def mend(page, title, words, line):
    open_booklet(page, title)
    press(page, "Rett og skriv om")
    type_over(page, words, line)
    is_saved(page)
    link(page, "Hjem").click()


def files_with(words):
    files = (path for path in places.data_folder().parent.rglob("*") if path.is_file())
    return [path for path in files if words.encode() in path.read_bytes()]
