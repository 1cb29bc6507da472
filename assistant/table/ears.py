"""The language of this very moment: the game's grammar with the table's names and open questions."""

from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Generic

from assistant.games.catalogue import find_game
from assistant.games.plug import Game, StateT
from assistant.language.grammar import Grammar, grammar_files, load_grammar
from assistant.language.interpreter import Interpreter
from assistant.language.vocabulary import Vocabulary
from assistant.table.night import Night

_REMEMBERED_VOCABULARIES = 16


@cache
def _grammar(paths: tuple[Path, ...]) -> Grammar:
    return load_grammar(paths)


class Ears(Generic[StateT]):
    def __init__(self, game: Game[StateT]) -> None:
        self._game = game
        self._grammar = _grammar(tuple(grammar_files(game.name, find_game(game.name).root)))
        self._interpreter = lru_cache(_REMEMBERED_VOCABULARIES)(self._new_interpreter)

    def interpreter(self, night: Night[StateT]) -> Interpreter:
        vocabulary = self._game.vocabulary(night.moment.state)
        own = {
            "confirm": night.is_confirming,
            "new_game": night.wants_new_game,
            "interrupted": night.is_paused or night.is_stopped,
        }
        contexts = vocabulary.contexts | {context for context, is_on in own.items() if is_on}
        return self._interpreter(replace(vocabulary, contexts=contexts))

    def answers_nothing(self, intent: str) -> bool:
        """Asking, pausing and writing a secret mean the same whatever the question is."""
        entries = [entry for entry in self._grammar.entries if entry.intent == intent]
        return any(entry.secret for entry in entries) or {entry.harmless for entry in entries} == {True}

    def _new_interpreter(self, vocabulary: Vocabulary) -> Interpreter:
        return Interpreter(self._grammar, vocabulary)
