"""From an icon on the desktop to a game, with no terminal."""

import io
import zipfile

from mutagen import id3
from playwright.sync_api import expect

from assistant.files import places
from assistant.home.booklets import MAX_UPLOAD_BYTES
from tests.screen.looking import assert_accessible_at_every_size, button, card, link, press, says
from tests.spoken import bordvenn

BOOKLET = """# Nissens grøt

## Til spillederen

Katten har tatt grøten.

## 1. Låven

Les høyt: Grøten er borte! Vil dere lete i skogen, gå til 2. Vil dere ta båten, gå til 3.

## 2. Skogen

Les høyt: Under en gran står grøten. Slutt.

## 3. Vannet

Les høyt: Grøten flyter forbi. Slutt.
"""


def bring(page, name, data):
    page.get_by_label("Legg til et hefte").set_input_files({"name": name, "mimeType": "", "buffer": data})


def go_home(page):
    press(page, "Meny")
    link(page, "Hjem").click()


def test_a_dropped_booklet_is_played_and_taken_up_again_after_a_restart(desktop, new_page, tmp_path):
    table, page, tablet = desktop(), new_page(), new_page()
    page.goto(f"{table.url}#hjem")
    expect(page.get_by_text("Legg til et hefte")).to_be_visible()
    assert (tmp_path / "opened").read_text() == f"{table.url}#hjem\n"
    link(page, "Enheter").click()
    page.get_by_role("button", name="Bordet").click()
    tablet.goto(page.locator(".url").inner_text() + "#hjem")
    expect(button(tablet, "Dronningens krone")).to_be_visible()
    expect(tablet.get_by_text("Legg til et hefte")).to_have_count(0)

    page.go_back()
    dropped = page.evaluate_handle(
        """(text) => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([text], "grøt.md"));
            return transfer;
        }""",
        BOOKLET,
    )
    page.get_by_text("Legg til et hefte").dispatch_event("drop", {"dataTransfer": dropped})
    expect(page.get_by_role("heading", name="Nissens grøt")).to_be_focused()
    expect(page.locator(".counts")).to_contain_text("2 valg")
    assert_accessible_at_every_size(page)
    press(page, "Spill heftet")
    press(tablet, "Alv")
    press(tablet, "Start eventyret")
    says(page, "Grøten er borte!")

    table.kill()
    expect(tablet.get_by_role("alert")).to_contain_text("Får ikke kontakt")
    assert desktop().url == table.url
    expect(tablet.get_by_role("alert")).to_be_hidden()
    expect(tablet.locator(".choices img").last).to_have_attribute("src", "art/båt.svg")
    tablet.locator(".choices button").last.click()
    says(page, "Grøten flyter forbi.")
    go_home(page)
    expect(page.get_by_role("button", name="Helter: Nissens grøt")).to_be_visible()
    assert_accessible_at_every_size(page)


def test_each_party_has_its_own_game_and_the_last_one_is_remembered(desktop, page):
    table = desktop()
    page.goto(table.url)
    press(page, "Dverg")
    expect(card(page, "dverg")).to_be_visible()
    go_home(page)
    press(page, "Vårt følge. Bytt følge")
    assert_accessible_at_every_size(page)
    press(page, "Nytt følge: Froskene")
    expect(page.get_by_role("heading", name="Spill videre")).to_have_count(0)
    press(page, "Sola som forsov seg")
    press(page, "Prest")
    press(page, "Start eventyret")
    says(page, "Sola som forsov seg")
    expect(card(page, "dverg")).to_have_count(0)

    table.stop()
    expect(page.get_by_role("alert")).to_be_visible()
    desktop()
    expect(page.get_by_role("alert")).to_be_hidden()
    expect(card(page, "prest")).to_be_visible()
    go_home(page)
    press(page, "Froskene. Bytt følge")
    press(page, "Vårt følge")
    expect(page.locator(".saved img[src='art/dverg.svg']")).to_be_visible()
    page.get_by_role("button", name="Reisen til Morens indre").click()
    expect(page.get_by_role("heading", name="Før avreise")).to_be_visible()


def test_a_booklet_is_read_aloud_and_saved_as_an_audiobook_without_its_secrets(play, page):
    page.goto(f"{play().url}#hjem")
    bring(page, "grøt.md", BOOKLET.encode())
    press(page, "Lag lydbok")
    expect(page.get_by_role("progressbar", name="Lager lydbok")).to_be_visible()
    with page.expect_download() as download:
        link(page, "Last ned lydboka").click()
    with zipfile.ZipFile(download.value.path()) as archive:
        titles = [str(id3.ID3(io.BytesIO(archive.read(name)))["TIT2"]) for name in archive.namelist()]
    assert titles[-3:] == ["1. Låven", "2. Skogen", "3. Vannet"]
    assert "Til spillederen" not in titles

    press(page, "Les høyt")
    press(page, "Neste")
    says(page, "Grøten er borte!")
    assert "Katten" not in page.content()


def test_a_file_name_is_neither_markup_nor_a_path(play, page, tmp_path):
    page.goto(f"{play().url}#hjem")
    bring(page, "../../<img src=x onerror=alert(1)>.txt", "Det var en gang en mus.".encode("utf-16"))
    expect(page.get_by_role("heading", name="<img src=x onerror=alert(1)>")).to_be_visible()
    assert page.locator("img[src=x]").count() == 0
    kept = [
        path.name
        for path in places.data_folder().parent.rglob("*")
        if path.is_file() and path.parent.name != "devices"
    ]
    assert sorted(kept) == ["booklet.json", "hefte.txt", "imported.txt"]

    press(page, "Slett heftet")
    press(page, "Ja, slett")
    expect(page.get_by_text("Legg til et hefte")).to_be_visible()
    assert not list(places.data_folder().rglob("hefte.txt"))


def test_a_damaged_or_oversized_file_is_refused_with_the_cause(play, page, tmp_path):
    page.goto(f"{play().url}#hjem")
    bring(page, "hefte.pdf", b"%PDF-1.7 and then nothing")
    expect(page.locator(".notices")).to_contain_text("skadet")
    with (large := tmp_path / "stort.pdf").open("wb") as file:
        file.truncate(MAX_UPLOAD_BYTES + 1)
    page.get_by_label("Legg til et hefte").set_input_files(large)
    expect(page.locator(".notices")).to_contain_text("Grensen er 100 MB")
    assert not (places.data_folder() / "shelf").exists()


def test_piped_input_on_a_desktop_opens_no_page(monkeypatch, no_sound_card):
    monkeypatch.setenv("DISPLAY", ":none")
    done = bordvenn(stdin=b"Ola er dverg\n")
    assert "Ola" in done.stdout
    assert "http" not in done.stderr
