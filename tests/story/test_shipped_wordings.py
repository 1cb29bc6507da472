"""Every way that a shipped section can come out: for one child or several, and on any evening."""

import re
from functools import cache
from itertools import chain, combinations
from math import lcm

import pytest

from assistant.games.helter.library import LESSON, SHIPPED
from assistant.games.helter.story_facts import having_played
from assistant.story import challenges
from assistant.story.adventure import hero_names
from assistant.story.challenges import Reward, Riddle
from assistant.story.core.conditions import ALONE
from assistant.story.core.page import Place, page_at
from assistant.story.core.text import Vary, pieces_in
from tests.games.helter.evening import shipped_game

EVERYTHING = shipped_game().content.adventures
CROWN, SUN, SOCKS = (adventure for adventure in EVERYTHING.values() if adventure.id != LESSON)
MAX_WORDS = 60
TO_SEVERAL = re.compile(
    r"\b(dere|deres|alle sammen|alle andre|alle heltene|heltene|hvem vil(?! du)|hvem kan)\b", re.IGNORECASE
)

each_adventure = pytest.mark.parametrize("adventure", EVERYTHING.values(), ids=EVERYTHING)


def variations_in(section):
    return [piece for text in section.texts for piece in pieces_in(text) if isinstance(piece, Vary)]


def page_with(adventure, section, holding, turn=0):
    values = dict.fromkeys(holding & adventure.variables, 1)
    return page_at(adventure, Place(section.id), values, holding - adventure.variables, turn)


def text_of(page):
    party = "Kari" if page.with_facts[ALONE] else "Ola, Kari og Emma"
    return page.text(hero_names("Kari", party))


@cache
def readings(adventure_id):
    """With each combination of what a section tests, at each turn of its variations."""
    adventure, found = EVERYTHING[adventure_id], []
    for section in adventure.sections.values():
        names = sorted(section.tested | {ALONE})
        turns = lcm(*(len(each.options) for each in variations_in(section)))
        for holding in map(set, chain(*(combinations(names, size) for size in range(len(names) + 1)))):
            # The sack has room for only one of these.
            if len(holding & {"eple", "tromme", "fjær"}) > 1:
                continue
            pages = (page_with(adventure, section, holding, turn) for turn in range(turns))
            found += ((page, holding, text_of(page)) for page in pages)
    return found


@each_adventure
def test_every_reading_is_short_kind_and_ends_with_a_question(adventure):
    assert adventure.author.startswith("Bordvenn")
    assert {page.id for page, _, _ in readings(adventure.id)} == set(adventure.sections)
    texts = {text for _, _, text in readings(adventure.id)}
    assert [text for text in texts if len(text.split()) > MAX_WORDS] == []
    assert [text for text in texts if not text.endswith("?")] == []
    assert [text for text in texts if re.search(r"\b(død|døde|drep\w*|blod\w*)\b", text)] == []


@each_adventure
def test_no_reading_shows_its_seams(adventure):
    seam = re.compile(r"[{}|/]|  | [,.!?:»]|« |[,.!?:][^\W\d]|[,.][,.]|[.!?] [a-zæøå]|[a-zæøå][A-ZÆØÅ]")
    assert {text for _, _, text in readings(adventure.id) if seam.search(text)} == set()


@each_adventure
def test_one_child_is_never_spoken_to_as_several(adventure):
    alone = {text for _, holding, text in readings(adventure.id) if ALONE in holding}
    for section in adventure.sections.values():
        alone |= {choice.label for choice in section.choices}
        alone |= set(section.challenge.hints if isinstance(section.challenge, Riddle) else ())
    assert [text for text in alone if TO_SEVERAL.search(text)] == []


@pytest.mark.parametrize("name", ["facts.yaml", "acknowledgements.yaml"])
def test_nor_in_what_is_said_between_the_story(name):
    lines = [line for line in (SHIPPED / name).read_text("utf-8").splitlines() if not line.startswith("#")]
    alone = [re.sub(r"\{([^/]*)/[^}]*\}", r"\1", line) for line in lines]
    assert alone != lines
    assert [line for line in alone if TO_SEVERAL.search(line)] == []


@each_adventure
def test_most_sections_are_worded_anew_on_each_of_three_evenings(adventure):
    def wordings(section):
        return {text_of(page_with(adventure, section, set(), turn)) for turn in range(3)}

    varied = [section for section in adventure.sections.values() if len(wordings(section)) == 3]
    assert len(varied) >= len(adventure.sections) / 2


@pytest.mark.parametrize(
    ("adventure", "words", "reward"),
    [
        (CROWN, r"\bgave", Reward.GIFTS),
        (SUN, "lære|velge", Reward.LIGHT_SPELL),
    ],
    ids=["gifts", "light"],
)
def test_a_reward_is_promised_exactly_when_it_is_given(adventure, words, reward):
    told = [
        (bool(re.search(words, text)), reward in page.rewards)
        for page, _, text in readings(adventure.id)
        if page.section.rewards
    ]
    assert set(told) == {(True, True), (False, False)}


@pytest.mark.parametrize("adventure", [CROWN, SUN, SOCKS], ids=lambda adventure: adventure.id)
def test_the_lantern_is_offered_only_while_it_can_be_used(adventure):
    for _, holding, text in readings(adventure.id):
        assert "bruke lykten" not in text or challenges.HAS_LANTERN_READY in holding, text


@pytest.mark.parametrize(
    ("adventure", "words", "other"),
    [
        (SOCKS, "fant kronen", CROWN),
        (SOCKS, "vekket sola", SUN),
        (SOCKS, "Lille Bø", SUN),
        (SUN, "Tusnelda", SOCKS),
    ],
    ids=["crown", "sun", "ghost", "centipede"],
)
def test_another_adventure_is_recalled_only_for_those_who_have_played_it(adventure, words, other):
    recalling = [holding for _, holding, text in readings(adventure.id) if words in text]
    assert recalling
    assert all(having_played(other) in holding for holding in recalling)
