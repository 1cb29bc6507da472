from tests.games.moren.evening import INSIDE, NEXT_ROUND

DUEL = ("Størsten utfordrer Minsten med slåss", "Minsten svarer med søt og sjarmerende")
MINSTEN_LOSES = (*DUEL, "Størsten fikk femten til sammen", "Minsten fikk ni til sammen")


def test_the_winner_lowers_a_skill_by_two_and_the_round_goes_on(evening):
    night = evening(*INSIDE, *MINSTEN_LOSES, "Minsten mister søt og sjarmerende")
    assert night.skills("minsten")["søt og sjarmerende"] == 1
    assert (night.state.round, night.owed) == (2, [])


def test_a_tie_is_rolled_again(evening):
    night = evening(*INSIDE, *DUEL, "Størsten fikk ni til sammen")
    assert night.say("Minsten fikk tre tre tre").question == "roll"
    assert not night.state.contest.has_begun


def test_no_helpers_and_one_duel_per_pair_and_scene(evening):
    night = evening(*INSIDE, *DUEL)
    night.refuse("Per hjelper med lur beibi")
    night.say(*MINSTEN_LOSES[2:])
    night.refuse("Minsten utfordrer Størsten")
    night.say(*NEXT_ROUND, "Minsten utfordrer Størsten")


def test_a_skill_stops_at_zero_where_it_can_be_raised_but_not_used_or_lowered(evening):
    night = evening(*INSIDE, *MINSTEN_LOSES, "gruppedynamikk", *NEXT_ROUND)
    night.refuse("Minsten bruker gruppedynamikk")
    night.say(*MINSTEN_LOSES)
    night.refuse("gruppedynamikk")
    night.say("veldig liten", "gruppedynamikk")
    assert night.skills("minsten")["forstå gruppedynamikk"] == 2


def test_taperen_comes_with_the_second_loss_and_is_paid_after_it(evening):
    night = evening(*INSIDE, *MINSTEN_LOSES, "veldig liten")
    reply = night.say("Per utfordrer Minsten med lur beibi", "søt", "Per fikk femten", "Minsten fikk åtte")
    assert "Taperen" in reply.say
    night.refuse("Minsten øker søt")
    night.say("Minsten mister gruppedynamikk", "Minsten øker gruppedynamikk")
    assert night.skills("minsten")["forstå gruppedynamikk"] == 2


def test_a_role_with_nothing_left_rolls_one_die_and_loses_nothing(evening):
    night = evening(*INSIDE, *(f"Minsten har null i {skill}" for skill in ("søt", "liten", "gruppedynamikk")))
    night.say(*DUEL, "Størsten fikk ti til sammen", "Minsten fikk seks")
    assert night.owed == [] and night.state.seat("minsten").duels_lost == 1
