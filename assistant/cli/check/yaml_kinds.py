"""A YAML file checked by the loader that reads it in play. Its keys tell its kind, whatever its name."""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, fields
from functools import partial
from pathlib import Path

from pydantic import BaseModel
from rapidfuzz import fuzz

from assistant.cli.doctor.practice_scores import PracticeScript
from assistant.cli.games import GAMES
from assistant.errors import FileFault
from assistant.files import places
from assistant.files.suggestion import suggestion
from assistant.files.yaml_file import Location, YamlFile, load_yaml, read_yaml
from assistant.games.helter import content as helter
from assistant.games.helter.cards import GIFT_KINDS, EnemyKind, HeroClass
from assistant.games.moren import content as moren
from assistant.hearing.catalogue import Catalogue as RecogniserCatalogue
from assistant.hearing.listening_words import ListeningWords
from assistant.hearing.scales import Scales
from assistant.language.first_names import FirstNames
from assistant.language.grammar import grammar_files, load_grammar
from assistant.story.booklet.words import WordLists
from assistant.story.rule_answers import load_rule_answers
from assistant.table.settings import Settings
from assistant.telling.lines import Lines
from assistant.telling.speakable.pronunciation import PronunciationFile
from assistant.voice.catalogue import Catalogue as VoiceCatalogue

_LIST_NAME = re.compile(r"\{([\w-]+)(?:'s)?:")
_CLOSE_ENOUGH_PERCENT = 75


@dataclass(frozen=True)
class _Kind:
    file_name: str
    keys: Collection[str]
    load: Callable[[Path], object]
    # 2 for a file of cards, where the first level is the cards' own names.
    key_depth: int = 1


def _of_model(file_name: str, model: type[BaseModel]) -> _Kind:
    return _Kind(file_name, model.model_fields, partial(load_yaml, model=model))


_KINDS = (
    _Kind("", ("intents", "rules", "words"), lambda path: _check_grammar(read_yaml(path))),
    _Kind("", ("lines", "sounds"), lambda path: Lines([path])),
    _Kind("bestiary.yaml", EnemyKind.model_fields, helter.read_bestiary, key_depth=2),
    _Kind("heroes.yaml", HeroClass.model_fields, helter.read_heroes, key_depth=2),
    _Kind("gifts.yaml", GIFT_KINDS, helter.read_gifts, key_depth=2),
    _Kind("rule-answers.yaml", ("answers",), load_rule_answers),
    _Kind(
        "booklet-words.yaml",
        [each.name for each in fields(WordLists)],
        partial(load_yaml, model=dict[str, str]),
    ),
    _of_model("settings.yaml", Settings),
    _of_model("pronunciation.yaml", PronunciationFile),
    _of_model("practice.yaml", PracticeScript),
    _of_model("recognisers.yaml", RecogniserCatalogue),
    _of_model("first-names.yaml", FirstNames),
    _of_model("listening.yaml", ListeningWords),
    _of_model("verdicts.yaml", Scales),
    _of_model("voices.yaml", VoiceCatalogue),
    *(_of_model(file_name, model) for file_name, model in moren.FILES.items()),
)


def check_yaml(path: Path) -> None:
    """Raises the first FileFault."""
    file = read_yaml(path)
    kind = max(_KINDS, key=lambda kind: _likeness(file, kind))
    if not any(_likeness(file, kind)):
        raise FileFault(path, "dette ligner ikke på noen av filene som Bordvenn bruker.", 1)
    kind.load(path)


def _likeness(file: YamlFile, kind: _Kind) -> tuple[int, bool]:
    """How many of the keys belong to this kind, misspelt or not, and whether the name does."""
    keys = {str(location[-1]).lower() for location in file.lines if len(location) == kind.key_depth}
    known = [key for key in keys if any(fuzz.ratio(key, own) >= _CLOSE_ENOUGH_PERCENT for own in kind.keys)]
    return len(known), file.path.name == kind.file_name


def _check_grammar(file: YamlFile) -> None:
    """A grammar leans on its game's other files. Outside a game's folder, it need only suit one game."""
    folder = file.path.resolve().parent.name
    games = [folder] if folder in (*GAMES, "reader") else GAMES
    faults = []
    for game in games:
        try:
            return _check_grammar_in(game, file)
        except FileFault as fault:
            faults.append(fault)
    raise faults[0]


def _check_grammar_in(game: str, file: YamlFile) -> None:
    others = [path for path in grammar_files(game) if path.resolve() != file.path.resolve()]
    load_grammar([*others, file.path])
    # The shipped files are what says which names a game has.
    if file.path.resolve().is_relative_to(places.GRAMMARS):
        return
    known = {name for path in others for name, _ in _names_in(read_yaml(path))}
    for name, location in _names_in(file):
        if name not in known:
            raise file.fault(location, f"spillet kjenner ikke «{name}».{suggestion(name, sorted(known))}")


def _names_in(file: YamlFile) -> Iterator[tuple[str, Location]]:
    """The intents, contexts and lists that a valid grammar file expects its game to have."""
    templates: dict[Location, str] = {
        ("rules", name): text for name, text in file.data.get("rules", {}).items()
    }
    for index, entry in enumerate(file.data.get("intents", ())):
        yield entry["intent"], ("intents", index, "intent")
        for key in ("when", "unless"):
            yield from ((context, ("intents", index, key)) for context in entry.get(key, ()))
        templates |= {("intents", index, "say", line): text for line, text in enumerate(entry["say"])}
    for location, text in templates.items():
        yield from ((name, location) for name in _LIST_NAME.findall(text))
