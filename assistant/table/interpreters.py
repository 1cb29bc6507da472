"""The language of this very moment: the game's grammar with the table's names and open questions."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Generic

from assistant.dialogue.interpreter import Interpreter
from assistant.dialogue.meaning import Candidate
from assistant.dialogue.mending import PIECES, LastStep, can_be_mended
from assistant.dialogue.question import Question
from assistant.dialogue.stack import Stack
from assistant.games.catalogue import find_game
from assistant.games.plug import Game, StateT
from assistant.language.acts import CARE, Act
from assistant.language.command import Command
from assistant.language.grammar import Grammar, grammar_files, load_grammar
from assistant.table.journal import Journal, moment_before
from assistant.table.session import Session

_REMEMBERED_GRAMMARS = 8


@lru_cache(_REMEMBERED_GRAMMARS)
def _grammar(paths: tuple[Path, ...]) -> Grammar:
    return load_grammar(paths)


class Interpreters(Generic[StateT]):
    def __init__(
        self,
        game: Game[StateT],
        journal: Journal[StateT],
        completed: Callable[[Session[StateT], Command], Command],
    ) -> None:
        self._game = game
        self._journal = journal
        self._completed = completed
        self._grammar = _grammar(tuple(grammar_files(game.name, find_game(game.name).root)))
        self._latest: tuple[StateT, Stack, Interpreter] | None = None
        self._asked: tuple[StateT, Question] | None = None

    def question(self, session: Session[StateT]) -> Question:
        """The game's own, whatever lies on top of it."""
        state = session.moment.state
        if self._asked is None or self._asked[0] is not state:
            self._asked = state, self._game.question(state) or Question()
        return self._asked[1]

    def at(self, session: Session[StateT]) -> Interpreter:
        state = session.moment.state
        stack = replace(session.stack, is_telling=not session.moment.narration.is_finished)
        if self._latest is None or self._latest[0] is not state or self._latest[1] != stack:
            interpreter = Interpreter(
                self._grammar,
                self._game.vocabulary(state),
                self.question(session),
                stack,
                partial(self._completed, session),
                self._last(session),
            )
            self._latest = state, stack, interpreter
        return self._latest[2]

    def answers_nothing(self, intent: str) -> bool:
        """Asking, pausing, needing care and writing a secret mean the same whatever the question is."""
        entries = [entry for entry in self._grammar.entries if entry.intent == intent]
        is_harmless = {entry.harmless for entry in entries} == {True}
        return intent in CARE or is_harmless or any(entry.secret for entry in entries)

    def is_a_return(self, intent: str) -> bool:
        """Whether it says that somebody is back, which ends even a pause."""
        return self._grammar.acts.get(intent) is Act.BACK

    def _last(self, session: Session[StateT]) -> LastStep | None:
        """The last step, if a second thought can mend it."""
        command = Command.from_json(session.moment.command) if session.moment.command else None
        if command is None or session.stack.own or not can_be_mended(command):
            return None
        if (earlier := moment_before(session.moment, self._journal)) is None:
            return None

        @cache
        def interpreter() -> Interpreter:
            vocabulary = self._game.vocabulary(earlier.state)
            contexts = vocabulary.contexts | {piece for piece in PIECES if piece in command.slots}
            question = self._game.question(earlier.state) or Question()
            return Interpreter(self._grammar, replace(vocabulary, contexts=contexts), question, Stack())

        def read(text: str) -> Candidate | None:
            best = interpreter().expectation.typed(text).best
            return best if best and best.meaning.is_a_move else None

        return LastStep(command, read)
