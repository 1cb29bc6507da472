"""What a story is known by when its file has been mended, retitled, moved or renamed."""

import hashlib
from collections.abc import Iterable, Set
from dataclasses import dataclass
from functools import cached_property

from pydantic import BaseModel, ConfigDict

from assistant.files.text import checksum
from assistant.language.words import spoken_form

_HEADINGS_KEPT = 8
_PHRASES_KEPT = 32
_WORDS_IN_A_PHRASE = 3
# A new name for the main character changes about a fifth of the phrases.
_MOST_OF_THE_TEXT = 0.6


class Fingerprint(BaseModel):
    """Checksums alone, so it is small whatever the story's length, and gives away none of its words."""

    model_config = ConfigDict(frozen=True)

    title: str
    # Of all the text but the title.
    digest: str
    # The least checksums are a fair sample, and the same sample from one edition to the next.
    headings: str
    phrases: str


@dataclass(frozen=True)
class Likeness:
    """How much of an earlier story is found in a present one."""

    has_title: bool
    is_same_text: bool
    # Shares, from 0 to 1.
    headings: float
    phrases: float

    @property
    def has_most_text(self) -> bool:
        return self.is_same_text or self.phrases >= _MOST_OF_THE_TEXT

    @property
    def has_title_and_more(self) -> bool:
        return self.has_title and bool(self.is_same_text or self.headings or self.phrases)


@dataclass(frozen=True)
class StoryText:
    title: str
    headings: tuple[str, ...]
    text: str

    @cached_property
    def fingerprint(self) -> Fingerprint:
        return Fingerprint(
            title=checksum(spoken_form(self.title)),
            digest=hashlib.sha256(self.text.encode(errors="replace")).hexdigest()[:16],
            headings=" ".join(sorted(self._headings)[:_HEADINGS_KEPT]),
            phrases=" ".join(sorted(self._phrases)[:_PHRASES_KEPT]),
        )

    def likeness(self, earlier: Fingerprint) -> Likeness:
        return Likeness(
            has_title=earlier.title == self.fingerprint.title,
            is_same_text=bool(self.text.strip()) and earlier.digest == self.fingerprint.digest,
            headings=_share(earlier.headings, self._headings),
            phrases=_share(earlier.phrases, self._phrases),
        )

    @cached_property
    def _headings(self) -> Set[str]:
        return _checksums({*map(spoken_form, self.headings)} - {spoken_form(self.title)})

    @cached_property
    def _phrases(self) -> Set[str]:
        words = spoken_form(self.text).split()
        starts = range(len(words) - _WORDS_IN_A_PHRASE + 1)
        return _checksums(" ".join(words[at : at + _WORDS_IN_A_PHRASE]) for at in starts)


def _checksums(texts: Iterable[str]) -> Set[str]:
    return set(map(checksum, texts))


def _share(sample: str, whole: Set[str]) -> float:
    kept = sample.split()
    return sum(each in whole for each in kept) / max(len(kept), 1)
