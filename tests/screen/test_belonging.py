"""A player's pairing belongs to one party, or to one game outside the parties."""

import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from assistant.files import places
from assistant.home import pairings
from tests.screen.running_table import HOME_NETWORK
from tests.screen.sockets import exchange, on_home_network, paired_key, post

RELEASED = Path(__file__).parents[1] / "released" / "818a21e" / "pairings.json"
THREE = ("Anne er Størsten", "Per er Tvilling en", "Nora er Minsten")


@pytest.fixture
def evening(play):
    """Moren, where Anne and Per each have a secret. Nobody asks for the home network."""

    def start(*place, is_new=True):
        table = play("--game", "moren", *place, variables=HOME_NETWORK)
        if is_new:
            table.type(*THREE, "hemmelig kort fra Per til alle, ett poeng: spiser en sokk")
            table.type("hemmelig kort fra Anne til alle, ett poeng: mister en tann")
        else:
            table.type("status")
        return table

    return start


def seen(table, key, *taps):
    return json.dumps(exchange(on_home_network(table, key), "private", *taps), ensure_ascii=False)


def assert_stranger(table, key):
    overwrite = {"intent": "write_card", "writer": "Anne", "card": "anyone", "deed": "juks", "reward": "any"}
    first, *answers = exchange(on_home_network(table, key), "private", {"intent": "undo"}, overwrite)
    assert "tann" not in json.dumps([first, answers])
    assert all("annet følge" in each["receipts"][0]["why"] for each in answers)
    secrets = exchange(table.url, "private")[0]["view"]["secrets"]
    assert secrets["Anne"]["cards"][0]["deed"] == "mister en tann"


def test_another_partys_anne_is_somebody_else(evening, page):
    wednesday = evening("--party", "onsdag")
    key = paired_key(wednesday, "player", "Anne")
    assert "tann" in seen(wednesday, key)

    friday = evening("--party", "fredag")
    assert_stranger(friday, key)
    assert [each["is_elsewhere"] for each in post(friday.url, "devices/overview")[1]["devices"]] == [True]
    page.goto(on_home_network(friday, key))
    expect(page.get_by_text("Denne enheten hører til et annet følge")).to_be_visible()

    wednesday.stop()
    assert post(friday.url, "home/play", game="moren", party="onsdag")[0] == 200
    assert "tann" in seen(friday, key)


def test_a_save_folder_keeps_its_pairings_when_moved_and_a_new_one_in_its_place_does_not(evening, tmp_path):
    first = evening("--save", tmp_path / "spill")
    key = paired_key(first, "player", "Anne")
    first.stop()
    (tmp_path / "spill").rename(tmp_path / "flyttet")
    assert "tann" in seen(evening("--save", tmp_path / "flyttet", is_new=False), key)
    assert_stranger(evening("--save", tmp_path / "spill"), key)


def test_a_game_that_is_not_kept_has_its_pairings_to_itself(evening):
    first = evening()
    key = paired_key(first, "player", "Anne")
    assert "tann" in seen(first, key)
    assert_stranger(evening(), key)


def test_released_pairings_come_back_each_to_its_own_game(evening, tmp_path):
    (places.data_folder() / "devices").mkdir(parents=True)
    shutil.copy(RELEASED, places.data_folder() / "devices")
    stored = json.loads(RELEASED.read_text())["pairings"]
    assert [each.model_dump(exclude={"save_id"}) for each in pairings.list_pairings()] == stored
    tablet, leader, anne, per = (each["key"] for each in stored)

    party = evening("--party", "onsdag")
    assert exchange(on_home_network(party, tablet), "leader")[0]["role"] == "table"
    assert exchange(on_home_network(party, leader))[0]["role"] == "leader"
    assert "tann" in seen(party, anne)
    assert "sokk" not in seen(party, per)

    # Per's was made with --save, and the release did not note in which folder.
    saved = evening("--save", tmp_path / "en")
    assert "sokk" in seen(saved, per)
    assert "tann" not in seen(saved, anne)
    assert "sokk" not in seen(evening("--save", tmp_path / "to"), per)


def test_a_phone_follows_its_player_to_a_new_name_and_back(evening):
    table = evening("--party", "onsdag")
    key = paired_key(table, "player", "Anne")
    elsewhere = pairings.pair(pairings.list_pairings()[0].viewer, "fredag")
    table.type("Anne heter egentlig Hanne")
    assert "tann" in seen(table, key)
    assert [each.player for each in pairings.list_pairings()] == ["Hanne", elsewhere.player]
    table.type("angre")
    assert "tann" in seen(table, key)
