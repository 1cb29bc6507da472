"""The pieces of an adventure file, written so that a booklet's own words never become its syntax."""

import re

from assistant.story.adventure import section_id
from assistant.story.format.syntax import ARROW, LITERAL_MARK, Key, classify, has_note


def keyword(key: Key, value: str = "") -> str:
    return f"{key.capitalize()}: {value}" if value else key.capitalize()


def escape(paragraph: str) -> str:
    """One line that is read as it stands, even if it looks like a heading, a keyword or {helt}."""
    line = " ".join(paragraph.split())
    entry = classify(line)
    is_plain = entry is not None and entry.key is Key.TEXT and not ({"{", "}"} & set(line) or has_note(line))
    return line if is_plain else literal(line)


def literal(paragraph: str) -> str:
    return f"{LITERAL_MARK} {paragraph}"


class Headings:
    def __init__(self) -> None:
        # The highest number given to each id so far.
        self._taken: dict[str, int] = {}

    def plain(self, title: str) -> str:
        heading = " ".join(ARROW.sub(" ", title).split()).strip("# ")
        if has_note(heading):
            heading = " ".join(re.findall(r"\w+", heading))
        return heading if section_id(heading) else "Uten navn"

    def unique(self, title: str) -> str:
        candidate = heading = self.plain(title)
        while section_id(candidate) in self._taken:
            self._taken[section_id(heading)] += 1
            candidate = f"{heading} {self._taken[section_id(heading)]}"
        self._taken[section_id(candidate)] = 1
        return candidate
