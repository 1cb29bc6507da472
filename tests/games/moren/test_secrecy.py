"""No secret gets out before it is revealed.

Shown in two ways: marked secrets are searched for in everything public, and two games that differ only in
their secrets must look exactly alike.
"""

import json
from random import Random

import pytest

from assistant.games.moren.content import find
from assistant.games.moren.state import WrittenCard
from assistant.games.plug import LEADER, TABLE, Refusal
from assistant.table.table import Table
from tests.games.moren.evening import FINALE, INSIDE, SEATING
from tests.games.moren.random_play import Players, play

PRYING = (
    "status",
    "om igjen",
    "hjelp",
    "hvor er vi",
    "hva har Per",
    "hvilke kort har Anne igjen",
    "vis kortet",
)
# These reveal the card or its difficulty, because somebody asked them to.
REVEALING = {"read_card", "give_card", "reveal_cards"}
TELLS_DIFFICULTY = {"use_skill", "set_difficulty", "tell_difficulty"}


def secrets(game, state):
    """Every text that the table has not yet been shown."""
    texts = set()
    for seat in state.seats:
        for card in seat.cards:
            if card.written and card.given_to is None and state.phase != "ended":
                texts |= {card.written.deed} | (
                    {card.written.skill} if card.written.reward == "new" else set()
                )
    finales = [seat.finale for seat in state.seats] + list(game.content.finales)
    for finale in filter(None, finales):
        if not (state.finale_is_read and finale == state.finale):
            texts |= {finale.text, *finale.challenges.values()}
    return texts | {
        card.text for card in game.content.deck if not (state.scene.is_read and card.id == state.scene.card)
    }


def public(game, table, reply):
    recap = game.greeting(table.state)
    vocabulary = game.vocabulary(table.state).lists
    shown = [reply.to_json(), reply.scoreboard, table.view(TABLE), repr(recap), vocabulary]
    return json.dumps(shown, ensure_ascii=False)


@pytest.mark.parametrize("seed", range(3))
def test_no_secret_text_is_ever_said_or_shown(game, seed):
    table, random = Table(game, seed=seed), Random(seed)
    players = Players(Random(seed))
    ever_hidden, revealed = set(), set()
    while table.state.phase != "ended":
        if random.random() < 0.15:
            reply = table.hear(random.choice((*PRYING, "angre", "angre")))
        else:
            hidden_before = secrets(game, table.state)
            reply = table.tap(players.next_command(game, table.state))
            if reply.command.intent in REVEALING:
                revealed |= hidden_before - secrets(game, table.state)
        hidden = secrets(game, table.state) - revealed
        ever_hidden |= hidden
        shown = public(game, table, reply)
        assert not [text for text in hidden if text in shown]
    assert any(text.startswith("hysj") for text in ever_hidden)


def with_other_secrets(game, state):
    twin = state.model_copy(deep=True)
    ids = [card.id for card in game.content.deck]
    other = dict(zip(ids, ids[1:] + ids[:1], strict=True))
    if not twin.scene.is_read:
        twin.drawn = [other[card] for card in twin.drawn]
        twin.scene.card = other.get(twin.scene.card)
    for seat in twin.seats:
        seat.finale = seat.finale and game.content.finales[0]
        for card in seat.cards:
            if card.written and card.given_to is None:
                card.written = WrittenCard(deed="noe annet", reward="new", skill="noe helt annet")
    if twin.finale and not twin.finale_is_read:
        twin.finale = game.content.finales[1]
    return twin


def outside(game, state, command):
    """All that the table can observe when the command is given."""
    try:
        step = game.apply(state, command, Random(0))
    except Refusal as refusal:
        return refusal.told, refusal.command
    after = step.state
    reports = (
        game.question,
        game.possible,
        game.greeting,
        game.summary,
        game.scoreboard,
        game.vocabulary,
    )
    return (
        (step.told, step.command, step.asked, after == state),
        [report(after) for report in reports],
        game.undone(after, state),
        game.view(after, TABLE),
    )


@pytest.mark.parametrize("seed", range(5))
def test_other_secrets_would_have_looked_just_the_same(game, seed):
    differed = 0
    for state, command, step in play(game, seed):
        intent = step.command.intent if step.command else command.intent
        is_hidden = state.scene.card and state.scene.difficulty is None
        if not isinstance(step, Refusal) and (
            intent in REVEALING or (is_hidden and intent in TELLS_DIFFICULTY)
        ):
            continue
        twin = with_other_secrets(game, state)
        differed += twin != state
        assert outside(game, twin, command) == outside(game, state, command)
    assert differed > 20


@pytest.mark.parametrize(
    ("line", "outcome"),
    [
        ("hemmelig kort fra Anne til Per, ett poeng: sier nei, hvis agurken ikke er lang nok?", "done"),
        ("Hemmelig kort fra Anne til høyre, to poeng i veldig liten: agurk", "done"),
        ("hemmelig kort fra Anne til alle, tre poeng i Agurk: blir grønn", "done"),
        ("hemmelig finale fra Anne: En agurk; skrell den; del den; spis den", "done"),
        ("hemmelig kort fra Anne til alle, to poeng i veldig liten: agurk", "refused"),
        ("hemmelig kort fra Anne til alle, tre poeng i Lur beibi: agurk", "refused"),
        ("hemmelig kort fra Anne til Kari, ett poeng: agurk", "refused"),
        ("hemmelig kort fra Anne til Per, ett poeng: agurk \x1b[2J", "refused"),
        ("hemmelig finale fra Anne: bare en agurk", "refused"),
        ("hemmelig finale fra Anne: " + "agurk " * 500 + "; a; b; c", "refused"),
        ("hemmelig agurk", "refused"),
    ],
    ids=range(11),
)
def test_a_typed_secret_is_never_echoed_whether_it_is_accepted_or_not(evening, game, line, outcome):
    session = evening(*SEATING)
    reply = session.table.hear(line)
    assert reply.outcome == outcome
    assert "agurk" not in public(game, session.table, reply).lower()
    assert "agurk" not in json.dumps(session.view(TABLE)).lower()
    assert ("agurk" in json.dumps(session.view(LEADER)).lower()) == (outcome == "done")


def test_a_typed_card_is_read_out_and_paid_when_it_is_given(evening):
    session = evening(
        *INSIDE, "hemmelig kort fra Anne til alle, tre poeng i Taktisk gråt: gråter seg til noe"
    )
    assert session.say("Anne gir kortet til Per").question == "card"
    assert "gråter seg til noe." in session.say("felleskortet").say
    assert session.skills("tvilling-1")["taktisk gråt"] == 3


def test_unearned_cards_are_read_only_after_the_end(evening):
    session = evening(*FINALE, "hemmelig kort fra Anne til venstre, ett poeng: sovner stående")
    session.refuse("Anne avslører kortene sine")
    assert "sovner stående" in session.say("vi gir opp", "ja", "Anne avslører kortene sine").say


def test_a_typed_finale_can_be_drawn(evening):
    typed = [f"hemmelig finale fra {name}: Et badekar; a; b; c" for name in ("Anne", "Per", "Kari", "Ola")]
    assert "Et badekar." in evening(*SEATING, *typed, *FINALE[len(SEATING) :]).say("vis finalen").private


def test_only_the_narrators_view_has_the_drawn_card(evening, game):
    session = evening(*INSIDE)
    card = find(game.content.deck, session.state.scene.card)
    assert session.view(LEADER)["narrator_card"]["text"] == card.text
    assert (session.view()["card"], session.view()["difficulty"]) == (None, None)
