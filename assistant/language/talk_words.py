"""The Norwegian for finding an option in a line. grammars/common/talk.yaml explains each list."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from assistant.files.yaml_file import Strict
from assistant.language.words import keys_of

Words = frozenset[str]


class TalkSection(Strict):
    lists: dict[str, str] = {}
    phrases: dict[str, list[str]] = {}
    synonyms: list[str] = []
    pointers: dict[str, str] = {}


@dataclass(frozen=True, eq=False)
class TalkWords:
    lists: Mapping[str, Words]
    phrases: Mapping[str, Words]
    # A dictionary form, to those that mean the same, and to those that it may point to.
    synonyms: Mapping[str, Words]
    pointers: Mapping[str, Words]

    @classmethod
    def merged(cls, sections: Iterable[TalkSection]) -> "TalkWords":
        lists: dict[str, Words] = defaultdict(frozenset)
        phrases: dict[str, Words] = defaultdict(frozenset)
        synonyms: dict[str, Words] = defaultdict(frozenset)
        pointers: dict[str, Words] = defaultdict(frozenset)
        for section in sections:
            for name, text in section.lists.items():
                lists[name] |= frozenset(keys_of(text))
            for name, texts in section.phrases.items():
                phrases[name] |= frozenset(texts)
            for group in map(keys_of, section.synonyms):
                for word in group:
                    synonyms[word] |= frozenset(group)
            for things, text in section.pointers.items():
                for word in keys_of(text):
                    pointers[word] |= frozenset(keys_of(things))
        return cls(dict(lists), dict(phrases), dict(synonyms), dict(pointers))

    def __getitem__(self, name: str) -> Words:
        return self.lists.get(name, frozenset())

    def has_content(self, word: str) -> bool:
        return not any(word in self[name] for name in ("small", "light", "ways"))
