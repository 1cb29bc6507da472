"""A booklet without what it keeps from the children, for reading aloud."""

from dataclasses import replace
from itertools import groupby

from assistant.story.booklet.booklet import Booklet, Section
from assistant.story.importing.importer import Game, find_game
from assistant.story.importing.passages import Passage
from assistant.story.importing.roles import Role, Sentence


def public_sections(booklet: Booklet) -> tuple[Section | None, ...]:
    """One for each section: the very same if it has no secret, and None if it is all secret."""
    game = find_game(booklet, splits_paragraphs=False)
    return tuple(_public(game, passage) for passage in game.passages)


def _public(game: Game, passage: Passage) -> Section | None:
    section = passage.marked.section
    kept = [sentence for sentence in passage.sentences if _may_be_heard(game, passage, sentence)]
    if len(kept) == len(passage.sentences) and not passage.marked.is_secret:
        return section
    lines = (" ".join(each.text for each in group) for _, group in groupby(kept, lambda each: each.line))
    text = "\n".join(lines)
    return None if passage.marked.is_secret and not text else replace(section, text=text)


def _may_be_heard(game: Game, passage: Passage, sentence: Sentence) -> bool:
    """Where the booklet says what to read aloud, a listener needs only the choices beside it."""
    if sentence.role in (Role.SECRET, Role.LABEL) or sentence in passage.solutions:
        return False
    is_played = game.is_branching or game.has_challenges
    is_marked = game.habits.has_labels or (game.habits.marks_what_is_read and is_played)
    return not is_marked or game.is_told(passage, sentence) or sentence in passage.offers
