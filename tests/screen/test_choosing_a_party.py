import pytest
from playwright.sync_api import expect

from assistant.errors import BordvennError
from assistant.home.parties import list_parties, new_party, parties_folder, party_folder
from assistant.home.saves import saves_of
from tests.screen.looking import assert_accessible_at_every_size, button, press


def players(party):
    return [name for save in saves_of(party) for name in save.players]


def test_whoever_joins_after_a_switch_joins_the_party_that_is_shown(play, page, new_page):
    table, other = play("--party", "Ulvene"), new_page()
    table.type("Ola er dverg")
    for each in (page, other):
        each.goto(f"{table.url}#hjem")
    press(page, "Ulvene. Bytt følge")
    press(page, "Nytt følge: Froskene")
    expect(page.get_by_role("dialog")).to_have_count(0)
    for each in (page, other):
        expect(button(each, "Froskene. Bytt følge")).to_be_visible()
    assert list(table.type("Emma er magiker")["state"]["figures"]) == ["magiker"]

    press(page, "Froskene. Bytt følge")
    press(page, "Ulvene")
    expect(button(page, "Ulvene. Bytt følge")).to_be_visible()
    table.type("Kari er alv")
    assert (players("ulvene"), players("froskene")) == (["Ola", "Kari"], ["Emma"])


def test_a_name_with_an_ampersand_is_taken_and_a_refused_one_stays_in_its_field(play, page):
    table = play()
    page.goto(f"{table.url}#hjem")
    press(page, "Vårt følge. Bytt følge")
    page.get_by_label("Navn").fill("Ola & Kari")
    press(page, "Nytt følge: Geitene")
    expect(page.get_by_role("dialog")).to_have_count(0)
    press(page, "Ola & Kari. Bytt følge")
    table.type("Ola er dverg")
    assert players("Ola & Kari") == ["Ola"]

    page.get_by_label("Navn").fill("ola & kari")
    press(page, "Nytt følge: Sauene")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("finnes allerede")
    expect(page.get_by_label("Navn")).to_have_value("ola & kari")
    assert_accessible_at_every_size(page)


@pytest.mark.parametrize(
    "title",
    ["Ola, Kari og Per!", "Ola/Kari", "Hvem der?", "../opp", "3. klasse", "St. Hans A.S.", "🐉", "Máret's"],
)
def test_any_title_is_kept_as_typed_and_never_becomes_a_path(title):
    party = new_party("ulv", title)
    assert party in list_parties() and party.title == title
    assert party_folder(party.name).resolve().parent == parties_folder().resolve()


@pytest.mark.parametrize("title", ["..", "???", "x" * 61])
def test_a_title_that_cannot_name_a_folder_is_refused(title):
    with pytest.raises(BordvennError):
        new_party("ulv", title)
