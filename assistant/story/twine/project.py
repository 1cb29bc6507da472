"""What all the passages share while a story is compiled."""

import re
from collections import defaultdict

from assistant.story.twine.markup import read_markup
from assistant.story.twine.source import HARLOWE, SUGARCUBE, Passage, Source
from assistant.story.twine.tree import Node, Origin, Refusal, Script
from assistant.story.twine.variables import Variables

# Passages that include each other can multiply a small file many times over.
_WORK_ALLOWED, _WORK_PER_LETTER = 50_000, 5
_STEERING = re.compile(
    r"\bvariables\b|\bState\.temporary|\bTemplate\.add|\bsetVar\b|\bEngine\.|\bgoToPassage|\bstate\.display"
    r"|\bstory\.(?:show|state)|[wW]iki|navigation\.override|passages\.(?:start|onProcess)"
    r"|\blocation\b|\$[A-Za-z]\w* *[-+]?=[^=]"
)


class Project:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.variables = Variables()
        # The core's own way back cannot be read, nor taken after anything else has happened in the passage.
        self.tracks_previous = False
        self.included: set[str] = set()
        # The last assignment that taught anything.
        self.last_news: Origin | None = None
        texts = [each.text for each in source.passages.values() if each.is_prose]
        self.prints_unset_as_zero = source.format == HARLOWE or (
            source.format != SUGARCUBE and not any("<<" in text for text in texts)
        )
        self._allowance = _WORK_ALLOWED + _WORK_PER_LETTER * sum(map(len, texts))
        self._nodes: dict[str, list[Node]] = {}
        self.begin_round()

    def begin_round(self) -> None:
        # By passage. They may be mistaken until all the values are known.
        self.doubts = defaultdict[str, dict[str, None]](dict)
        # By passage, the words of each link by its label.
        self.written = defaultdict[str, dict[str, str]](dict)
        # The sections that always offer Twine's own restart.
        self.restarting: set[str] = set()
        self.refusals: dict[str, Refusal] = {}
        self._work = 0

    def nodes(self, passage: Passage) -> list[Node]:
        if passage.name not in self._nodes:
            self._nodes[passage.name] = read_markup(passage, self.source.format)
        return self._nodes[passage.name]

    def printed(self, text: str, origin: Origin) -> list[Node]:
        """Both dialects take a printed string as markup."""
        return read_markup(Passage(origin.passage, text, line=origin.line), self.source.format)

    def include(self, passage: str) -> None:
        self.variables.knowledge += passage not in self.included
        self.included.add(passage)

    def track_previous(self) -> None:
        self.variables.knowledge += not self.tracks_previous
        self.tracks_previous = True

    def spend(self, work: int) -> None:
        self._work += work
        if self._work > self._allowance:
            raise Refusal("Historien blir for stor når alt er skrevet ut.")

    def pass_over(self, script: Script, passage: str) -> None:
        if _STEERING.search(script.code):
            raise Refusal("JavaScript som styrer historien, støttes ikke.", script.origin)
        self.doubts[passage][f"JavaScript i «{script.origin.passage}» blir ikke kjørt."] = None
