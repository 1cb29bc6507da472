from tests.games.moren.evening import FINALE, INSIDE, NEXT_ROUND


def beat(difficulty):
    return (f"Per bruker lur beibi mot {difficulty}", "Per fikk tjue til sammen")


def test_the_second_to_be_ready_is_rewarded_and_the_next_round_is_the_last(evening):
    session = evening(*INSIDE, "Anne er klar")
    session.refuse("Størsten er klar")
    session.say("Kari er klar")
    assert session.state.holders == {"supporter": "tvilling-2"} and session.owed == [("tvilling-2", 2)]
    session.refuse("Anne trekker seg")
    assert session.state.phase == "journey"
    assert session.say(*NEXT_ROUND).state["phase"] == "finale"


def test_the_first_can_withdraw(evening):
    session = evening(*INSIDE, "Anne er klar", "Anne er ikke klar likevel", "Per er klar", *NEXT_ROUND)
    assert (session.state.phase, session.state.holders) == ("journey", {})


def test_readiness_warns_only_while_nobody_has_four(evening):
    assert "tjue umulig" in evening(*INSIDE).say("Anne er klar").say
    assert "umulig" not in evening(*INSIDE, "Anne har fire i slåss").say("Anne er klar").say


def test_three_challenges_in_any_order_each_once_and_each_with_a_point(evening):
    session = evening(*FINALE, *beat("tjue"))
    session.refuse(beat("tjue")[0])
    session.refuse("kutt scenen")
    session.say(*beat("ti"))
    assert (session.state.phase, session.state.round) == ("finale", 3)
    session.say("Per bruker lur beibi", "Per fikk femten til sammen")
    assert session.state.phase == "ended" and session.owed == [("tvilling-1", 1)] * 3
    session.refuse("Per vekker Moren")


def test_a_way_out_is_offered_the_moment_the_finale_slips_out_of_reach(evening):
    session = evening(*FINALE, *beat("ti"), "sosial", *beat("femten"), "sosial")
    session.say("Anne utfordrer Per med slåss", "flink", "Anne fikk atten", "Per fikk en og en")
    reply = session.say("Per mister lur beibi")
    assert "en runde til" in reply.say and "feiler med stil" in reply.say
    assert session.say("en runde til").state["phase"] == "journey"
    session.say("Per bruker lur beibi mot seks", "Per fikk ti", "lur beibi")
    assert (session.state.phase, session.state.remaining) == ("finale", [20])


def test_giving_up_takes_agreement(evening):
    session = evening(*FINALE, "vi feiler med stil", "nei")
    assert session.state.phase == "finale"
    assert session.say("vi feiler med stil", "ja").state["phase"] == "ended"


def test_the_finale_is_in_the_bowl_unless_the_table_asks_for_ours(evening, game):
    session = evening(*FINALE)
    assert "skålen" in session.refuse("vis finalen")
    shown = session.say("trekk en finale").private
    assert [finale.text in shown for finale in game.content.finales].count(True) == 1
    assert evening("bruk de ferdige finalene", *FINALE).state.finale in game.content.finales
