"""Who gets in, and what a misbehaving page can and cannot do. All of it on loopback."""

import asyncio
import json
import socket
import threading
from contextlib import closing, contextmanager
from dataclasses import replace
from http.client import HTTPConnection
from types import SimpleNamespace
from urllib.parse import urlsplit

import aiohttp
import pytest
import segno

from assistant.errors import BordvennError
from assistant.home.host import Status
from assistant.home.jobs import Jobs
from assistant.language.command import Command
from assistant.screen import address
from assistant.screen.server import serve
from assistant.table.remote import Snapshot
from assistant.table.settings import settings_path
from tests.screen.looking import button, card
from tests.spoken import bordvenn

UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "Qm9yZHZlbm4gcHLDuHZlIQ==",
}


class RecordingRemote:
    def __init__(self):
        self.shown = Snapshot("helter", {}, None, False, "open", True, False, "", ())
        self.snapshots_taken = 0
        self.calls = []
        self.watchers = []

    def snapshot(self, viewer):
        self.snapshots_taken += 1
        return self.shown

    def watch(self, changed):
        self.watchers.append(changed)

    def changed(self):
        for changed in self.watchers:
            changed()

    def tap(self, tap):
        self.calls.append(tap.command)

    def hold_to_talk(self, held):
        self.calls.append(held)


@contextmanager
def served_for(remote):
    host = SimpleNamespace(status=Status(), remote=remote, jobs=Jobs(tuple), watch=remote.watch)
    with serve(host) as server:
        server.listen(0)
        yield SimpleNamespace(url=server.local.url(), port=server.local.port)


def status(port, path="/", **headers):
    with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        connection.request("GET", path, headers=headers)
        return connection.getresponse().status


def converse(url, talk):
    """Runs `talk(socket)` as a page would, once the first snapshot has come."""
    result = []

    async def connect():
        async with aiohttp.ClientSession() as session, session.ws_connect(f"{url}live/common") as page:
            await page.receive(timeout=30)
            result.append(await talk(page))

    # On a thread of its own, since Playwright may have a loop running on this one.
    thread = threading.Thread(target=lambda: asyncio.run(connect()))
    thread.start()
    thread.join()
    return result[0]


def stalled_page(port):
    """Connects, and then reads nothing more."""
    page = socket.socket()
    page.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    page.connect(("127.0.0.1", port))
    headers = "".join(f"{name}: {value}\r\n" for name, value in UPGRADE.items())
    page.sendall(f"GET /live/common HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\n{headers}\r\n".encode())
    assert page.recv(12) == b"HTTP/1.1 101"
    return page


def test_only_its_own_host_and_origin_get_in(play):
    table = play()
    port = table.port
    assert status(port) == 200
    assert status(port, Host=f"localhost:{port}") == 200
    assert status(port, "/live/common", Origin=f"http://127.0.0.1:{port}", **UPGRADE) == 101

    for host in (f"foreign.invalid:{port}", f"127.0.0.1.foreign.invalid:{port}", "127.0.0.1:1", ""):
        assert status(port, Host=host) == 403
        assert status(port, "/live/common", Host=host, Origin=f"http://{host}", **UPGRADE) == 403
    for origin in ("http://foreign.invalid", "http://127.0.0.1:1", "null"):
        assert status(port, "/live/private", Origin=origin, **UPGRADE) == 403
    for path in ("/../server.py", "/%2e%2e/server.py", "/art", "/live/nobody"):
        assert status(port, path) == 404

    with stalled_page(port):
        for _ in range(10):
            table.type("hjelp")
        assert table.stop() == ""


def test_the_home_network_needs_the_token(play, page, monkeypatch):
    for desktop in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(desktop, raising=False)
    table = play("--screen-lan", variables={address.LAN_VARIABLE: "127.0.0.1"})
    root = urlsplit(table.url).path
    assert len(root) > 20
    for path in ("/", "/page.js", "/live/common", root[:-2] + "/", root.swapcase(), "/%C3%A6/"):
        assert status(table.port, path, **UPGRADE) == 403

    page.goto(table.url)
    button(page, "Prest").click()
    card(page, "prest").wait_for()

    # Two rows of the code to a line, with the light squares drawn, for a dark terminal.
    printed = table.stop()
    assert "Bare for spillederen: http://127.0.0.1:" in printed
    lines = printed.strip("\n").splitlines()
    drawn = [[mark not in light for mark in line] for line in lines for light in ("█▀", "█▄")]
    code = [[bool(square) for square in row] for row in segno.make_qr(table.url).matrix_iter(border=2)]
    assert drawn[: len(code)] == code


def test_another_web_page_can_neither_read_nor_change_anything(play, page):
    table, other = play(), play()
    page.goto(table.url)
    page.route("**/foreign", lambda route: route.fulfill(content_type="text/html", body="<p>"))
    page.goto(f"{other.keyless_url}foreign")
    outcomes = page.evaluate(
        """(url) => Promise.allSettled([
            fetch(`${url}api/home/overview`, { method: "POST", body: "{}" }),
            fetch(`${url}api/settings/change`, {
                method: "POST", mode: "no-cors", body: '{"changes": {"speed": 2}}',
            }),
            import(`${url}picture-names.js`),
            new Promise((opened, refused) => {
                const socket = new WebSocket(`${url.replace("http", "ws")}live/leader`);
                Object.assign(socket, { onopen: opened, onerror: refused });
            }),
        ]).then((all) => all.map((each) => each.status))""",
        table.keyless_url,
    )
    assert outcomes == ["rejected"] * 4
    assert not settings_path().exists()


def test_an_upload_past_the_limit_is_refused_before_it_is_sent(play):
    address = urlsplit(play().url)
    with closing(HTTPConnection(address.netloc, timeout=30)) as connection:
        connection.request(
            "POST", f"{address.path}api/booklets/upload", headers={"Content-Length": str(10**9)}
        )
        response = connection.getresponse()
        assert (response.status, json.load(response)) == (
            413,
            {"fault": "Filen er for stor. Grensen er 100 MB."},
        )


def test_the_home_address_is_never_a_public_one(monkeypatch):
    def machine_with(*addresses):
        adapters = [SimpleNamespace(ips=[SimpleNamespace(ip=each) for each in addresses])]
        monkeypatch.setattr(address.ifaddr, "get_adapters", lambda: adapters)

    machine_with("127.0.0.1", ("::1", 0, 0), "172.17.0.1", "203.0.113.5", "192.168.1.20")
    assert address.home_address() == "192.168.1.20"
    machine_with("127.0.0.1", "203.0.113.5")
    with pytest.raises(BordvennError, match="Fant ikke noe hjemmenett"):
        address.home_address()
    for chosen in ("0.0.0.0", "203.0.113.5", "nettbrett"):
        monkeypatch.setenv(address.LAN_VARIABLE, chosen)
        with pytest.raises(BordvennError, match=address.LAN_VARIABLE):
            address.home_address()


def test_asking_for_the_screen_serves_it(monkeypatch):
    for desktop in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(desktop, raising=False)
    done = bordvenn("--typed", "--mute", stdin=b"vis skjermen\n")
    assert "Skjermen er klar: http://127.0.0.1:" in done.stderr


def test_a_busy_port_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = bordvenn("--typed", "--mute", "--screen", port)
    assert done.returncode == 1
    assert done.stderr.startswith(f"Port {port} er opptatt")


def test_a_stalled_page_holds_up_nobody_and_nothing_piles_up_for_it():
    remote, changes = RecordingRemote(), 60

    async def follow(page):
        for change in range(changes):
            remote.shown = replace(remote.shown, heard=str(change), sentences=({"text": "x" * 500_000},))
            remote.changed()
            assert (await page.receive_json(timeout=30))["heard"] == str(change)

    with served_for(remote) as served:
        stalled = stalled_page(served.port)
        converse(served.url, follow)
    stalled.close()
    taken_for_the_stalled_page = remote.snapshots_taken - changes
    assert taken_for_the_stalled_page < changes / 2
    remote.changed()


def test_the_button_is_let_go_when_the_page_goes():
    remote = RecordingRemote()

    async def press(page):
        await page.send_json({"tap": {"intent": "roll", "dice": [6, 5], "role": "minsten", "total": None}})
        await page.send_json({"hold": True})

    with served_for(remote) as served:
        converse(served.url, press)
    assert remote.calls == [Command("roll", {"dice": (6, 5), "role": "minsten"}), True, False]


@pytest.mark.parametrize(
    "message",
    [
        "ikke json",
        '{"tap": {}}',
        '{"tap": {"intent": "roll", "roll": 1.5}}',
        '{"tap": {"intent": "roll", "roll": true}}',
        '{"tap": {"intent": "roll", "roll": {"a": 1}}}',
        '{"tap": {"intent": "seat", "player": "\\ud800"}}',
        '{"hold": "ja"}',
        pytest.param("[" * 10_000, id="deep"),
        pytest.param(json.dumps({"tap": {"intent": "x" * 20_000}}), id="long"),
    ],
)
def test_a_malformed_message_closes_the_line_and_does_nothing(message):
    remote = RecordingRemote()

    async def send(page):
        await page.send_str(message)
        return await page.receive(timeout=30)

    with served_for(remote) as served:
        assert converse(served.url, send).type is aiohttp.WSMsgType.CLOSE
    assert remote.calls == []
