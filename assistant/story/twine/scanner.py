"""A position in a passage's text, and what the readers of both dialects share."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from assistant.story.twine.source import Passage
from assistant.story.twine.tree import MAX_DEPTH, NOT_CLOSED, TOO_DEEP, Node, Origin, Refusal


@dataclass
class Scanner:
    passage: Passage
    format: str
    # Reads one piece of markup, or some prose.
    read_piece: Callable[["Scanner"], list[Node]]
    text: str
    position: int = 0
    # Line breaks are spaces while it is above 0.
    collapsing: int = 0
    depth: int = 0
    # The nodes of Harlowe's named hooks. A macro may name a hook before it comes, so each list is shared.
    hooks: dict[str, list[Node]] = field(default_factory=dict)
    hidden_hooks: dict[str, list[Node]] = field(default_factory=dict)
    awaited: list[tuple[list[Node], Origin]] = field(default_factory=list)
    line: int | None = None
    _counted: int = 0

    def sees(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.match(self.text, self.position)

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := self.sees(pattern):
            self.position = found.end()
        return found

    def skip_past(self, closing: str, origin: Origin) -> str:
        """Gives what stands before it."""
        found = re.compile(closing, re.IGNORECASE).search(self.text, self.position)
        if not found:
            raise Refusal(NOT_CLOSED, origin)
        skipped, self.position = self.text[self.position : found.start()], found.end()
        return skipped

    def origin(self, start: int) -> Origin:
        """Of the code from `start` to here."""
        if self.line and start > self._counted:
            self.line, self._counted = self.line + self.text.count("\n", self._counted, start), start
        return Origin(self.passage.name, self.line, self.text[start : self.position])

    def nodes(self, closing: re.Pattern[str] | None = None) -> list[Node]:
        """Up to `closing`, which is left to be taken, or to the end."""
        found: list[Node] = []
        while self.position < len(self.text) and not (closing and self.sees(closing)):
            found += self.piece()
        return found

    def piece(self) -> list[Node]:
        if self.depth == MAX_DEPTH:
            raise Refusal(TOO_DEEP, self.origin(max(self.position - MAX_DEPTH, 0)))
        self.depth += 1
        found = self.read_piece(self)
        self.depth -= 1
        return found

    def inner(self, text: str) -> list[Node]:
        """The markup in a label, a string or an element."""
        outer = self.text, self.position, self._counted, self.line
        self.text, self.position, self._counted = text, 0, 0
        found = self.nodes()
        self.text, self.position, self._counted, self.line = outer
        return found
