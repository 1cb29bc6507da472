"""Writing an adventure: its text, its faults and its map, and trying it out."""

import re
from itertools import chain, count
from typing import Annotated, Any

from pydantic import AfterValidator

from assistant.errors import BordvennError, FileFault
from assistant.files.text import read_text, tidy
from assistant.home.adventures import AdventureShelf
from assistant.home.host import Host, Trial
from assistant.home.losses import Losses, losses_with_adventure
from assistant.home.shelf import booklet_with
from assistant.home.texts import after_deleting
from assistant.home.versions import lines_not_in, version_of
from assistant.screen.actions.downloads import Download
from assistant.story.adventure import PICTURES, Adventure, hero_names
from assistant.story.core.page import Place, page_at
from assistant.story.core.story import Section
from assistant.story.format.keywords import KEYWORDS
from assistant.story.format.parser import parse_adventure
from assistant.story.loading import adventure_text

# As it will be read back from the file.
_Text = Annotated[str, AfterValidator(tidy)]
_TITLE = re.compile(r"(?m)^#.*")
# In sentences. They are all rendered before the first is heard.
_LONGEST_PREVIEW = 40
_LONGEST_GLIMPSE = 120


class Editor:
    def __init__(self, host: Host) -> None:
        self._host = host

    def new(self, game: str, copy_of: str | None = None) -> str:
        """A draft, with a title that no other adventure has."""
        shelf = AdventureShelf(game)
        path = shelf.path(copy_of) if copy_of else shelf.rules.template
        model = adventure_text(path)
        name = parse_adventure(model, path)[0].title + (" på vår måte" if copy_of else "")
        taken = {each.title for each in shelf.all()}
        numbered = chain([name], (f"{name} {number}" for number in count(2)))
        title = next(each for each in numbered if each not in taken)
        text = _TITLE.sub(lambda _heading: f"# {title}", model, count=1)
        return shelf.draft_with(text) or shelf.add_draft(title, text)

    def open(self, game: str, adventure: str) -> dict[str, Any]:
        shelf = AdventureShelf(game)
        path = shelf.path(adventure)
        text, booklet = read_text(path), booklet_with(path)
        return {
            "listed": shelf.listed(adventure),
            "booklet": booklet.id if booklet else None,
            "text": text,
            "version": version_of(text),
            "keywords": list(KEYWORDS),
            "pictures": PICTURES,
        }

    def save(self, game: str, adventure: str, text: _Text, based_on: str) -> dict[str, Any]:
        was_changed = AdventureShelf(game).save(adventure, text, based_on)
        return {"version": version_of(text), "was_changed_elsewhere": was_changed}

    def check(self, game: str, adventure: str, text: _Text) -> dict[str, Any]:
        shelf = AdventureShelf(game)
        checked = shelf.rules.check(text, shelf.path(adventure))
        remarks = [
            {
                "line": remark.line or 1,
                "text": remark.cause[:1].upper() + remark.cause[1:],
                "is_fault": is_fault,
            }
            for is_fault, found in ((True, checked.faults), (False, checked.warnings))
            for remark in found
        ]
        return {"remarks": remarks, "map": checked.map}

    def hear(self, game: str, adventure: str, text: _Text, line: int) -> Download:
        from assistant.audio.files import as_wav
        from assistant.home.recordings import spoken

        parsed, _ = parse_adventure(text, AdventureShelf(game).path(adventure))
        told = page_at(parsed, Place(_section_at(parsed, line).id)).marked_text(
            hero_names("Kari", "Kari og Ola")
        )
        if not (sentences := parsed.cast.sentences(told)[:_LONGEST_PREVIEW]):
            raise BordvennError("Denne delen har ingen tekst som leses høyt.")
        # A game that is listening would take the story's words for the table's.
        self._host.rest()
        return Download(as_wav(spoken(sentences, self._host.settings)), "audio/wav", "del.wav")

    def play_from(self, game: str, adventure: str, line: int) -> None:
        path = AdventureShelf(game).path(adventure)
        parsed, faults = parse_adventure(read_text(path), path)
        if faults:
            raise BordvennError(f"Rett feilen på linje {faults[0].line} først: {faults[0].cause}")
        self._host.open(Trial(game, path, _section_at(parsed, line).id))

    def versions(self, game: str, adventure: str) -> list[dict[str, Any]]:
        """Each is shown by the first line that the next one has lost."""
        shelf = AdventureShelf(game)
        listed, later = [], read_text(shelf.path(adventure))
        for time, path in shelf.versions(adventure).all().items():
            text = read_text(path)
            lost = next(iter(lines_not_in(text, later)), "")
            listed.append({"time": time, "words": len(text.split()), "line": lost[:_LONGEST_GLIMPSE]})
            later = text
        return listed

    def version(self, game: str, adventure: str, time: int) -> str:
        return AdventureShelf(game).versions(adventure).text(time)

    def losses(self, game: str, adventure: str) -> Losses:
        return losses_with_adventure(AdventureShelf(game), adventure)

    def remove(self, game: str, adventure: str) -> None:
        AdventureShelf(game).remove(adventure)
        after_deleting(self._host)


def _section_at(adventure: Adventure, line: int) -> Section:
    if not adventure.sections:
        raise FileFault(adventure.path, "eventyret har ingen deler ennå.")
    above = [section for section in adventure.sections.values() if section.line <= line]
    return above[-1] if above else adventure.start
