"""Seeded properties of the printer, the runtime and the survey."""

from random import Random

import pytest

from assistant.story.core.mending import find_the_way
from assistant.story.core.routes import survey
from assistant.story.core.run import Cursor, Run
from assistant.story.core.story import UNDO
from assistant.story.format.printer import print_adventure
from tests.stories import adventure_from
from tests.story.core.generated import FACTS, Generator

SEEDS = range(150)
MOVES = 500


def some_facts(dice):
    return {name for name in FACTS if dice.random() < 0.5}


def ways_from(page):
    return [way for way in (*(each.target for each in page.choices), page.onward, page.otherwise) if way]


def begun(story, dice):
    run = Run(story, Cursor(first_turn=dice.randrange(1000)), some_facts(dice))
    run.begin()
    return run


def play_at_random(story, dice):
    """Goes on from wherever it has seen something new, so that it also finds what takes many steps."""
    reached, offered, endings, seen = set(), set(), set(), {}
    for _ in range(MOVES):
        if not seen or dice.random() < 0.1:
            run = begun(story, dice)
        else:
            earlier = dice.choice([*seen.values()])
            cursor = earlier.cursor.model_copy(update={"first_turn": dice.randrange(1000)})
            page, run = earlier.page, Run(story, cursor, earlier.facts)
            ways = [way for way in ways_from(page) if way != UNDO]
            if not ways:
                continue
            run = Run(story, cursor, some_facts(dice))
            run.cursor.trail = run.cursor.trail[-1:]
            run.go(dice.choice(ways))
        page = run.page
        reached.update(visit.section for visit in run.cursor.trail)
        offered.update((page.id, choice) for choice in page.choices)
        endings.update([page.id] if page.is_ending else [])
        values = {name: min(value, 4) if name == "mynter" else value for name, value in page.values.items()}
        if values.get("mynter", 0) > -4:
            seen.setdefault((page.id, page.step, frozenset(values.items()), *ways_from(page)), run)
    return reached, offered, endings


@pytest.mark.parametrize("seed", SEEDS)
def test_printing_and_parsing_gives_the_same_story(seed):
    story = Generator(seed).adventure()
    assert adventure_from(print_adventure(story)) == story


@pytest.mark.parametrize("seed", SEEDS[:60])
def test_random_play_reaches_just_what_the_survey_says(seed):
    story = Generator(seed).adventure()
    found = survey(story)
    assert play_at_random(story, Random(seed)) == (found.reached, found.offered, found.endings)


def test_a_story_with_no_dead_end_ends_for_a_party_that_wins_only_by_luck():
    stories = {seed: Generator(seed).adventure() for seed in range(400)}
    sound = {seed: story for seed, story in stories.items() if not survey(story).stranded}
    assert len(sound) > 100
    for seed, story in sound.items():
        dice = Random(seed)
        run = begun(story, dice)
        for _ in range(2000):
            if not (page := run.page).is_ending:
                won = [page.onward] if page.challenge is None or page.challenge.is_open_to_all else []
                ways = [*(each.target for each in page.choices), page.otherwise, *won]
                # Or a ring would be walked faster than it is undone.
                run.go(dice.choice(ways + [UNDO] * 5 * (UNDO in ways)))
            else:
                break
        assert run.page.is_ending, print_adventure(story)


@pytest.mark.parametrize("seed", SEEDS)
def test_going_back_and_retracing_give_the_values_that_the_party_had(seed):
    story, dice = Generator(seed).adventure(), Random(seed)
    run = begun(story, dice)
    pages = [run.page]
    for _ in range(12):
        if not (ways := [way for way in ways_from(run.page) if way != UNDO]):
            break
        before = len(run.cursor.trail)
        page = run.go(dice.choice(ways))
        if page.is_silent or len(run.cursor.trail) <= before:
            # It has stopped in a ring, or has itself gone back.
            pages = [page]
            break
        pages.append(page)
    find_the_way(run)
    for page in reversed(pages):
        assert run.page == page
        run.go_back()
