"""A booklet's sections, each parted into what the table may hear and what is kept back."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from assistant.story.as_booklet import AdventureBooklet
from assistant.story.booklet.booklet import UNTITLED, Booklet, Section
from assistant.story.importing.importer import Game, find_game
from assistant.story.importing.roles import Role


@dataclass(frozen=True)
class Parted:
    # The very same section if nothing is left out, and None if even its heading is secret.
    public: Section | None
    # A paragraph to each.
    secrets: tuple[str, ...] = ()


class Stretch(NamedTuple):
    """One of the booklet's sections, or a passage that is run into one."""

    # Indexes into the booklet's sections and the game's passages.
    origin: int
    passage: int
    whole: Section
    parted: Parted


class _Piece(NamedTuple):
    """A sentence of one of the booklet's sections."""

    paragraph: tuple[int, int]
    text: str
    is_secret: bool = False
    # The words "Les høyt" are neither told nor secret.
    is_label: bool = False


def public_sections(booklet: Booklet) -> tuple[Section | None, ...]:
    return tuple(each.public for each in parted_sections(booklet))


def parted_sections(booklet: Booklet) -> tuple[Parted, ...]:
    if isinstance(booklet, AdventureBooklet):
        return tuple(map(parted_as_written, booklet.sections))
    return tuple(each.parted for each in stretches(booklet, find_game(booklet), by_passage=False))


def parted_as_written(section: Section) -> Parted:
    """For a section whose lines say for themselves whether they are secret."""
    pieces = [_Piece((0, at), line.text, line.is_spoiler) for at, line in enumerate(section.lines)]
    return _parted(section, pieces, section.is_spoiler)


def stretches(booklet: Booklet, game: Game, *, by_passage: bool) -> Iterator[Stretch]:
    """With `by_passage`, a section is cut where the story can jump into it."""
    pieces = defaultdict[tuple[int, int], list[_Piece]](list)
    # The passage that each section's text has got to.
    openers: dict[int, int] = {}
    for number, (division, passage) in enumerate(zip(game.divisions, game.passages, strict=True)):
        is_cut = by_passage and division.is_run_in and not division.is_secret
        for origin in (division.origin, *(origin for _, origin in division.joined)):
            openers[origin] = number if is_cut else openers.get(origin, number)
            pieces.setdefault((origin, openers[origin]), [])
        if division.is_run_in and not is_cut:
            title = _Piece((number, -1), division.section.title, division.is_secret)
            pieces[division.origin, openers[division.origin]].append(title)
        for each in passage.sentences:
            if (place := division.origin_of(each.line)) is not None:
                piece = _Piece(
                    (number, each.line), each.text, each in passage.secrets, each.role is Role.LABEL
                )
                pieces[place, openers[place]].append(piece)
    cuts = Counter(origin for origin, _ in pieces)
    for (origin, number), own in pieces.items():
        whole, division = booklet.sections[origin], game.divisions[number]
        if cuts[origin] > 1:
            heading = division.section if division.is_run_in and division.origin == origin else whole
            whole = replace(heading, text="\n".join(_paragraphs(own)), lines=())
            if not own and whole.title == UNTITLED:
                continue
        yield Stretch(origin, number, whole, _parted(whole, own, division.is_secret))


def _parted(section: Section, pieces: list[_Piece], has_secret_heading: bool) -> Parted:
    told = [each for each in pieces if not (each.is_secret or each.is_label)]
    if len(told) == len(pieces) and not has_secret_heading:
        return Parted(section)
    secrets = _paragraphs(each for each in pieces if each.is_secret)
    if not told and (has_secret_heading or section.title == UNTITLED):
        return Parted(None, secrets)
    title = UNTITLED if has_secret_heading else section.title
    return Parted(replace(section, title=title, text="\n".join(_paragraphs(told)), lines=()), secrets)


def _paragraphs(pieces: Iterable[_Piece]) -> tuple[str, ...]:
    groups = groupby(pieces, lambda piece: piece.paragraph)
    return tuple(" ".join(piece.text for piece in group) for _, group in groups)
