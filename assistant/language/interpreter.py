"""One grammar, three uses: it reads text, guides the recogniser, and words commands."""

from functools import cached_property, lru_cache

from assistant.language.command import Command
from assistant.language.grammar import Grammar
from assistant.language.grammar_graph import GrammarGraph
from assistant.language.phrasing import phrase_for
from assistant.language.spoken_templates import SpokenTemplates
from assistant.language.understanding import Understanding
from assistant.language.vocabulary import Vocabulary

_REMEMBERED_TEXTS = 512


class Interpreter:
    """Holds for as long as the vocabulary does, so it can remember its work."""

    def __init__(self, grammar: Grammar, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self._understanding = Understanding(grammar, vocabulary)
        # A recogniser asks about the same few texts again and again.
        self.read = lru_cache(_REMEMBERED_TEXTS)(self._understanding.read)

    @cached_property
    def graph(self) -> GrammarGraph:
        templates = SpokenTemplates(self._understanding.lists, self.vocabulary.rare)
        return GrammarGraph(self._understanding.entries, templates)

    def meaning(self, text: str) -> Command | None:
        reading = self.read(text)
        return reading.command if reading else None

    def phrase_for(self, command: Command) -> str | None:
        return phrase_for(command, self._understanding.entries, self._understanding.lists)
