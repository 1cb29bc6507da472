"""The part of the grammar that changes while we play."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from assistant.language.command import Value


@dataclass(frozen=True)
class Vocabulary:
    """Names and choices at the table, and what is going on.

    `lists` fills a template's `{list:slot}`: each list maps a phrase, as it is written ("Ola", "den røde
    goblinen"), to the slot's value. A value's first phrase is the one the assistant uses for it.
    `contexts` switches on the grammar entries whose `when` names one of them.
    `rare` holds the phrases that are understood but seldom said, such as an enemy that is not here.
    `people` holds the players' names. A word that is only like one of them may be somebody else.
    """

    lists: Mapping[str, Mapping[str, Value]] = field(default_factory=dict)
    contexts: frozenset[str] = frozenset()
    rare: frozenset[str] = frozenset()
    people: frozenset[str] = frozenset()

    def __hash__(self) -> int:
        lists = frozenset((name, frozenset(phrases.items())) for name, phrases in self.lists.items())
        return hash((lists, self.contexts))
