"""A Twine file as an adventure.

What a condition comes to depends on the values that its variables can have, and those are learnt by
compiling. So the story is compiled again until a round teaches nothing new.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from assistant.errors import FileFault
from assistant.files.text import printable
from assistant.story.adventure import Adventure, section_id
from assistant.story.core.conditions import Clause, Condition
from assistant.story.core.story import Note, Section, Set, Step
from assistant.story.doubts import doubt
from assistant.story.format.draft import NAMED_TARGETS
from assistant.story.format.parser import MAX_SECTIONS
from assistant.story.twine.endings import with_endings
from assistant.story.twine.evaluation import previous_key, visits_key
from assistant.story.twine.naming import section_titles, title_for
from assistant.story.twine.project import Project
from assistant.story.twine.sections import PassageSections
from assistant.story.twine.source import Passage, Source, read_source
from assistant.story.twine.table_play import for_the_table
from assistant.story.twine.tree import (
    UNSET,
    Assign,
    Goto,
    Include,
    Muted,
    Node,
    Operation,
    Origin,
    Refusal,
    Script,
    Variable,
    blaming,
)

_MOST_ROUNDS = 12
_MOST_NAMED = 10
# No passage can have this name, since names are tidied.
_OPENING = Passage(" Oppstart", "")
_SIDEBAR = ("StoryCaption", "StoryMenu", "StoryBanner", "StorySubtitle", "StoryInterface", "StoryShare")
_NOT_STORY = ("StoryAuthor", "StoryDisplayTitle", "StorySettings", "StoryIncludes", *_SIDEBAR)
_TEMPORARY = re.compile(r"(?<!\w)_\w+")
# What a link does there waits for a click that Bordvenn never makes.
_JUMP_OR_LINK = re.compile(
    r"(?P<jump><<goto\b[^>]*>*)|<<(?P<link>link\w*|button)\b.*?(?:<</(?P=link)>>|\Z)", re.DOTALL
)


def compile_twine(path: Path) -> Adventure:
    """Raises FileFault."""
    source = read_source(path)
    if len(source.passages) >= MAX_SECTIONS:
        raise FileFault(path, f"for mange avsnitt. Grensen er {MAX_SECTIONS}.")
    try:
        sections = _Compiler(source).sections()
    except Refusal as refusal:
        raise FileFault(path, printable(refusal.cause), refusal.origin and refusal.origin.line) from None
    if not any(section.paragraphs or section.choices for section in sections):
        raise FileFault(path, "fant ingen tekst å lese.")
    title = (source.title or path.stem).strip("# ")
    return Adventure(
        id=path.stem,
        path=path,
        title=f"Eventyret {title}".strip() if section_id(title) in ("", *NAMED_TARGETS) else title,
        author=" ".join(title_for(each.text) for each in source.named("StoryAuthor") if _is_plain(each)),
        sections={section.id: section for section in sections},
    )


class _Compiler:
    def __init__(self, source: Source) -> None:
        self._source, self._project = source, Project(source)
        named, tagged = source.named, source.tagged
        self._opening = [*_run(named("StoryInit") + tagged("init")), *_told(tagged("startup"))]
        self._header = [*_run(named("PassageReady")), *_told(named("PassageHeader") + tagged("header"))]
        self._footer = [*_told(named("PassageFooter") + tagged("footer")), *_run(named("PassageDone"))]

    def sections(self) -> list[Section]:
        project = self._project
        for _ in range(_MOST_ROUNDS):
            knowledge = project.variables.knowledge
            compiled = self._round()
            if project.variables.knowledge == knowledge:
                return self._finished(compiled)
        raise Refusal("Variabelen kan få stadig nye verdier.", project.last_news or _origin(_OPENING))

    def _round(self) -> dict[str, list[Section]]:
        """The sections of each passage that the start can lead to, the first one first."""
        source, project = self._source, self._project
        self._titles = titles = section_titles()
        project.begin_round()
        self._names = names = {
            name: titles.name(title_for(name)) for name in (*source.passages, _OPENING.name)
        }
        included = " ".join(source.passages[name].text for name in project.included)
        self._shared_temporaries = set(_TEMPORARY.findall(included))
        waiting = [_OPENING if self._opening else source.passages[source.start]]
        met, compiled, ways = {waiting[0].name}, {}, {}
        for passage in waiting:
            with blaming(_origin(passage)):
                made = PassageSections(project, passage, self._nodes(passage), names, titles)
                compiled[passage.name] = made.sections()
            ways[passage.name] = [*dict.fromkeys(made.mentioned)]
            waiting += (source.passages[name] for name in ways[passage.name] if name not in met)
            met.update(made.mentioned)
        for name, (own, *others) in compiled.items():
            compiled[name] = [_beginning_with([*self._trail(name, ways[name])], own), *others]
        return compiled

    def _nodes(self, passage: Passage) -> list[Node]:
        origin, visits = _origin(passage), visits_key(passage.name)
        if passage is _OPENING:
            return [*self._opening, Goto(origin, self._source.start)]
        count = Assign(origin, visits, Operation("+", (Variable(visits), 1)))
        counted = [count] if visits in self._project.variables else []
        own = self._project.nodes(passage)
        return [*self._clearing(passage), *counted, *self._header, *own, "\n", *self._footer]

    def _clearing(self, passage: Passage) -> Iterator[Assign]:
        """A temporary variable lasts for one visit."""
        variables = self._project.variables
        for name in sorted(self._shared_temporaries.union(_TEMPORARY.findall(passage.text))):
            if name in variables and variables[name].is_set:
                yield Assign(_origin(passage), name, UNSET)

    def _trail(self, name: str, targets: list[str]) -> Iterator[Step]:
        """Tells each passage that asks for the previous one that it is this, should the way lead there."""
        variables = self._project.variables
        for target in targets:
            if previous_key(target) in variables and name not in (target, _OPENING.name):
                self._project.track_previous()
                slot = variables[previous_key(target)]
                yield Set(slot.name, (variables.keep(slot, name),))

    def _finished(self, compiled: dict[str, list[Section]]) -> list[Section]:
        project = self._project
        ended = with_endings({each.id: each for own in compiled.values() for each in own}, project.restarting)
        reached = _reached([*ended.values()])
        kept = {
            name: [ended[each.id] for each in own] for name, own in compiled.items() if own[0].id in reached
        }
        if refusal := next((each for name, each in project.refusals.items() if name in kept), None):
            raise refusal
        used = {*kept, *project.included, *_NOT_STORY}
        unused = [each for name, each in self._source.passages.items() if each.is_prose and name not in used]
        self._doubt_the_rest([each.name for each in unused])
        sections = []
        for name, (own, *others) in kept.items():
            notes: list[Step] = [*map(doubt, project.doubts[name])]
            sections += for_the_table(_beginning_with(notes, own), project.written[name], self._titles)
            sections += (each for each in others if each.id in reached)
        sections += (self._as_notes(each) for each in unused if _is_plain(each))
        return [_beginning_with([*_declarations(sections)], sections[0]), *sections[1:]]

    def _as_notes(self, passage: Passage) -> Section:
        title = self._names[passage.name]
        lines = (" ".join(line.split()) for line in printable(passage.text).split("\n"))
        return Section(section_id(title), title, tuple(map(Note, filter(None, lines))), is_spare=True)

    def _doubt_the_rest(self, unused: list[str]) -> None:
        source, project = self._source, self._project
        for each in source.tagged("script"):
            project.pass_over(Script(_origin(each)._replace(code="JavaScript"), each.text), source.start)
        doubts = project.doubts[source.start]
        for each in (passage for name in _SIDEBAR for passage in source.named(name)):
            if jump := next((found[0] for found in _JUMP_OR_LINK.finditer(each.text) if found["jump"]), None):
                raise Refusal("Margen kan ikke styre historien.", _origin(each)._replace(code=jump))
            doubts[f"«{each.name}» står i margen i Twine, og er ikke tatt med."] = None
        if unused:
            more = f" og {len(unused) - _MOST_NAMED} til" if unused[_MOST_NAMED:] else ""
            names = ", ".join(f"«{title_for(name)}»" for name in unused[:_MOST_NAMED]) + more
            doubts[f"Ingen vei fører til {names}, så teksten der blir ikke fortalt."] = None


def _origin(passage: Passage) -> Origin:
    return Origin(passage.name.strip(), passage.line, "teksten")


def _told(passages: list[Passage]) -> Iterator[Node]:
    return (node for each in passages for node in (Include(_origin(each), each.name), "\n"))


def _run(passages: list[Passage]) -> Iterator[Node]:
    return (Muted(_origin(each), [*_told([each])]) for each in passages)


def _is_plain(passage: Passage) -> bool:
    return bool(passage.text.strip()) and set(passage.text).isdisjoint("<[($")


def _beginning_with(steps: list[Step], section: Section) -> Section:
    return replace(section, steps=(*steps, *section.steps)) if steps else section


def _reached(sections: list[Section]) -> set[str]:
    targets = {section.id: section.targets for section in sections}
    reached, waiting = set(), [sections[0].id]
    while waiting:
        if (name := waiting.pop()) not in reached:
            reached.add(name)
            waiting += targets.get(name, ())
    return reached


def _declarations(sections: list[Section]) -> Iterator[Step]:
    """Our format wants each name set somewhere. If only a lost branch did, an idle step does."""
    story = Adventure(title="", sections={section.id: section for section in sections})
    used = {name for section in sections for name in section.tested | section.blanks}
    # Setting it to 0 is printed as "Glem", which names nothing new.
    changed = [each.name for each in story.changes() if not (isinstance(each, Set) and each.values == (0,))]
    for name in sorted((used | story.variables).difference(changed)):
        yield Set(name, (1,), Condition.that(Clause(name)))
