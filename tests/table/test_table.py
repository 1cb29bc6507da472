import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.cli.games import load_game
from assistant.dialogue.policy import Decision
from assistant.games.catalogue import playable_games
from assistant.games.helter.game import load_helter
from assistant.language.command import Command
from assistant.language.grammar import grammar_files, load_grammar
from assistant.table.settings import Settings
from assistant.table.table import Table
from assistant.telling.events import event
from tests.games.moren.evening import SEATING
from tests.typed_play import decision_on

PARTY = ("Ola er dverg", "Kari er alv")
FIGHT = (*PARTY, "start kamp mot en goblin og et troll", "det er alvens tur")


def half_heard(table, text):
    return table.take(text, decision_on(table, text, is_sure=False))


@pytest.fixture(scope="module")
def helter():
    return load_helter()


@pytest.fixture
def table_after(helter):
    def play(*lines, **options):
        table = Table(helter, seed=1, **options)
        for line in lines:
            assert table.hear(line).outcome in ("done", "asked"), line
        return table

    return play


def test_talk_gets_silence_and_leaves_the_question_open(table_after):
    reply = table_after(*FIGHT, "alven angriper goblinen").hear("jeg er fire år")
    assert (reply.outcome, reply.command, reply.say, reply.question) == ("ignored", None, "", "roll")


def test_undo_goes_all_the_way_back_and_no_further(table_after):
    table = table_after()
    states = []
    for line in (
        *FIGHT,
        "alven angriper goblinen",
        "fire",
        "seks",
        "magisk pil på goblinen",
        "møtet er fullført",
    ):
        states.append(table.state)
        assert table.hear(line).outcome in ("done", "asked")
        table.hear("status")
    for state in reversed(states):
        assert table.hear("angre").outcome == "done"
        assert table.state == state
    assert table.hear("angre").outcome == "refused"


def test_a_pause_freezes_the_game_and_reminds_only_once(table_after):
    table = table_after(*FIGHT, "alven angriper goblinen", "pause")
    frozen = table.state
    replies = [table.hear(line) for line in ("fire", "angre", "magisk pil på trollet")]
    assert [reply.outcome for reply in replies] == ["refused"] * 3
    assert [bool(reply.say) for reply in replies] == [True, False, False]
    assert table.hear("status").outcome == "done"
    assert table.state == frozen
    assert table.hear("fortsett").question == "roll"
    assert table.hear("fire").state["figures"]["goblin"]["hearts"] == 1


def test_what_the_rules_would_refuse_or_ask_about_is_left_in_peace_in_a_pause(table_after):
    table = table_after(*FIGHT, "alven angriper goblinen", "pause")
    replies = [table.hear(line) for line in ("alven angriper dvergen", "Ola helbreder Kari", "sju")]
    assert [reply.outcome for reply in replies] == ["refused"] * 3
    assert [reply.say for reply in replies] == ["Vi har pause. Si fra når vi skal fortsette.", "", ""]
    assert "Velg et annet navn" in table.hear("bytt vekkeord til Kari").say


def test_a_stopped_story_goes_on_from_the_interrupted_sentence(table_after):
    table = table_after(*PARTY)
    told = table.hear("start eventyret").sentences
    table.reached(2)
    assert table.hear("stopp").sentences == ()
    table.hear("status")
    table.reached(0)
    table.announce(event("no_help"))
    assert table.hear("fortsett").sentences == told[2:]
    table.reached(1)
    assert table.hear("en setning tilbake").sentences == told[2:]
    table.reached(0)
    assert table.hear("snakk saktere").sentences == told[2:]
    assert table.settings.speed < 1
    assert table.hear("om igjen").sentences == told


def test_resume_moves_on_when_the_section_was_read_to_its_end(table_after):
    table = table_after(*PARTY)
    first = table.hear("start eventyret")
    table.reached(len(first.sentences))
    assert table.hear("fortsett").state["section"] != first.state["section"]


@pytest.mark.parametrize(("answers", "hearts"), [(["ja"], 1), (["nei"], 2), (["vil du ha saft", "ja"], 2)])
def test_an_unsure_command_waits_for_a_yes_that_comes_at_once(table_after, answers, hearts):
    table = table_after(*FIGHT)
    asked = half_heard(table, "magisk pil på goblinen")
    assert (asked.outcome, asked.question) == ("asked", "confirm")
    assert "magisk pil på goblinen" in asked.say
    for answer in answers:
        reply = table.hear(answer)
    assert reply.state["figures"]["goblin"]["hearts"] == hearts


def test_an_unsure_first_sentence_is_read_back_whole(table_after):
    assert half_heard(table_after(), "goblin angriper dvergen").say == "Mente du «goblinen angriper dvergen»?"


def test_an_unsure_yes_confirms_nothing(table_after):
    table = table_after(*FIGHT)
    before = table.state
    half_heard(table, "magisk pil på goblinen")
    assert half_heard(table, "ja").question == "confirm"
    assert table.state == before


def test_a_stray_yes_cannot_start_a_new_game(table_after, helter):
    table = table_after(*FIGHT)
    playing = table.state
    for line in ("slett spillet og start på nytt", "nytt spill", "ja", "ja"):
        table.hear(line)
        assert table.state == playing
    table.hear("slett spillet og start på nytt")
    assert table.state == helter.new_state()
    table.hear("angre")
    assert table.state == playing


def test_listening_and_the_wake_word_change_by_voice(table_after):
    table = table_after("bruk vekkeord", "bytt vekkeord til trollmor")
    assert (table.listening, table.settings.wake_word) == ("wake", "Bordvenn")
    table.hear("ja")
    assert table.hear("Trollmor, bruk knappen").outcome == "done"
    assert table.listening == "button"


def test_only_an_answer_counts_as_an_answer(table_after):
    expectation = table_after(*FIGHT, "alven angriper goblinen").expectation()
    assert expectation.meaning("jeg fikk fire").is_answer
    assert not expectation.meaning("magisk pil på trollet").is_answer


def test_a_dry_run_answers_each_line_from_the_same_state(table_after):
    table = table_after(dry_run=True)
    assert list(table.hear("Ola er dverg").state["figures"]) == ["dverg"]
    assert list(table.hear("Kari er alv").state["figures"]) == ["alv"]


@pytest.mark.parametrize(
    "scene", [(), PARTY, FIGHT, (*FIGHT, "jeg angriper trollet"), (*PARTY, "start eventyret")]
)
def test_all_that_help_suggests_works(table_after, scene):
    suggestions = [part.split("»")[0] for part in table_after(*scene).hear("hjelp").say.split("«")[1:]]
    assert suggestions
    for suggestion in suggestions:
        table_after(*scene, suggestion)


def test_a_tap_with_an_unknown_intent_is_refused(table_after):
    assert table_after(*FIGHT).tap(Command("explode", {"all": 1})).outcome == "refused"


@pytest.mark.parametrize("name", playable_games())
def test_no_typed_line_breaks_the_table(name):
    table = Table(load_game(name, Settings()), seed=1)
    grammar = load_grammar(grammar_files(name))
    examples = [example for entry in grammar.entries for example in entry.examples]
    pieces = st.sampled_from([*sorted(grammar.words), *examples, "nei", ",", "ikke", "men"]) | st.text(
        max_size=6
    )

    @given(st.lists(st.sampled_from(examples) | st.lists(pieces, max_size=8).map(" ".join), max_size=5))
    def play(lines):
        for line in lines:
            before, reply = table.state, table.hear(line)
            assert reply.outcome in ("done", "asked") or table.state == before

    play()


def test_an_unsure_word_does_not_end_a_pause(table_after):
    table = table_after(*FIGHT, "pause")
    assert half_heard(table, "fortsett").outcome == "asked"
    assert table.paused
    table.hear("ja")
    assert not table.paused


@pytest.mark.parametrize("name", ["alven", "Kari"])
def test_a_name_at_the_table_cannot_be_the_wake_word(table_after, name):
    table = table_after(*FIGHT)
    assert table.hear(f"bytt vekkeord til {name}").outcome == "refused"
    table.hear("ja")
    assert table.settings.wake_word == "Bordvenn"


@pytest.fixture
def moren_table():
    table = Table(load_game("moren", Settings()), seed=1)
    for line in SEATING:
        table.hear(line)
    return table


@pytest.mark.parametrize("before", ["pause", "status"])
def test_a_secret_from_the_page_is_never_given_back(moren_table, before):
    moren_table.hear(before)
    card = {"author": "størsten", "card": "left", "reward": "any", "deed": "sovner"}
    reply = moren_table.tap(Command("write_card", card))
    assert reply.outcome == ("refused" if before == "pause" else "done")
    assert "sovner" not in str(reply.to_json())


def test_a_secret_that_may_be_misheard_is_neither_kept_nor_read_back(moren_table):
    before = moren_table.state
    said = "hemmelig kort fra Størsten til venstre, ett poeng: sovner"
    assert moren_table.expectation().meaning(said) is None
    reply = moren_table.take(said, Decision())
    assert moren_table.state == before
    assert "sovner" not in str(reply.to_json())
