"""What a listener can call each part: its title, and the number, letter or page that the booklet gives it."""

import re
from collections.abc import Iterator
from functools import cached_property

from assistant.games.plug import Refusal
from assistant.games.reader.book import Book
from assistant.language.command import Command, Value
from assistant.language.numbers import spell
from assistant.story.booklet.layout import PAGE
from assistant.story.importing.cues import cue
from assistant.story.importing.jumps import Targets
from assistant.telling.events import event

_LABEL = r"(?:\d{1,4}[a-d]?|(?-i:[IVX]{2,4}|[A-ZÆØÅ]))\b"
_BEFORE_THE_TITLE = rf"^(?:<passage> ?{_LABEL}[.:) –—-]*|\d+[.:)]? |{_LABEL} ?[.:)–—-] )(?=\w)"
# "Del 3" is the third part, unless the booklet itself calls another part so.
_NAMED_LABEL = rf"(?:^|\b<go> )(?P<name><passage> ?(?P<label>{_LABEL}))"


class Addresses:
    def __init__(self, book: Book) -> None:
        self._book = book
        self._names = [*book.parts]
        self._targets = Targets([each.whole for each in book.parts.values()])
        # Without the secrets, and with them. Each gives the id of the first part that it fits.
        self.titles = [self._titles(reads_secrets) for reads_secrets in (False, True)]

    def asked_for(self, command: Command) -> str:
        """A bare number is the booklet's own. Only where it has none are the sections counted."""
        section = command.slots.get("section")
        if (called := command.text("called")) and (name := self.titles[True].get(f"{called} {section}")):
            return name
        if (label := command.slots.get("label")) is not None:
            if name := self._labelled(str(label), is_page=bool(command.text("page"))):
                return name
            if self.labels:
                raise Refusal(event("no_such_label", label=str(label)))
            section = label
        name = self._book.openings.get(section) if isinstance(section, int) else str(section)
        if name is None or name not in self._book.parts:
            raise Refusal(event("no_such_section", count=len(self._book.openings)))
        return name

    def slot(self, name: str) -> Value:
        """A command names a part by its section's number, unless it is run into that section."""
        number = self._book.parts[name].number
        return number if self._book.openings[number] == name else name

    @cached_property
    def labels(self) -> dict[str, str]:
        """The booklet's own numbers and letters, also as they are said."""
        sections = [each.whole for each in self._book.parts.values()]
        written = [label for each in sections for label in re.findall(rf"\b{_LABEL}", each.title)[:1]]
        written += (name.removeprefix(PAGE) for each in sections for name in each.anchors)
        known = [each for each in written if re.fullmatch(_LABEL, each) and self._labelled(each, True)]
        return {each: each for each in known} | {spell(int(each)): each for each in known if each.isdecimal()}

    @cached_property
    def labelled_parts(self) -> dict[str, str]:
        return {said: name for said, label in self.labels.items() if (name := self._labelled(label))}

    def _titles(self, reads_secrets: bool) -> dict[str, str]:
        found: dict[str, str] = {}
        for phrase, name in self._phrases(reads_secrets):
            found.setdefault(phrase, name)
        return found

    def _labelled(self, label: str, is_page: bool = False) -> str | None:
        index = self._targets.numbered(label, is_page)
        return None if index is None else self._names[index]

    def _phrases(self, reads_secrets: bool) -> Iterator[tuple[str, str]]:
        heard = {name: each for name, part in self._book.parts.items() if (each := part.heard(reads_secrets))}
        for name, section in heard.items():
            yield section.title, name
            # Nobody says the number in "2. Bekken".
            yield cue(_BEFORE_THE_TITLE).sub("", section.title), name
        for text in (text for each in heard.values() for text in (each.title, each.text)):
            for found in cue(_NAMED_LABEL).finditer(text):
                if target := self._labelled(found["label"]):
                    yield found["name"].lower(), target
