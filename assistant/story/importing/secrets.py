"""A booklet's sections, each parted into what the table may hear and what is kept back."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from assistant.story.as_booklet import AdventureBooklet
from assistant.story.booklet.booklet import UNTITLED, Booklet, Section
from assistant.story.importing.importer import find_game
from assistant.story.importing.roles import Role


@dataclass(frozen=True)
class Parted:
    # The very same section if nothing is left out, and None if even its heading is secret.
    public: Section | None
    # A paragraph to each.
    secrets: tuple[str, ...] = ()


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
        return tuple(_parted(each, [*_written(each)], each.is_spoiler) for each in booklet.sections)
    game = find_game(booklet)
    pieces, is_secret = defaultdict[int, list[_Piece]](list), dict[int, bool]()
    for number, (division, passage) in enumerate(zip(game.divisions, game.passages, strict=True)):
        for origin in (division.origin, *(origin for _, origin in division.joined)):
            is_secret.setdefault(origin, division.is_secret)
        if division.is_run_in:
            pieces[division.origin].append(_Piece((number, -1), division.section.title, division.is_secret))
        for each in passage.sentences:
            if (place := division.origin_of(each.line)) is not None:
                is_label = each.role is Role.LABEL
                pieces[place].append(
                    _Piece((number, each.line), each.text, each in passage.secrets, is_label)
                )
    return tuple(_parted(each, pieces[at], is_secret[at]) for at, each in enumerate(booklet.sections))


def _written(section: Section) -> Iterator[_Piece]:
    return (_Piece((0, at), line.text, line.is_spoiler) for at, line in enumerate(section.lines))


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
