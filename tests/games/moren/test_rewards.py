from tests.games.moren.evening import FINALE, INSIDE, NEXT_ROUND

FAILED_WITH_HELP = (
    "Størsten bruker skifte bleier mot tolv",
    "Minsten hjelper med liten",
    "en",
    "to og to",
    "ja",
)


def cards_left(session, author):
    return [card.place for card in session.state.seat(author).cards if card.given_to is None]


def test_a_point_can_wait_while_play_goes_on(evening):
    session = evening(*INSIDE[:-1], "Per bruker lur beibi mot seks", "Per fikk ti", "flink beibi")
    assert "Størsten har ett poeng til gode" in session.say("hvem har poeng til gode").say
    session.say("Anne øker slåss")
    assert "ingen poeng" in session.refuse("Anne øker slåss")


def test_an_answer_in_anothers_name_does_not_spend_the_point(evening):
    session = evening(*INSIDE, "Per bruker lur beibi mot seks", "Per fikk ti")
    session.refuse("Kari velger lur beibi")
    session.say("Per velger lur beibi")
    assert session.skills("tvilling-1")["lur beibi"] == 4


def test_a_free_point_and_the_authors_bonus(evening):
    session = evening(*INSIDE, "Anne gir kortet til Kari: ett poeng")
    assert session.owed == [("tvilling-2", 1), ("størsten", 1)]
    assert cards_left(session, "størsten") == ["left", "right"]
    session.refuse("Anne gir kortet til Kari: ett poeng")


def test_two_points_need_a_neighbour_who_has_the_skill(evening):
    session = evening(*INSIDE)
    session.refuse("Anne gir kortet til Kari: to poeng i lur beibi")
    session.refuse("Anne gir felleskortet til Per: to poeng i lur beibi")
    session.refuse("Anne gir kortet til Per: to poeng i slåss")
    session.say("Anne gir kortet til Per: to poeng i flink")
    assert session.skills("tvilling-1")["flink beibi"] == 4


def test_an_unnamed_card_turns_out_to_have_been_the_common_one(evening):
    session = evening(
        *INSIDE, "Anne gir kortet til Per: ett poeng", "Anne gir kortet til Per: to poeng i lur"
    )
    assert cards_left(session, "størsten") == ["right"]


def test_a_new_skill_is_read_back_corrected_and_then_understood(evening):
    session = evening(*INSIDE)
    reply = session.say("Anne gir kortet til Per: tre poeng i ny ferdighet Svelling")
    assert reply.question == "confirm" and "svelling" in reply.say and len(session.skills("tvilling-1")) == 3
    session.say("nei", "Taktisk gråt", "ja")
    assert session.skills("tvilling-1")["taktisk gråt"] == 3
    for line in ("Per bruker taktisk gråt", "bruk Pers fjerde ferdighet"):
        assert session.say(line).command.slots == {"role": "tvilling-1", "skill": "taktisk gråt"}


def test_a_new_skill_is_none_of_the_starting_ones_but_two_cards_can_invent_the_same(evening):
    session = evening(*INSIDE)
    session.refuse("Anne gir kortet til Per: tre poeng i ny ferdighet slåss")
    for author in ("Anne", "Kari"):
        session.say(f"{author} gir kortet til Per: tre poeng i ny ferdighet Sikling", "ja")
    assert session.skills("tvilling-1")["sikling"] == 6


def test_no_own_card_and_no_other_reward(evening):
    session = evening(*INSIDE)
    session.refuse("Anne gir kortet til Størsten: ett poeng")
    session.refuse("Anne gir kortet til Per: fem poeng")
    session.refuse("Anne gir kortet til Per: to poeng i ny ferdighet Sikling")


def test_a_missing_reward_is_asked_for(evening):
    session = evening(*INSIDE)
    assert session.say("Ola får kortet fra Anne").question == "reward"
    session.say("to poeng", "veldig liten")
    assert session.skills("minsten")["veldig liten"] == 4


def test_hjelperen_counts_failed_help_once_per_challenge(evening):
    session = evening(
        *INSIDE, *FAILED_WITH_HELP, *FAILED_WITH_HELP, *NEXT_ROUND, *FAILED_WITH_HELP, *NEXT_ROUND
    )
    assert session.state.holders == {}
    session.say(*FAILED_WITH_HELP, "søt")
    session.refuse("søt")
    session.say("liten", "gruppedynamikk")
    assert list(session.skills("minsten").values()) == [4, 3, 2]


def test_the_narrator_settles_a_tie_for_hjelperen(evening):
    both = (*FAILED_WITH_HELP[:2], "Kari hjelper med flink", "en", "to og to", "tre", "ja")
    session = evening(*INSIDE, *both, *NEXT_ROUND, *both, *NEXT_ROUND)
    assert session.say(*both).question == "role"
    assert "mellom Minsten og Tvilling to" in session.say("hvem har poeng til gode").say
    session.say("Kari")
    assert session.state.holders == {"helper": "tvilling-2"}


def test_et_nytt_håp_is_won_once_and_only_in_the_finale(evening):
    evening(*INSIDE).refuse("Ola vekker Moren")
    session = evening(*FINALE, "Ola vekker Moren")
    assert session.skills("minsten")["forstå gruppedynamikk"] == 4
    session.refuse("Per vekker Moren")


def test_the_recipient_picks_among_equally_low_skills(evening):
    session = evening(*FINALE, "Minsten har en i veldig liten", "Ola vekker Moren")
    session.refuse("søt")
    session.say("veldig liten")
    assert session.skills("minsten")["veldig liten"] == 4
