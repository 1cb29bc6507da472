"""What we know about words outside any one template: dialect, fillers, and words that stop a command."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from assistant.files.yaml_file import Strict
from assistant.language.words import keys_of

Phrase = tuple[str, ...]


class WordsSection(Strict):
    """The `words` of a grammar file. Each text is a comma-separated list; grammars/common explains them."""

    variants: dict[str, str] = {}
    fillers: str = ""
    tags: str = ""
    negations: str = ""
    vetoes: str = ""
    corrections: str = ""
    retractions: str = ""
    remarks: str = ""
    subjects: str = ""
    links: str = ""
    embedders: str = ""
    question_openers: str = ""
    doubts: str = ""
    not_names: str = ""
    ordinary: str = ""


@dataclass(frozen=True)
class Lexicon:
    # A dialect form or common misspelling, to the Bokmål phrases it may stand for.
    variants: dict[str, list[Phrase]]
    fillers: frozenset[Phrase]
    tags: frozenset[Phrase]
    negations: frozenset[Phrase]
    vetoes: frozenset[Phrase]
    corrections: frozenset[Phrase]
    retractions: frozenset[Phrase]
    remarks: frozenset[Phrase]
    subjects: frozenset[Phrase]
    links: frozenset[Phrase]
    embedders: frozenset[Phrase]
    question_openers: frozenset[Phrase]
    doubts: frozenset[Phrase]
    not_names: frozenset[Phrase]
    words: frozenset[str]

    @classmethod
    def merged(cls, sections: Iterable[WordsSection]) -> "Lexicon":
        variants: dict[str, list[Phrase]] = defaultdict(list)
        kinds: dict[str, set[Phrase]] = {kind: set() for kind in WordsSection.model_fields}
        for section in sections:
            for standard, forms in section.variants.items():
                kinds["variants"].add(keys_of(standard))
                for form in _phrases(forms):
                    variants["".join(form)].append(keys_of(standard))
            for kind, text in section.model_dump(exclude={"variants"}).items():
                kinds[kind].update(_phrases(text))
        words = frozenset(word for phrases in kinds.values() for phrase in phrases for word in phrase)
        del kinds["variants"], kinds["ordinary"]
        return cls(dict(variants), words=words, **{kind: frozenset(found) for kind, found in kinds.items()})


def _phrases(text: str) -> list[Phrase]:
    return [phrase for part in text.split(",") if (phrase := keys_of(part))]
