"""The narration of a passage as a row of words, each with its kind. A phrase for someone is one word."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from assistant.language.first_names import is_first_name
from assistant.language.morphology import Being
from assistant.telling.cast.lexicon import Kind, load_lexicon
from assistant.telling.cast.quotes import Quote, find_quotes

_TOKEN = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*|[.!?…;]+|[,:]|\n\s*")
_CAPITAL = re.compile(r"\b[A-ZÆØÅ][a-zæøå][\w-]*")
_CAPITAL_IN_A_SENTENCE = re.compile(rf"(?<=[a-zæøå,] ){_CAPITAL.pattern}")
_DEFINITE_ENDING = re.compile(r"(?<=\w\w)(?:en|et|a|ene|ane)$|(?<=\w\w[mf][oa]r)$")
_ENDING = re.compile(r"(?<=\w\w)(?:en|et|a|e)$")
# The letters in these patterns are those of `Kind`.
# "en gammel rev", "den lille Bukken Bruse", "Olas mor". Only after "sa den" is any word an adjective.
_BEING = re.compile(
    r"i[jwO,]{0,3}?[btM]M*|(?:(?<=[Vv])d[jw]{1,2}|[dg]?j*)(?:[nt]?t?M+|[nt])|[dg]j*b|(?<![^.\npV])bM+"
)
# Whoever says something is someone: "sa tekanna", "sa den gamle eika", "Blipp sa:".
_UNKNOWN_SPEAKER = re.compile(r"Q,?[Vv](?:d[jw]{1,2})?(w)|(?<![^.\n])(w)V:")


@dataclass(frozen=True)
class Word:
    kind: Kind
    text: str
    start: int
    nouns: tuple[Being, ...] = ()
    names: tuple[str, ...] = ()
    # What its adjectives measure, and their values.
    contrasts: tuple[tuple[int, str], ...] = ()
    # "En rev" is a new one, and "reven" is one that we know.
    is_new: bool = False


class Passage:
    def __init__(self, words: Iterable[Word], quotes: Sequence[Quote]) -> None:
        self.words = list(words)
        self.kinds = _kinds(self.words)
        # By their place among the words.
        self.quotes = dict(
            zip((at for at, kind in enumerate(self.kinds) if kind == "Q"), quotes, strict=True)
        )


class Vocabulary:
    """The common words, and the names and speakers of one story."""

    def __init__(self, story: str, declared: Sequence[str]) -> None:
        self._lexicon = load_lexicon()
        self._nouns = dict(self._lexicon.nouns)
        self._names = set(_CAPITAL_IN_A_SENTENCE.findall(story)) | self._lexicon.first_names.keys()
        # At the start of a sentence, a capital alone says nothing.
        capitals = Counter(_CAPITAL.findall(story))
        self._names |= {word for word, count in capitals.items() if count > 1 and is_first_name(word)}
        self._names -= {f"{name}s" for name in self._names} - self._lexicon.first_names.keys()
        for name in declared:
            self._learn(name.rpartition(" ")[2])
        self._names.update(word for name in declared for word in name.split() if word[0].isupper())
        words = list(self._words(story, find_quotes(story)))
        for found in _UNKNOWN_SPEAKER.finditer(_kinds(words)):
            word = words[found.end(found.lastindex or 0) - 1].text
            if _DEFINITE_ENDING.search(word):
                self._learn(word.lower())

    def passage(self, text: str) -> Passage:
        quotes = find_quotes(text)
        return Passage(_with_phrases(list(self._words(text, quotes))), quotes)

    def being(self, name: str) -> Word:
        """A name as an author or a bestiary gives it."""
        return _phrase(list(self._words(name, [])))

    def _learn(self, word: str) -> None:
        if word.islower() and word not in self._nouns:
            like, stem = self._lexicon.noun_like(word) or Being(word, word), _ENDING.sub("", word)
            noun = replace(like, key=stem, is_definite=True)
            bare = dict.fromkeys((stem, f"{stem}e"), replace(noun, is_definite=False))
            self._nouns = bare | dict.fromkeys((f"{stem}en", f"{stem}a", word), noun) | self._nouns

    def _words(self, text: str, quotes: Sequence[Quote]) -> Iterator[Word]:
        start, before = 0, Kind.STOP
        for quote in (*quotes, None):
            for token in _TOKEN.finditer(text, start, quote.start if quote else len(text)):
                yield (word := self._word(token[0], token.start(), before))
                before = word.kind
            if quote:
                yield Word(Kind.QUOTE, text[quote.start : quote.end], quote.start)
                start, before = quote.end, Kind.QUOTE

    def _word(self, text: str, start: int, before: Kind) -> Word:
        lower, lexicon = text.lower(), self._lexicon
        noun = self._nouns.get(lower)
        if not text[0].isalpha():
            return Word(Kind(text[0]) if text[0] in ",:\n" else Kind.STOP, text, start)
        if text in lexicon.first_names and (lower not in lexicon.kinds or before not in ".\nQ"):
            return Word(Kind.NAME, text, start, names=(text,))
        # "Svarte" is a verb, but not in "den svarte katten".
        if lower in lexicon.contrasts and (before is Kind.DEFINITE or lower not in lexicon.manners):
            return Word(Kind.ADJECTIVE, text, start, contrasts=(lexicon.contrasts[lower],))
        if lower in lexicon.kinds:
            return Word(lexicon.kinds[lower], text, start)
        if noun and noun.is_definite:
            return Word(Kind.NOUN, text, start, (noun,))
        if noun:
            kind = Kind.TITLE if noun.key in lexicon.titles else Kind.BARE_NOUN
            # "Mikkel Rev", and a dog that is just called Hund.
            return Word(Kind.NAME if text in self._names else kind, text, start, (noun,))
        if text in self._names:
            return Word(Kind.NAME, text, start, names=(text,))
        if text.endswith("s") and (text[:-1] in self._names or lower[:-1] in self._nouns):
            return Word(Kind.GENITIVE, text, start)
        return Word(Kind.OTHER, text, start)


def _with_phrases(words: Sequence[Word]) -> Iterator[Word]:
    done = 0
    for found in _BEING.finditer(_kinds(words)):
        yield from words[done : found.start()]
        yield _phrase(words[found.start() : found.end()])
        done = found.end()
    yield from words[done:]


def _phrase(words: Sequence[Word]) -> Word:
    nouns = [noun for word in words for noun in word.nouns]
    for count in filter(None, (load_lexicon().another.get(word.text) for word in words)):
        nouns = [replace(noun, key=f"{noun.key} {count}") for noun in nouns]
    return Word(
        Kind.BEING,
        " ".join(word.text for word in words),
        words[0].start if words else 0,
        nouns=tuple(nouns),
        names=tuple(name for word in words for name in word.names),
        contrasts=tuple(contrast for word in words for contrast in word.contrasts),
        is_new=_kinds(words).startswith(Kind.INDEFINITE),
    )


def _kinds(words: Iterable[Word]) -> str:
    return "".join(word.kind for word in words)
