"""What Bordvenn can tell a child who asks: the glossary, the facts about each story, and their cue words."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from assistant.files.yaml_file import Strict, load_yaml
from assistant.language.words import keys_of, spoken_form
from assistant.story.adventure import section_id

Phrase = tuple[str, ...]
# As a file has it: by title and section.
_BySection = dict[str, dict[str, str]]
# The spoken form of a title, and a section's id.
Place = tuple[str, str]


class CuesFile(Strict):
    small_words: str
    callers: str
    cues: dict[str, str]


class GlossaryFile(Strict):
    glossary: dict[str, str]


class FactsFile(Strict):
    always: dict[str, str] = {}
    # By title, section, subject and question.
    facts: dict[str, dict[str, dict[str, dict[str, str]]]] = {}
    recaps: _BySection = {}
    opponents: _BySection = {}


class AcknowledgementsFile(Strict):
    acknowledgements: _BySection


@dataclass(frozen=True)
class Cues:
    small_words: frozenset[str]
    callers: frozenset[str]
    # The other ways to say a word.
    synonyms: Mapping[str, tuple[Phrase, ...]]


@dataclass(frozen=True)
class Fact:
    # Each is the words that a question must hold.
    questions: tuple[Phrase, ...]
    answer: str


@dataclass(frozen=True)
class Entry:
    """What one section lets the party know about somebody or something."""

    section: str
    # The first is the same in all the subject's entries.
    names: tuple[Phrase, ...]
    facts: tuple[Fact, ...]


@dataclass(frozen=True)
class Knowledge:
    cues: Cues
    glossary: Mapping[Phrase, str]
    always: tuple[Fact, ...]
    # By the spoken form of the adventure's title.
    entries: Mapping[str, tuple[Entry, ...]]
    recaps: Mapping[Place, str]
    opponents: Mapping[Place, str]
    acknowledgements: Mapping[Place, str]


def load_knowledge(shipped: Path, own: Path) -> Knowledge:
    """The family's files, in the folder `own`, go before those that are shipped."""
    glossary: dict[Phrase, str] = {}
    always: tuple[Fact, ...] = ()
    entries: dict[str, tuple[Entry, ...]] = {}
    recaps: dict[Place, str] = {}
    opponents: dict[Place, str] = {}
    acknowledgements: dict[Place, str] = {}
    for folder in (shipped, own):
        if (path := folder / "glossary.yaml").exists():
            meanings = load_yaml(path, GlossaryFile).glossary
            glossary |= {word: meaning for words, meaning in meanings.items() for word in _phrases(words)}
        if (path := folder / "facts.yaml").exists():
            file = load_yaml(path, FactsFile)
            always += _facts(file.always)
            recaps |= _by_place(file.recaps)
            opponents |= _by_place(file.opponents)
            for title, entry in _entries(file):
                entries[title] = (*entries.get(title, ()), entry)
        if (path := folder / "acknowledgements.yaml").exists():
            acknowledgements |= _by_place(load_yaml(path, AcknowledgementsFile).acknowledgements)
    cues = _cues(load_yaml(shipped / "cues.yaml", CuesFile))
    return Knowledge(cues, glossary, always, entries, recaps, opponents, acknowledgements)


def _by_place(lines: _BySection) -> dict[Place, str]:
    return {
        (spoken_form(title), section_id(section)): line
        for title, sections in lines.items()
        for section, line in sections.items()
    }


def _cues(file: CuesFile) -> Cues:
    synonyms = {word: _phrases(others) for word, others in file.cues.items()}
    return Cues(frozenset(keys_of(file.small_words)), frozenset(keys_of(file.callers)), synonyms)


def _entries(file: FactsFile) -> Iterator[tuple[str, Entry]]:
    for title, sections in file.facts.items():
        for section, subjects in sections.items():
            for names, answers in subjects.items():
                if phrases := _phrases(names):
                    yield spoken_form(title), Entry(section_id(section), phrases, _facts(answers))


def _facts(answers: Mapping[str, str]) -> tuple[Fact, ...]:
    return tuple(Fact(_phrases(questions), answer) for questions, answer in answers.items())


def _phrases(text: str) -> tuple[Phrase, ...]:
    return tuple(filter(None, map(keys_of, text.split(","))))
