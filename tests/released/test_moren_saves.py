"""Evenings that each release saved, with typed secrets, two swapped roles and a role that was taken over."""

import json
import shutil
from pathlib import Path

import pytest

from assistant.cli.games import load_game
from assistant.cli.saves import open_table
from assistant.games.plug import TABLE, Role, Viewer
from assistant.language.command import Command
from assistant.table.permissions import Tapper
from assistant.table.settings import Settings
from tests.table.test_released_saves import lost

RELEASES = ("46747f5", "818a21e")


@pytest.fixture(params=RELEASES)
def save(request):
    return Path(__file__).with_name(request.param) / "moren" / "moren.jsonl"


@pytest.fixture
def table(save, tmp_path):
    shutil.copy(save, tmp_path)
    with open_table(load_game("moren", Settings()), Settings(), tmp_path) as table:
        assert "skadet" not in table.greet().say
        yield table


def own(table, player):
    return table.view(Viewer(Role.PLAYER, player))["secrets"][player]


def undo_to_the_last_secret(table):
    while table.state.seat_of("Per").role != "tvilling-1":
        assert table.hear("angre").outcome == "done"


def test_every_step_opens_whole(save, table):
    moments = [json.loads(line)["moment"] for line in save.read_bytes().splitlines()[1:]]
    states = {moment["depth"]: moment["state"] for moment in moments}
    for depth in sorted(states, reverse=True):
        assert lost(states[depth], table.state.model_dump(mode="json")) == []
        assert table.hear("angre").outcome == ("done" if depth else "refused")


def test_the_secrets_are_their_writers_and_can_be_given(table):
    table.hear("Anne heter egentlig Anna")
    assert own(table, "Anna")["finale"]["text"] == "Et kjøleskap uten lys"
    assert "raper" not in json.dumps(table.view(TABLE))
    assert "raper og sier unnskyld" in table.hear("Anna gir felleskortet til Kari").say


def test_a_player_can_leave_and_come_back_with_every_card(table):
    undo_to_the_last_secret(table)
    before = [own(table, player) for player in ("Anne", "Per", "Kari", "Ola")]
    for line in ("Kari er ikke med", "ja", "Kari er Tvilling to"):
        assert table.hear(line).outcome in ("done", "asked")
    assert [own(table, seat.player) for seat in table.state.seats] == before
    assert sum(len(each["cards"]) for each in before) == 7


def test_a_device_cannot_undo_anothers_secret_though_the_save_names_no_writer(table):
    undo_to_the_last_secret(table)
    table.tap(Command("undo"), tapper=Tapper(Viewer(Role.PLAYER, "Anne")))
    assert own(table, "Ola")["finale"]["text"] == "En bleie så stor som en sky"


@pytest.mark.parametrize("save", RELEASES[1:], indirect=True)
def test_secrets_that_were_put_away_come_back_and_an_outdated_card_adds_no_skill(table):
    table.hear("Ola tar over Minsten")
    assert [card["deed"] for card in own(table, "Ola")["cards"]] == ["får en kloss i hodet", "synger falskt"]
    assert table.hear("Anne gir nabokortet til Per").question == "skill"
