"""Whom a ruling is about, second thoughts about it, and what it adds up to."""

import pytest

from tests.games.helter.evening import Evening
from tests.games.helter.test_free_play import FIGHT, FREE, hearts


def lost(*lines, before=FIGHT):
    evening = Evening(*before)
    earlier = hearts(evening)
    evening.say(*lines)
    return {name: earlier[name] - now for name, now in hearts(evening).items() if now != earlier[name]}


def things(*lines):
    return Evening(*FREE, *lines).table.state.things


@pytest.mark.parametrize(
    ("line", "who"),
    [
        ("Nora blir slått av trollet og mister et hjerte", "tyv"),
        ("Emil løper rett mot det store trollet og mister et hjerte", "prest"),
        ("Nora snubler i goblinene og mister et hjerte", "tyv"),
        ("trollet brøler og så snubler Nora og mister et hjerte", "tyv"),
        ("trollet slår Emil så han mister et hjerte", "prest"),
        ("trollet snubler i Nora og mister et hjerte", "troll"),
    ],
)
def test_the_heart_is_lost_by_the_one_that_the_sentence_is_about(line, who):
    assert lost(line) == {who: 1}


@pytest.mark.parametrize(
    ("line", "number"), [("begge goblinene mister et hjerte", 2), ("alle fiendene mister et hjerte", 3)]
)
def test_a_ruling_on_several_enemies_spares_the_heroes(line, number):
    losses = lost(line)
    assert (len(losses), losses.keys() & {"tyv", "prest"}) == (number, set())


@pytest.mark.parametrize(
    ("correction", "losses"),
    [
        ("nei, jeg mente Emil", {"prest": 2}),
        ("nei, det var Emil som mistet to hjerter", {"prest": 2}),
        ("nei, bare ett", {"tyv": 1}),
        ("eh nei, tre hjerter", {"tyv": 3}),
    ],
)
def test_a_no_with_one_piece_mends_that_piece_of_the_ruling(correction, losses):
    assert lost("Nora mister to hjerter", correction, before=FREE) == losses


@pytest.mark.parametrize("line", ["nei Emil", "nei Emil ikke gjør det", "nei ikke ta på den"])
def test_a_child_who_is_told_off_after_a_ruling_is_not_ruled_on(line):
    evening = Evening(*FREE, "Nora mister et hjerte")
    assert evening.table.hear(line).state == evening.reply.state


def test_a_find_and_the_newcomers_are_mended_too():
    assert things("dere finner en nøkkel", "nei, en lykt") == ["en lykt"]
    state = Evening(*FREE, "dere møter to grevlinger", "ja", "nei forresten, det var to rotter").table.state
    assert ([enemy.kind for enemy in state.enemies], state.invented) == (["rotte", "rotte"], {})
    state = Evening(*FREE, "dere møter en hai", "ja", "nei, den skal bare ha to hjerter").table.state
    assert [enemy.max_hearts for enemy in state.enemies] == [2]


def test_coins_add_up_and_only_what_is_there_can_be_paid():
    found = ("dere finner tre gullmynter", "dere får ti gullmynter")
    assert things(*found) == ["tretten gullmynter"]
    assert things(*found, "dere betaler tolv gullmynter") == ["en gullmynt"]
    assert "bare tretten" in Evening(*FREE, *found).refused("ta tjue gullmynter ut av sekken")
    assert "tretten" not in Evening(*FREE, *found, "angre").reply.say


def test_things_that_differ_are_not_added_up():
    found = things("legg to røde steiner i sekken", "legg tre blå steiner i sekken")
    assert found == ["to røde steiner", "tre blå steiner"]


def test_one_each_is_as_many_as_the_heroes():
    assert things("dere får hver deres medalje") == ["to medaljer"]
    assert things("legg tre epler i sekken", "dere spiser hvert deres eple") == ["et eple"]


def test_a_price_is_paid_and_not_found():
    evening = Evening(*FREE, "legg fem gullmynter i sekken", "dere kjøper en båt for to gullmynter")
    evening.table.hear("ja")
    assert sorted(evening.table.state.things) == ["en båt", "tre gullmynter"]


def test_the_leader_wakes_a_fallen_hero_but_comfort_does_not():
    evening = Evening(*FIGHT, "Nora mister alle hjertene")
    evening.table.hear("Nora våkner igjen etter kampen")
    assert evening["tyv"].hearts == 0
    assert "Nora våkner med ett hjerte" in evening.say("Nora våkner igjen").say


def test_several_of_a_new_kind_come_with_their_hearts():
    enemies = Evening(*FREE, "legg til to pingviner med ett hjerte hver").table.state.enemies
    assert [(enemy.kind, enemy.hearts) for enemy in enemies] == [("pingvin", 1)] * 2


def test_a_die_answers_which_arrow():
    before = ("Live er alv", "dere møter et troll")
    assert lost("Live skyter en pil", "fem", before=before) == {"troll": 1}


def test_the_next_evening_goes_on_with_free_play_and_praises_its_own_deeds():
    evening = Evening(*FREE, "dere møter en goblin", "Nora gir goblinen en klem", "seks", "ja")
    assert "goblinen" in evening.say("god natt").say
    assert "dikte videre" in evening.say("hei", "ja").say
    evening.table.hear("Dronningen har mistet kronen sin")
    assert evening.table.state.story is None
    assert "goblinen" not in evening.say("god natt").say


def test_an_idea_needs_an_enemy_that_is_left():
    evening = Evening(*FREE, "dere møter en goblin", "Nora gir goblinen en klem", "seks")
    assert evening.table.hear("hun spør om dere vil ha saft").outcome == "ignored"


@pytest.mark.parametrize(
    ("lines", "losses"),
    [
        (["alle bortsett fra Emil mister et hjerte"], {"tyv": 1}),
        (["taket raser og alle mister et hjerte unntatt Nora", "ja"], {"prest": 1}),
        (["Nora mister ett hjerte og Emil mister to"], {"tyv": 1, "prest": 2}),
        (["Emil mister alle hjertene sine bortsett fra ett"], {}),
    ],
)
def test_a_ruling_on_some_of_them_leaves_the_rest_alone(lines, losses):
    assert lost(*lines, before=FREE) == losses


def test_a_bare_number_counts_what_the_first_ruling_did():
    evening = Evening(*FREE, "Nora mister én stjerne og Emil mister to")
    assert (evening["prest"].hearts, evening["prest"].mana) == (4, 2)


def test_a_piece_of_several_rulings_is_not_mended_on_a_guess():
    evening = Evening(*FREE, "Nora mister ett hjerte og Emil mister to")
    assert evening.table.hear("nei, bare ett").state == evening.reply.state


@pytest.mark.parametrize(
    ("line", "left"),
    [
        ("dere selger en diamant for fem gullmynter", ["femten gullmynter", "en diamant"]),
        ("dere betaler to gullmynter hver", ["seks gullmynter", "to diamanter"]),
        ("dere får to gullmynter hver", ["fjorten gullmynter", "to diamanter"]),
        ("dere gir halvparten av gullmyntene til de fattige", ["ti gullmynter", "to diamanter"]),
        ("smeden selger sverd for fem gullmynter", ["ti gullmynter", "to diamanter"]),
        ("bakeren selger en kake for to gullmynter", ["ti gullmynter", "to diamanter"]),
        ("kokken selger pannekaker, de koster to gullmynter stykket", ["ti gullmynter", "to diamanter"]),
        ("dere kjøper tre pannekaker for to gullmynter stykket", ["ti gullmynter", "to diamanter"]),
        ("dere selger to diamanter for en gullmynt stykket", ["ti gullmynter", "to diamanter"]),
        (
            "dere kjøper et tau og en lykt for tre gullmynter",
            ["sju gullmynter", "to diamanter", "et tau", "en lykt"],
        ),
        ("dere finner ut at det er en felle", ["ti gullmynter", "to diamanter"]),
    ],
)
def test_trade_goes_the_right_way_or_is_asked_about(line, left):
    evening = Evening(*FREE, "legg ti gullmynter i sekken", "legg to diamanter i sekken")
    evening.table.hear(line)
    assert evening.table.state.things == left


def test_the_hero_who_rolled_does_not_lose_the_hearts_of_an_enemy_that_is_called_something_else():
    evening = Evening(*FREE, "start kamp mot et troll", "Nora prøver et triks", "fem")
    before = evening["tyv"].hearts, evening["troll"].hearts
    assert "trollet" in evening.say("beistet ler så det mister to hjerter").say
    assert (evening["tyv"].hearts, evening["troll"].hearts) == before
    evening.say("trollet")
    assert (evening["tyv"].hearts, evening["troll"].hearts) == (before[0], before[1] - 2)


def test_a_child_who_asks_if_she_is_dead_hears_about_the_hero_who_fell():
    evening = Evening(*FREE, "start kamp mot et troll", "Emil mister alle hjertene")
    said = evening.say("er jeg død nå").say
    assert "ingen dør" in said and "Emil" in said and "Nora har" not in said


def test_the_enemy_that_stays_is_still_there():
    evening = Evening(*FIGHT, "den røde goblinen blir redd og løper hjem, men den blå blir stående")
    assert [enemy.id for enemy in evening.table.state.standing_enemies] == ["goblin-2", "troll"]


def test_two_who_are_named_roll_in_turn():
    evening = Evening(*FREE, "Selma er magiker", "Nora og Selma må få tre")
    assert "Selma" in evening.say("fire").say
    evening.say("to")
    assert evening.question is None
