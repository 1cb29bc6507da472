"""A player's device reads, changes and undoes no secret but its own, whatever it sends to the table."""

import json
from random import Random

import pytest

from assistant.games.moren.game import ACTIONS, REPORTS
from assistant.games.plug import Role, Viewer
from assistant.language.command import Command
from assistant.table.permissions import Tapper
from tests.games.moren.evening import FINALE, INSIDE, SEATING

PLAYERS = ("Anne", "Per", "Kari", "Ola")
ROLES = ("størsten", "tvilling-1", "tvilling-2", "minsten")
PLACES = {"left": "venstre", "right": "høyre", "anyone": "alle"}
# Anne's is the device. The last secret to be typed is Ola's finale.
SECRETS = tuple(
    line
    for player in PLAYERS
    for line in (
        *(
            f"hemmelig kort fra {player} til {side}, ett poeng: hysj{player} {side}"
            for side in PLACES.values()
        ),
        f"hemmelig finale fra {player}: slutt{player}; a; b; c",
    )
)
ANNE = Viewer(Role.PLAYER, "Anne")
WRITTEN = (*SEATING, *SECRETS)
PLAYING = (*WRITTEN, *INSIDE[len(SEATING) :])
IN_FINALE = (*WRITTEN, *FINALE[len(SEATING) :])
ENDED = (*IN_FINALE, "vi gir opp", "ja")
CARD = {"card": "left", "deed": "mitt", "reward": "any"}


def tap(session, intent, /, **slots):
    return session.table.tap(Command(intent, slots), tapper=Tapper(ANNE))


@pytest.mark.parametrize(
    ("lines", "intent", "slots"),
    [
        ((*PLAYING, "jeg gir nabokortet til Ola"), "answer", {"value": "tvilling-2"}),
        ((*PLAYING, "Anne gir kortet til Per"), "answer", {"value": "anyone", "author": "minsten"}),
        ((*PLAYING, "Kari gir kortet til Ola"), "answer", {"value": "anyone"}),
        ((*ENDED, "jeg avslører kortene mine"), "answer", {"value": "minsten"}),
        (WRITTEN, "write_card", {**CARD, "writer": "Anne", "also": ("Per",), "also_as": "writer"}),
        (WRITTEN, "write_card", {**CARD, "writer": "Anne", "also": ("minsten",), "also_as": "author"}),
        (WRITTEN, "write_card", {**CARD, "writer": "Anne", "author": "minsten"}),
        (WRITTEN, "write_card", {**CARD, "writer": "Anne", "instead": "yes"}),
        (WRITTEN, "undo", {}),
        (WRITTEN, "leave", {"role": "minsten", "sets_aside": 1}),
        (WRITTEN, "swap_roles", {"role": "størsten", "beside": "minsten"}),
        ((*WRITTEN, "Nora er Minsten"), "yes", {}),
        ((*WRITTEN, "Ola heter Olav"), "yes", {}),
        (SEATING, "rename", {"role": "størsten", "player": "Nora"}),
        (PLAYING, "take_over", {"role": "minsten", "player": "Nora"}),
        (PLAYING, "read_card", {}),
        (PLAYING, "use_paper", {}),
        (IN_FINALE, "set_narrator", {"role": "størsten"}),
        (IN_FINALE, "draw_card", {}),
    ],
)
def test_a_way_to_anothers_secret_is_barred_with_a_reason(evening, lines, intent, slots):
    session = evening(*lines)
    before = session.state
    reply = tap(session, intent, **slots)
    assert (session.state, reply.say) == (before, "")
    assert reply.private and "hysj" not in reply.private


def test_a_device_writes_undoes_and_gives_its_own(evening):
    session = evening(*PLAYING)
    assert tap(session, "write_card", writer="Anne", **CARD).command.slots == {"author": "størsten"}
    assert "Annes kort til venstre er som før" in tap(session, "undo").say
    tap(session, "give_card", role="tvilling-1", card="left")
    assert "hysjAnne venstre" in tap(session, "answer", value="størsten").say


def test_a_device_that_mends_its_own_seating_does_not_become_another_players(evening, game):
    session = evening(SEATING[0])
    before = session.state
    assert tap(session, "seat", player="Ola", role="størsten", instead="yes").outcome == "done"
    assert game.renamed(before, session.state) == {}


def test_the_cause_of_a_refused_card_is_not_said_aloud(evening):
    reply = tap(
        evening(*SEATING), "write_card", writer="Anne", card="left", deed="x", reward="new", skill="Slåss"
    )
    assert "slåss fantes fra før" in reply.private and "slåss" not in reply.say


def test_undoing_the_draw_shows_the_narrator_no_other_finale(evening):
    session = evening(*IN_FINALE)
    drawn = {session.state.finale.text}
    for _ in range(10):
        session.say("angre", "kutt scenen")
        drawn.add(session.state.finale.text)
    assert len(drawn) == 1


def others_secrets(state):
    return {
        seat.player: (seat.cards, seat.set_aside, seat.finale)
        for seat in state.seats
        if seat.player != "Anne"
    }


def random_slots(random):
    values = {
        **dict.fromkeys(("author", "role", "beside"), ROLES),
        "value": (*ROLES, *PLACES),
        "writer": PLAYERS,
        "player": (*PLAYERS, "Nora"),
        "card": tuple(PLACES),
        "reward": ("any",),
        "deed": ("mitt",),
        "text": ("min; a; b; c",),
        **dict.fromkeys(("replaces", "sets_aside", "same_player"), (1,)),
    }
    slots = {name: random.choice(some) for name, some in values.items() if random.random() < 0.6}
    if random.random() < 0.25:
        name = random.choice(("author", "writer", "value", "role"))
        slots |= {"also_as": name, "also": (random.choice(values[name]),)}
    return slots | ({"instead": "yes"} if random.random() < 0.05 else {})


TOUCHY = (
    "give_card",
    "reveal_cards",
    "write_card",
    "write_finale",
    "answer",
    "answer",
    "yes",
    "undo",
    "read_card",
)
ANY = (*ACTIONS, *REPORTS, "no", "repeat", "help", "resume", "new_game", "confirm_new_game")
# The others open questions aloud, which the device may then try to answer.
TALK = ("Kari gir kortet til Ola", "jeg gir kortet til Per", "Nora er Minsten", "jeg avslører kortene mine")


@pytest.mark.parametrize(
    "lines", [WRITTEN, PLAYING, IN_FINALE, ENDED], ids=["setup", "play", "finale", "ended"]
)
@pytest.mark.parametrize("seed", range(3))
def test_random_taps_reach_no_secret_of_the_others(evening, lines, seed):
    session, random = evening(*lines), Random(seed)
    theirs, carried_out = others_secrets(session.state), 0
    for _ in range(400):
        if random.random() < 0.05:
            session.table.hear(random.choice(TALK))
        reply = tap(session, random.choice(random.choice((TOUCHY, ANY))), **random_slots(random))
        carried_out += reply.outcome == "done"
        state, view = session.state, session.view(ANNE)
        assert others_secrets(state) == theirs
        shown = json.dumps([reply.to_json(), reply.private, view])
        # The finale that is drawn is the narrator's to see and to read out.
        if state.narrator == "størsten" or state.finale_is_read:
            shown = shown.replace(state.finale.text, "") if state.finale else shown
        assert not [name for name in PLAYERS[1:] if f"hysj{name}" in shown or f"slutt{name}" in shown]
    assert carried_out > 40
