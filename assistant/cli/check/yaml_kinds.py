"""A YAML file checked by the loader that reads it in play. Its keys tell its kind, whatever its name."""

import re
from collections.abc import Iterator
from dataclasses import fields
from functools import partial
from pathlib import Path

from rapidfuzz import fuzz

from assistant.cli.doctor.practice_scores import PracticeScript
from assistant.dialogue.situations import SituationsFile
from assistant.errors import FileFault
from assistant.files import places
from assistant.files.file_kind import FileKind, of_model
from assistant.files.suggestion import suggestion
from assistant.files.yaml_file import Location, YamlFile, load_yaml, read_yaml
from assistant.games.catalogue import all_games, playable_games
from assistant.games.descriptor import Descriptor
from assistant.hearing.catalogue import Catalogue as RecogniserCatalogue
from assistant.hearing.scoring import Calibration
from assistant.hearing.word_graph import ListeningWords
from assistant.language.first_names import FirstNames
from assistant.language.grammar import grammar_files, load_grammar
from assistant.language.morphology.beings import BeingsFile
from assistant.language.morphology.words import WordClasses
from assistant.story.as_booklet import KeywordsAloud
from assistant.story.booklet.words import WordLists
from assistant.story.importing.cues import read_cues
from assistant.table.settings import settings_model
from assistant.telling.cast.lexicon import CharactersFile
from assistant.telling.lines import Lines
from assistant.telling.speakable.pronunciation import PronunciationFile
from assistant.voice.catalogue import Catalogue as VoiceCatalogue

_LIST_NAME = re.compile(r"\{([\w-]+)(?:'s)?:")
_CLOSE_ENOUGH_PERCENT = 75
# Enough of them to outweigh the cues whose names are like another file's keys.
_CUE_NAMES = (
    *("game_leader", "for_the_leader", "read_aloud", "do_not_read", "secret", "solution", "sure_solution"),
    *("secret_heading", "doubtful_heading", "leader_heading", "bestiary_heading", "about_the_booklet"),
)


_KINDS = (
    FileKind("", ("intents", "rules", "words", "talk", "acts"), lambda path: _check_grammar(read_yaml(path))),
    FileKind("", ("lines", "sounds"), lambda path: Lines([path])),
    FileKind(
        "booklet-words.yaml",
        [each.name for each in fields(WordLists)],
        partial(load_yaml, model=dict[str, str]),
    ),
    FileKind("game-cues.yaml", _CUE_NAMES, read_cues),
    of_model("characters.yaml", CharactersFile),
    of_model("beings.yaml", BeingsFile),
    of_model("keywords-aloud.yaml", KeywordsAloud),
    of_model("word-classes.yaml", WordClasses),
    of_model("settings.yaml", settings_model()),
    of_model("pronunciation.yaml", PronunciationFile),
    of_model("practice.yaml", PracticeScript),
    of_model("recognisers.yaml", RecogniserCatalogue),
    of_model("first-names.yaml", FirstNames),
    of_model("listening.yaml", ListeningWords),
    of_model("calibration.yaml", Calibration),
    of_model("situations.yaml", SituationsFile),
    of_model("voices.yaml", VoiceCatalogue),
    *(kind for game in all_games().values() for kind in game.file_kinds()),
)


def check_yaml(path: Path) -> None:
    """Raises the first FileFault."""
    file = read_yaml(path)
    kind = max(_KINDS, key=lambda kind: _likeness(file, kind))
    if not any(_likeness(file, kind)):
        raise FileFault(path, "dette ligner ikke på noen av filene som Bordvenn bruker.", 1)
    kind.load(path)


def _likeness(file: YamlFile, kind: FileKind) -> tuple[int, bool]:
    """How many of the keys belong to this kind, misspelt or not, and whether the name does."""
    keys = {str(location[-1]).lower() for location in file.lines if len(location) == kind.key_depth}
    known = [key for key in keys if any(fuzz.ratio(key, own) >= _CLOSE_ENOUGH_PERCENT for own in kind.keys)]
    return len(known), file.path.name == kind.file_name


def _check_grammar(file: YamlFile) -> None:
    """A grammar leans on its game's other files. Outside a game's folder, it need only suit one game."""
    folder = file.path.resolve().parent.name
    games = [all_games()[folder]] if folder in all_games() else playable_games().values()
    faults = []
    for game in games:
        try:
            return _check_grammar_in(game, file)
        except FileFault as fault:
            faults.append(fault)
    raise faults[0]


def _check_grammar_in(game: Descriptor, file: YamlFile) -> None:
    others = [path for path in grammar_files(game.name, game.root) if path.resolve() != file.path.resolve()]
    load_grammar([*others, file.path])
    # The shipped files are what says which names a game has.
    if file.path.resolve().is_relative_to(places.GRAMMARS) or file.path.resolve().is_relative_to(
        game.root / "grammars"
    ):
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
        yield from ((entry[key], ("intents", index, key)) for key in ("intent", "formerly") if key in entry)
        for key in ("when", "unless"):
            yield from ((context, ("intents", index, key)) for context in entry.get(key, ()))
        templates |= {("intents", index, "say", line): text for line, text in enumerate(entry["say"])}
    for location, text in templates.items():
        yield from ((name, location) for name in _LIST_NAME.findall(text))
