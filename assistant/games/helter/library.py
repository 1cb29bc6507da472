"""The adventures there are tonight, and which of them a saved game means.

An id holds for one evening only. A save keeps a `Known` for each id that it uses, and is matched anew
whenever it is opened. docs/saved-games.md has the rules.
"""

import os
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, count
from pathlib import Path

from assistant.errors import FileFault
from assistant.files import places
from assistant.files.text import checksum
from assistant.games.helter.state import Known
from assistant.story.adventure import Adventure
from assistant.story.fingerprint import StoryText
from assistant.story.format.parser import adventure_files
from assistant.story.loading import load_adventure

SHIPPED = places.CONTENT / "helter"
LESSON = "lesson"


@dataclass(frozen=True)
class Copy:
    """One adventure file."""

    adventure: Adventure

    @property
    def file(self) -> str | None:
        """None for one that comes with Bordvenn, wherever that is installed."""
        return None if self.is_shipped else self.real_path

    @cached_property
    def is_shipped(self) -> bool:
        return self.adventure.path.is_relative_to(SHIPPED)

    @cached_property
    def known(self) -> Known:
        return Known(
            name=self.adventure.path.stem,
            file=self.file,
            title=self.adventure.title,
            fingerprint=self.text.fingerprint,
        )

    @cached_property
    def text(self) -> StoryText:
        sections = self.adventure.sections.values()
        headings = tuple(section.title for section in sections)
        return StoryText(self.adventure.title, headings, "\n".join(section.prose for section in sections))

    @cached_property
    def edition(self) -> str:
        """Changes with any mend that can be heard or played."""
        return checksum(repr(self.adventure))

    @cached_property
    def real_path(self) -> str:
        return _real(self.adventure.path)


@dataclass(frozen=True)
class Library:
    # By id, in the order they are played.
    copies: Mapping[str, Copy]
    # Those that were named when the game was started.
    asked_for: tuple[str, ...] = ()
    # The files that were left out, so that one typing error does not stop the evening.
    faults: tuple[FileFault, ...] = ()
    # Files that a saved game has met, and that are still there, though not in play tonight.
    elsewhere: frozenset[str] = frozenset()

    @cached_property
    def adventures(self) -> dict[str, Adventure]:
        return {name: copy.adventure for name, copy in self.copies.items()}

    def with_file(self, path: Path) -> "Library":
        """A file with a fault is noted, and left out."""
        if self.id_at(_real(path)) or self.fault_at(_real(path)):
            return self
        try:
            return self.with_adventure(load_adventure(path))
        except FileFault as fault:
            return replace(self, faults=(*self.faults, fault))

    def id_at(self, file: str) -> str | None:
        return next((name for name, copy in self.copies.items() if copy.real_path == file), None)

    def fault_at(self, file: str | None) -> FileFault | None:
        return next((fault for fault in self.faults if _real(fault.path) == file), None)

    def with_adventure(self, adventure: Adventure) -> "Library":
        name = free_id(adventure.path.stem, self.copies)
        return replace(self, copies={**self.copies, name: Copy(replace(adventure, id=name))})

    def match(self, known: Mapping[str, Known], visited: Mapping[str, Collection[str]]) -> dict[str, str]:
        """Tonight's id for each saved one that is found. `visited` has the sections that a party was in."""
        pairs = [
            (rank, saved, name)
            for saved, record in known.items()
            for name, copy in self.copies.items()
            if (rank := self._rank(record, copy, visited.get(saved, ())))
        ]
        found: dict[str, str] = {}
        for _, saved, name in sorted(pairs, reverse=True):
            if saved not in found and name not in found.values():
                found[saved] = name
        return found

    def _rank(self, known: Known, copy: Copy, visited: Collection[str]) -> tuple[float, ...]:
        """Empty for another adventure. Otherwise the surer match is the greater."""
        if known.fingerprint is None:
            return self._rank_by_name(known, copy, visited)
        if known.file is None or copy.file is None:
            return (3,) if (known.file, known.name) == (copy.file, copy.adventure.path.stem) else ()
        likeness = copy.text.likeness(known.fingerprint)
        is_unchanged = likeness.is_same_text and likeness.has_title
        is_in_place = known.file == copy.file
        if is_in_place:
            is_it = likeness.has_title_and_more or likeness.has_most_text
        elif known.file in self.elsewhere:
            is_it = is_unchanged and not self.fault_at(known.file)
        else:
            is_it = likeness.is_same_text or (likeness.has_title and likeness.has_most_text)
        return (2, is_unchanged, is_in_place, likeness.has_title, likeness.phrases) if is_it else ()

    def _rank_by_name(self, known: Known, copy: Copy, visited: Collection[str]) -> tuple[float, ...]:
        """Older saves have only the file's name, and perhaps its place. The party's way there must fit."""
        adventure, is_in_place = copy.adventure, known.file is not None and known.file == copy.file
        fitting = sum(section in adventure.sections for section in visited)
        is_moved = known.name == adventure.path.stem and known.file not in self.elsewhere
        if not (is_in_place or is_moved) or (copy.file and 2 * fitting < len(visited)):
            return ()
        # Between namesakes, as those releases chose: the family's own, and .txt before .md.
        is_in_the_folder = adventure.path.parent == own_folder()
        return 1, is_in_place, fitting, bool(copy.file), is_in_the_folder, adventure.path.suffix == ".txt"


def family_folder() -> Path:
    return places.config_folder() / "helter"


def own_folder() -> Path:
    return family_folder().absolute() / "adventures"


def load_library(named: Sequence[Path] = ()) -> Library:
    """Raises the first fault in a file that was named."""
    library = Library({})
    for path in (*adventure_files(SHIPPED / "adventures"), SHIPPED / f"{LESSON}.txt"):
        library = library.with_adventure(load_adventure(path))
    for path in adventure_files(own_folder()):
        library = library.with_file(path)
    for path in named:
        if not library.id_at(_real(path)):
            library = library.with_adventure(load_adventure(path.absolute()))
    asked_for = [name for path in named if (name := library.id_at(_real(path)))]
    copies = {name: library.copies[name] for name in (*asked_for, *library.copies)}
    return replace(library, copies=copies, asked_for=tuple(asked_for))


def free_id(name: str, taken: Collection[str]) -> str:
    numbered = (f"{name} ({number})" for number in count(2))
    return next(each for each in chain([name], numbered) if each not in taken)


def _real(path: Path) -> str:
    return os.path.realpath(path)
