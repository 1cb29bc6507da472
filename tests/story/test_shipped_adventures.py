"""The shipped adventures, as text and as played with typed words through the table."""

import re
from collections import Counter
from random import Random

import pytest

from assistant.games.helter.game import load_helter
from assistant.games.helter.library import LESSON
from assistant.language.words import spoken_form
from assistant.story.challenges import CAN_LIGHT, CAN_OPEN, Darkness, Fight, Lock, Reward, Riddle, Roll
from assistant.story.sayings import phrases_of
from assistant.table.table import Table
from assistant.telling.address import addressed
from tests.stories import page_of, told_in

GAME = load_helter()
EVERYTHING = GAME.content.adventures
ADVENTURES = [adventure for adventure in EVERYTHING.values() if adventure.id != LESSON]
SEATS = [
    "Ola er dverg",
    "Kari er alv",
    "Emma er magiker",
    "Sindre er tyv",
    "Nora er prest",
    "Jakob er kriger",
]

each_adventure = pytest.mark.parametrize("adventure", EVERYTHING.values(), ids=EVERYTHING)


def readings(section):
    """The section's text with each flag that it mentions set alone."""
    return [told_in(section, flag, hero="Kari", party="Ola og Kari") for flag in section.tested or {""}]


@pytest.mark.parametrize("adventure", ADVENTURES, ids=lambda adventure: adventure.id)
def test_each_has_a_riddle_that_it_does_not_give_away_and_fights_with_a_kind_way_out(adventure):
    riddles = [section for section in adventure.sections.values() if isinstance(section.challenge, Riddle)]
    fights = [section for section in adventure.sections.values() if isinstance(section.challenge, Fight)]
    assert riddles
    assert fights
    assert all(page_of(section).choices for section in fights)
    for section in riddles:
        said = spoken_form(" ".join([*readings(section), *section.challenge.hints])).split()
        assert not set(section.challenge.answers) & set(said)


class Explorer:
    """Plays by typing, and always takes the way that it has taken least."""

    def __init__(self):
        self.taken = Counter()
        self.visited = set()
        self.tried = set()
        self.misread = {}
        self.dice = Random(0)

    def say(self, table, line):
        reply = table.hear(line)
        assert reply.outcome in ("done", "asked"), (line, reply)
        assert not re.search("[{}]", reply.say)
        return reply

    def play(self, table, adventure):
        self.say(table, "lær oss å spille" if adventure.id == LESSON else "start eventyret")
        for _ in range(300):
            scene = GAME.scene(table.state)
            self.visited.add((scene.adventure.id, scene.page.id))
            if scene.page.is_ending:
                called = {visit.hero for visit in table.state.story.trail}
                uncalled = {hero.id for hero in table.state.heroes} - called
                assert adventure.id == LESSON or not uncalled, "every child is called by name"
                return
            way = min(self.ways(scene), key=lambda way: (self.taken[scene.page.id, way], self.dice.random()))
            self.try_synonyms(table, scene)
            self.taken[scene.page.id, way] += 1
            self.follow(table, way, scene.page)
        pytest.fail(f"No way on from {scene.page.id}")

    def try_synonyms(self, table, scene):
        wanted = {phrase: choice.label for choice in scene.choices for phrase in phrases_of(choice)}
        if isinstance(riddle := scene.challenge, Riddle):
            wanted |= dict.fromkeys(riddle.answers, riddle.answers[0])
        for phrase, value in wanted.items() - self.tried:
            self.tried.add((phrase, value))
            meaning = table.expectation().meaning(phrase)
            command = meaning and meaning.said
            if command is None or value not in command.slots.values():
                self.misread[scene.page.id, phrase] = command

    def ways(self, scene):
        ways = [choice.label for choice in scene.choices]
        match scene.challenge:
            case Riddle(answers=answers):
                return [answers[0], "vi gir opp"]
            case Roll():
                return ["en", "seks"]
            case Fight():
                return [*ways, "møtet er fullført"]
            case Lock(yields_to_spell=True) if CAN_OPEN in scene.facts:
                return [*ways, "trylle med Åpne"]
            case Darkness() if CAN_LIGHT in scene.facts:
                return [*ways, "bruke Lys"]
        return ways or ["neste"]

    def follow(self, table, line, section):
        answers = {"confirm": "ja", "source": "lykten"}
        for _ in range(4):
            self.say(table, line)
            if GAME.scene(table.state).page.id != section.id:
                return
            line = answers.get(table.question, line)
        pytest.fail(f"«{line}» leads nowhere from {section.id}")


@pytest.fixture(scope="module")
def explored():
    explorer, tables = Explorer(), []
    for size in (1, 2, 3, 4, 5, 6, 2, 3):
        tables.append(table := Table(GAME, seed=size))
        for line in SEATS[:size]:
            explorer.say(table, line)
        for adventure in (EVERYTHING[LESSON], *ADVENTURES):
            explorer.play(table, adventure)
    # Some ways open only on a second evening.
    for table in tables[:2]:
        explorer.play(table, ADVENTURES[0])
    return explorer, tables


@each_adventure
def test_every_branch_is_played_to_an_ending(explored, adventure):
    explorer, _ = explored
    for section in adventure.sections.values():
        assert (adventure.id, section.id) in explorer.visited
        assert all(explorer.taken[section.id, choice.label] for choice in section.choices), section.id


def test_every_synonym_is_understood_where_it_belongs(explored):
    assert explored[0].misread == {}


def test_every_party_keeps_its_gifts_the_lantern_and_one_who_knows_the_light(explored):
    rewards = [
        {reward for each in story.sections.values() for reward in each.rewards} for story in ADVENTURES
    ]
    assert Reward.GIFTS in rewards[0]
    assert {Reward.LANTERN, Reward.LIGHT_SPELL} <= rewards[1]
    for table in explored[1]:
        assert all(len(hero.gifts) == 1 for hero in table.state.heroes)
        assert sum("light" in hero.spells for hero in table.state.heroes) == 1
        assert table.state.lantern


def test_the_first_three_sections_are_plain_narration():
    table = Table(GAME, seed=1)
    lines = ["Ola er dverg", "start eventyret", "neste", "neste", "forrige", "forrige"]
    sections = [table.hear(line).state["section"] for line in lines]
    assert sections == [None, "slottet", "dronningen", "det-store-nyset", "dronningen", "slottet"]


def test_every_way_to_name_a_rule_gets_its_answer():
    table = Table(GAME, seed=1)
    for entry in GAME.content.rule_answers:
        for phrase in entry.phrases:
            assert table.hear(f"forklar {phrase}").say == addressed(entry.answer, to_one=False), phrase
