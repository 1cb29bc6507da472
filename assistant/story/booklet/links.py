"""The targets of links that name no place in the booklet."""

import re

from assistant.story.booklet.layout import Line, Link

# A button, or with no words, a script that changes what the page shows.
SCRIPT = "javascript:"
# Some other file or page, whose address we have not kept.
ELSEWHERE = "elsewhere:"
# Before the number in "Skogen ..... 3", which is as often a page's as a passage's.
PRINTED = "printed:"

_NO_FILE = re.compile(rf"{SCRIPT}|{ELSEWHERE}|\w+://")
_FILE = re.compile(r"\.[a-z]{2,5}(?:#.*)?$")


def is_never_followed(link: Link) -> bool:
    return bool(_NO_FILE.match(link.target))


def leads_out(link: Link) -> bool:
    """To a script, the web or another file. A chapter of an e-book is such a file too."""
    return is_never_followed(link) or bool(_FILE.search(link.target))


def is_only_a_link(line: Line) -> bool:
    return any(link.text == line.text for link in line.links)
