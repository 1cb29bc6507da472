"""From an adventure file to an Adventure, with every fault by line."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise
from pathlib import Path

from assistant.errors import FileFault
from assistant.files.folders import files_in
from assistant.files.suggestion import suggestion
from assistant.story.adventure import Adventure, section_id
from assistant.story.challenges import Fight
from assistant.story.core.story import Section
from assistant.story.format.braces import BraceParser
from assistant.story.format.draft import Draft
from assistant.story.format.keywords import VERBS, Entry, Key
from assistant.story.format.names import Names
from assistant.story.format.syntax import entries
from assistant.story.format.values import LIST_SEPARATOR, BadValue

ADVENTURE_SUFFIXES = (".txt", ".md")
MAX_SECTIONS = 5000
MAX_SAYINGS = 2000
MAX_FAULTS = 100

_STEERING = (*VERBS, Key.FLAG, Key.ONWARD, Key.FIGHT, Key.ROLL)
_LIKE_A_KEYWORD = re.compile(rf"({'|'.join(key.capitalize() for key in _STEERING)}) (\w[\w ,+-]{{0,40}}\b)")
_ABOUT_THE_WHOLE = {Key.AUTHOR, Key.ABOUT, Key.NOTE, Key.MONSTER, Key.VOICES}


def adventure_files(folder: Path) -> list[Path]:
    """In the order they are played."""
    return files_in(folder, ADVENTURE_SUFFIXES)


def parse_adventure(text: str, path: Path) -> tuple[Adventure, list[FileFault]]:
    """The adventure is fit to play only when there are no faults."""
    faults: list[FileFault] = []
    written = list(entries(text))
    names = Names(written)
    drafts = _drafts(written, names, path, faults)
    title = drafts[0].title if drafts else path.stem
    author, about = (_first_value(drafts, key) for key in (Key.AUTHOR, Key.ABOUT))
    monsters = tuple(
        monster for draft in drafts if not isinstance(draft.challenge, Fight) for monster in draft.monsters
    )
    warnings = [warning for draft in drafts for warning in draft.warnings]
    warnings += _forgotten_colons(text)
    castings = tuple(casting for draft in drafts for casting in draft.castings)
    files = tuple(file for draft in drafts for file in draft.braces.stage.files)
    # The first heading names the adventure, and is a section too only if it has something to tell.
    if drafts and set(drafts[0].first_of) <= _ABOUT_THE_WHOLE and not drafts[0].links:
        del drafts[0]
    sections: dict[str, Section] = {}
    found = _link(drafts, sections)
    faults += (FileFault(path, cause, line) for cause, line in islice(found, MAX_FAULTS - len(faults)))
    faults.sort(key=lambda fault: fault.line or 0)
    warnings += (
        (f"«{draft.title}» har ingen tekst å lese høyt.", draft.line)
        for draft in drafts
        if not (draft.steps or draft.is_secret)
    )
    adventure = Adventure(
        id=path.stem,
        title=title,
        path=path,
        sections=sections,
        things=names.things,
        author=author,
        about=about,
        monsters=monsters,
        castings=castings,
        warnings=tuple(warnings),
        sound_files=files,
    )
    return adventure, faults


def _forgotten_colons(text: str) -> Iterator[tuple[str, int]]:
    """A short line that opens with a keyword, ends with no full stop, and is not wrapped."""
    for number, (line, below) in enumerate(pairwise([*text.split("\n"), ""]), 1):
        if (found := _LIKE_A_KEYWORD.fullmatch(line.strip())) and not below.lstrip()[:1].islower():
            yield f"linjen blir lest høyt. Mente du «{found[1]}: {found[2]}»?", number


def _first_value(drafts: list[Draft], key: Key) -> str:
    return next((draft.first_of[key].value for draft in drafts if key in draft.first_of), "")


def _drafts(written: list[Entry], names: Names, path: Path, faults: list[FileFault]) -> list[Draft]:
    drafts: list[Draft] = []
    sayings = 0
    ids = {section_id(entry.value) for entry in written if entry.key is Key.HEADING}
    for entry in written:
        if not drafts and entry.key is not Key.HEADING:
            raise FileFault(path, "et eventyr må begynne med en overskrift, slik: «# Tittel».", entry.line)
        if len(drafts) > MAX_SECTIONS:
            raise FileFault(path, f"for mange deler. Grensen er {MAX_SECTIONS}.", entry.line)
        if entry.key in (Key.CHOICE, Key.ANSWER, Key.WRONG_ANSWER):
            sayings += len(LIST_SEPARATOR.split(entry.value))
        if sayings > MAX_SAYINGS:
            raise FileFault(path, f"for mange valg, svar og synonymer. Grensen er {MAX_SAYINGS}.", entry.line)
        if len(faults) == MAX_FAULTS:
            break
        if entry.key is Key.HEADING:
            drafts.append(Draft(entry.value, entry.line, BraceParser(names), ids, entry.is_secret))
            continue
        try:
            drafts[-1].add(entry)
        except BadValue as cause:
            faults.append(FileFault(path, str(cause), entry.line))
    return drafts


def _link(drafts: list[Draft], sections: dict[str, Section]) -> Iterator[tuple[str, int]]:
    """Fills in `sections`, and yields each fault with its line."""
    if not drafts:
        yield "eventyret har ingen deler. Skriv «## Navn» med tekst under.", 1
    titles = {section_id(draft.title): draft.title for draft in drafts}
    for draft, following in zip(drafts, _followers(drafts), strict=True):
        section = draft.section(following)
        first = sections.setdefault(section.id, section)
        if not section.id:
            yield "overskriften mangler navn.", draft.line
        elif first is not section:
            yield f"«{draft.title}» står allerede på linje {first.line}.", draft.line
        if draft.lacks_a_way_on(following):
            yield f"blindvei: «{draft.title}» trenger en «Videre:» som alltid kan brukes.", draft.line
        yield from draft.loose_ends()
        for name, line in draft.links:
            if section_id(name) not in titles:
                yield f"ingen del heter «{name}».{suggestion(name, titles.values())}", line


def _followers(drafts: list[Draft]) -> list[str | None]:
    """The next section in the file for each. The story passes by the leader's own."""
    followers: list[str | None] = [None]
    for draft in reversed(drafts):
        followers.append(followers[-1] if draft.is_the_leaders else section_id(draft.title))
    return followers[-2::-1]
