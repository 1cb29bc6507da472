"""What Bordvenn itself says between the story: acknowledgements, comfort, recaps and the farewell."""

from random import Random

import pytest

from assistant.games.helter.scene import Scene
from assistant.games.helter.state import State, Story
from assistant.language.command import Command
from assistant.language.words import spoken_form
from assistant.story.challenges import Fight
from assistant.story.core.run import Visit
from assistant.telling.lines import Lines, lines_files
from tests.games.helter.evening import Evening, shipped_game
from tests.games.helter.test_answering import CROWN, SUN, at, tap

SOCKS = "start den store sokkejakten"
TWO = ("Mia er alv", "Per er dverg", "du kan lede")
WORDINGS = Lines(lines_files("helter")).wordings


def is_praised(said):
    return said.startswith((*WORDINGS["praise"], *WORDINGS["right_answer"]))


def scenes():
    content = shipped_game().content
    for adventure in content.adventures.values():
        for section in adventure.sections.values():
            story = Story(adventure=adventure.id, trail=[Visit(section=section.id)])
            yield (spoken_form(adventure.title), section.id), Scene(State(story=story), content, {})


def test_every_play_along_question_has_its_own_acknowledgement():
    asking = {
        place
        for place, scene in scenes()
        if scene.has_one_way_on
        and not (scene.thing_to_guess or scene.page.challenge)
        and scene.closing_question
    }
    assert len(asking) > 100
    assert asking - set(shipped_game().content.knowledge.acknowledgements) == set()


def test_what_is_written_for_a_section_names_one_that_exists():
    knowledge, sections = shipped_game().content.knowledge, {place: each.page for place, each in scenes()}
    assert {*knowledge.acknowledgements, *knowledge.recaps} - set(sections) == set()
    assert all(isinstance(sections[place].challenge, Fight) for place in knowledge.opponents)


def test_the_first_reply_gets_the_questions_own_line_and_a_light_invitation():
    evening = at("det-store-nyset", party=TWO)
    first, second = (tap(evening, "play_along", manner="along") for _ in range(2))
    assert first.startswith("Prosit") and first.endswith(tuple(WORDINGS["invite_to_join_in"]))
    assert second.startswith(tuple(WORDINGS["acknowledged"]))
    assert evening.section == "sekken"


@pytest.mark.parametrize("section", ["brua", "tromma", "hjemme-igjen"])
def test_words_from_the_question_are_not_enough_for_praise(section):
    assert not is_praised(tap(at(section), "play_along", manner="echo"))


@pytest.mark.parametrize("line", ["vi har sett en ku", "har du sett en promp"])
def test_a_line_that_is_only_touched_on_goes_on_without_praise(line):
    reply = at("skogen").say(line)
    assert (reply.state["section"], is_praised(reply.say)) == ("rokkeringen", False)


def test_a_line_that_is_called_out_is_praised():
    assert is_praised(at("brua").say("har du sett en krone").say)


@pytest.mark.parametrize(
    ("start", "sections", "words", "expected"),
    [
        (SOCKS, ["ullfjellet"], "", "Dagny er snill, hun er bare tett i nesa."),
        (SOCKS, ["kjellerdøra", "kjelleren"], "", "Mørket i kjelleren"),
        (SOCKS, ["kjellerdøra", "kjelleren"], "jeg er redd for trollet", "Brumle er et snilt troll"),
        (CROWN, ["brua", "tåringen"], "jeg tør ikke", "Brumle er ikke farlig."),
    ],
)
def test_comfort_is_about_the_one_who_is_feared(start, sections, words, expected):
    assert expected in tap(at(*sections, start=start), "comfort", words=words)


def test_a_fear_of_somebody_else_gets_no_word_about_the_queen():
    assert "Amalia" not in tap(at(), "comfort", words="jeg er redd for hekser")


def test_a_frightened_child_can_have_the_line_called_for_her():
    evening = at("brua")
    assert tap(evening, "comfort").endswith("Skal jeg si det for deg?")
    assert evening.say("ja").say.startswith("Da sier jeg det: har du sett en krone.")
    assert evening.section == "tåringen"


def test_she_may_still_call_it_herself():
    evening = at("brua")
    tap(evening, "comfort")
    assert is_praised(evening.say("har du sett en krone").say)


@pytest.mark.parametrize(("answer", "opening"), [("ja", "Jeg triller."), ("fire", "Mia fikk en firer.")])
def test_a_frightened_child_can_have_the_die_thrown_or_throw_it_herself(answer, opening):
    evening = at("ullfjellet", start=SOCKS)
    assert tap(evening, "comfort").endswith("Skal jeg trille for deg?")
    assert evening.say(answer).say.startswith(opening)
    assert evening.section != "ullfjellet"


def test_a_no_to_that_offer_asks_for_her_die_again():
    evening = at("ullfjellet", start=SOCKS)
    tap(evening, "comfort")
    assert evening.say("nei").question == "roll"


def test_something_kind_is_left_when_the_storys_kind_ways_are_turned_down():
    evening = at("såpeslimet", start=SOCKS)
    assert "gi en klem" in evening.table.tap(Command("offer_others", {"refused": (1, 2)})).say
    evening.say("gi en klem")
    assert evening.table.state.fight is None and "befriended" in evening["alv"].deeds


def test_the_storys_own_hug_is_not_in_doubt():
    assert at("putekrigen", start=SUN).say("jeg gir ham en klem").state["section"] == "klemmen"


def test_asking_whether_the_enemy_is_kind_does_not_end_the_fight():
    evening = at("såpeslimet", start=SOCKS)
    assert "ikke slemt" in evening.say("er slimet snilt").say


def test_the_story_asks_something_true_after_the_gifts():
    evening = at("gavene", party=TWO)
    tap(evening, "gift", gift="open")
    assert tap(evening, "gift", gift="open").endswith("Er dere klare til å høre mer?")
    assert "spente" not in tap(evening, "remark")
    assert evening.say("ja").state["section"] == "bursdagsfesten"


def test_a_child_alone_is_not_asked_to_choose_who_learns_light():
    evening = at("solas-hemmelighet", start=SUN)
    assert "velge" not in evening.reply.say
    assert evening.reply.say.endswith("Er du klar til å høre mer?")


def test_the_farewell_names_the_storys_character():
    evening = at("trollet-blir-surt")
    evening.say("synge en sang")
    assert "trollet Brumle" in tap(evening, "goodnight")


def test_no_two_children_get_the_same_farewell():
    game, names = shipped_game(), ("Mia", "Per", "Ida", "Ola", "Eva")
    state = Evening(*(f"{name} er alv" for name in names)).table.state.model_copy(deep=True)
    for hero in state.heroes:
        hero.deeds = {"dared": ""}
    for seed in range(10):
        dice = Random(seed)
        said = Lines(lines_files("helter"), dice).sentences(
            game.apply(state, Command("goodnight"), dice).told
        )
        assert len({each.partition(", ")[2] for each in said if each.startswith(names)}) == len(names)


@pytest.mark.parametrize(("section", "is_kept"), [("brua", True), ("bursdagsfesten", False)])
def test_only_an_unfinished_adventure_is_looked_after(section, is_kept):
    told = shipped_game().apply(at(section).table.state, Command("goodnight"), Random(1)).told
    assert any(each.kind == "until_next_time" for each in told) == is_kept


def test_where_we_are_and_the_welcome_back_are_recaps():
    evening = at("brua", "tåringen")
    welcome = " ".join(Lines(lines_files("helter")).sentences(shipped_game().greeting(evening.table.state)))
    for said in (welcome, tap(evening, "where")):
        assert "fulgt kronen helt til brua" in said and "Tåringen" not in said
        assert said.endswith("Hva er det for noe?")


def test_another_adventure_is_offered_only_once():
    evening = at()
    assert tap(evening, "bored").endswith("Skal vi bytte eventyr?")
    evening.say("nei")
    again = tap(evening, "bored")
    assert "minutter igjen" in again and "bytte" not in again


@pytest.mark.parametrize(
    ("section", "words"), [("sekken", "er det lenge igjen"), ("sekken", "jeg er trøtt"), ("hjemover", "")]
)
def test_no_new_adventure_for_a_child_who_is_tired_or_nearly_done(section, words):
    said = tap(at(section), "bored", words=words)
    assert "igjen" in said and "bytte" not in said
