from tests.games.moren.evening import FINALE, INSIDE, NEXT_ROUND

FAILED_WITH_HELP = (
    "Størsten bruker skifte bleier mot tolv",
    "Minsten hjelper med liten",
    "en",
    "to og to",
    "ja",
)


def cards_left(night, author):
    return [card.place for card in night.state.seat(author).cards if card.given_to is None]


def test_a_point_can_wait_while_play_goes_on(evening):
    night = evening(*INSIDE[:-1], "Per bruker lur beibi mot seks", "Per fikk ti", "flink beibi")
    assert "Størsten har ett poeng til gode" in night.say("hvem har poeng til gode").say
    night.say("Anne øker slåss")
    assert "ingen poeng" in night.refuse("Anne øker slåss")


def test_an_answer_in_anothers_name_does_not_spend_the_point(evening):
    night = evening(*INSIDE, "Per bruker lur beibi mot seks", "Per fikk ti")
    night.refuse("Kari velger lur beibi")
    night.say("Per velger lur beibi")
    assert night.skills("tvilling-1")["lur beibi"] == 4


def test_a_free_point_and_the_authors_bonus(evening):
    night = evening(*INSIDE, "Anne gir kortet til Kari: ett poeng")
    assert night.owed == [("tvilling-2", 1), ("størsten", 1)]
    assert cards_left(night, "størsten") == ["left", "right"]
    night.refuse("Anne gir kortet til Kari: ett poeng")


def test_two_points_need_a_neighbour_who_has_the_skill(evening):
    night = evening(*INSIDE)
    night.refuse("Anne gir kortet til Kari: to poeng i lur beibi")
    night.refuse("Anne gir felleskortet til Per: to poeng i lur beibi")
    night.refuse("Anne gir kortet til Per: to poeng i slåss")
    night.say("Anne gir kortet til Per: to poeng i flink")
    assert night.skills("tvilling-1")["flink beibi"] == 4


def test_an_unnamed_card_turns_out_to_have_been_the_common_one(evening):
    night = evening(*INSIDE, "Anne gir kortet til Per: ett poeng", "Anne gir kortet til Per: to poeng i lur")
    assert cards_left(night, "størsten") == ["right"]


def test_a_new_skill_is_read_back_corrected_and_then_understood(evening):
    night = evening(*INSIDE)
    reply = night.say("Anne gir kortet til Per: tre poeng i ny ferdighet Svelling")
    assert reply.question == "confirm" and "svelling" in reply.say and len(night.skills("tvilling-1")) == 3
    night.say("nei", "Taktisk gråt", "ja")
    assert night.skills("tvilling-1")["taktisk gråt"] == 3
    for line in ("Per bruker taktisk gråt", "bruk Pers fjerde ferdighet"):
        assert night.say(line).command.slots == {"role": "tvilling-1", "skill": "taktisk gråt"}


def test_a_new_skill_is_none_of_the_starting_ones_but_two_cards_can_invent_the_same(evening):
    night = evening(*INSIDE)
    night.refuse("Anne gir kortet til Per: tre poeng i ny ferdighet slåss")
    for author in ("Anne", "Kari"):
        night.say(f"{author} gir kortet til Per: tre poeng i ny ferdighet Sikling", "ja")
    assert night.skills("tvilling-1")["sikling"] == 6


def test_no_own_card_and_no_other_reward(evening):
    night = evening(*INSIDE)
    night.refuse("Anne gir kortet til Størsten: ett poeng")
    night.refuse("Anne gir kortet til Per: fem poeng")
    night.refuse("Anne gir kortet til Per: to poeng i ny ferdighet Sikling")


def test_a_missing_reward_is_asked_for(evening):
    night = evening(*INSIDE)
    assert night.say("Ola får kortet fra Anne").question == "reward"
    night.say("to poeng", "veldig liten")
    assert night.skills("minsten")["veldig liten"] == 4


def test_hjelperen_counts_failed_help_once_per_challenge(evening):
    night = evening(
        *INSIDE, *FAILED_WITH_HELP, *FAILED_WITH_HELP, *NEXT_ROUND, *FAILED_WITH_HELP, *NEXT_ROUND
    )
    assert night.state.holders == {}
    night.say(*FAILED_WITH_HELP, "søt")
    night.refuse("søt")
    night.say("liten", "gruppedynamikk")
    assert list(night.skills("minsten").values()) == [4, 3, 2]


def test_the_narrator_settles_a_tie_for_hjelperen(evening):
    both = (*FAILED_WITH_HELP[:2], "Kari hjelper med flink", "en", "to og to", "tre", "ja")
    night = evening(*INSIDE, *both, *NEXT_ROUND, *both, *NEXT_ROUND)
    assert night.say(*both).question == "role"
    assert "mellom Minsten og Tvilling to" in night.say("hvem har poeng til gode").say
    night.say("Kari")
    assert night.state.holders == {"helper": "tvilling-2"}


def test_et_nytt_håp_is_won_once_and_only_in_the_finale(evening):
    evening(*INSIDE).refuse("Ola vekker Moren")
    night = evening(*FINALE, "Ola vekker Moren")
    assert night.skills("minsten")["forstå gruppedynamikk"] == 4
    night.refuse("Per vekker Moren")


def test_the_recipient_picks_among_equally_low_skills(evening):
    night = evening(*FINALE, "Minsten har en i veldig liten", "Ola vekker Moren")
    night.refuse("søt")
    night.say("veldig liten")
    assert night.skills("minsten")["veldig liten"] == 4
