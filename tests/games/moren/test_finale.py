from tests.games.moren.evening import FINALE, INSIDE, NEXT_ROUND


def beat(difficulty):
    return (f"Per bruker lur beibi mot {difficulty}", "Per fikk tjue til sammen")


def test_the_second_to_be_ready_is_rewarded_and_the_next_round_is_the_last(evening):
    night = evening(*INSIDE, "Anne er klar")
    night.refuse("Størsten er klar")
    night.say("Kari er klar")
    assert night.state.holders == {"supporter": "tvilling-2"} and night.owed == [("tvilling-2", 2)]
    night.refuse("Anne trekker seg")
    assert night.state.phase == "journey"
    assert night.say(*NEXT_ROUND).state["phase"] == "finale"


def test_the_first_can_withdraw(evening):
    night = evening(*INSIDE, "Anne er klar", "Anne er ikke klar likevel", "Per er klar", *NEXT_ROUND)
    assert (night.state.phase, night.state.holders) == ("journey", {})


def test_readiness_warns_only_while_nobody_has_four(evening):
    assert "tjue umulig" in evening(*INSIDE).say("Anne er klar").say
    assert "umulig" not in evening(*INSIDE, "Anne har fire i slåss").say("Anne er klar").say


def test_three_challenges_in_any_order_each_once_and_each_with_a_point(evening):
    night = evening(*FINALE, *beat("tjue"))
    night.refuse(beat("tjue")[0])
    night.refuse("kutt scenen")
    night.say(*beat("ti"))
    assert (night.state.phase, night.state.round) == ("finale", 3)
    night.say("Per bruker lur beibi", "Per fikk femten til sammen")
    assert night.state.phase == "ended" and night.owed == [("tvilling-1", 1)] * 3
    night.refuse("Per vekker Moren")


def test_a_way_out_is_offered_the_moment_the_finale_slips_out_of_reach(evening):
    night = evening(*FINALE, *beat("ti"), "sosial", *beat("femten"), "sosial")
    night.say("Anne utfordrer Per med slåss", "flink", "Anne fikk atten", "Per fikk en og en")
    reply = night.say("Per mister lur beibi")
    assert "en runde til" in reply.say and "feiler med stil" in reply.say
    assert night.say("en runde til").state["phase"] == "journey"
    night.say("Per bruker lur beibi mot seks", "Per fikk ti", "lur beibi")
    assert (night.state.phase, night.state.remaining) == ("finale", [20])


def test_giving_up_takes_agreement(evening):
    night = evening(*FINALE, "vi feiler med stil", "nei")
    assert night.state.phase == "finale"
    assert night.say("vi feiler med stil", "ja").state["phase"] == "ended"


def test_the_finale_is_in_the_bowl_unless_the_table_asks_for_ours(evening, game):
    night = evening(*FINALE)
    assert "skålen" in night.refuse("vis finalen")
    shown = night.say("trekk en finale").private
    assert [finale.text in shown for finale in game.content.finales].count(True) == 1
    assert evening("bruk de ferdige finalene", *FINALE).state.finale in game.content.finales
