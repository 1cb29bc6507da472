"""Choices, riddles, ideas and memory in a child's own words, in an adventure with no synonyms."""

import pytest

from assistant.dialogue.policy import decide
from assistant.games.helter.game import load_helter
from assistant.table.journal import MemoryJournal
from assistant.table.table import Table
from tests.games.helter.evening import Evening

ISLAND = """\
# Øya
Om: ugla som mistet brillene
## Stranda
Ugla Petra har mistet brillene. Hun gir dere et tau. Kan dere ule som en ugle?
Notat: Tyven heter Kasper.
Får: et tau
## Bekken
En rød flåte ligger i sivet. Stokken er glatt. Vil dere svømme over, ta flåten eller balansere på stokken?
Valg: svømme over -> Våt
Valg: ta flåten -> Padling
Valg: balansere på stokken -> Vippe
## Våt
Dere drypper.
Videre: Ungen
## Padling
Dere padler.
Videre: Ungen
## Vippe
{helt} vipper.
Kast: 4
Ellers: Våt
## Ungen
Her ligger en valp. Hva skal valpen hete?
## Porten
Valpen logrer.
Gåte: Hvor mange bein har to høner?
Svar: 4
Hint: Én høne har to.
Hint: Tell på fingrene.
## Hula
Trollet Kasper har brillene på. Vil dere kjempe eller koke suppe?
Kamp: troll
Valg: koke suppe -> Hjemme
## Hjemme
Petra ser igjen. Hva likte dere best?
Slutt
"""
PARTY = "Emma er alv og Jonas er kriger"


@pytest.fixture(scope="module")
def island(tmp_path_factory):
    path = tmp_path_factory.mktemp("adventure") / "øya.txt"
    path.write_text(ISLAND, encoding="utf-8")
    return load_helter(extra_adventures=[path])


@pytest.fixture
def at(island):
    return lambda *lines: Evening(PARTY, "start eventyret", *lines, game=island)


@pytest.mark.parametrize(
    ("line", "section"),
    [
        ("vi svømmer", "våt"),
        ("flåte", "padling"),
        ("jeg vil heller ta den røde", "padling"),
        ("den siste", "vippe"),
        ("det du sa først", "våt"),
        ("ikke svømme, stokken", "vippe"),
        ("vi tar flåten for da blir vi ikke våte", "padling"),
        ("stokken er glatt så vi svømmer", "våt"),
    ],
)
def test_a_choice_is_taken_in_any_wording(at, line, section):
    assert at("neste", line).section == section


@pytest.mark.parametrize(
    "line",
    [
        "flåten er rød",
        "vi svømte i går",
        "hva er en flåte",
        "mamma kan vi svømme i morgen",
        "ikke flåten",
        "flåten ikke",
        "jeg knuser stokken",
        "jeg vil ha et fly",
    ],
)
def test_a_mention_of_a_choice_does_not_take_it(at, line):
    assert at("neste").table.hear(line).state["section"] == "bekken"


def test_the_one_that_is_left_is_offered_and_not_taken(at):
    evening = at("neste", "ikke flåten og ikke stokken")
    assert (evening.section, evening.question) == ("bekken", "confirm")
    assert evening.say("ja").state["section"] == "våt"


def test_when_two_fit_it_asks_which_and_counts_among_those(at):
    evening = at("neste")
    assert "ta flåten eller balansere på stokken?" in evening.say("flåten og stokken").say.lower()
    assert evening.say("den første").state["section"] == "padling"


def test_an_answer_that_is_not_understood_is_asked_for_twice_in_other_words(at):
    table = at("neste").table
    first, second, third = (table.hear("rakett") for _ in range(3))
    assert [(each.outcome, each.command, each.question) for each in (first, second)] == [
        ("asked", None, "choice")
    ] * 2
    assert first.say != second.say
    assert "ta flåten" in first.say
    assert third.outcome == "ignored"


@pytest.mark.parametrize("talk", ["pappa kan jeg få saft", "sitt stille"])
def test_talk_in_the_room_gets_nothing_while_a_question_is_open(at, talk):
    assert at("neste").table.hear(talk).outcome == "ignored"


@pytest.mark.parametrize(("line", "act"), [("jeg må tisse", "wait"), ("Jonas dytter meg", "hurt")])
def test_a_child_in_need_is_waited_for_also_when_an_adult_leads(at, line, act):
    evening = at("neste", line)
    assert (evening.reply.act, evening.section, evening.table.paused) == (act, "bekken", True)


def test_garbled_speech_is_asked_about_and_never_acted_on(at):
    evening = at("neste")
    expectation, transcript = evening.table.expectation(), "Vi ballan sere på stakken"
    decision = decide(expectation.spoken([], transcript), expectation)
    assert evening.table.take(transcript, decision).say == "Mente du «balansere på stokken»?"
    assert evening.table.state.story.section == "bekken"
    assert evening.say("ja").state["section"] == "vippe"


def test_each_wrong_guess_gets_the_next_hint_and_the_right_one_any_wrapping(at):
    evening = at("gå til porten")
    assert "Én høne har to." in evening.say("seks").say
    assert "Tell på fingrene." in evening.say("er det tre").say
    assert evening.say("jeg tror de har fire bein").state["section"] == "hula"


def test_the_answer_is_told_only_when_asked_for(at):
    assert "fire" not in at("gå til porten", "vi gir opp").reply.say
    assert "Svaret er fire." in at("gå til porten", "si svaret").reply.say


def test_kind_ideas_make_a_friend_of_the_troll(at):
    evening = at("gå til hula", "jeg gir trollet en klem")
    assert evening.question == "roll"
    evening.say("fem")
    assert (evening["troll"].friend, evening.question) == (False, None)
    evening.say("jeg synger for han", "tre")
    assert (evening["troll"].friend, evening["troll"].hearts) == (True, 4)


def test_a_failed_idea_is_answered_by_the_enemy(at):
    assert at("gå til hula", "jeg gir trollet en klem", "en").turn == "troll"


@pytest.mark.parametrize(
    ("ruling", "hearts"), [(["ja", "seks"], 3), (["seks"], 3), (["godta ideen"], 3), (["nei"], 4)]
)
def test_the_adult_rules_on_a_daring_idea(at, ruling, hearts):
    evening = at("gå til hula", "jeg klatrer opp på ryggen til trollet")
    assert evening.question == "confirm"
    evening.say(*ruling)
    assert evening["troll"].hearts == hearts


def test_an_idea_that_works_outside_a_fight_makes_the_next_die_easier(at):
    evening = at("neste", "Emma klatrer opp i et tre", "ja", "seks")
    assert (evening.section, evening.question) == ("bekken", "choice")
    assert "tre eller mer" in evening.say("stokken").say


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("hva het hun", "Ugla heter Petra."),
        ("hva var det ugla het igjen", "Ugla heter Petra."),
        ("hva har vi i sekken", "Dere har et tau."),
        ("hva har skjedd", "ugla som mistet brillene"),
        ("hva har Petra mistet", "Ugla Petra har mistet brillene."),
    ],
)
def test_it_remembers_what_was_told(at, line, answer):
    assert answer.replace("Ugla heter", "heter") in at("neste", line).reply.say


@pytest.mark.parametrize(
    "line", ["hva heter trollet", "hva heter tyven", "hvem har brillene", "hva har skjedd"]
)
def test_it_never_tells_a_note_or_what_is_to_come(at, line):
    assert "Kasper" not in at("neste").table.hear(line).say


def test_a_given_name_is_used_from_then_on_and_saved(island):
    journal = MemoryJournal()
    table = Table(island, journal=journal)
    for line in (PARTY, "start eventyret", "gå til ungen", "han skal hete Voffen"):
        table.hear(line)
    resumed = Table(island, journal=journal)
    assert resumed.hear("neste").say.startswith("Voffen logrer.")
    assert resumed.hear("hva het valpen").say.startswith("Valpen heter Voffen.")


def test_a_rude_name_is_not_repeated(at):
    assert "dritt" not in at("gå til ungen").refused("han skal hete Drittsekk").lower()


def test_a_second_thought_mends_the_choice_and_one_undo_goes_back_to_it(at):
    evening = at("neste", "vi svømmer", "nei vent, flåten")
    assert evening.section == "padling"
    assert evening.say("angre").state["section"] == "bekken"


def test_a_mended_die_gives_back_the_heart_and_is_not_the_enemys(at):
    evening = at("gå til hula", "Emma angriper trollet", "seks")
    assert evening["troll"].hearts == 3
    assert "Visk ut" in evening.say("nei vent, det var en toer").say
    assert (evening["troll"].hearts, evening["alv"].hearts, evening.question) == (4, 4, "roll")


def test_a_child_who_steps_out_is_skipped_until_back(at):
    evening = at("gå til hula", "det er Emmas tur", "Jonas går på do", "hopp over")
    assert evening.turn == "alv"
    assert evening.say("Jonas er tilbake", "hopp over").state["turn"] == "kriger"


def test_a_child_joins_in_mid_story(at):
    evening = at("neste", "nå kommer Henrik, han vil være med", "den som er sterkest")
    assert evening["kriger-2"].player == "Henrik"
    assert evening.say("vi svømmer").state["section"] == "våt"


def test_one_sentence_may_name_several(at):
    evening = at("Henrik er tyv", "Emma og Henrik må hjem")
    assert list(evening.reply.state["figures"]) == ["kriger"]
    assert len(evening.say("angre").state["figures"]) == 3


def test_a_name_is_mended(at):
    assert at("han heter egentlig Jonathan")["kriger"].player == "Jonathan"
