"""A booklet as a story: its own words, and the ways on that the importer finds in them."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from assistant.games.reader.book import Book, Part
from assistant.story.adventure import section_id
from assistant.story.booklet.booklet import Booklet
from assistant.story.core.story import Choice, Say, Section, Story, Task
from assistant.story.importing.findings import Passage, Way
from assistant.story.importing.importer import Game, find_game
from assistant.story.importing.jumps import label_for
from assistant.story.importing.secrets import Stretch, stretches
from assistant.telling.cast.casting import Cast


@dataclass(frozen=True)
class BookletBook(Book):
    # Without the secrets, and with them.
    stories: Sequence[Story] = field(kw_only=True)

    @classmethod
    def of(cls, booklet: Booklet) -> "BookletBook":
        game = find_game(booklet)
        is_linear = not any(each.targets for each in game.passages)
        found = dict(_named(stretches(booklet, game, by_passage=True)))
        parts = {name: Part(each.origin + 1, each.whole, each.parted) for name, each in found.items()}
        cast = Cast([each.parted.public.read_aloud for each in parts.values() if each.parted.public])
        stories = [_pages(booklet.title, parts, reads_secrets) for reads_secrets in (False, True)]
        if not is_linear:
            stories = [_with_jumps(story, game, found) for story in stories]
        return cls(booklet, parts, cast, is_linear, stories=stories)

    def story(self, reads_secrets: bool) -> Story:
        return self.stories[reads_secrets]


def _named(found: Iterator[Stretch]) -> Iterator[tuple[str, Stretch]]:
    counts = Counter[str]()
    for each in found:
        counts[name := section_id(each.whole.title)] += 1
        yield f"{name}/{counts[name]}", each


def _pages(title: str, parts: Mapping[str, Part], reads_secrets: bool) -> Story:
    """Each leads to the next that may be heard. One that may not has nothing to tell."""
    sections, onward = [], None
    for name, part in reversed([*parts.items()]):
        heard = part.heard(reads_secrets)
        sections.append(
            Section(name, part.whole.title, (Say((heard.text,)),) if heard else (), onward=onward)
        )
        onward = name if heard else onward
    return Story(title=title, sections={each.id: each for each in reversed(sections)})


def _with_jumps(pages: Story, game: Game, found: Mapping[str, Stretch]) -> Story:
    """A passage may lie over several parts. It is entered at the first, and left from the last."""
    heard = [(each.passage, name) for name, each in found.items() if pages.sections[name].steps]
    first, last = dict(reversed(heard)), dict(heard)
    # What stands after the story, such as a list of enemies, is only leafed through.
    final = max(index for index, each in enumerate(game.passages) if each.has_story)
    sections = dict(pages.sections)
    for index, name in last.items():
        passage = game.passages[index]
        runs_on = passage.falls_through and (passage.following is not None or index >= final)
        sections[name] = _with_ways(sections[name], passage, runs_on, first.get)
    return replace(pages, sections=sections)


def _with_ways(
    page: Section, passage: Passage, runs_on: bool, name_of: Callable[[int], str | None]
) -> Section:
    """A way into a section that may not be heard is left out."""
    outcomes = {is_won: at for each in passage.challenges for is_won, at in each.leads_to.items()}
    won, lost, onward = (
        None if at is None else name_of(at)
        for at in (outcomes.get(True), outcomes.get(False), passage.onward)
    )
    return replace(
        page,
        choices=tuple(
            Choice(way.label, target, _links_for(way, passage))
            for way in passage.ways
            if (target := name_of(way.target))
        ),
        challenge=Task() if passage.challenges else None,
        onward=won or onward or (page.onward if runs_on else None),
        otherwise=lost,
    )


def _links_for(way: Way, passage: Passage) -> tuple[str, ...]:
    """The listener has heard the link's own words: "Vekk kokken", where the label is "vekke kokken"."""
    links = (link.text for sentence in passage.sentences for link in sentence.links)
    return tuple(text for text in links if label_for(text) == way.label)
