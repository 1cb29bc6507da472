"""A story's characters with their voices, and its passages as sentences to perform."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from pathlib import Path

from assistant.telling.cast.characters import Character, Characters
from assistant.telling.cast.lexicon import load_lexicon
from assistant.telling.cast.quotes import find_quotes
from assistant.telling.cast.speakers import Dialogue, Line
from assistant.telling.marks import Direction, Mark, taken_apart
from assistant.telling.script import (
    BUILT_IN_SOUNDS,
    Effect,
    Manner,
    Part,
    Pause,
    Role,
    Sentence,
    Voice,
    Words,
)
from assistant.telling.sentences import split_sentences
from assistant.telling.tables import tables_as_sentences

_VOICES = list(Voice)
_BY_GENDER = {"han": Voice.DARK, "hun": Voice.LIGHT, None: Voice.MILD}
_MANNERS = {Direction.WHISPER: Manner.WHISPER, Direction.CALL: Manner.CALL}


@dataclass(frozen=True)
class Casting:
    """One whom the author has given a voice, by all its names."""

    names: tuple[str, ...]
    voice: Voice


class Cast:
    """It reads the story when a quote is first performed."""

    def __init__(
        self, scenes: Sequence[str], castings: Sequence[Casting] = (), folder: Path = Path()
    ) -> None:
        """`folder` has its sound files."""
        self._folder = folder
        self._scenes = scenes
        self._castings = castings

    def sentences(self, marked: str, reworded: Callable[[str], str] = str) -> tuple[str, ...]:
        """`reworded` is applied once the speakers are known."""
        text, marks = taken_apart("\n".join(tables_as_sentences(marked.splitlines())))
        lines = self.lines(text, marks)
        if not marks and not lines:
            return split_sentences(reworded(text))
        sentences = split_sentences(text)
        starts = [0, *list(_starts(text, sentences))[1:], len(text) + 1]
        performed = []
        for sentence, (start, end) in zip(sentences, pairwise(starts), strict=False):
            parts = self._parts(text, start, end, lines, marks)
            said = (
                replace(each, text=reworded(each.text)) if isinstance(each, Words) else each for each in parts
            )
            performed.append(Sentence(reworded(sentence), tuple(said)))
        return tuple(performed)

    def lines(self, text: str, marks: Sequence[Mark] = ()) -> list[Line]:
        if not (quotes := find_quotes(text)):
            return []
        given = {}
        for named in (each for each in marks if each.direction is Direction.SPEAKER):
            if quote := next((each for each in quotes if each.end > named.position), None):
                given[quote.start] = self._characters.called(named.value)
        return Dialogue(self._characters, text).lines(given)

    def role_called(self, *names: str) -> Role:
        """By the first name that the story knows. Also for one who has no line in it."""
        character = next(filter(None, map(self._characters.called, names)), None)
        return self.role(character) if character else bit_part(names[-1])

    def role(self, character: Character) -> Role:
        return Role(character.name, self._voices.get(character) or _suiting(character))

    @cached_property
    def _characters(self) -> Characters:
        scenes = [taken_apart(scene) for scene in self._scenes]
        named = {each.value for _, marks in scenes for each in marks if each.direction is Direction.SPEAKER}
        declared = [casting.names for casting in self._castings]
        named -= {"forteller", "fortelleren", *(name for names in declared for name in names)}
        text = "\n".join(text for text, _ in scenes)
        return Characters(text, [*declared, *((name,) for name in sorted(named))])

    @cached_property
    def _voices(self) -> dict[Character, Voice]:
        """Those who say most choose first, and nobody takes the voice of one they share a scene with."""
        voices = {
            character: casting.voice
            for character, casting in zip(self._characters.declared, self._castings, strict=False)
        }
        lines_said, beside = Counter[Character](), defaultdict[Character, set[Character]](set)
        for scene in self._scenes:
            speakers = [line.speaker for line in self.lines(*taken_apart(scene)) if line.speaker]
            lines_said.update(speakers)
            for speaker in set(speakers):
                beside[speaker].update(speakers)
        for character, _ in lines_said.most_common():
            taken = Counter(voices.get(other) for other in beside[character])
            voices.setdefault(character, _nearest_free(_suiting(character), taken))
        return voices

    def _parts(
        self, text: str, start: int, end: int, lines: Sequence[Line], marks: Sequence[Mark]
    ) -> Iterator[Part]:
        spoken = [line for line in lines if line.quote.start < end and line.quote.end > start]
        spoken = [line for line in spoken if line.speaker or line.manner is not Manner.PLAIN]
        own = [each for each in marks if start <= each.position < end]
        edges = {edge for line in spoken for edge in (line.quote.start, line.quote.end) if start < edge < end}
        for first, last in pairwise(sorted({start, end, *edges, *(each.position for each in own)})):
            for here in (each for each in own if each.position == first):
                if here.direction is Direction.PAUSE:
                    yield Pause(float(here.value))
                elif here.direction is Direction.SOUND:
                    yield Effect(
                        here.value if here.value in BUILT_IN_SOUNDS else str(self._folder / here.value)
                    )
            if any(map(str.isalnum, words := " ".join(text[first:last].split()))):
                line = next((each for each in spoken if each.quote.start <= first < each.quote.end), None)
                # A manner holds for the quote that it stands before, or else to the end of its sentence.
                reach = range(
                    line.quote.start if line else max([start, *(e for e in edges if e <= first)]), first + 1
                )
                manners = [_MANNERS.get(each.direction) for each in marks if each.position in reach]
                manner = next(filter(None, reversed(manners)), line.manner if line else Manner.PLAIN)
                yield Words(words, self.role(line.speaker) if line and line.speaker else None, manner)


def bit_part(what: str) -> Role:
    """For one who is none of the story's characters."""
    noun = load_lexicon().noun_like(what.lower())
    return Role(what.capitalize(), Voice(noun.pitch) if noun and noun.pitch else Voice.DARK)


def in_one_voice(text: str, role: Role) -> tuple[str, ...]:
    """Every quote is this character's."""
    return tuple(Sentence(sentence, tuple(_quoted(sentence, role))) for sentence in split_sentences(text))


def _quoted(sentence: str, role: Role) -> Iterator[Part]:
    edges = [
        0,
        *(edge for quote in find_quotes(sentence) for edge in (quote.start, quote.end)),
        len(sentence),
    ]
    for index, (start, end) in enumerate(pairwise(edges)):
        if any(map(str.isalnum, words := sentence[start:end].strip())):
            yield Words(words, role if index % 2 else None)


def _starts(text: str, sentences: Sequence[str]) -> Iterator[int]:
    """Splitting keeps all but the spaces."""
    inked, done = [place for place, character in enumerate(text) if not character.isspace()], 0
    for sentence in sentences:
        yield inked[min(done, len(inked) - 1)]
        done += sum(not character.isspace() for character in sentence)


def _suiting(character: Character) -> Voice:
    return character.voice or _BY_GENDER[character.gender]


def _nearest_free(wanted: Voice, taken: Counter[Voice | None]) -> Voice:
    return min(_VOICES, key=lambda voice: (taken[voice], abs(_VOICES.index(voice) - _VOICES.index(wanted))))
