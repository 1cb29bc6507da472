"""A story's passages, from Twee 3 or from the HTML that Twine 2 publishes and archives."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from selectolax.lexbor import LexborHTMLParser, LexborNode

from assistant.errors import FileFault
from assistant.files.text import MAX_TEXT_BYTES, printable, read_text, tidy
from assistant.story.twine.detection import MAX_FILE_BYTES, PUBLISHED, TWINE_1, is_ink

HARLOWE, SUGARCUBE, CHAPBOOK = "harlowe", "sugarcube", "chapbook"

_HEADER = re.compile(r"^::((?:\\.|[^\[{\n\\])*)(?:\[((?:\\.|[^\]\n\\])*)\])?.*\n?", re.MULTILINE)
_START = re.compile(r'"start"\s*:\s*("(?:\\.|[^"\\])*")')
_FORMAT = re.compile(r'"format"\s*:\s*"([^"]*)"')
_NO_PROSE = {"script", "stylesheet", "Twine.image", "Twine.audio", "Twine.video"}
_INK = "dette er skrevet i ink, som Bordvenn ikke kan følge. Bruk Twine 2 med Harlowe eller SugarCube."
_TWINE_1 = "dette er laget i Twine 1, som Bordvenn ikke kan følge. Flytt historien til Twine 2 først."


@dataclass(frozen=True)
class Passage:
    name: str
    text: str
    tags: tuple[str, ...] = ()
    # Where the text begins in a Twee file.
    line: int | None = None

    @property
    def is_prose(self) -> bool:
        return _NO_PROSE.isdisjoint(self.tags)


@dataclass(frozen=True)
class Source:
    title: str
    # In lower case, and empty if the file does not say.
    format: str
    start: str
    passages: dict[str, Passage]

    def tagged(self, tag: str) -> list[Passage]:
        """In the order that Twine runs them."""
        return sorted(
            (each for each in self.passages.values() if tag in each.tags), key=lambda each: each.name
        )

    def named(self, name: str) -> list[Passage]:
        return [self.passages[name]] if name in self.passages else []


def read_source(path: Path) -> Source:
    """Raises FileFault."""
    if path.suffix.lower() == ".tws":
        raise FileFault(path, _TWINE_1)
    text = read_text(path, MAX_FILE_BYTES)
    if path.suffix.lower() == ".ink":
        raise FileFault(path, _INK)
    if PUBLISHED.search(text):
        source = _published(text, path)
    elif TWINE_1.search(text):
        raise FileFault(path, _TWINE_1)
    elif _HEADER.search(text):
        source = _twee(text, path)
    else:
        raise FileFault(path, _INK if is_ink(text) else "fant ingen avsnitt. De begynner slik: «:: Start».")
    if sum(len(each.text) for each in source.passages.values() if each.is_prose) > MAX_TEXT_BYTES:
        raise FileFault(path, f"for langt til ett eventyr. Grensen er {MAX_TEXT_BYTES / 1e6:g} MB tekst.")
    if source.start not in source.passages:
        missing = f" Ingen avsnitt heter «{source.start}»." if source.start else ""
        raise FileFault(path, f"fant ikke avsnittet som historien begynner i.{missing}")
    return source


def _twee(text: str, path: Path) -> Source:
    passages = _by_name(_twee_passages(text), path)
    title, data = (
        passages.pop(name).text if name in passages else "" for name in ("StoryTitle", "StoryData")
    )
    if "StorySettings" in passages and not data:
        raise FileFault(path, _TWINE_1)
    # The specification lets a story go on with faulty JSON, and its start should not be lost by that.
    start, named = _START.search(data), _FORMAT.search(data)
    first = "Start" if "Start" in passages else next((n for n, each in passages.items() if each.is_prose), "")
    with suppress(ValueError):
        first = _name(json.loads(start[1])) if start else first
    return Source(_name(title), named[1].lower() if named else "", first, passages)


def _twee_passages(text: str) -> Iterator[Passage]:
    line, counted = 1, 0
    for header, following in pairwise([*_HEADER.finditer(text), None]):
        assert header
        line, counted = line + text.count("\n", counted, header.end()), header.end()
        name, tags = (re.sub(r"\\(.)", r"\1", each or "") for each in header.groups())
        body = text[header.end() : following.start() if following else None].replace("\n\\::", "\n::")
        yield Passage(_name(name), body.rstrip(), tuple(tags.split()), line)


def _published(text: str, path: Path) -> Source:
    tree = LexborHTMLParser(text)
    stories = tree.css("tw-storydata")
    if stories[1:]:
        titles = ", ".join(f"«{_name(_value(each, 'name'))}»" for each in stories[:20])
        raise FileFault(path, f"arkivet har flere historier: {titles}. Lagre én av dem som egen fil i Twine.")
    if not stories:
        raise FileFault(path, "Twine-filen er skadet. Lagre den på nytt fra Twine.")
    [story], nodes = stories, tree.css("tw-passagedata")
    passages = [
        Passage(_name(_value(each, "name")), tidy(each.text()), tuple(_value(each, "tags").split()))
        for each in nodes
    ]
    names = {_value(node, "pid"): passage.name for node, passage in zip(nodes, passages, strict=True)}
    if code := "\n".join(each.text() for each in story.css("script")).strip():
        passages.append(Passage("Story JavaScript", code, ("script",)))
    start = names.get(_value(story, "startnode"), "Start")
    return Source(
        _name(_value(story, "name")), _value(story, "format").lower(), start, _by_name(passages, path)
    )


def _by_name(passages: Iterable[Passage], path: Path) -> dict[str, Passage]:
    found: dict[str, Passage] = {}
    for passage in passages:
        if found.setdefault(passage.name, passage) is not passage:
            line = passage.line and passage.line - 1
            raise FileFault(path, f"to avsnitt heter «{passage.name}». Gi det ene et annet navn.", line)
    return found


def _value(node: LexborNode, attribute: str) -> str:
    return node.attributes.get(attribute) or ""


def _name(written: str) -> str:
    return " ".join(printable(tidy(written)).split())
