"""The characters of a story, each with all the words that it goes by."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from assistant.telling.cast.lexicon import Gender, Noun, load_lexicon
from assistant.telling.cast.mentions import Mention, MentionFinder, reporting_clause
from assistant.telling.cast.quotes import Quote, find_quotes
from assistant.telling.script import Voice

# What stands between two mentions of the same one: "en rev som het Mikkel", "Mikkel var en rev".
_IS_CALLED = re.compile(r"(?:[^.!?«»\n]{0,60}\. \w+|,? som|,? og \w+)? (?:het|heter|kaltes|kalles|ble kalt) ")
_MY_NAME_IS = re.compile(r"\b(?:[Jj]eg heter|heter jeg|[Nn]avnet mitt er|[Mm]itt navn er) (?=[A-ZÆØÅ])")
_ENDS_A_PHRASE = re.compile(r"(?: (?:deres|hans|hennes|sin|vår))?[,.]")
_APPOSITION = re.compile(r"(?: (?:deres|hans|hennes|sin|min|mi))?, ")
_IS_A = re.compile(r" (?:var|er) ")


@dataclass(eq=False)
class Character:
    # As the text first has it: "Mikkel", or "Reven".
    name: str
    names: set[str] = field(default_factory=set)
    # Nouns and distinctions.
    kinds: set[str] = field(default_factory=set)
    gender: Gender | None = None
    voice: Voice | None = None
    is_plural: bool = False
    # A name alone may be that of a place.
    is_alive: bool = False
    # A star or a cat that is told of once is only scenery.
    may_speak: bool = False


def narration(text: str, quotes: Sequence[Quote]) -> Iterator[tuple[int, int]]:
    """The stretches between the quotes."""
    edges = [0, *(edge for quote in quotes for edge in (quote.start, quote.end)), len(text)]
    return zip(edges[::2], edges[1::2], strict=True)


class Characters:
    def __init__(self, text: str, declared: Sequence[Sequence[str]] = ()) -> None:
        """Each of `declared` is the names that the author has given one character."""
        self._lexicon = load_lexicon()
        quotes = find_quotes(text)
        self.finder = MentionFinder(self._lexicon, text, quotes, (name for each in declared for name in each))
        mentions = [each for span in narration(text, quotes) for each in self.finder.find(text, *span)]
        self._distinct = _kinds_with_distinctions(mentions)
        self._by_word: dict[str, list[Character]] = defaultdict(list)
        self.declared = [self._declare(names) for names in declared]
        named = [mention for mention in mentions if not mention.pronoun]
        speaking = {clause.subject_at for quote in quotes if (clause := reporting_clause(text, quote))}
        for first, second in _introductions(text, named):
            self._add(text, first, second)
        for speaker, name in self._self_introductions(text, quotes):
            self._add(text, speaker, name)
        # The fullest first, so that "reven" finds "reven Mikkel".
        stand_ins = self._lexicon.children | self._lexicon.adults
        for mention in sorted(named, key=lambda mention: -len(self._words(mention))):
            if mention.names or mention.is_indefinite or not stand_ins >= self._words(mention):
                self._add(text, mention)
        for mention in named:
            if not self.meant_by(mention):
                self._add_stand_in(text, mention)
            for character in self.meant_by(mention) if mention.start in speaking else ():
                character.is_alive = character.may_speak = True
        for character, count in Counter(each for mention in named for each in self.meant_by(mention)).items():
            character.may_speak |= count > 1
        acting = Counter(
            each for mention in named if not mention.is_oblique for each in self.meant_by(mention)
        )
        for character in (each for each, count in acting.items() if count > 1):
            character.is_alive = True
        self._learn_genders(text, mentions)

    def meant_by(self, mention: Mention) -> list[Character]:
        """Several, when the words fit more than one."""
        words = self._words(mention)
        candidates = self._by_word.get(min(words, default=""), [])
        return [character for character in candidates if words <= character.names | character.kinds]

    def called(self, name: str) -> Character | None:
        mention = next(self.finder.find(f"en {name}", 0, len(name) + 3), None)
        return next(iter(self.meant_by(mention)), None) if mention else None

    def _self_introductions(self, text: str, quotes: Sequence[Quote]) -> Iterator[tuple[Mention, Mention]]:
        """ "«Hei», sa skapningen. «Jeg heter Plim.»" """
        for before, quote in pairwise([*quotes[:1], *quotes]):
            if not (told := _MY_NAME_IS.search(text, quote.start, quote.end)):
                continue
            is_same_paragraph = "\n" not in text[before.end : quote.start]
            clause = reporting_clause(text, quote) or (is_same_paragraph and reporting_clause(text, before))
            at = clause.subject_at if clause else len(text)
            speaker = next(self.finder.find(text, at, at + 60), None)
            name = next(self.finder.find(text, told.end(), quote.end), None)
            if speaker and speaker.nouns and name and name.names:
                yield speaker, name

    def _declare(self, names: Sequence[str]) -> Character:
        character = Character(names[0][:1].upper() + names[0][1:], is_alive=True, may_speak=True)
        for name in names:
            for mention in self.finder.find(f"en {name}", 0, len(name) + 3):
                self._describe(character, mention)
        return character

    def _words(self, mention: Mention) -> set[str]:
        nouns = {noun.key for noun in mention.nouns}
        distinctions = {
            value
            for measure, value in mention.distinctions
            if any((key, measure) in self._distinct for key in nouns)
        }
        return nouns | distinctions | set(mention.names)

    def _add(self, text: str, *mentions: Mention) -> None:
        if len(mentions) == 1 and self.meant_by(mentions[0]):
            return
        names = {name for mention in mentions for name in mention.names}
        genders = {noun.gender for mention in mentions for noun in mention.nouns} - {None}
        namesakes = (other for name in sorted(names) for other in self._by_word.get(name, ()))
        # "Herr Hansen" is not "fru Hansen", and "Bamse Blå" is not "Bamse Brun".
        character = next(
            (
                other
                for other in namesakes
                if (names <= other.names or other.names <= names)
                and len({other.gender, *genders} - {None}) < 2
            ),
            None,
        ) or Character(_shown(text, max(mentions, key=lambda mention: len(mention.names))))
        for mention in mentions:
            self._describe(character, mention)

    def _describe(self, character: Character, mention: Mention) -> None:
        words = self._words(mention)
        for word in words - character.names - character.kinds:
            self._by_word[word].append(character)
        character.names |= set(mention.names)
        character.kinds |= words - set(mention.names)
        kinds = [*mention.nouns, *filter(None, map(self._kind_in_name, mention.names))]
        genders = [*map(self._lexicon.gender_of, mention.names[:1]), *(kind.gender for kind in kinds)]
        if any(noun.key in self._lexicon.titles for noun in mention.nouns):
            # "Herr Berg".
            del genders[: len(mention.names[:1])]
        character.gender = character.gender or next(filter(None, genders), None)
        character.voice = character.voice or next((kind.voice for kind in kinds if kind.voice), None)
        character.is_plural |= any(noun.is_plural for noun in mention.nouns)
        character.is_alive |= bool(mention.nouns or character.gender)
        character.may_speak |= bool(character.gender or (character.names and character.is_alive))
        # "Musa" may be said of "skogmusa", and "bjørnen" of "Bjørn Brumle".
        for kind in filter(None, map(self._kind_in_name, words - self._lexicon.titles)):
            if not (
                kind.gender or kind.is_plural or character.is_plural or kind.key in character.kinds | words
            ):
                character.kinds.add(kind.key)
                self._by_word[kind.key].append(character)

    def _kind_in_name(self, name: str) -> Noun | None:
        if name in self._lexicon.first_names:
            return None
        return self._lexicon.nouns.get(name) or self._lexicon.last_part(name)

    def _add_stand_in(self, text: str, mention: Mention) -> None:
        """ "Jenta" is one of the girls who have been named, if there are any."""
        noun = mention.nouns[0]
        old = re.findall(r"\b[Gg]amle ([A-ZÆØÅ]\w+)", text)
        is_child = noun.key in self._lexicon.children
        fitting = [
            character
            for character in dict.fromkeys(each for listed in self._by_word.values() for each in listed)
            if character.gender == noun.gender and (_is_young(character) == is_child or character.name in old)
        ]
        for character in fitting:
            character.kinds.add(noun.key)
            self._by_word[noun.key].append(character)
        self._add(text, mention)

    def _learn_genders(self, text: str, mentions: Sequence[Mention]) -> None:
        """A fox is "han" if that is what the text goes on to call it."""
        votes: dict[Character, Counter[str]] = defaultdict(Counter)
        in_paragraph: list[Character] = []
        for earlier, mention in pairwise(mentions):
            in_paragraph += self.meant_by(earlier)[:1]
            if "\n" in text[earlier.end : mention.start]:
                in_paragraph = []
            is_unclaimed = all(character.gender != mention.pronoun for character in in_paragraph)
            follows_a_subject = in_paragraph and not (earlier.pronoun or earlier.is_oblique)
            if mention.pronoun in ("han", "hun") and follows_a_subject and is_unclaimed:
                votes[in_paragraph[-1]][mention.pronoun] += 1
        for character, count in votes.items():
            if not character.gender and not character.is_plural and count["han"] != count["hun"]:
                character.gender = "han" if count["han"] > count["hun"] else "hun"


def _is_young(character: Character) -> bool:
    """One who has only a first name is taken for a child."""
    return character.voice in (None, Voice.LIGHT) or (
        character.voice is Voice.MILD and character.gender == "han"
    )


def _introductions(text: str, mentions: Sequence[Mention]) -> Iterator[tuple[Mention, Mention]]:
    for first, second in pairwise(mentions):
        between = text[first.end : second.start]
        is_named = not first.names and second.names and not second.nouns
        is_described = first.names and not second.names and not first.is_oblique
        is_apposition = (
            _APPOSITION.fullmatch(between)
            and _ENDS_A_PHRASE.match(text, second.end)
            and not second.is_indefinite
        )
        if (
            (is_named and _IS_CALLED.fullmatch(between))
            or (is_described and _IS_A.fullmatch(between))
            or (is_apposition and (is_named or is_described))
        ):
            yield first, second


def _kinds_with_distinctions(mentions: Iterable[Mention]) -> set[tuple[str, str]]:
    """With a small goat and a big one, size tells them apart. With one small goat it does not."""
    values = defaultdict(set)
    for mention in mentions:
        for noun in mention.nouns:
            for measure, value in mention.distinctions:
                values[noun.key, measure].add(value)
    return {key for key, seen in values.items() if len(seen) > 1}


def _shown(text: str, mention: Mention) -> str:
    words = text[mention.start : mention.end].split()
    if mention.names:
        words = [word for word in words if word.lower() in mention.names] or words
    elif not mention.distinctions or mention.is_indefinite:
        words = words[-1:]
    shown = " ".join(words)
    return shown[:1].upper() + shown[1:]
