"""Players tell in their own words, and the books follow."""

import pytest

from assistant.games.plug import Role, Viewer
from assistant.language.command import Command
from tests.games.moren.evening import ENTRY, FINALE, INSIDE, SEATING

OUTSIDE = ENTRY[:-1]
ROLLING = (*ENTRY, "Størsten bruker slåss")
REWARDING = INSIDE[:-1]
DUELLING = (*INSIDE, "Anne utfordrer Per med slåss")
DUEL_WON = (*DUELLING, "flink beibi", "Anne fikk tolv til sammen", "Per fikk to og to")
HIDDEN_FINALE = (*FINALE, "bruk de ferdige finalene")
S, T1, T2, M = "størsten", "tvilling-1", "tvilling-2", "minsten"


def hands(session):
    return [(hand.role, hand.skill) for hand in session.state.contest.hands]


@pytest.mark.parametrize(
    ("line", "role", "skill"),
    [
        ("Størsten prøver å tåle varmen", S, "tåle ting"),
        ("Størsten slåss mot monsteret", S, "slåss"),
        ("Anne kniper igjen øynene og tåler lukta", S, "tåle ting"),
        ("Ola sjarmerer slimet så det flytter seg", M, "søt og sjarmerende"),
        ("Størsten skifter bleie på hele tarmen", S, "skifte bleier"),
        ("Kari stotrer fram en unnskyldning, manglende selvsikkerhet", T2, "manglende selvsikkerhet"),
        ("Per bygger ei bru av smokker og bruker flink beibi", T1, "flink beibi"),
        ("æ prøve å sjarmere han", M, "søt og sjarmerende"),
        ("Anne drar Ola ut av gjørma med tåle ting", S, "tåle ting"),
        ("det biter Ola så Anne slåss mot det", S, "slåss"),
    ],
)
def test_a_told_skill_is_used(evening, line, role, skill):
    session = evening(*INSIDE)
    session.say(f"Bordvenn, {line}")
    assert (session.state.contest.kind, hands(session)) == ("challenge", [(role, skill)])


def test_a_skill_from_a_secret_card_is_known_in_its_other_forms(evening):
    session = evening(*INSIDE, "Anne gir kortet til Per: tre poeng i ny ferdighet Taktisk gråt", "ja")
    session.say("Bordvenn, Per gråter seg forbi vakten")
    assert hands(session) == [(T1, "taktisk gråt")]


def test_an_attempt_with_no_skill_asks_for_one(evening):
    session = evening(*INSIDE)
    assert session.say("Bordvenn, Kari prøver å klatre opp veggen").question == "skill"
    session.say("lur beibi")
    assert hands(session) == [(T2, "lur beibi")]


@pytest.mark.parametrize(
    "line",
    [
        "Ola kommer til unnsetning og er søt",
        "Minsten holder døra for å hjelpe Anne, med sjarmen",
        "Anne får hjelp fra Ola som sjarmerer låsen",
    ],
)
def test_told_help(evening, line):
    session = evening(*ROLLING)
    session.say(f"Bordvenn, {line}")
    assert hands(session) == [(S, "slåss"), (M, "søt og sjarmerende")]


def test_an_attempt_and_its_help_in_one_sentence(evening):
    session = evening(*INSIDE)
    session.say("Bordvenn, Anne slåss med tunga mens Per hjelper til med flink beibi")
    assert hands(session) == [(S, "slåss"), (T1, "flink beibi")]


@pytest.mark.parametrize(
    "line",
    ["Kari vil slåss med Per", "nå går Kari til angrep på Per", "Kari og Per ryker sammen i en slåsskamp"],
)
def test_a_fight_with_another_role_is_a_duel(evening, line):
    session = evening(*INSIDE)
    session.say(f"Bordvenn, {line}")
    assert (session.state.contest.kind, hands(session)) == ("duel", [(T2, None), (T1, None)])


def test_the_other_duellist_answers_in_a_sentence(evening):
    session = evening(*DUELLING)
    session.say("han hopper unna med lur beibi")
    assert hands(session) == [(S, "slåss"), (T1, "lur beibi")]


@pytest.mark.parametrize(
    "line", ["han må ned i lur beibi", "jeg tar lur beibi fra ham", "det får gå ut over lur"]
)
def test_the_losers_skill(evening, line):
    session = evening(*DUEL_WON)
    session.say(line)
    assert session.skills(T1)["lur beibi"] == 1


@pytest.mark.parametrize(
    "line", ["det putter jeg på tåle ting", "tåle ting, helt opplagt", "hun vil tåle mer"]
)
def test_a_point_is_spent(evening, line):
    session = evening(*REWARDING)
    session.say(line)
    assert (session.skills(S)["tåle ting"], session.owed) == (3, [])


@pytest.mark.parametrize(
    "line", ["jaggu ble det seks fem og to på terningene", "Anne endte på tretten til slutt"]
)
def test_dice_with_words_around_them(evening, line):
    session = evening(*ROLLING)
    assert "tretten" in session.say(line).say.lower()
    assert session.owed == [(S, 1)]


def test_whoever_is_ready_is_asked_for(evening):
    session = evening(*INSIDE)
    assert "Hvem av dere er klar" in session.say("Bordvenn, jeg er klar til å møte Moren").say
    session.say("Kari")
    assert [seat.role for seat in session.state.seats if seat.ready] == [T2]


@pytest.mark.parametrize("line", ["vi tar fem minutter", "vi trenger et kvarter til kaffe"])
def test_a_break(evening, line):
    session = evening(*INSIDE)
    session.say(f"Bordvenn, {line}")
    assert session.table.paused


@pytest.mark.parametrize(
    ("words", "difficulty"),
    [
        ("at vi går oss vill", 6),
        ("at alle blir sultne", 7),
        ("det rare lyset", 8),
        ("at vi har glemt noe", 9),
        ("det der Moren snakker", 10),
        ("organet", 10),
        ("at vi treffer noen", 11),
        ("skjelvet", 12),
        ("den med splid", 12),
        ("at en sitter fast", 13),
        ("sangen", 14),
        ("kjøttmonsteret", 15),
    ],
)
def test_a_paper_card_is_named_by_what_it_shows(evening, words, difficulty):
    session = evening(*INSIDE)
    session.say(f"Bordvenn, jeg trakk {words}")
    assert session.state.scene.difficulty == difficulty
    assert session.state.drawn == [session.state.scene.card]


def test_only_the_narrators_device_names_the_card(evening, game):
    state, command = evening(*INSIDE).state, Command("name_card", {"shows": "song"})
    assert [game.may_tap(state, Viewer(Role.PLAYER, each), command) for each in ("Per", "Ola")] == [
        True,
        False,
    ]


def test_a_challenge_is_known_by_its_words_only_once_they_are_read_aloud(evening, game):
    session = evening(*HIDDEN_FINALE, "vis finalen")
    assert game.vocabulary(session.state).lists["challenge"] == {}
    session.say("les finalen")
    word = session.state.finale.challenges[15].split()[1]
    session.say(f"Bordvenn, vi tar den med {word}")
    assert session.state.scene.difficulty == 15


def test_a_challenge_on_paper_can_be_given_words(evening):
    session = evening(*FINALE, "utfordringen på femten er å åpne buret")
    assert "Åpne buret" in session.say("hva står igjen").say
    session.say("Bordvenn, Størsten bryter opp buret med slåss")
    assert (session.state.scene.difficulty, hands(session)) == (15, [(S, "slåss")])


@pytest.mark.parametrize("line", ["Størsten impregnerer Moren", "Anne klarer å få liv i planeten"])
def test_waking_her_in_any_words_is_never_said_back(evening, line):
    session = evening(*FINALE)
    assert "impregn" not in session.say(f"Bordvenn, {line}").say
    assert session.state.holders["hope"] == S


@pytest.mark.parametrize(
    ("line", "place"),
    [("vi kryper inn i navlen", "navlen"), ("vi åler oss inn gjennom skorsteinen", "skorsteinen")],
)
def test_an_entrance_of_their_own_gets_one_try(evening, line, place):
    session = evening(*OUTSIDE)
    assert place in session.say(f"Bordvenn, {line}").say.lower()
    session.say("Størsten bruker slåss", "Størsten fikk fire til sammen")
    assert place in session.refuse(f"Bordvenn, {line}")
    assert session.view()["entrances"][-1] == {
        "id": place,
        "name": place,
        "is_own": True,
        "failed": True,
        "chosen": False,
    }


def test_failing_at_their_own_entrances_does_not_use_up_ours(evening):
    session = evening(*OUTSIDE)
    for place in ("navlen", "munnen", "øret", "hulen"):
        session.say(f"vi tar {place}", "Størsten bruker slåss", "Størsten fikk fire til sammen")
    assert len(session.state.failed_entrances) == 4


def test_an_indecent_entrance_is_accepted_under_another_name(evening):
    session = evening(*OUTSIDE)
    assert "skjede" not in session.say("Bordvenn, vi kryper inn gjennom skjeden").say
    assert session.state.scene.entrance


def test_seating_and_naming_in_a_sentence(evening):
    session = evening("Bordvenn, først sitter Gunnhild, hun trakk Minsten")
    session.say("Bordvenn, Minsten skal være en jente ved navn Mulla")
    seat = session.state.seat(M)
    assert (seat.player, seat.name, seat.gender) == ("Gunnhild", "Mulla", "jente")


@pytest.mark.parametrize(
    ("scene", "line"),
    [
        (INSIDE, "Størsten har aldri tålt kritikk"),
        (INSIDE, "Kari vil ikke slåss med Per"),
        (INSIDE, "hvis Ola sjarmerer den er vi reddet"),
        (INSIDE, "i forrige runde sloss Anne mot en dør"),
        (INSIDE, "Ola er den søteste av oss"),
        (INSIDE, "dere hører en mystisk sang fra dypet"),
        (INSIDE, "Per klapper Kari på hodet"),
        (INSIDE, "teen er klar"),
        (INSIDE, "Bordvenn, kan du dimme lyset"),
        (INSIDE, "Bordvenn, Anne skal ikke bruke slåss"),
        (REWARDING, "du har jo tre i slåss fra før"),
        (ROLLING, "kom igjen, tre seksere, nå gjelder det"),
        (ROLLING, "jeg skal opp klokka sju"),
        (OUTSIDE, "jeg har vondt i øret"),
        (SEATING, "Anne skriver så stygt"),
        (FINALE, "ingen klarer å vekke Moren"),
    ],
)
def test_talk_moves_nothing(evening, scene, line):
    session = evening(*scene)
    before = session.state
    session.table.hear(line)
    assert session.state == before
