"""Names, chairs and roles can be put right, and no typed secret is lost by it."""

from collections import Counter
from random import Random

import pytest

from assistant.games.plug import Role, Viewer
from assistant.language.command import Command
from tests.games.moren.evening import INSIDE, SEATING

PLAYERS = ("Anne", "Per", "Kari", "Ola")
CARDS = tuple(
    f"hemmelig kort fra {player} til {side}, ett poeng: {player} skrev til {PLAYERS[(at + step) % 4]}"
    for at, player in enumerate(PLAYERS)
    for side, step in (("venstre", 1), ("høyre", -1))
)
WRITTEN = (*SEATING, *CARDS)
START = INSIDE[len(SEATING) :]


def order(session):
    return [seat.player for seat in session.state.seats]


def cards_in_play(session):
    state = session.state
    return {
        (seat.player, state.seat(card.to).player): card.written.deed
        for seat in state.seats
        for card in seat.cards
        if card.written
    }


def test_the_question_names_the_cards_that_a_leaving_player_takes_out_of_play(evening):
    session = evening(*WRITTEN)
    before = cards_in_play(session)
    asked = session.say("Kari er ikke med")
    assert asked.question == "confirm" and "Pers kort til Kari og Olas kort til Kari" in asked.say
    session.say("nei")
    assert cards_in_play(session) == before


@pytest.mark.parametrize(
    "lines",
    [
        ("Kari er Tvilling to",),
        ("Kari er ikke med", "ja", "Kari er Tvilling to"),
        ("Kari er ikke med", "ja", "Kari trekker en rolle"),
        ("Kari er ikke med", "ja", "Per er ikke med", "ja", "Kari er Tvilling en", "Per er Tvilling to"),
        ("Anne er ikke med", "ja", "Anne er Størsten"),
        ("Nora er Tvilling to", "ja", "Kari er Tvilling to", "ja"),
        ("Kari og Per bytter plass", "ja", "Per sitter til høyre for Kari"),
        ("Kari og Ola bytter roller",),
    ],
)
def test_whoever_comes_back_has_the_same_chair_and_every_card_is_in_play_again(evening, lines):
    session = evening(*WRITTEN)
    before = cards_in_play(session)
    session.say(*lines)
    assert (order(session), cards_in_play(session)) == (list(PLAYERS), before)


def test_a_player_who_is_replaced_and_seated_in_one_sentence_keeps_the_cards(evening):
    session = evening(*SEATING[:3], "hemmelig kort fra Kari til alle, ett poeng: hikker", "Kari heter Bodil")
    session.say("Nora er Tvilling to og Kari er Minsten", "ja")
    kari = session.state.seat_of("Kari")
    assert (kari.name, kari.cards[-1].written.deed) == ("Bodil", "hikker")


def test_a_fourth_player_is_asked_about_if_typed_cards_pass_over_the_new_chair(evening):
    session = evening(*SEATING[:3], "hemmelig kort fra Kari til venstre, ett poeng: hikker")
    assert "Karis kort til Anne" in session.say(SEATING[3]).say
    session.say("ja")
    own = session.view(Viewer(Role.PLAYER, "Kari"))["secrets"]["Kari"]
    assert (own["cards"], [card["deed"] for card in own["set_aside"]]) == ([], ["hikker"])


def test_an_emptied_table_is_seated_in_the_new_order(evening):
    session = evening(*SEATING, *(f"{player} er ikke med" for player in PLAYERS), *reversed(SEATING))
    assert order(session) == list(reversed(PLAYERS))


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Ola sitter til venstre for Anne", "Anne Ola Per Kari"),
        ("flytt Ola til høyre for Kari", "Anne Per Ola Kari"),
        ("Ola sitter mellom Per og Anne", "Anne Ola Per Kari"),
        ("Per skal sitte mellom Kari og Ola", "Anne Kari Per Ola"),
        ("Anne sitter etter Per", "Anne Kari Ola Per"),
        ("Per bytter plass med Ola", "Anne Ola Kari Per"),
    ],
)
def test_a_player_is_moved_and_keeps_the_role(evening, line, expected):
    session = evening(*SEATING, line)
    assert order(session) == expected.split()
    assert session.state.seat_of("Ola").role == "minsten"
    assert "Anne, Per, Kari og Ola" in session.say("angre").say


def test_a_move_asks_for_the_neighbour_and_refuses_the_player_herself(evening):
    session = evening(*SEATING, "flytt Ola")
    assert "to forskjellige" in session.refuse("Ola")
    session.say("Anne")
    assert order(session) == ["Anne", "Ola", "Per", "Kari"]


def test_moving_during_play_gives_nobody_a_fourth_card(evening):
    session = evening(
        *INSIDE, "Anne gir kortet til Per: to poeng i lur beibi", "Per sitter til venstre for Kari"
    )
    assert order(session) == ["Anne", "Kari", "Per", "Ola"]
    assert sum(card.given_to is None for card in session.state.seat_of("Anne").cards) == 2


@pytest.mark.parametrize(
    "lines",
    [
        ("Kari heter egentlig Karin",),
        ("rett navnet til Kari til Karin",),
        ("endre Karis navn til Karin",),
        ("bytt navn på Kari", "Karin"),
        ("spilleren som er Tvilling to heter Karin",),
        ("Kari heter ikke Kari, hun heter Karin",),
        ("Kari heter ikke Kari", "Karin"),
        ("hun heter Karin, ikke Kari",),
        ("kall Kari for Karin", "ja"),
        ("Kari heter Karin", "ja"),
        ("Karin er Tvilling to", "ja"),
        (*START, "Kari heter egentlig Karin"),
    ],
)
def test_a_renamed_player_keeps_chair_and_secrets(evening, game, lines):
    session = evening(*WRITTEN)
    before = session.state
    session.say(*lines)
    assert order(session) == ["Anne", "Per", "Karin", "Ola"]
    assert len(cards_in_play(session)) == 8 and session.state.seat_of("Karin").name is None
    assert len(session.view(Viewer(Role.PLAYER, "Karin"))["secrets"]["Karin"]["cards"]) == 2
    assert game.renamed(before, session.state) == {"Kari": "Karin"}
    assert "Karin heter nå Kari" in session.say("angre").say


def test_a_name_that_is_only_alike_may_be_the_babys_or_a_newcomers(evening, game):
    assert evening(*SEATING, "Kari heter Karin", "nei").state.seat_of("Kari").name == "Karin"
    assert evening(*SEATING, "Tvilling to heter Karin").state.seat_of("Kari").name == "Karin"
    assert evening(*SEATING, "Kari heter Bodil").state.seat_of("Kari").name == "Bodil"
    session = evening(*WRITTEN, "Mari er Tvilling to")
    before = session.state
    assert "Skal Kari gå ut" in session.say("nei").say
    session.say("ja")
    assert session.view(Viewer(Role.PLAYER, "Mari"))["secrets"]["Mari"]["cards"] == []
    assert game.renamed(before, session.state) == {}


def test_nobody_is_renamed_to_someone_who_has_secrets(evening):
    session = evening(*WRITTEN, "Nora er Minsten", "ja")
    assert "opptatt" in session.refuse("Nora heter egentlig Anne")
    assert "Ola tar over Minsten" in session.refuse("Nora heter egentlig Ola")


def test_two_points_never_give_a_role_a_skill_that_it_lacks(evening):
    card = "hemmelig kort fra Anne til venstre, to poeng i sosial intelligens: trøster noen"
    session = evening(*SEATING, card, "Per er Minsten", *START)
    assert session.view(Viewer(Role.PLAYER, "Anne"))["secrets"]["Anne"]["cards"][0]["is_outdated"]
    assert session.say("Anne gir nabokortet til Per").question == "skill"
    assert "trøster noen" in session.say("veldig liten").say
    assert session.skills("minsten") == {
        "søt og sjarmerende": 3,
        "veldig liten": 4,
        "forstå gruppedynamikk": 1,
    }


def test_a_paper_card_that_is_corrected_does_not_use_up_a_typed_one(evening):
    session = evening(
        *INSIDE, "Anne gir kortet til Per: ett poeng", "hemmelig kort fra Anne til alle, ett poeng: hikker"
    )
    session.refuse("Anne gir kortet til Per: to poeng i lur beibi")


def deeds(state):
    return Counter(
        (seat.id, card.written.deed)
        for seat in (*state.seats, *state.away)
        for card in (*seat.cards, *seat.set_aside)
        if card.written
    )


@pytest.mark.parametrize("seed", range(10))
def test_no_change_of_seats_loses_or_copies_a_card_or_gives_it_another_author(evening, game, seed):
    session, random = evening(*WRITTEN), Random(seed)
    written, names = deeds(session.state), [*PLAYERS, "Nora", "Liv", "Jens"]
    intents = (
        "seat",
        "seat",
        "deal",
        "leave",
        "take_over",
        "move_seat",
        "swap_seats",
        "swap_roles",
        "rename",
    )
    changes = 0
    for _ in range(120):
        role, beside = (random.choice(game.content.roles).id for _ in range(2))
        slots = {"player": random.choice(names), "role": role, "beside": beside}
        before = session.state.seats
        reply = session.table.tap(Command(random.choice(intents), slots))
        while reply.question == "confirm":
            reply = session.table.tap(Command(random.choice(("yes", "yes", "no"))))
        changes += session.state.seats != before
        assert deeds(session.state) == written
    assert changes > 20
