from assistant.games.moren.content import find
from tests.games.moren.evening import ENTRY, FINALE, INSIDE, NEXT_ROUND, SEATING

FAILURE = ("Størsten bruker slåss", "Størsten fikk elleve til sammen")


def test_an_entrance_must_be_chosen_first(evening):
    evening(*SEATING, "start spillet").refuse("Størsten bruker slåss")


def test_each_entrance_gets_one_try_until_all_have_failed(evening):
    session = evening(*ENTRY, *FAILURE)
    session.refuse("vi velger den første inngangen")
    session.say("hulen", *FAILURE, "kløften", *FAILURE, "kilden")
    assert "på nytt" in session.say(*FAILURE).say
    session.say("vi velger den første inngangen")
    assert (session.state.round, session.owed) == (1, [])


def test_an_entrance_can_be_named_by_its_place(evening):
    session = evening(*ENTRY, "vi tar den siste inngangen")
    assert session.state.scene.entrance == "spring"
    assert "bare fire innganger" in session.refuse("vi velger den femte inngangen")


def test_the_way_in_cannot_be_cut_or_made_easier(evening):
    session = evening(*ENTRY)
    for line in ("kutt scenen", "skummelheten er seks", "Anne er klar"):
        session.refuse(line)


def test_a_cut_needs_a_warning_gives_no_point_and_passes_left(evening):
    session = evening(*INSIDE, "kutt scenen")
    assert session.state.round == 2
    narrators = [session.say("kutt scenen").state["narrator"]]
    narrators += [session.say(*NEXT_ROUND).state["narrator"] for _ in range(2)]
    assert narrators == ["tvilling-2", "minsten", "størsten"]
    assert session.owed == []


def test_no_card_repeats_before_the_deck_is_reshuffled(evening):
    session = evening(*INSIDE)
    cards = set()
    for _ in range(12):
        cards.add(session.state.scene.card)
        reply = session.say(*NEXT_ROUND)
    assert len(cards) == 12
    assert "stokker" in reply.say and "klare" in reply.say


def test_the_card_is_shown_to_one_and_read_aloud_only_on_request(evening, game):
    session = evening(*INSIDE)
    card = find(game.content.deck, session.state.scene.card)
    reply = session.say("vis kortet")
    assert card.text in reply.private and card.text not in reply.say
    assert card.text in session.say("les kortet høyt").say
    assert (session.view()["card"], session.view()["difficulty"]) == (card.text, card.difficulty)


def test_a_paper_deck_is_asked_for_its_difficulty(evening):
    session = evening(*INSIDE, "vi trekker på papir", *NEXT_ROUND)
    assert session.say("Minsten bruker søt og sjarmerende").question == "difficulty"
    assert "tre terninger mot fjorten" in session.say("fjorten").say


def test_naming_a_difficulty_holds_for_that_round_only(evening):
    session = evening(*INSIDE, "skummelheten er tre")
    assert "mot tre" in session.say("Størsten bruker slåss").say
    session.say("avbryt", *NEXT_ROUND)
    assert session.state.scene.card and session.say("Størsten bruker slåss").question == "roll"


def test_a_whole_sentence_that_gives_the_difficulty_keeps_the_skill(evening):
    session = evening(*FINALE, "Størsten bruker slåss")
    assert "Størsten bruker slåss: tre terninger mot ti" in session.say("vi tar utfordringen på ti").say


def test_undo_says_what_to_put_right(evening):
    session = evening(*INSIDE)
    assert "tilbake på to i tåle ting" in session.say("angre").say
    reply = session.say("angre")
    assert "runde en" in reply.say and reply.question == "roll"
