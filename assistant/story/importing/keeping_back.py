"""Decides what the table must not hear. Play, reading, the audiobook and the page all go by this."""

from collections.abc import Collection, Sequence

from assistant.story.importing.cues import cue, has
from assistant.story.importing.findings import Passage
from assistant.story.importing.riddles import hint_in
from assistant.story.importing.roles import Habits, Role, Sentence
from assistant.story.importing.rolls import threshold_in

_LONGEST_ENDING = 4


def keep_back(passages: Sequence[Passage], habits: Habits, behind: Collection[int]) -> None:
    """Adds to each passage's `secrets`. `behind` are those that are no part of the story.

    An author who marks what to read aloud has marked the rest as the leader's. That does not hold for
    the steps of the game, for words to the players, or for a passage of the story with no mark at all.
    """
    with_marks = [index for index, each in enumerate(passages) if _has_marked_story(each)] or [0]
    targeted = {target for each in passages for target in each.targets}
    for index, passage in enumerate(passages):
        passage.secrets.update(each for each in passage.sentences if each.role is Role.SECRET)
        if not habits.marks_what_is_read:
            continue
        unmarked = [each for each in passage.sentences if each.role is Role.UNMARKED]
        is_in_the_story = (
            with_marks[0] <= index <= with_marks[-1]
            or index in targeted
            or passage.is_ending
            or passage.targets
            or (index > with_marks[-1] and habits.speaks_to_the_players(passage.marked.section.text))
        )
        if index in behind or not is_in_the_story:
            passage.secrets.update(unmarked)
        else:
            _sort_the_unmarked(passage, unmarked, habits)


def _has_marked_story(passage: Passage) -> bool:
    return any(each.role is Role.ALOUD for each in passage.sentences)


def _sort_the_unmarked(passage: Passage, unmarked: Sequence[Sentence], habits: Habits) -> None:
    is_all_unmarked = not _has_marked_story(passage)
    for sentence in unmarked:
        paragraph = passage.marked.section.lines[sentence.line].text
        if sentence in passage.also_told:
            continue
        if sentence in passage.set_aside or (not is_all_unmarked and _is_a_step(sentence.text)):
            # Play carries these out in its own words, and a listener needs them as they stand.
            passage.set_aside.add(sentence)
            is_secret = bool(hint_in(sentence) or cue("<revealing>").search(sentence.text))
        elif is_all_unmarked:
            is_secret = bool(cue("<advice>|<revealing>").search(paragraph))
        else:
            is_secret = not habits.speaks_to_the_players(paragraph)
        if is_secret:
            passage.secrets.add(sentence)


def _is_a_step(text: str) -> bool:
    only_ends_it = len(text.split()) <= _LONGEST_ENDING and cue("<ending>").search(text)
    return bool(only_ends_it or has("die", text) or threshold_in(text))
