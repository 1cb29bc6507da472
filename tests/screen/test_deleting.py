"""A question before deleting names all that goes, and then it does go."""

from playwright.sync_api import expect

from assistant.files import places
from assistant.games.helter.content import family_folder
from tests.screen.looking import assert_accessible_at_every_size, button, card, press, says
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


def test_a_booklet_goes_with_its_mends_and_its_bookmark_also_while_it_is_being_read(play, page):
    table = play()
    page.goto(table.url)
    bring(page, "mus.md", "# Musa\n\nMusa sover i skoen.\n")
    press(page, "Les høyt")
    says(page, "Musa")
    bring(page, "drage.md", KITE)
    press(page, "Slett heftet")
    expect(page.locator(".losses li")).to_have_text(["Bordvenns kopi av heftet"])
    press(page, "Behold")
    mend(page, TITLE, "Vinden tar", "Stormen tar dragen til Liv.")
    open_booklet(page, TITLE)
    press(page, "Les høyt")
    says(page, TITLE)
    assert "Stormen" in table.type("neste")["say"]

    open_booklet(page, TITLE)
    press(page, "Slett heftet")
    expect(page.locator(".losses li")).to_contain_text(["kopi", "rettet", "1 tidligere utgave", "Bokmerket"])
    assert_accessible_at_every_size(page)
    press(page, "Ja, slett")
    expect(page.get_by_text("Legg til et hefte")).to_be_visible()
    expect(tiles(page, TITLE)).to_have_count(0)
    assert files_with("dragen til Liv") == []
    assert "reader.jsonl" in [path.name for path in files_with("Musa sover")]


def test_the_question_names_the_party_that_is_in_the_adventure(play, page):
    table = play("--party", "Ulvene")
    table.type("Ola er dverg")
    page.goto(f"{table.url}#hjem")
    press(page, "Skriv et eventyr")
    type_over(page, "# Mitt eventyr", "# Kakefesten")
    is_saved(page)
    tiles(page, "Kakefesten").click()
    says(page, "Kakefesten")

    go_to(page, "hjem")
    press(page, "Skriv videre på Kakefesten")
    press(page, "Mer")
    press(page, "Slett eventyret")
    expect(page.locator(".losses li")).to_contain_text(["Hele teksten", "1 tidligere utgave"])
    expect(page.get_by_role("dialog")).to_contain_text("«Ulvene» er midt i dette eventyret")
    press(page, "Ja, slett")
    page.locator(".saved").click()
    expect(card(page, "dverg")).to_be_visible()
    expect(button(page, "Banke på")).to_have_count(0)
    assert files_with("danse som et troll?") == []


def test_a_party_goes_with_its_games_its_devices_and_its_name(play, page):
    table = play("--party", "Ulvene", "--game", "moren", variables={"BORDVENN_LAN_ADDRESS": "127.0.0.2"})
    table.type("Anne er Størsten")
    page.goto(f"{table.url}#enheter")
    page.get_by_role("button", name="Anne").click()
    expect(page.locator(".url")).to_be_visible()
    go_to(page, "innstillinger")
    press(page, "Slett Ulvene")
    expect(page.locator(".losses li")).to_contain_text(
        ["navn", "Reisen til Morens indre", "enheten som Anne bruker"]
    )
    press(page, "Ja, slett")
    expect(button(page, "Slett Ulvene")).to_have_count(0)
    assert files_with('"Anne"') == files_with("ulvene") == []
    assert not (places.data_folder() / "parties" / "ulvene").exists()


def test_two_files_with_one_stem_have_a_tile_each_and_only_one_is_deleted(play, page):
    (folder := family_folder() / "adventures").mkdir(parents=True)
    for name, title in (("skog.txt", "Elgen"), ("skog.md", "Haren"), ("1-dronningens-krone.txt", "Ugla")):
        (folder / name).write_text(f"# {title}\n\n## Start\n{title} hilser på {{helt}}.\nSlutt\n", "utf-8")
    page.goto(play().url)
    for title in ("Elgen", "Haren", "Ugla", "Dronningens krone"):
        expect(tiles(page, title)).to_have_count(1)
    press(page, "Skriv videre på Haren")
    press(page, "Mer")
    press(page, "Slett eventyret")
    press(page, "Ja, slett")
    expect(page.get_by_text("Legg til et hefte")).to_be_visible()
    assert sorted(path.name for path in folder.iterdir()) == ["1-dronningens-krone.txt", "skog.txt"]
