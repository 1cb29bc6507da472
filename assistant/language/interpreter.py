"""One grammar, three uses: it reads text, guides the recogniser, and words commands."""

from dataclasses import replace
from functools import cached_property, lru_cache

from assistant.language.asked import Asked
from assistant.language.command import Command
from assistant.language.grammar import Grammar
from assistant.language.grammar_graph import GrammarGraph
from assistant.language.lists import Lists
from assistant.language.own_words.mending import LastStep, mending
from assistant.language.own_words.reader import OwnWords
from assistant.language.own_words.several import about_several
from assistant.language.phrasing import phrase_for
from assistant.language.reading import Reading
from assistant.language.spoken_templates import SpokenTemplates
from assistant.language.understanding import Understanding
from assistant.language.vocabulary import Vocabulary

_REMEMBERED_TEXTS = 512
# Enough for a round of a fight. Each takes about 6 MB.
_REMEMBERED_VOCABULARIES = 8

# Many moments have the same lists and contexts, and share the work that only those decide.
_understanding = lru_cache(_REMEMBERED_VOCABULARIES)(Understanding)


@lru_cache(_REMEMBERED_VOCABULARIES)
def _graph(grammar: Grammar, vocabulary: Vocabulary) -> GrammarGraph:
    return GrammarGraph(grammar.active(vocabulary), SpokenTemplates(Lists(vocabulary, ()), vocabulary.rare))


class Interpreter:
    """Holds for one moment of play, so it can remember its work."""

    def __init__(self, grammar: Grammar, vocabulary: Vocabulary, last: LastStep | None = None) -> None:
        self.asked = vocabulary.asked
        self._phrases = replace(vocabulary, asked=Asked(), told=())
        self._understanding = _understanding(grammar, self._phrases)
        self.own_words = OwnWords(self._understanding, vocabulary)
        self._last = last
        # A recogniser asks about the same few texts again and again.
        self.read = lru_cache(_REMEMBERED_TEXTS)(self._read)

    @cached_property
    def graph(self) -> GrammarGraph:
        lists = {**self._phrases.lists, **self.own_words.lists_to_listen_for()}
        return _graph(self._understanding.grammar, replace(self._phrases, lists=lists))

    def phrase_for(self, command: Command) -> str | None:
        return phrase_for(command, self._understanding.entries, self._understanding.lists)

    def _read(self, text: str) -> Reading | None:
        reading = self._understanding.read(text)
        if (reading and reading.entry.secret) or self._understanding.is_too_long(text):
            return reading
        line = self.own_words.line(text)
        reading = about_several(line, self._read_one) or self.own_words.read(text, reading)
        return (self._last and mending(line, self._last, reading)) or reading

    def _read_one(self, text: str) -> Reading | None:
        return self.own_words.read(text, self._understanding.read(text))
