"""The places where a text speaks of someone: "reven Mikkel", "den minste bukken", "hun"."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from assistant.language.first_names import is_first_name
from assistant.telling.cast.lexicon import Lexicon, Noun, inflected
from assistant.telling.cast.quotes import Quote

PRONOUNS = frozenset({"han", "hun", "jeg", "du", "vi", "dere", "de", "alle", "begge", "noen", "ingen"})
# Mostly these stand for things, so they count only as the subject of a reporting clause.
THING_PRONOUNS = frozenset({"den", "det"})
PREPOSITIONS = frozenset(
    {"til", "på", "i", "fra", "med", "av", "om", "mot", "ved", "hos", "for", "etter", "bak", "foran", "over"}
    | {"under", "rundt", "mellom", "gjennom", "forbi", "uten", "som", "enn", "inntil", "oppå", "bakom"}
)
NOT_VERBS = PREPOSITIONS | {
    "og",
    "men",
    "eller",
    "så",
    "da",
    "når",
    "mens",
    "før",
    "er",
    "var",
    "het",
    "heter",
}
# Words that tell several of a kind apart, by what they measure.
DISTINCTIONS = {
    form: (measure, forms.split("/")[0])
    for measure, listed in {
        "size": "lille/liten/lita/lite/minste/yngste/vesle/ung mellomste store/stor/stort/største/eldste",
        "order": "første/ene andre/annen tredje",
        "colour": "røde/rød blå grønne/grønn gule/gul hvite/hvit svarte/svart brune/brun grå",
    }.items()
    for forms in listed.split()
    for form in forms.split("/")
}

_INDEFINITE = frozenset({"en", "ei", "et", "to", "tre", "fire", "noen"})
_DETERMINERS = _INDEFINITE | THING_PRONOUNS | {"de", "denne", "dette", "sin", "sitt", "sine"}
_LONGEST_MODIFIERS = 3
# "Kontrolløren", "turisten", and whoever the next sentence calls he or she.
_PERSON = re.compile(
    r"\b\w{3,}(?:øren|isten)\b|(?<![\w,] )\b[A-ZÆØÅ]\w{3,}(?:en|a)\b(?=[^.!?\n«\"]{3,80}\. (?:Han|Hun) )"
)
_TOKEN = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*|[.!?…:,;«“\"–—\n]")
_AFTER_QUOTE = re.compile(r"[*_]*,?[*_]* ?([a-zæøå]+) (?:(?:det|seg) (?:\w+ )?fra )?(?=\w)")


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    nouns: tuple[Noun, ...] = ()
    names: tuple[str, ...] = ()
    pronoun: str | None = None
    distinctions: tuple[tuple[str, str], ...] = ()
    is_indefinite: bool = False
    # After a preposition, so no subject.
    is_oblique: bool = False
    # "Minas øyne" and "øynene til Mina" are about Mina, though she is no subject.
    is_owner: bool = False


@dataclass(frozen=True)
class ReportingClause:
    verb: str
    subject_at: int


def reporting_clause(text: str, quote: Quote) -> ReportingClause | None:
    """The "sa reven" that follows a quote. Any verb will do, since only such a clause begins with one."""
    found = _AFTER_QUOTE.match(text, quote.end)
    return ReportingClause(found[1], found.end()) if found and found[1] not in NOT_VERBS else None


class MentionFinder:
    """Knows the names and nouns of one story."""

    def __init__(self, lexicon: Lexicon, text: str, quotes: Sequence[Quote], declared: Iterable[str]) -> None:
        self._lexicon = lexicon
        self._nouns = dict(lexicon.nouns)
        self._names = {word.lower() for word in re.findall(r"(?<=[a-zæøå,] )[A-ZÆØÅ][a-zæøå][\w-]*", text)}
        # At the start of a sentence, a capital says nothing.
        opening = set(re.findall(r"\b[A-ZÆØÅ][a-zæøå]+(?= [a-zæøå]{2})", text))
        self._names |= {
            word.lower() for word in opening if is_first_name(word) and not self._is_a_kind(word, text)
        }
        self._names -= PRONOUNS | _DETERMINERS | PREPOSITIONS
        self._names -= {name for name in self._names if name.endswith("s") and name[:-1] in self._names}
        for words in map(str.split, declared):
            self._names.update(word.lower() for word in words if word[0].isupper())
            if words[-1].islower():
                self._learn(words[-1])
        for quote in quotes:
            if (clause := reporting_clause(text, quote)) and (noun := self._unknown_speaker(text, clause)):
                self._learn(noun)
        for person in sorted(set(_PERSON.findall(text)) - {name.capitalize() for name in self._names}):
            self._learn(person.lower())
        # "Kanna" answers, and is the "tekanna" of the lines before.
        learnt = {
            form: noun for form, noun in self._nouns.items() if form not in lexicon.nouns and len(form) > 4
        }
        for word in set(re.findall(r"\w{7,}", text.lower())) - lexicon.nouns.keys() if learnt else ():
            tails = (word[start:] for start in range(2, len(word) - 4))
            if kind := next(filter(None, map(learnt.get, tails)), None):
                self._nouns[word] = kind

    def _is_a_kind(self, word: str, text: str) -> bool:
        return (
            self._is_noun(word) or bool(self._lexicon.last_part(word.lower())) or f" {word.lower()} " in text
        )

    def find(self, text: str, start: int, end: int) -> Iterator[Mention]:
        tokens = list(_TOKEN.finditer(text, start, end))
        words = [token[0] for token in tokens]
        index = 0
        while index < len(words):
            mention, length = self._mention_at(tokens, words, index)
            index += length
            if mention:
                yield mention

    def _mention_at(
        self, tokens: Sequence[re.Match[str]], words: Sequence[str], index: int
    ) -> tuple[Mention | None, int]:
        first = self._phrase_start(words, index)
        modifiers = [word.lower() for word in words[first:index]]
        before = words[first - 1].lower() if first else ""
        nouns, names, is_genitive = self._run(words[index : index + 4], has_article=bool(modifiers))
        length = len(nouns) + len(names)
        word = words[index].lower()
        is_pronoun = not length and word in PRONOUNS
        if word in ("de", "alle", "begge", "noen") and any(map(self._is_noun, words[index + 1 : index + 3])):
            is_pronoun = False
        if not length and not is_pronoun:
            return None, 1
        mention = Mention(
            start=tokens[index if is_pronoun else first].start(),
            end=tokens[index + max(length, 1) - 1].end(),
            nouns=nouns,
            names=names,
            pronoun=word if is_pronoun else None,
            distinctions=tuple(DISTINCTIONS[word] for word in modifiers if word in DISTINCTIONS),
            is_indefinite=not is_pronoun and not _INDEFINITE.isdisjoint(modifiers),
            is_oblique=is_genitive or before in PREPOSITIONS,
            is_owner=is_genitive or (before == "til" and 2 <= first <= 3 and words[first - 2][-1] in "aent"),
        )
        return mention, max(length, 1)

    def _run(
        self, words: Sequence[str], *, has_article: bool
    ) -> tuple[tuple[Noun, ...], tuple[str, ...], bool]:
        """Nouns and then names that belong together, and whether the last is a genitive."""
        nouns: list[Noun] = []
        names: list[str] = []
        for word, following in zip(words, [*words[1:], ""], strict=False):
            is_genitive = word.endswith("s") and not self._is_known(word) and self._is_known(word[:-1])
            word = word[:-1] if is_genitive else word
            noun = self._nouns.get(word.lower())
            is_first = not nouns and not names
            if self._is_name(word) and not (noun and is_first and noun.is_definite):
                if {word.lower(), *names[-1:]} <= self._lexicon.first_names.keys() and names:
                    break
                if noun and (names or noun.key in self._lexicon.titles):
                    nouns.append(noun)
                else:
                    names.append(word.lower())
            elif noun and not names and self._stands(noun, has_article or self._is_name(following), is_first):
                nouns.append(noun)
            else:
                break
            if is_genitive:
                return tuple(nouns), tuple(names), True
        return tuple(nouns), tuple(names), False

    def _stands(self, noun: Noun, has_support: bool, is_first: bool) -> bool:
        """A bare "rev" is a verb, and in "så ga reven mamma eplet" there are two people."""
        is_title = noun.key in self._lexicon.titles
        return (noun.is_definite or has_support or is_title) if is_first else (is_title and has_support)

    def _phrase_start(self, words: Sequence[str], index: int) -> int:
        """Where the article and the adjectives before this word begin."""
        for first in range(index - 1, max(index - _LONGEST_MODIFIERS - 2, -1), -1):
            word = words[first].lower()
            if word in _DETERMINERS:
                return first
            if word in PREPOSITIONS or word in PRONOUNS or word in self._lexicon.speech_verbs:
                break
            if self._is_known(words[first]) or not (word.isalpha() or (word == "," and first < index - 1)):
                break
        return index - 1 if index and words[index - 1].lower() in DISTINCTIONS else index

    def _is_name(self, word: str) -> bool:
        return word[:1].isupper() and (
            word.lower() in self._names or word.lower() in self._lexicon.first_names
        )

    def _is_noun(self, word: str) -> bool:
        return word.lower() in self._nouns

    def _is_known(self, word: str) -> bool:
        return self._is_noun(word) or self._is_name(word)

    def _unknown_speaker(self, text: str, clause: ReportingClause) -> str | None:
        """Whatever says something is someone: "sa portalen", "sa den gamle eika"."""
        if clause.verb not in self._lexicon.speech_verbs and not clause.verb.endswith(
            ("er", "et", "te", "de")
        ):
            return None
        phrase = re.match(r"[\w -]*", text[clause.subject_at : clause.subject_at + 80])
        words = (phrase[0] if phrase else "").split()[: _LONGEST_MODIFIERS + 1]
        words = words[: next((at for at, word in enumerate(words) if word in NOT_VERBS), len(words))]
        if not words or words[0] in PRONOUNS - {"de"} or self._is_known(words[0]):
            return None
        if words[0] not in _DETERMINERS:
            return words[0] if words[0].endswith(("en", "et", "a", "ene", "mor", "far")) else None
        if any(map(self._is_known, words)) or len(words) == 1:
            return None
        return words[-1] if words[0] in _INDEFINITE or words[-1].endswith(("en", "et", "a", "ene")) else None

    def _learn(self, word: str) -> None:
        if word in self._nouns:
            return
        stem = re.sub(r"(?<=\w\w)(?:ene|en|et|a|e)$", "", word)
        kind = self._lexicon.last_part(word) or Noun(stem)
        noun = Noun(stem, kind.gender, kind.voice)
        forms = dict(inflected(stem, noun)) | {f"{stem}e": Noun(stem, kind.gender, kind.voice, False)}
        self._nouns = forms | {word: forms.get(word, noun) if word.endswith("ene") else noun} | self._nouns
