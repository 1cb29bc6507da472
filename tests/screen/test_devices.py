"""What each role is sent and may do. A second loopback address stands in for the home network."""

import json
import socket
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from assistant.games.plug import LEADER, TABLE, Role, Viewer
from assistant.home import pairings
from tests.screen.looking import assert_accessible_at_every_size, button, card, press, record_traffic, says
from tests.screen.running_table import HOME_NETWORK

THREE = ("Anne er Størsten", "Per er Tvilling en", "Nora er Minsten")
SEND = """([view, message]) => new Promise((done) => {
    const socket = new WebSocket(new URL(`live/${view}`, location.href.replace("http", "ws")));
    socket.onmessage = ({ data }) => {
        socket.send(JSON.stringify(message));
        socket.close();
        socket.onclose = () => done(data);
    };
})"""


def paired(leader, name):
    leader.get_by_role("button", name=name).first.click()
    url = leader.locator(".url").inner_text()
    press(leader, "Lukk")
    return url


def test_a_player_gets_only_their_own_secrets_and_a_pairing_can_be_withdrawn(play, new_page):
    table = play("--game", "moren", variables=HOME_NETWORK)
    table.type(*THREE, "hemmelig kort fra Anne til alle, ett poeng: mister en tann")
    table.type("hemmelig kort fra Per til alle, ett poeng: spiser en sokk")
    leader, phone, tablet = new_page(), new_page(), new_page()
    leader.goto(f"{table.url}#enheter")
    to_phone, to_tablet = record_traffic(phone), record_traffic(tablet)
    phone.goto(paired(leader, "Per Ser spillet") + "?view=private")
    tablet.goto(paired(leader, "Bordet") + "?view=leader#innstillinger")
    expect(leader.locator(".rows p")).to_have_text(["1. Per er i bruk nå", "2. Bordet er i bruk nå"])
    assert_accessible_at_every_size(leader)

    expect(button(phone, "Anne")).to_have_count(0)
    press(phone, "Per")
    press(phone, "Jeg er Per. Vis!")
    expect(phone.get_by_label("Prestasjonen").last).to_have_value("spiser en sokk")
    expect(tablet.get_by_role("heading", name="Før avreise")).to_be_visible()
    theft = {"intent": "write_card", "writer": "Anne", "card": "anyone", "deed": "juks", "reward": "any"}
    for device in (phone, tablet):
        assert "tann" not in device.evaluate(SEND, ["private", {"tap": theft}])
        device.evaluate(SEND, ["leader", {"line": "start spillet"}])
    assert table.type("status")["state"]["phase"] == "setup"
    secrets = json.loads(leader.evaluate(SEND, ["private", {}]))["view"]["secrets"]
    assert secrets["Anne"]["cards"][0]["deed"] == "mister en tann"
    assert "tann" not in "".join(to_phone)
    assert not {"tann", "sokk"} & set("".join(to_tablet).replace('"', " ").split())

    press(leader, "Koble fra: 1. Per")
    expect(phone.get_by_role("heading", name="Denne enheten er ikke koblet til")).to_be_visible()
    table.type("start spillet")
    says(tablet, "Anne")


def test_a_tablet_has_the_same_address_after_a_restart_and_wakes_up_to_the_game(play, page, tmp_path):
    table = play("--screen-lan", "--save", tmp_path, variables=HOME_NETWORK)
    page.goto(table.url)
    press(page, "Alv")
    expect(card(page, "alv")).to_be_visible()
    table.kill()
    expect(page.get_by_role("alert")).to_be_visible()

    again = play("--screen-lan", "--save", tmp_path, port=table.port, variables=HOME_NETWORK)
    assert again.url == table.url
    again.type("Ola er dverg")
    expect(card(page, "dverg")).to_be_visible()
    with page.expect_websocket():
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    again.type("Kari er tyv")
    expect(card(page, "tyv")).to_be_visible()


def test_a_tablet_with_no_wake_lock_is_kept_awake_by_a_silent_film(play, page):
    page.add_init_script(
        """delete Navigator.prototype.wakeLock;
        const { play } = HTMLMediaElement.prototype;
        HTMLMediaElement.prototype.play = function () { return play.call((window.film = this)); };"""
    )
    page.goto(play().url)
    button(page, "Alv").click()
    expect(card(page, "alv")).to_be_visible()
    assert page.evaluate("film.play().then(() => film.paused)") is False


@pytest.mark.parametrize(
    ("viewer", "allowed"),
    [(LEADER, {"home", "other"}), (TABLE, {"home"}), (Viewer(Role.PLAYER, "Per"), set()), (None, set())],
)
def test_uploads_the_editor_and_settings_are_the_leaders_alone(play, page, viewer, allowed):
    table = play("--screen-lan", variables=HOME_NETWORK)
    key = pairings.pair(viewer).key if viewer else "x" * 22
    root = f"http://{urlsplit(table.url).netloc}/{key}/api/"
    statuses = {
        "home": {page.request.post(f"{root}home/overview", data="{}").status},
        "other": {
            page.request.post(f"{root}booklets/upload?name=a.txt", data="Det var en gang.").status,
            page.request.post(f"{root}editor/new", data={"game": "helter"}).status,
            page.request.post(f"{root}settings/change", data={"changes": {"speed": 1.2}}).status,
            page.request.post(f"{root}devices/pair", data={"role": "leader"}).status,
            page.request.get(f"{root}downloads/adventure?game=helter&adventure=mitt-eventyr-1").status,
        },
    }
    assert statuses == {kind: {200 if kind in allowed else 403} for kind in statuses}


def test_the_page_opens_by_itself_only_on_the_network_where_it_was_paired(desktop, page):
    first = desktop()
    page.request.post(f"{first.url}api/devices/pair", data={"role": "table"})
    first.stop()
    for address, is_opened in (("127.0.0.3", False), ("127.0.0.2", True)):
        table = desktop(BORDVENN_LAN_ADDRESS=address)
        page.goto(f"{table.url}#hjem")
        expect(button(page, "Dronningens krone")).to_be_visible()
        with socket.socket() as tablet:
            assert (tablet.connect_ex((address, table.port)) == 0) is is_opened
        table.stop()


def test_a_players_name_leaves_the_pairings_with_the_party(play, page):
    table = play("--game", "moren", "--party", "onsdag", variables=HOME_NETWORK)
    table.type(*THREE)
    for device in ({"role": "player", "player": "Per"}, {"role": "table"}):
        assert page.request.post(f"{table.url}api/devices/pair", data=device).ok
    assert page.request.post(f"{table.url}api/settings/delete_party", data={"party": "onsdag"}).ok
    assert [each.viewer for each in pairings.list_pairings()] == [TABLE]
