"""On this machine, the leader's role takes a key. The table's takes none."""

import stat
import time
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from playwright.sync_api import expect

from assistant.files import places
from assistant.home.parties import saved_games
from assistant.screen import leader_key
from tests.screen.looking import button, card
from tests.screen.sockets import exchange, post, why_not


def test_without_the_key_this_machine_is_the_table(play):
    table = play("--party", "onsdag")
    table.type("Ola er dverg")
    for view in ("leader", "private"):
        (snapshot,) = exchange(table.keyless_url, view)
        assert (snapshot["role"], "notes" in snapshot["view"]) == ("table", False)
    status, answer = post(table.keyless_url, "settings/delete_party", party="onsdag")
    assert status == 403 and "Åpne hele adressen" in answer["fault"]
    assert saved_games("onsdag")
    assert "spillederen" in why_not(table.keyless_url, {"intent": "faster"}, "leader")
    assert why_not(table.keyless_url, {"intent": "seat", "classes": "alv"}) == ""

    assert "notes" in exchange(table.url, "leader")[0]["view"]
    assert why_not(table.url, {"intent": "faster"}, "common") == ""


def test_a_browser_gets_the_key_once_and_keeps_it_over_a_restart(play, page):
    table = play()
    notes = page.get_by_role("heading", name="Bare for spillederen")
    page.goto(f"{table.keyless_url}?view=leader")
    expect(page.locator("#notice")).to_contain_text("si «vis skjermen»")
    expect(button(page, "Alv")).to_be_visible()
    expect(notes).to_have_count(0)
    page.goto(f"{table.keyless_url}{'x' * leader_key.KEY_LENGTH}/")
    expect(page.get_by_role("heading", name="Nøkkelen i adressen passer ikke")).to_be_visible()

    page.goto(f"{table.url}?view=leader")
    expect(notes).to_be_visible()
    assert page.url == f"{table.keyless_url}?view=leader"
    (cookie,) = page.context.cookies()
    assert cookie["httpOnly"] and cookie["sameSite"] == "Strict" and cookie["expires"] > time.time()
    assert cookie["value"] not in table.url and urlsplit(table.url).path.strip("/") not in cookie["value"]

    table.stop()
    play(port=table.port).type("Kari er tyv")
    expect(card(page, "tyv")).to_be_visible()
    expect(notes).to_be_visible()

    elsewhere = play()
    page.context.add_cookies([{**cookie, "name": f"bordvenn-{elsewhere.port}"}])
    assert page.request.post(f"{elsewhere.keyless_url}api/devices/overview", data="{}").status == 403
    page.goto(elsewhere.url)
    for each in (table, elsewhere):
        assert page.request.post(f"{each.keyless_url}api/devices/overview", data="{}").ok


def test_the_browser_is_started_with_a_private_file_and_not_with_the_key(desktop, page, tmp_path):
    table = desktop()
    while not (tmp_path / "opened").exists():
        assert table.process.poll() is None
        time.sleep(0.05)
    argument = (tmp_path / "argument").read_text().strip()
    assert urlsplit(table.url).path.strip("/") not in argument
    file = Path(url2pathname(urlsplit(argument).path))
    assert stat.S_IMODE(file.stat().st_mode) == 0o600

    page.goto(argument, wait_until="commit")
    expect(page.get_by_role("link", name="Innstillinger")).to_be_visible()
    assert page.url == f"{table.keyless_url}#hjem"
    table.stop()
    assert not file.exists()


def test_a_damaged_key_is_replaced_and_one_that_cannot_be_kept_lasts_for_the_run(monkeypatch, tmp_path):
    first = leader_key.leader_key()
    assert leader_key.leader_key() == first
    (places.data_folder() / "devices" / "leader-key").write_bytes(b"\xff" * leader_key.KEY_LENGTH)
    assert leader_key.leader_key() == leader_key.leader_key() != first

    (tmp_path / "fil").touch()
    monkeypatch.setenv("BORDVENN_DATA", str(tmp_path / "fil"))
    assert len(leader_key.leader_key()) == leader_key.KEY_LENGTH
