"""A whole booklet as a game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from assistant.story.booklet.booklet import Booklet
from assistant.story.doubts import UNFOLLOWED
from assistant.story.importing import loose_ends
from assistant.story.importing.challenges import find_fight, find_riddle, find_roll
from assistant.story.importing.cues import cue
from assistant.story.importing.dividing import Division, divided
from assistant.story.importing.enemies import Enemy, enemies_in
from assistant.story.importing.findings import Passage
from assistant.story.importing.flow import link_up
from assistant.story.importing.jumps import Targets, jumps_in, told_way_on
from assistant.story.importing.keeping_back import keep_back
from assistant.story.importing.rewards_and_endings import find_rewards_and_ending
from assistant.story.importing.riddles import solutions_at_the_back
from assistant.story.importing.roles import Habits, Marked, Role, habits_of, marked
from assistant.story.importing.ways import find_ways


@dataclass(frozen=True)
class Game:
    booklet: Booklet
    habits: Habits
    passages: list[Passage]
    # One for each passage.
    divisions: list[Division]
    is_branching: bool = False

    @property
    def unfollowed(self) -> list[tuple[str, str]]:
        """Each with its passage's title."""
        return [
            (passage.marked.section.title, f"{UNFOLLOWED} {each}")
            for passage in self.passages
            for each in passage.unfollowed
        ]


def find_game(booklet: Booklet) -> Game:
    divisions = divided(booklet.sections)
    booklet = replace(booklet, sections=tuple(each.section for each in divisions))
    habits = habits_of(booklet, [each.section for each in divisions if not each.is_secret])
    targets = Targets(booklet.sections)
    sections = [marked(each.section, habits, each.is_secret) for each in divisions]
    found = [Passage(section) for section in sections]
    enemies = [enemies_in(each.sentences, each.section.title) for each in sections]
    jumps = [
        jumps_in(each.sentences, targets, index, habits.marks_what_is_read)
        for index, each in enumerate(sections)
    ]
    is_branching = any(
        cue("<go>").match(jump.words) or jump.sentence.links for each in jumps for jump in each
    )
    solutions = solutions_at_the_back(sections, targets)
    has_secrets = any(sentence.role is Role.SECRET for each in sections for sentence in each.sentences)
    # A rule book has values and dice too, but none of these.
    is_a_game = (
        is_branching
        or has_secrets
        or habits.has_labels
        or sum(map(_calls_for_play, sections)) > len(sections) / 4
    )
    targeted = {jump.target for each in jumps for jump in each}
    behind = _behind_the_screen(sections, enemies, targeted) if is_a_game else set()
    story = {index: passage for index, passage in enumerate(found) if index not in behind}
    dead = {index: loose_ends.dead_links(passage, targets, jumps[index]) for index, passage in story.items()}
    for index, passage in story.items():
        loose_ends.note_links(passage, dead[index], targets)
    if is_a_game:
        listed = [enemy for index in sorted(behind) for enemy in enemies[index]]
        _set_aside_the_blurb(found[0], is_the_title=not any(jump.condition for jump in jumps[0]))
        for index in behind:
            found[index].set_aside.update(found[index].sentences)
        for index, passage in story.items():
            find_fight(passage, enemies[index], listed)
            find_roll(passage)
            find_riddle(passage, jumps[index], solutions.get(index, []))
            find_ways(passage, [jump for jump in jumps[index] if jump.target not in behind])
            find_rewards_and_ending(passage)
        is_branching = is_branching or sum(len(each.ways) for each in found) > 1
        if not (habits.has_labels or is_branching or any(each.challenges for each in found)):
            # In a tale, italics and quotes are only style.
            habits = replace(habits, aloud="")
        keep_back(found, habits, behind)
        if is_branching:
            _follow_what_is_told(story, targets)
    for index, passage in story.items():
        loose_ends.withhold_offers(passage, dead[index])
        loose_ends.note_challenges(passage)
    link_up(found)
    return Game(booklet, habits if is_a_game else Habits(), found, divisions, is_branching)


def _follow_what_is_told(story: Mapping[int, Passage], targets: Targets) -> None:
    """For a passage with no jump, whose last words take the party to another by its title."""
    for index, passage in story.items():
        told = [each.text for each in passage.sentences if passage.is_told(each)]
        if told and not (passage.targets or passage.is_ending):
            target = told_way_on(told[-1], targets)
            passage.onward = target if target in story and target != index else None


def _calls_for_play(section: Marked) -> bool:
    text = section.section.text
    return bool(cue("<you>").search(text) and cue("<call_to_play>").search(text))


def _behind_the_screen(
    sections: Sequence[Marked], enemies: Sequence[list[Enemy]], targeted: set[int | None]
) -> set[int]:
    """The sections that are no part of the story: advice, solutions, and lists of enemies."""
    behind: set[int] = set()
    for index, each in enumerate(sections):
        has_story = any(sentence.role is Role.ALOUD for sentence in each.sentences)
        title = each.section.title.strip(": ")
        # A list of enemies may have each of them under a heading of its own.
        first = index if each.sentences else min(index + 1, len(sections) - 1)
        is_a_list = cue("<bestiary_heading>").fullmatch(title) and _is_mostly_values(
            sections[first], enemies[first]
        )
        is_advice = (cue("<leader_heading>").fullmatch(title) or is_a_list) and not has_story
        is_a_card = (
            index - 1 in behind
            and enemies[index]
            and not has_story
            and _is_mostly_values(each, enemies[index])
        )
        if (
            (each.is_secret and not has_story)
            or (is_advice and (index not in targeted or enemies[index]))
            or is_a_card
        ):
            behind.add(index)
    return behind if len(behind) < len(sections) else set()


def _is_mostly_values(section: Marked, enemies: list[Enemy]) -> bool:
    is_story = cue("<sign_of_story>").search(section.section.text)
    return not is_story and 0 < len(section.sentences) <= 6 * len(enemies)


def _set_aside_the_blurb(first: Passage, is_the_title: bool) -> None:
    for sentence in first.sentences if is_the_title else ():
        is_blurb = cue("<blurb>").search(sentence.text)
        if is_blurb and sentence.role is Role.UNMARKED:
            first.set_aside.update(each for each in first.sentences if each.line == sentence.line)
