"""A booklet has one tile and one current text, which the game, the reading and the audiobook all use."""

import io
import zipfile

from mutagen import id3
from playwright.sync_api import expect

from assistant.games.helter.content import family_folder
from tests.screen.looking import assert_accessible_at_every_size, button, card, link, press, says
from tests.screen.shelving import (
    KITE,
    bring,
    files_with,
    go_to,
    is_saved,
    mend,
    open_booklet,
    tiles,
    type_over,
)

TITLE = "Dragen som stakk av"


def start_playing(table, page):
    bring(page, "drage.md", KITE)
    press(page, "Spill heftet")
    press(page, "Alv")
    expect(card(page, "alv")).to_be_visible()
    assert "Vinden tar dragen" in table.type("start eventyret")["say"]


def play_on(page):
    page.locator(".saved").click()
    expect(card(page, "alv")).to_be_visible()


def test_a_party_in_the_adventure_goes_on_with_the_mended_text(play, page):
    table = play("--party", "Ulvene")
    page.goto(table.url)
    start_playing(table, page)
    mend(page, TITLE, "Vinden tar", "Stormen tar dragen til Liv.")
    mend(page, TITLE, "grå katt", "En rød rev leker med snora.")
    expect(tiles(page, TITLE)).to_have_count(1)
    play_on(page)
    assert "Stormen tar" in table.type("les det en gang til")["say"]
    assert "En rød rev" in table.type("løpe til låven")["say"]

    (file,) = (family_folder() / "adventures").iterdir()
    file.write_text(file.read_text("utf-8").replace("alle jubler", "alle danser"), "utf-8")
    go_to(page, "hjem")
    play_on(page)
    assert "alle danser" in table.type("lete videre")["say"]


def test_a_reading_goes_on_in_the_mended_text_and_undo_brings_back_none_of_the_old(play, page):
    table = play()
    page.goto(table.url)
    bring(page, "drage.md", KITE)
    press(page, "Les høyt")
    says(page, TITLE)
    assert "grå katt" in table.type("neste", "gå til 2")["say"]
    mend(page, TITLE, "Vinden tar", "Stormen tar dragen til Liv.")
    mend(page, TITLE, "grå katt", "En rød rev leker med snora.")
    tiles(page, TITLE).click()
    assert_accessible_at_every_size(page)
    press(page, "Les høyt")
    expect(page.locator("#game")).to_contain_text("En rød rev")
    assert "En rød rev" in table.type("om igjen")["say"]
    assert not [path for path in files_with("Vinden tar") if path.suffix == ".jsonl"]
    earlier = table.type("forrige")["say"]
    assert "Stormen tar" in earlier and "Notat" not in earlier and "Valg" not in earlier


def test_an_audiobook_is_finished_then_outdated_by_a_mend_and_then_made_from_it(play, page):
    page.goto(play().url)
    bring(page, "mus.md", "# Musa\n\n## Hullet\n\nMusa sover.\n\n## Osten\n\nMusa spiser.\n")
    press(page, "Lag lydbok")
    expect(page.get_by_text("Lydboka er ferdig.")).to_be_visible(timeout=120_000)
    address = link(page, "Last ned lydboka").evaluate("(link) => link.href")
    expect(tiles(page, "Musa")).to_contain_text("Lydboka er ferdig")

    mend(page, "Musa", "## Osten", "## Eplet")
    expect(tiles(page, "Musa")).to_contain_text("Lydboka må lages på nytt")
    open_booklet(page, "Musa")
    expect(page.get_by_text("Heftet er endret etter at lydboka ble laget")).to_be_visible()
    expect(link(page, "Last ned lydboka")).to_have_count(0)
    assert "på nytt" in page.request.get(address).json()["fault"]

    press(page, "Lag lydbok på nytt")
    with page.expect_download(timeout=120_000) as download:
        link(page, "Last ned lydboka").click(timeout=120_000)
    with zipfile.ZipFile(download.value.path()) as archive:
        titles = [str(id3.ID3(io.BytesIO(archive.read(name)))["TIT2"]) for name in archive.namelist()]
    assert titles[-2:] == ["Hullet", "Eplet"]


def test_an_interrupted_audiobook_says_so_after_a_restart_and_warns_of_a_tonies_limit(play, page):
    table = play()
    page.goto(table.url)
    bring(
        page, "tall.md", "# Tallene\n\n" + "".join(f"## Del {number}\n\nJa.\n\n" for number in range(1, 101))
    )
    with page.expect_response("**/make_audiobook"):
        press(page, "Lag lydbok")
    table.kill()
    page.goto("about:blank")
    page.goto(play().url)
    expect(tiles(page, "Tallene")).to_contain_text("Lydboka ble avbrutt")
    open_booklet(page, "Tallene")
    expect(page.get_by_text("Lydboka ble avbrutt før den var ferdig")).to_be_visible()
    expect(link(page, "Last ned lydboka")).to_have_count(0)
    press(page, "Lag lydbok")
    expect(page.get_by_text("Lydboka er ferdig.")).to_be_visible(timeout=600_000)
    expect(page.locator(".news")).to_contain_text("99")
    assert_accessible_at_every_size(page)


def test_a_corrected_file_updates_its_booklet_and_the_mends_become_a_version(play, page):
    page.goto(play().url)
    bring(page, "drage.md", KITE)
    bring(page, "drage (1).md", KITE.replace("grå katt", "svart katt"))
    expect(page.get_by_text("Heftet er oppdatert")).to_be_visible()
    mend(page, TITLE, "svart katt", "En rød rev leker med snora.")
    bring(page, "drage.markdown", KITE.replace("grå katt", "hvit geit"))
    expect(page.get_by_text("tatt vare på som en tidligere utgave")).to_be_visible()
    press(page, "Rett og skriv om")
    expect(page.locator(".cm-content")).to_contain_text("hvit geit")
    press(page, "Mer")
    expect(page.locator(".rows li").first).to_contain_text("En rød rev")
    expect(tiles(page, TITLE)).to_have_count(1)


def test_when_only_the_title_is_the_same_the_leader_is_asked(play, page):
    page.goto(play().url)
    bring(page, "drage.md", KITE)
    bring(page, "vinter.md", f"# {TITLE}\n\nDet snør på fjellet, og bjørnen sover i hiet sitt.\n")
    press(page, "Ja, oppdater heftet")
    expect(page.get_by_text("Heftet er oppdatert")).to_be_visible()
    expect(tiles(page, TITLE)).to_have_count(1)
    assert not files_with("grå katt")

    bring(page, "drage.md", KITE)
    press(page, "Nei, behold begge")
    expect(button(page, "Nei, behold begge")).to_have_count(0)
    expect(tiles(page, TITLE)).to_have_text([f"{TITLE}drage.md", f"{TITLE}vinter.md"])


def test_a_text_with_a_fault_is_not_quoted_to_the_tables_devices(play, page):
    page.goto(play().url)
    bring(page, "drage.md", KITE)
    press(page, "Rett og skriv om")
    type_over(page, "Valg: lete videre", "Valg: lete videre -> Nøkkelen ligger i brønnen")
    is_saved(page)
    expect(tiles(page, TITLE)).to_contain_text("Må rettes")
    root = page.url.split("#")[0].split("?")[0]
    overview = page.request.post(f"{root}api/home/overview", data={})
    made = overview.json()["booklets"][0]["adventure"]
    refusal = page.request.post(f"{root}api/home/play", data={"game": "helter", "adventure": made["id"]})
    assert refusal.json() == {"fault": "Det er en feil i teksten. En voksen må rette den først."}
    assert "brønnen" not in overview.text() and "Låven" not in overview.text()
