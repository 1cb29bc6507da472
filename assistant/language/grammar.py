"""Grammar files, read and joined into one grammar."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import Field

from assistant.files import places
from assistant.files.suggestion import closest
from assistant.files.yaml_file import Location, Strict, YamlFile, read_yaml, yaml_files_in
from assistant.language.acts import Act
from assistant.language.command import Value
from assistant.language.lexicon import Lexicon, Phrase, WordsSection
from assistant.language.tagger import weights_of
from assistant.language.talk_words import TalkSection, TalkWords
from assistant.language.template import (
    Choice,
    Template,
    TemplateError,
    parse_template,
    slot_value,
)
from assistant.language.vocabulary import Vocabulary
from assistant.language.words import keys_of

MAX_RULE_DEPTH = 10

_RULES_AND_SLOTS = re.compile(r"<[^<>]*>|\{[^{}]*\}")


class _EntrySection(Strict):
    intent: str = Field(pattern=r"^[a-z][A-Za-z0-9_]*$")
    say: list[str] = Field(min_length=1)
    # An intent of an earlier release. Entries that still name it get this one's intent and slots.
    formerly: str = ""
    about: str = ""
    examples: list[str] = []
    when: list[str] = []
    unless: list[str] = []
    slots: dict[str, str] = {}
    never_with: list[str] = []
    needs: list[str] = []
    often: int = Field(default=1, ge=1, le=1000)
    answer: bool = False
    distinctive: bool = False
    doubtful: bool = False
    harmless: bool = False
    secret: bool = False
    spoiler: bool = False
    several: bool = False
    spot: list[str] = []
    spare: int = Field(default=1, ge=0, le=20)
    listen_only: bool = False


class _StatementSection(Strict):
    label: str
    intent: str
    act: Act = Act.COMMAND
    at: str = ""
    up_to: str = ""
    before: list[str] = []
    after: list[str] = []
    denied_by: list[str] = []
    when: list[str] = []
    unless: list[str] = []
    slots: dict[str, str] = {}
    needs: list[str] = []
    answer: bool = False
    harmless: bool = False
    joins: bool = False
    strict: bool = False
    doubtful: bool = False


class _GrammarFile(Strict):
    words: WordsSection = WordsSection()
    talk: TalkSection = TalkSection()
    acts: dict[Act, list[str]] = {}
    rules: dict[str, str] = {}
    intents: list[_EntrySection] = []
    stand_ins: dict[str, list[str]] = {}
    rivals: list[str] = []
    statements: list[_StatementSection] = []


@dataclass(frozen=True, eq=False)
class Entry:
    """Ways to say one intent."""

    intent: str
    template: Choice
    about: str = ""
    examples: tuple[str, ...] = ()
    when: frozenset[str] = frozenset()
    unless: frozenset[str] = frozenset()
    slots: Mapping[str, Value] = field(default_factory=dict)
    never_with: frozenset[Phrase] = frozenset()
    needs: tuple[str, ...] = ()
    often: int = 1
    answer: bool = False
    distinctive: bool = False
    doubtful: bool = False
    harmless: bool = False
    secret: bool = False
    spoiler: bool = False
    several: bool = False
    # Each is the parts that must all be found in a line.
    spots: tuple[tuple[Template, ...], ...] = ()
    spare: int = 1
    listen_only: bool = False

    @property
    def is_specific(self) -> bool:
        """It names what it acts on, and answers no question, so other talk seldom looks like it."""
        return bool(self.needs) and not self.when

    def is_on(self, contexts: frozenset[str]) -> bool:
        return bool(not self.when or self.when & contexts) and not self.unless & contexts


@dataclass(frozen=True, eq=False)
class Statement:
    """The command for one of the tagger's labels. The entry's template is that of the words it is about."""

    game: str
    label: str
    entry: Entry
    act: Act
    before: tuple[Template, ...]
    after: tuple[Template, ...]
    # Words anywhere in the line that may say the opposite.
    denied_by: tuple[Template, ...]
    # It may be said in one breath with others that do.
    joins: bool
    # The template must end with the tagged word, and not only cover it.
    is_last: bool
    # Like a template, it is off for a line with any negation or veto.
    is_strict: bool


@dataclass(frozen=True, eq=False)
class Grammar:
    entries: tuple[Entry, ...]
    rules: Mapping[str, Template]
    lexicon: Lexicon
    # Every word that a template spells out.
    words: frozenset[str]
    talk: TalkWords
    # What a line with this intent is doing, where it is more than a plain command.
    acts: Mapping[str, Act]
    statements: tuple[Statement, ...]
    # The lists whose names the tagger sees as each sign.
    stand_ins: Mapping[str, list[str]]
    # A statement is only asked about when the line has more from one of these lists than it uses.
    rivals: tuple[str, ...]

    def active(self, vocabulary: Vocabulary) -> tuple[Entry, ...]:
        return tuple(entry for entry in self.entries if entry.is_on(vocabulary.contexts))


def grammar_files(game: str, root: Path = places.SHIPPED) -> list[Path]:
    """The game's own entries come first, so they win a tie against the common ones."""
    shipped = [root / "grammars" / game, places.GRAMMARS / "table", places.GRAMMARS / "common"]
    folders = [*shipped, places.config_folder() / "grammars" / game]
    return [path for folder in folders for path in yaml_files_in(folder)]


def load_grammar(paths: Iterable[Path]) -> Grammar:
    files = [(file, file.as_model(_GrammarFile)) for file in map(read_yaml, paths)]
    compiler = _Compiler(files)
    entries = tuple(entry for file, content in files for entry in compiler.entries(file, content))
    rules = compiler.all_rules()
    lexicon = Lexicon.merged(content.words for _, content in files)
    talk = TalkWords.merged(content.talk for _, content in files)
    acts = {intent: act for _, content in files for act, each in content.acts.items() for intent in each}
    statements = tuple(each for file, content in files for each in compiler.statements(file, content))
    stand_ins = {sign: lists for _, content in files for sign, lists in content.stand_ins.items()}
    rivals = tuple(source for _, content in files for source in content.rivals)
    words = frozenset(compiler.words)
    return Grammar(entries, rules, lexicon, words, talk, acts, statements, stand_ins, rivals)


class _Compiler:
    def __init__(self, files: list[tuple[YamlFile, _GrammarFile]]) -> None:
        self.words: set[str] = set()
        self._sources: dict[str, list[tuple[YamlFile, str]]] = defaultdict(list)
        self._rules: dict[str, Template] = {}
        self._open_rules: list[str] = []
        self._successors = {each.formerly: each for _, content in files for each in content.intents}
        for file, content in files:
            for name, text in content.rules.items():
                self._sources[name].append((file, text))

    def entries(self, file: YamlFile, content: _GrammarFile) -> Iterator[Entry]:
        for index, section in enumerate(content.intents):
            templates = (
                self._parse(text, file, ("intents", index, "say", line))
                for line, text in enumerate(section.say)
            )
            meaning = self._successors.get(section.intent, section)
            yield Entry(
                intent=meaning.intent,
                template=Choice(tuple(templates)),
                about=section.about,
                examples=tuple(section.examples),
                when=frozenset(section.when),
                unless=frozenset(section.unless),
                slots={name: slot_value(value) for name, value in meaning.slots.items()},
                never_with=frozenset(map(keys_of, section.never_with)),
                needs=tuple(section.needs),
                often=section.often,
                answer=section.answer,
                distinctive=section.distinctive,
                doubtful=section.doubtful,
                harmless=section.harmless,
                secret=section.secret,
                spoiler=section.spoiler,
                several=section.several,
                spots=tuple(
                    tuple(
                        self._template(part, file, ("intents", index, "spot", line))
                        for part in text.split("&")
                    )
                    for line, text in enumerate(section.spot)
                ),
                spare=section.spare,
                listen_only=section.listen_only,
            )

    def statements(self, file: YamlFile, content: _GrammarFile) -> Iterator[Statement]:
        game = file.path.parent.name
        for index, section in enumerate(content.statements):
            if not weights_of(game).exists():
                raise file.fault(("statements", index), f"mappen «{game}» er ikke et spill med eksempler.")
            at, before, after, denied_by = (
                tuple(self._template(text, file, ("statements", index, key)) for text in texts if text)
                for key, texts in (
                    ("at", [section.at, section.up_to]),
                    ("before", section.before),
                    ("after", section.after),
                    ("denied_by", section.denied_by),
                )
            )
            entry = Entry(
                intent=section.intent,
                template=Choice(at),
                when=frozenset(section.when),
                unless=frozenset(section.unless),
                slots={name: slot_value(value) for name, value in section.slots.items()},
                needs=tuple(section.needs),
                answer=section.answer,
                doubtful=section.doubtful,
                harmless=section.harmless,
            )
            yield Statement(
                game,
                section.label,
                entry,
                section.act,
                before,
                after,
                denied_by,
                section.joins,
                bool(section.up_to),
                section.strict,
            )

    def all_rules(self) -> dict[str, Template]:
        return {name: self._rule(name) for name in self._sources}

    def _rule(self, name: str) -> Template:
        if name in self._rules:
            return self._rules[name]
        if name not in self._sources:
            close = closest(name, self._sources)
            raise TemplateError(f"ukjent regel <{name}>." + (f" Mente du <{close}>?" if close else ""))
        if name in self._open_rules:
            raise TemplateError(f"regelen <{name}> bruker seg selv.")
        if len(self._open_rules) >= MAX_RULE_DEPTH:
            raise TemplateError(f"for mange regler inni hverandre. Grensen er {MAX_RULE_DEPTH}.")
        self._open_rules.append(name)
        parts = [self._parse(text, file, ("rules", name)) for file, text in self._sources[name]]
        self._open_rules.pop()
        self._rules[name] = Choice(tuple(parts))
        return self._rules[name]

    def _parse(self, text: str, file: YamlFile, location: Location) -> Template:
        self.words.update(keys_of(_RULES_AND_SLOTS.sub(" ", text)))
        return self._template(text, file, location)

    def _template(self, text: str, file: YamlFile, location: Location) -> Template:
        try:
            return parse_template(text, self._rule)
        except TemplateError as error:
            raise file.fault(location, str(error)) from None
