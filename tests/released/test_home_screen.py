"""The shelf, the editor's versions, the parties and the bookmarks that 818a21e stored open whole.

`818a21e/home` was made through that release's page. One booklet was read and has an audiobook. The other was
read, mended and played by a party, and had two tiles.
"""

# The browser's fixtures are imported, and so look unused and redefined.
# ruff: noqa: F401, F811

import re
import shutil
import zlib
from pathlib import Path

import pytest
from playwright.sync_api import expect

from assistant.files import places
from tests.screen.conftest import browser, new_page, page, play
from tests.screen.looking import button, card, link, press
from tests.screen.shelving import files_with, open_booklet, tiles

MITTEN = "Den røde votten"


@pytest.fixture
def table(play, page):
    home = places.data_folder().parent
    shutil.copytree(Path(__file__).with_name("818a21e") / "home", home, dirs_exist_ok=True)
    for path in home.rglob("*.json*"):
        filled = path.read_bytes().replace(b"{home}", home.as_posix().encode())
        path.write_bytes(re.sub(rb'"check":"\w+","moment":(.*)\}', _checked, filled))
    table = play()
    page.goto(f"{table.url}#hjem")
    return table


def _checked(record):
    return b'"check":"%08x","moment":%s}' % (zlib.crc32(record[1]), record[1])


def test_the_mended_booklet_has_one_tile_and_its_party_and_its_bookmark_go_on_in_it(table, page):
    expect(button(page, "Lørdagsgjengen. Bytt følge")).to_be_visible()
    expect(tiles(page, MITTEN)).to_have_count(1)
    page.locator(".saved").click()
    expect(card(page, "alv")).to_contain_text("Mina")
    assert "Geita tygger" in table.type("lete i fjøset")["say"]

    tiles(page, MITTEN).click()
    press(page, "Les høyt")
    expect(page.locator("#game")).to_contain_text("Geita tygger")
    assert "Geita tygger" in table.type("om igjen")["say"]

    open_booklet(page, MITTEN)
    press(page, "Rett og skriv om")
    press(page, "Mer")
    press(page, "Vis")
    expect(page.locator(".preview")).to_contain_text("Kalven tygger")
    press(page, "Alle utgaver")
    press(page, "Slett heftet")
    expect(page.get_by_role("dialog")).to_contain_text("«Lørdagsgjengen» er midt i")


def test_the_other_booklet_has_its_audiobook_and_its_bookmark_until_it_is_deleted(table, page):
    expect(tiles(page, "Kakefesten")).to_have_count(1)
    tiles(page, "Pinnsvinet").click()
    expect(page.locator("#game")).to_contain_text("samler løv")
    open_booklet(page, "Pinnsvinet")
    with page.expect_download() as download:
        link(page, "Last ned lydboka").click()
    (archive,) = places.data_folder().rglob("audiobook.zip")
    assert download.value.path().read_bytes() == archive.read_bytes()

    press(page, "Slett heftet")
    expect(page.locator(".losses li")).to_contain_text(["kopi", "Lydboka", "Bokmerket"])
    press(page, "Ja, slett")
    expect(page.get_by_text("Legg til et hefte")).to_be_visible()
    assert files_with("Pinnsvinet") == []
