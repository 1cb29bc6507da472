from tests.games.moren.evening import INSIDE, NEXT_ROUND

DUEL = ("Størsten utfordrer Minsten med slåss", "Minsten svarer med søt og sjarmerende")
MINSTEN_LOSES = (*DUEL, "Størsten fikk femten til sammen", "Minsten fikk ni til sammen")


def test_the_winner_lowers_a_skill_by_two_and_the_round_goes_on(evening):
    session = evening(*INSIDE, *MINSTEN_LOSES, "Minsten mister søt og sjarmerende")
    assert session.skills("minsten")["søt og sjarmerende"] == 1
    assert (session.state.round, session.owed) == (2, [])


def test_a_tie_is_rolled_again(evening):
    session = evening(*INSIDE, *DUEL, "Størsten fikk ni til sammen")
    assert session.say("Minsten fikk tre tre tre").question == "roll"
    assert not session.state.contest.has_begun


def test_no_helpers_and_one_duel_per_pair_and_scene(evening):
    session = evening(*INSIDE, *DUEL)
    session.refuse("Per hjelper med lur beibi")
    session.say(*MINSTEN_LOSES[2:])
    session.refuse("Minsten utfordrer Størsten")
    session.say(*NEXT_ROUND, "Minsten utfordrer Størsten")


def test_a_skill_stops_at_zero_where_it_can_be_raised_but_not_used_or_lowered(evening):
    session = evening(*INSIDE, *MINSTEN_LOSES, "gruppedynamikk", *NEXT_ROUND)
    session.refuse("Minsten bruker gruppedynamikk")
    session.say(*MINSTEN_LOSES)
    session.refuse("gruppedynamikk")
    session.say("veldig liten", "gruppedynamikk")
    assert session.skills("minsten")["forstå gruppedynamikk"] == 2


def test_taperen_comes_with_the_second_loss_and_is_paid_after_it(evening):
    session = evening(*INSIDE, *MINSTEN_LOSES, "veldig liten")
    reply = session.say("Per utfordrer Minsten med lur beibi", "søt", "Per fikk femten", "Minsten fikk åtte")
    assert "Taperen" in reply.say
    session.refuse("Minsten øker søt")
    session.say("Minsten mister gruppedynamikk", "Minsten øker gruppedynamikk")
    assert session.skills("minsten")["forstå gruppedynamikk"] == 2


def test_a_role_with_nothing_left_rolls_one_die_and_loses_nothing(evening):
    session = evening(
        *INSIDE, *(f"Minsten har null i {skill}" for skill in ("søt", "liten", "gruppedynamikk"))
    )
    session.say(*DUEL, "Størsten fikk ti til sammen", "Minsten fikk seks")
    assert session.owed == [] and session.state.seat("minsten").duels_lost == 1
