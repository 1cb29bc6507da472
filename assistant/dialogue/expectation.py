"""What a recogniser is told about the moment it listens in, and how its wordings become meanings."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from assistant.dialogue.meaning import Candidate, Meaning, Recognition, Stake
from assistant.dialogue.question import Question
from assistant.language.acts import CARE
from assistant.language.phrase_graph import PhraseGraph

Meanings = Sequence[tuple[Meaning, float]]

# The say of a transcript that the recogniser does not trust: on a call for care, and on an option that it
# sounds like. It has none on anything else that would get a reply.
_GARBLED_CARE = 0.5
_SOUNDS_LIKE = 0.1
_PLAUSIBLE = 0.25


@dataclass(frozen=True, eq=False)
class Expectation:
    # It is equal for as long as the vocabulary is, so it can key a cache.
    graph: PhraseGraph
    # Of any text, in the graph or not, and whether the wake word came before it. Likeliest first.
    meanings: Callable[[str, bool], Meanings]
    question: Question = field(default_factory=Question)
    sounding_like: Callable[[str], Meaning | None] = lambda _transcript: None
    # False when the question has been asked again often enough.
    may_ask_again: bool = True

    def meaning(self, text: str) -> Meaning | None:
        """The likeliest of a text that is said aloud, unless that is only talk."""
        meaning, chance = next(iter(self._aloud(text)), (None, 0.0))
        return meaning if meaning and meaning.is_answerable and chance >= _PLAUSIBLE else None

    def typed(self, text: str, is_called: bool = False) -> Recognition:
        meanings = self.meanings(text, is_called)
        found = (Candidate(meaning, text, chance) for meaning, chance in meanings)
        return replace(_summed(found, text), is_called=is_called)

    def spoken(self, wordings: Iterable[tuple[str, float]], transcript: str = "") -> Recognition:
        """`wordings` are what may have been said, each with its probability."""
        wordings = list(wordings)
        unheard = max(1 - sum(chance for _, chance in wordings), 0.0)
        found = [
            Candidate(meaning, text, heard * chance)
            for text, heard in wordings
            for meaning, chance in self._aloud(text)
        ]
        found += (Candidate(meaning, transcript, unheard * say) for meaning, say in self._garbled(transcript))
        return replace(_summed(found, transcript), unheard=unheard)

    def _aloud(self, text: str) -> Meanings:
        """What is said aloud is no secret."""
        return [(meaning, chance) for meaning, chance in self.meanings(text, False) if not meaning.is_secret]

    def _garbled(self, transcript: str) -> Iterator[tuple[Meaning, float]]:
        for meaning, chance in self._aloud(transcript):
            if meaning.stake is Stake.TALK:
                yield meaning, chance
            elif meaning.stake is Stake.CHAT and meaning.act in CARE and self.question.is_listened_for:
                yield meaning, chance * _GARBLED_CARE
        if transcript and (option := self.sounding_like(transcript)):
            yield option, _SOUNDS_LIKE


def _summed(candidates: Iterable[Candidate], transcript: str) -> Recognition:
    """Adds up the probabilities of those that ask for the same."""
    found: dict[object, Candidate] = {}
    for candidate in sorted(candidates, key=lambda each: -each.probability):
        meaning = candidate.meaning
        key = meaning.command, meaning.is_addressed, meaning.is_answerable or meaning.stake
        known = found.get(key, replace(candidate, probability=0.0))
        found[key] = replace(known, probability=known.probability + candidate.probability)
    ranked = sorted(found.values(), key=lambda each: -each.probability)
    return Recognition(
        tuple(each for each in ranked if each.meaning.is_answerable),
        transcript,
        unanswered=tuple(each for each in ranked if not each.meaning.is_answerable),
    )
