"""The words that are listened for beside the commands. grammars/listening.yaml explains each list."""

import re
from collections.abc import Iterator
from functools import cache

from assistant.files.places import GRAMMARS
from assistant.files.yaml_file import Strict, load_yaml

_PLACES_OF_THE_VERB = (1, 2)


class Twins(Strict):
    first: tuple[str, ...]
    inside: tuple[str, ...]
    last: tuple[str, ...]
    verbs: tuple[str, ...]
    rewordings: dict[re.Pattern[str], str]

    def of(self, command: str) -> Iterator[str]:
        """Talk that sounds much like the command: "angrip ikke trollet" for "angrip trollet"."""
        words = command.split()
        for place, word in enumerate(words):
            before, after = words[:place], words[place + 1 :]
            doubts = self.inside if place else self.first
            yield from (" ".join((*before, doubt, word, *after)) for doubt in doubts)
            if len(words) > 1:
                others = (*doubts, *self.verbs) if place in _PLACES_OF_THE_VERB else doubts
                yield from (" ".join((*before, other, *after)) for other in others if other != word)
        yield from (f"{command} {doubt}" for doubt in self.last)

    def nearest(self, command: str) -> list[str]:
        return [old.sub(new, command) for old, new in self.rewordings.items() if old.search(command)]


class ListeningWords(Strict):
    negations: tuple[str, ...]
    doubts: tuple[str, ...]
    fillers: tuple[str, ...]
    twins: Twins
    wrong_tense: re.Pattern[str]
    loanwords: dict[str, str]


@cache
def listening_words() -> ListeningWords:
    return load_yaml(GRAMMARS / "listening.yaml", ListeningWords)
