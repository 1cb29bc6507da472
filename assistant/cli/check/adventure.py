"""An adventure checked by itself, and against the bestiary and the grammar it will be played with."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from assistant.errors import FileFault
from assistant.files.suggestion import suggestion
from assistant.files.text import read_text
from assistant.games.helter.content import kind_called
from assistant.games.helter.game import Helter, load_helter
from assistant.language.grammar import grammar_files, load_grammar
from assistant.language.interpreter import Interpreter
from assistant.story.adventure import Adventure, Darkness, Fight, Lock, Riddle, Section
from assistant.story.parser import parse_adventure
from assistant.story.routes import route_faults
from assistant.story.sound_alike import sound_faults

_CONTEXTS = {Fight: "fight", Riddle: "riddle", Lock: "lock", Darkness: "dark"}


def adventure_faults(path: Path) -> Iterator[FileFault]:
    adventure, faults = parse_adventure(read_text(path), path)
    yield from faults
    game = load_helter()
    yield from _unknown_enemies(adventure, game)
    yield from sound_faults(adventure)
    yield from _phrase_faults(adventure, game)
    # With a link broken or a line left out, whole branches would seem out of reach.
    if not faults:
        yield from route_faults(adventure)


def _unknown_enemies(adventure: Adventure, game: Helter) -> Iterator[FileFault]:
    bestiary = game.content.bestiary
    for section in adventure.sections.values():
        if isinstance(fight := section.challenge, Fight):
            kinds = (foe.kind for foe in fight.foes if kind_called(bestiary, foe.kind) not in bestiary)
            for kind in dict.fromkeys(kinds):
                advice = suggestion(kind, bestiary) or f" Velg blant: {', '.join(bestiary)}."
                yield FileFault(adventure.path, f"ukjent fiende «{kind}».{advice}", fight.line)


def _phrase_faults(adventure: Adventure, game: Helter) -> Iterator[FileFault]:
    """Choices and answers that would hide a command."""
    grammar = load_grammar(grammar_files(game.name))
    usual = game.vocabulary(game.new_state())
    commands = {
        kind: Interpreter(grammar, replace(usual, contexts=frozenset({"story", context})))
        for kind, context in (*_CONTEXTS.items(), (None, "story"))
    }
    for section in adventure.sections.values():
        listener = commands.get(type(section.challenge), commands[None])
        for phrase, line in _phrases(section):
            if listener.read(phrase):
                cause = f"«{phrase}» kan høres ut som en kommando i spillet. Bruk andre ord."
                yield FileFault(adventure.path, cause, line)


def _phrases(section: Section) -> Iterator[tuple[str, int]]:
    for choice in section.choices:
        yield from ((phrase, choice.line) for phrase in choice.phrases)
    if isinstance(riddle := section.challenge, Riddle):
        yield from ((phrase, riddle.line) for phrase in (*riddle.answers, *riddle.wrong_answers))
