import pytest

from tests.games.moren.evening import INSIDE, SEATING


def seating(night):
    return [(seat.player, seat.role) for seat in night.state.seats]


def test_the_greeting_says_that_the_game_is_for_adults(evening):
    assert "for voksne" in evening().table.greet().say


def test_dealt_roles_are_distinct_and_follow_the_seed(evening):
    deals = [seating(evening("del ut roller til Anne, Per, Kari og Ola", seed=seed)) for seed in (1, 1, 2, 3)]
    assert [player for player, _ in deals[0]] == ["Anne", "Per", "Kari", "Ola"]
    assert len({role for _, role in deals[0]}) == 4
    assert deals[0] == deals[1] and len(set(map(tuple, deals))) > 1


def test_a_fifth_player_gets_no_role(evening):
    assert "alle er tatt" in evening(*SEATING).refuse("Nora trekker en rolle")


def test_two_players_swap_roles_and_keep_their_chairs(evening):
    night = evening(*SEATING, "Anne er Minsten")
    assert seating(night)[::3] == [("Anne", "minsten"), ("Ola", "størsten")]
    assert night.skills("minsten")["veldig liten"] == 2


@pytest.mark.parametrize("seated", [SEATING, SEATING[3:]])
def test_nobody_loses_a_seat_unasked(evening, seated):
    night = evening(*seated)
    reply = night.say("Nora er Minsten")
    assert (reply.outcome, reply.question) == ("asked", "confirm") and "Skal Ola gå ut" in reply.say
    night.say("nei")
    assert seating(night)[-1] == ("Ola", "minsten")
    night.say("Nora er Minsten", "ja")
    assert seating(night)[-1] == ("Nora", "minsten")
    assert "Ola er Minsten" in night.say("angre").say


def test_each_seat_that_one_sentence_would_take_is_asked_about(evening):
    night = evening(*SEATING, "Nora er Minsten og Liv er Størsten")
    assert "Skal Anne gå ut" in night.say("ja").say
    assert [player for player, _ in seating(night)] == ["Anne", "Per", "Kari", "Ola"]
    night.say("ja")
    assert [player for player, _ in seating(night)] == ["Liv", "Per", "Kari", "Nora"]


def test_a_second_anne_does_not_move_the_first(evening):
    night = evening(SEATING[0])
    assert night.say("Anne er Minsten").question == "confirm"
    assert "etternavn" in night.say("nei").say
    night.say("Anne Berg er Minsten")
    assert seating(night) == [("Anne", "størsten"), ("Anne Berg", "minsten")]
    night.say("Anne er Tvilling to", "ja")
    assert seating(night)[0] == ("Anne", "tvilling-2")
    assert "to som heter Liv" in evening().refuse("del ut roller til Liv, Per og Liv")


def test_the_first_narrator_is_a_player_and_not_a_role(evening):
    night = evening(*SEATING, "Kari forteller først", "Kari er Størsten", "start spillet")
    assert night.state.seat(night.state.narrator).player == "Kari"


def test_too_many_players_hear_the_limit(evening):
    assert "Høyst fire" in evening().refuse("del ut roller til Anne, Per, Kari, Ola og Nora")
    assert "dere blir fem" in evening(*SEATING[:3]).refuse("del ut roller til Liv og Nora")


@pytest.mark.parametrize(("seated", "count"), [(SEATING[:3], "tre"), (SEATING, "fire")])
def test_the_story_counts_the_babies_at_the_table(evening, seated, count):
    assert f"Dere er {count} beibier" in evening(*seated).say("start spillet").say
    assert f"Dere er {count} beibier" in evening(*seated).say("neste").say


def test_three_can_play_but_two_cannot(evening):
    night = evening(*SEATING[:2])
    night.refuse("start spillet")
    night.say(SEATING[2], "start spillet", "vi tar hulen")
    assert "ingen som spiller" in night.refuse("Minsten bruker slåss")


def test_player_role_and_baby_name_mean_the_same(evening):
    night = evening(*INSIDE, "Tvilling to er en gutt og heter Rolf")
    for name in ("Kari", "Tvilling to", "tvilling 2", "Rolf"):
        assert night.say(f"hva har {name}").command.slots == {"who": "tvilling-2"}
    assert "opptatt" in night.refuse("Minsten heter Rolf")


def test_any_player_can_be_the_first_narrator(evening):
    assert evening(*SEATING, "Kari forteller først", "start spillet").state.narrator == "tvilling-2"


def test_the_introduction_is_read_section_by_section(evening, game):
    night = evening(*SEATING)
    for section in game.content.introduction:
        assert section.text.replace("{antall}", "fire") in night.say("neste").say
    night.refuse("neste")
    assert game.content.introduction[-2].text in night.say("forrige").say
    assert "Moren er en planet" not in night.say("start spillet").say


def test_a_table_that_starts_at_once_still_hears_the_premise(evening):
    night = evening(*SEATING)
    assert "Moren er en planet" in night.say("start spillet").say
    assert night.say("neste").question == "entrance"


def test_asking_what_one_has_does_not_lose_the_question_of_which_skill(evening):
    night = evening(*INSIDE, "Per prøver")
    assert "tre i lur beibi" in night.say("hva har jeg").say
    assert night.say("lur beibi").question == "roll"


def test_who_is_asked_for_when_someone_says_i(evening):
    night = evening(*INSIDE)
    assert night.say("hva har jeg").question == "role"
    reply = night.say("Ola")
    assert "tre i søt og sjarmerende, to i veldig liten" in reply.say and reply.question is None
