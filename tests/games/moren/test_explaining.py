"""What Bordvenn says about the game: explanations, help, what was undone, and the epilogues."""

from random import Random

import pytest

from assistant.games.plug import Refusal
from assistant.language.command import Command
from tests.games.moren.evening import ENTRY, FINALE, INSIDE, SEATING
from tests.games.moren.random_play import play


@pytest.mark.parametrize(
    ("scene", "line", "words"),
    [
        (SEATING, "hvordan spiller man dette", "én terning per poeng"),
        (SEATING, "hva går dette her ut på egentlig", "én terning per poeng"),
        (SEATING, "hva er en prestasjon", "For eksempel"),
        (SEATING, "gi meg et eksempel på en prestasjon", "den nye ferdigheten"),
        (SEATING, "har du et forslag til en finale", "Innerst"),
        (SEATING, "hvilke premier kan jeg sette på lappen", "tre belønninger"),
        (INSIDE, "hva skjer når noen taper en duell", "mister to poeng"),
        (INSIDE, "hvem får poenget hvis vi hjelper hverandre", "eier flest"),
        (INSIDE, "hva betyr det der med skummelhet", "hvor vanskelig"),
        (SEATING, "hvem sitter til venstre for Anne", "sitter Per"),
        (SEATING, "hvem har Anne på høyre side", "sitter Ola"),
        (SEATING, "hvordan var det vi satt", "Anne, Per, Kari og Ola"),
        (SEATING[:3], "hva står igjen", "Minsten"),
        (ENTRY[:-1], "hva står igjen", "komme dere inn"),
        ((*INSIDE, "Anne er klar"), "hvor mye er det igjen", "Når én til melder seg"),
        (FINALE, "hva mangler vi nå", "Ti, femten og tjue"),
    ],
)
def test_a_question_is_answered(evening, scene, line, words):
    assert words in evening(*scene).say(f"Bordvenn, {line}").say


def test_what_is_left_has_the_finales_words_only_once_they_are_read(evening):
    session = evening(*FINALE, "bruk de ferdige finalene")
    texts = session.state.finale.challenges.values()
    assert not any(text in session.say("hva står igjen").say for text in texts)
    session.say("les finalen")
    assert all(text in session.say("hva står igjen").say for text in texts)


def test_an_unspent_point_is_asked_about_once_and_can_still_be_answered(evening):
    session = evening(*INSIDE[:-2])
    assert "Anne?" in session.say(INSIDE[-2]).say
    for line in ("vis kortet", "les kortet høyt", "fortelleren advarer", "Kari er klar", "Bordvenn, takk"):
        assert "Anne?" not in session.say(line).say
    session.say("slåss")
    assert session.skills("størsten")["slåss"] == 4


@pytest.mark.parametrize(
    ("scene", "words"),
    [
        ((), "Anne er Størsten"),
        (SEATING, "forklar spillet"),
        (ENTRY[:-1], "navlen"),
        ((*ENTRY, "Størsten bruker slåss"), "Størsten fikk"),
        ((*INSIDE[:-1], "jeg velger senere"), "Størsten øker"),
        ((*INSIDE, "vi trekker på papir"), "skummelhet"),
        (FINALE, "vekker Moren"),
        ((*FINALE, "vi feiler med stil", "ja"), "neste"),
    ],
)
def test_help_says_what_can_be_done_now(evening, scene, words):
    assert words in evening(*scene).say("hjelp").say


@pytest.mark.parametrize(
    ("scene", "line", "words"),
    [
        (ENTRY[:-1], "vi kryper inn i navlen", "ikke valgt navlen"),
        (INSIDE, "jeg trakk kjøttmonsteret", "Kjøttmonsteret gjelder ikke"),
        (INSIDE, "Størsten bruker slåss", "bruker ikke slåss"),
        (INSIDE, "Kari vil slåss med Per", "er avlyst"),
        (INSIDE, "fortelleren advarer", "Advarselen"),
        (FINALE, "utfordringen på ti er å finne proppen", "utfordringen på ti"),
    ],
)
def test_an_undo_says_what_it_took_back(evening, scene, line, words):
    session = evening(*scene)
    before = session.state
    session.say(line)
    assert words in session.say("angre").say
    assert session.state == before


def test_no_step_of_a_random_game_is_undone_without_a_word(game):
    for seed in range(10):
        for before, command, step in play(game, seed):
            if not isinstance(step, Refusal) and step.state != before:
                assert game.undone(step.state, before), (seed, command)


def test_the_epilogues_tell_what_happened(evening):
    session = evening(*SEATING, "start spillet", "vi kryper inn i navlen", "Størsten bruker slåss")
    session.say("Størsten fikk tolv til sammen", "slåss", "jeg trakk kjøttmonsteret")
    session.say("Kari utfordrer Per med lur beibi", "flink beibi", "ni", "to og to", "flink beibi")
    session.say("Per bruker lur beibi", "Ola hjelper med søt", "seks seks fem", "en en to", "ja", "lur beibi")
    session.say("vi feiler med stil", "ja")
    anne, per, kari, ola, everyone = (session.say("neste").say for _ in range(5))
    assert "navlen" in anne and "dørvakt" in anne
    assert "kjøttmonsteret" in per and "Tvilling to" in per
    assert "Tvilling en" in kari and "Tvilling en" in ola
    assert "navlen" in everyone and "aldri se" in everyone


def test_a_card_that_was_never_shown_stays_out_of_the_epilogue(evening, game):
    session = evening(*INSIDE)
    name = next(card.name for card in game.content.deck if card.id == session.state.scene.card)
    session.say("Størsten bruker slåss", "seks seks seks", "slåss", "vi feiler med stil", "ja")
    assert name not in " ".join(session.say("neste").say for _ in range(5))


def test_a_game_that_was_saved_without_deeds_still_gets_its_epilogues(evening, game):
    ended = evening(*INSIDE, "vi feiler med stil", "ja").state
    state = game.state_type.model_validate(ended.model_dump(exclude={"deeds", "challenge_names"}))
    for _ in range(5):
        step = game.apply(state, Command("next"), Random(0))
        state = step.state
        assert step.told
