"""The language of this very moment: the game's grammar with the table's names and open questions."""

from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Generic

from assistant.games.catalogue import find_game
from assistant.games.plug import Game, StateT
from assistant.language.command import Command
from assistant.language.grammar import Grammar, grammar_files, load_grammar
from assistant.language.interpreter import Interpreter
from assistant.language.own_words.mending import PIECES, LastStep, can_be_mended
from assistant.language.vocabulary import Vocabulary
from assistant.table.journal import Journal, moment_before
from assistant.table.session import Session

_REMEMBERED_GRAMMARS = 8


@lru_cache(_REMEMBERED_GRAMMARS)
def _grammar(paths: tuple[Path, ...]) -> Grammar:
    return load_grammar(paths)


class Interpreters(Generic[StateT]):
    def __init__(self, game: Game[StateT], journal: Journal[StateT]) -> None:
        self._game = game
        self._journal = journal
        self._grammar = _grammar(tuple(grammar_files(game.name, find_game(game.name).root)))
        self._latest: tuple[StateT, tuple[object, ...], Interpreter] | None = None

    def at(self, session: Session[StateT]) -> Interpreter:
        state, standing = session.moment.state, (*session.question_key, session.moment.narration.is_finished)
        if self._latest is None or self._latest[0] is not state or self._latest[1] != standing:
            self._latest = (
                state,
                standing,
                Interpreter(self._grammar, self._vocabulary(session), self._last(session)),
            )
        return self._latest[2]

    def answers_nothing(self, intent: str) -> bool:
        """Asking, pausing and writing a secret mean the same whatever the question is."""
        entries = [entry for entry in self._grammar.entries if entry.intent == intent]
        return any(entry.secret for entry in entries) or {entry.harmless for entry in entries} == {True}

    def _vocabulary(self, session: Session[StateT]) -> Vocabulary:
        vocabulary = self._game.vocabulary(session.moment.state)
        asked = vocabulary.asked
        is_held = session.is_paused or session.is_stopped or session.is_dozing
        own = {
            "confirm": session.is_confirming,
            "new_game": session.wants_new_game,
            "interrupted": is_held,
            "asking": session.is_confirming or bool(asked.kind and not asked.any_answer),
            "any_answer": asked.any_answer is not None and not is_held,
            "options": bool(asked.options) and not asked.needs_cue,
        }
        if session.clarification and session.clarification.options:
            asked = replace(asked, options=session.clarification.options, is_amid_talk=False, cue="")
        # A shout in mid-story, or a no to our own question, must not skip the rest.
        if is_held or session.is_confirming or not session.moment.narration.is_finished:
            asked = replace(asked, any_answer=None)
        contexts = vocabulary.contexts | {context for context, is_on in own.items() if is_on}
        return replace(vocabulary, contexts=contexts, asked=asked)

    def _last(self, session: Session[StateT]) -> LastStep | None:
        """The last step, if a second thought can mend it."""
        command = Command.from_json(session.moment.command) if session.moment.command else None
        if command is None or session.clarification or not can_be_mended(command):
            return None
        if (earlier := moment_before(session.moment, self._journal)) is None:
            return None

        @cache
        def interpreter() -> Interpreter:
            vocabulary = self._game.vocabulary(earlier.state)
            pieces = {piece for piece in PIECES if piece in command.slots}
            return Interpreter(self._grammar, replace(vocabulary, contexts=vocabulary.contexts | pieces))

        return LastStep(command, lambda text: interpreter().read(text))
