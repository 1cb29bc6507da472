import pytest
import yaml

from assistant.files.places import CONTENT
from tests.games.moren.evening import INSIDE, SEATING


def seating(session):
    return [(seat.player, seat.role) for seat in session.state.seats]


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
    session = evening(*SEATING, "Anne er Minsten")
    assert seating(session)[::3] == [("Anne", "minsten"), ("Ola", "størsten")]
    assert session.skills("minsten")["veldig liten"] == 2


@pytest.mark.parametrize("seated", [SEATING, SEATING[3:]])
def test_nobody_loses_a_seat_unasked(evening, seated):
    session = evening(*seated)
    reply = session.say("Nora er Minsten")
    assert (reply.outcome, reply.question) == ("asked", "confirm") and "Skal Ola gå ut" in reply.say
    session.say("nei")
    assert seating(session)[-1] == ("Ola", "minsten")
    session.say("Nora er Minsten", "ja")
    assert seating(session)[-1] == ("Nora", "minsten")
    assert "Ola er Minsten" in session.say("angre").say


def test_each_seat_that_one_sentence_would_take_is_asked_about(evening):
    session = evening(*SEATING, "Nora er Minsten og Liv er Størsten")
    assert "Skal Anne gå ut" in session.say("ja").say
    assert [player for player, _ in seating(session)] == ["Anne", "Per", "Kari", "Ola"]
    session.say("ja")
    assert [player for player, _ in seating(session)] == ["Liv", "Per", "Kari", "Nora"]


def test_a_second_anne_does_not_move_the_first(evening):
    session = evening(SEATING[0])
    assert session.say("Anne er Minsten").question == "confirm"
    assert "etternavn" in session.say("nei").say
    session.say("Anne Berg er Minsten")
    assert seating(session) == [("Anne", "størsten"), ("Anne Berg", "minsten")]
    session.say("Anne er Tvilling to", "ja")
    assert seating(session)[0] == ("Anne", "tvilling-2")
    assert "to som heter Liv" in evening().refuse("del ut roller til Liv, Per og Liv")


def test_the_first_narrator_is_a_player_and_not_a_role(evening):
    session = evening(*SEATING, "Kari forteller først", "Kari er Størsten", "start spillet")
    assert session.state.seat(session.state.narrator).player == "Kari"


def test_too_many_players_hear_the_limit(evening):
    assert "Høyst fire" in evening().refuse("del ut roller til Anne, Per, Kari, Ola og Nora")
    assert "dere blir fem" in evening(*SEATING[:3]).refuse("del ut roller til Liv og Nora")


@pytest.mark.parametrize(("seated", "count"), [(SEATING[:3], "tre"), (SEATING, "fire")])
def test_the_story_counts_the_babies_at_the_table(evening, seated, count):
    assert f"Dere er {count} beibier" in evening(*seated).say("start spillet").say
    assert f"Dere er {count} beibier" in evening(*seated).say("neste").say


def test_three_can_play_but_two_cannot(evening):
    session = evening(*SEATING[:2])
    session.refuse("start spillet")
    session.say(SEATING[2], "start spillet", "vi tar hulen")
    assert "ingen som spiller" in session.refuse("Minsten bruker slåss")


def test_player_role_and_baby_name_mean_the_same(evening):
    session = evening(*INSIDE, "Tvilling to er en gutt og heter Rolf")
    for name in ("Kari", "Tvilling to", "tvilling 2", "Rolf"):
        assert session.say(f"hva har {name}").command.slots == {"who": "tvilling-2"}
    assert "opptatt" in session.refuse("Minsten heter Rolf")


def test_any_player_can_be_the_first_narrator(evening):
    assert evening(*SEATING, "Kari forteller først", "start spillet").state.narrator == "tvilling-2"


def test_the_state_names_the_adventure_once_it_has_begun(evening):
    session = evening(*SEATING)
    states = [session.say(line).state for line in ("neste", "start spillet")]
    assert [(each["adventure"], each["bag"]) for each in states] == [
        (None, []),
        ("Reisen til Morens indre", []),
    ]


def test_the_introduction_is_read_section_by_section(evening):
    session = evening(*SEATING)
    written = yaml.safe_load((CONTENT / "moren" / "story.yaml").read_text("utf-8"))["introduction"]
    for section in written:
        assert section["text"].replace("{antall}", "fire") in session.say("neste").say
    session.refuse("neste")
    assert written[-2]["text"] in session.say("forrige").say
    assert "Moren er en planet" not in session.say("start spillet").say


def test_a_table_that_starts_at_once_still_hears_the_premise(evening):
    session = evening(*SEATING)
    assert "Moren er en planet" in session.say("start spillet").say
    assert session.say("neste").question == "entrance"


def test_asking_what_one_has_does_not_lose_the_question_of_which_skill(evening):
    session = evening(*INSIDE, "Per prøver")
    assert "tre i lur beibi" in session.say("hva har jeg").say
    assert session.say("lur beibi").question == "roll"


def test_who_is_asked_for_when_someone_says_i(evening):
    session = evening(*INSIDE)
    assert session.say("hva har jeg").question == "role"
    reply = session.say("Ola")
    assert "tre i søt og sjarmerende, to i veldig liten" in reply.say and reply.question is None
