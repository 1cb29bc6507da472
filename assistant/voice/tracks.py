"""The tracks in an audiobook's folder, and which book each belongs to. A track says so in its own tags."""

import math
import os
import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import mutagen
from mutagen import id3
from pydantic import BaseModel, ValidationError

from assistant.files.folders import files_in
from assistant.files.output import is_ours
from assistant.files.text import checksum
from assistant.language.words import spoken_form
from assistant.story.booklet.booklet import UNTITLED, Booklet
from assistant.story.fingerprint import Fingerprint, StoryText

TONIE_CHAPTERS = 99
TONIE_MINUTES = 90
# The tags that say what a track was made from, and what book it is of.
RECIPE = "TXXX:Bordvenn"
BOOK = "TXXX:Bordvenn-bok"

_LONGEST_NAME = 50
_NUMBERED = re.compile(r"\d{2,}-[\w-]+")


class _Mark(BaseModel):
    """Tracks are passed around, so the booklet's path is there only as a checksum."""

    place: str
    fingerprint: Fingerprint


@dataclass(frozen=True, eq=False)
class Track:
    path: Path
    tags: id3.ID3

    def tag(self, key: str) -> str:
        return str(self.tags.get(key, ""))


class Book:
    """Knows its own tracks, also after the booklet has been mended, retitled or moved."""

    def __init__(self, booklet: Booklet, source: Path | None) -> None:
        """`booklet` is the whole of it, with what is for the leader."""
        headings = tuple(section.title for section in booklet.sections if section.title != UNTITLED)
        self._text = StoryText(booklet.title, headings, "\n".join(each.text for each in booklet.sections))
        self.author = booklet.author
        self._place = checksum(os.path.realpath(source)) if source else ""
        self._names = {file_name(section.title) for section in booklet.sections}
        self.mark = _Mark(place=self._place, fingerprint=self._text.fingerprint).model_dump_json()

    def own_among(self, tracks: Sequence[Track]) -> list[Track]:
        unmarked = [track for track in tracks if not track.tag(BOOK)]
        titled = [
            track for track in unmarked if spoken_form(track.tag("TALB")) == spoken_form(self._text.title)
        ]
        is_titled_ours = any(_name_of(track) in self._names for track in titled)
        return [
            *(track for track in tracks if self._is_marked_as_ours(track)),
            *(titled if is_titled_ours else ()),
            *self._own_by_name([track for track in unmarked if not track.tags]),
        ]

    def _is_marked_as_ours(self, track: Track) -> bool:
        try:
            mark = _Mark.model_validate_json(track.tag(BOOK))
        except ValidationError:
            return False
        likeness = self._text.likeness(mark.fingerprint)
        if mark.place == self._place:
            return likeness.has_title or likeness.has_most_text
        return likeness.is_same_text or (
            likeness.has_title and bool(likeness.headings or likeness.has_most_text)
        )

    def _own_by_name(self, untagged: Sequence[Track]) -> list[Track]:
        """Older WAV files have only their names: most of them must fit, or the title's and one more."""
        named = [track for track in untagged if _name_of(track) in self._names]
        names = {_name_of(track) for track in named} - {file_name(UNTITLED)}
        has_title = file_name(self._text.title) in names and len(names) > 1
        if not (has_title or 2 * len(names) > len(untagged)):
            return []
        # Where a number is there twice, another book may have been recorded over this one.
        return list(untagged) if len({*map(_number_of, untagged)}) == len(untagged) else named


def tracks_in(folder: Path) -> Iterator[Track]:
    """Those that we made, changed since or not. One that has been given a new name is the user's own."""
    for path in files_in(folder, (".mp3", ".wav")):
        stem = unicodedata.normalize("NFC", path.stem)
        with suppress(mutagen.MutagenError):
            file = mutagen.File(path)
            if file is not None and RECIPE in file:
                if stem.endswith(f"-{file_name(str(file.get('TIT2')))}"):
                    yield Track(path, file.tags)
            elif path.suffix == ".wav" and _NUMBERED.fullmatch(stem) and is_ours(path):
                yield Track(path, id3.ID3())


def file_name(title: str) -> str:
    return "-".join(re.findall(r"\w+", title.lower()))[:_LONGEST_NAME] or "del"


def tonie_warning(chapters: Sequence[Path]) -> str:
    """Empty when the book fits on one Kreativ-Tonie."""
    minutes = sum(mutagen.File(path).info.length for path in chapters) / 60
    too_much = [
        *([f"har {len(chapters)} kapitler"] if len(chapters) > TONIE_CHAPTERS else []),
        *([f"varer i {math.ceil(minutes)} minutter"] if minutes > TONIE_MINUTES else []),
    ]
    limits = f"En Kreativ-Tonie tar høyst {TONIE_CHAPTERS} kapitler og {TONIE_MINUTES} minutter"
    return f"Lydboka {' og '.join(too_much)}. {limits}, så del den på flere." if too_much else ""


def _name_of(track: Track) -> str:
    return unicodedata.normalize("NFC", track.path.stem).partition("-")[2]


def _number_of(track: Track) -> str:
    return track.path.stem.partition("-")[0]
