"""A secret follows the player who wrote it, and only that player's device gets it."""

import json

import pytest

from assistant.games.moren.secret_lines import looks_secret
from assistant.games.plug import LEADER, TABLE, Role, Viewer
from assistant.language.command import Command
from tests.games.moren.evening import INSIDE, SEATING

OLAS = (
    "hemmelig kort fra Ola til venstre, ett poeng: agurk",
    "hemmelig kort fra Ola til alle, ett poeng: tomat",
    "hemmelig finale fra Ola: gulrot; a; b; c",
)
START = INSIDE[len(SEATING) :]


def device(player):
    return Viewer(Role.PLAYER, player)


def seen(session, viewer):
    shown = json.dumps(session.view(viewer), ensure_ascii=False)
    return [word for word in ("agurk", "tomat", "gulrot") if word in shown]


@pytest.mark.parametrize(
    "change", ["Ola er Størsten", "Kari er Minsten", "Anne er Tvilling en", "del ut rollene på nytt"]
)
def test_secrets_stay_with_the_player_when_roles_change(evening, change):
    session = evening(*SEATING, *OLAS, change)
    assert seen(session, device("Ola")) == ["agurk", "tomat", "gulrot"]
    assert [seen(session, device(name)) for name in ("Anne", "Per", "Kari")] == [[], [], []]
    assert (
        session.view(device("Ola"))["secrets"]["Ola"]["cards"][0]["to"] == session.state.seat_of("Anne").role
    )


@pytest.mark.parametrize(
    ("leaving", "returning"),
    [
        (("Nora er Minsten", "ja"), ("Ola er Minsten", "ja")),
        (("Minsten er ikke med", "Nora er Minsten"), ("Ola er Minsten", "ja")),
        ((*START, "Nora tar over Minsten"), ("Ola tar over Minsten",)),
    ],
)
def test_a_newcomer_inherits_no_secret_and_the_owner_gets_them_back(evening, leaving, returning):
    session = evening(*SEATING, *OLAS, *leaving)
    assert seen(session, device("Nora")) == seen(session, device("Ola")) == seen(session, LEADER) == []
    session.say(*returning)
    assert seen(session, device("Ola")) == ["agurk", "tomat", "gulrot"]


def test_only_the_narrators_own_device_gets_the_drawn_card(evening):
    session = evening(*INSIDE)
    viewers = [TABLE, *map(device, ("Anne", "Per", "Kari", "Ola", "Nora"))]
    assert [viewer.player for viewer in viewers if session.view(viewer)["narrator_card"]] == ["Per"]


def test_a_device_writes_and_gives_away_only_what_is_its_own(evening, game):
    state = evening(*INSIDE).state
    viewers = {"table": TABLE, "leader": LEADER, "Ola": device("Ola"), "Per": device("Per")}

    def allowed(intent, **slots):
        return [name for name, each in viewers.items() if game.may_tap(state, each, Command(intent, slots))]

    assert (
        allowed("write_card", writer="Ola") == allowed("write_finale", author="minsten") == ["leader", "Ola"]
    )
    assert allowed("give_card", author="minsten") == ["table", "leader", "Ola"]
    assert allowed("give_card", author="minsten", writer="Per") == ["table", "leader", "Ola"]
    assert allowed("use_skill", role="minsten") == list(viewers)


def test_undo_says_whose_secret_it_took_back(evening):
    session = evening(*SEATING, *OLAS, "hemmelig kort fra Ola til alle, ett poeng: paprika")
    said = [session.say("angre").say for _ in range(3)]
    assert "Olas kort til alle er som før" in said[0]
    assert "Olas finale er tatt ut" in said[1]
    assert "Olas kort til alle er tatt ut" in said[2]


def test_saving_a_secret_leaves_the_tables_question_open(evening):
    assert evening(*INSIDE, "Anne gir kortet til Per").say(OLAS[0]).question == "reward"


def test_a_card_takes_a_skill_by_any_of_its_names(evening):
    session = evening(*SEATING)
    slots = {"writer": "Anne", "card": "right", "deed": "gjemmer seg", "reward": "existing", "skill": "Liten"}
    assert session.table.tap(Command("write_card", slots)).outcome == "done"
    assert session.state.seat_of("Anne").cards[1].written.skill == "veldig liten"


SLIPS = [
    "hemelig kort fra Anne til høyre, to poeng i veldig liten: agurk",
    "kort fra Per til venstre, ett poeng: agurk",
    "hemmeleg kort frå Kari til høgre, ett poeng: agurk",
    "Anne sitt hemmelige kort til alle, tre poeng i Gråt: agurk",
    "hmelig krot fra Anne til vnestre et poeng agurk",
    "hemmeligkort Anne agurk",
    "jemmelig agurk",
    "fra Anne til venstre agurk",
    "Anne til Per, ett poeng: agurk",
    "finale Anne: agurk; a; b; c",
    "en agurk uten bunn; finn proppen; redd anda; tøm karet",
    "krot fra Per til venstre, ett poeng: Størsten bruker slåss, agurk",
    "kort fra Ukjent til venstre, ett poeng: ikke spis agurk",
    "HEMLIG KRT FRA ANNE: " + "agurk " * 900,
]


@pytest.mark.parametrize("line", SLIPS, ids=range(len(SLIPS)))
def test_a_misspelt_secret_is_known_by_its_shape(line):
    assert looks_secret(line)


@pytest.mark.parametrize(
    "line",
    [
        "er det mer kaffe",
        "det var temmelig bra",
        "vi møtes 19:30",
        "han kom fra jobb",
        "Ola sitter til venstre",
    ],
)
def test_ordinary_talk_is_not(line):
    assert not looks_secret(line)
