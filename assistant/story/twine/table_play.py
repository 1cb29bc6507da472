"""What a passage's prose says to whoever leads a table: its secrets, and its fights, rolls and riddles.

The booklet importer reads these. It is not asked where the story goes, since the links say that.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from textwrap import wrap

from assistant.story.adventure import section_id
from assistant.story.booklet import booklet
from assistant.story.booklet.layout import Line, Link, text_length
from assistant.story.booklet.sections import LONGEST_SECTION
from assistant.story.core.conditions import ALWAYS
from assistant.story.core.story import Go, Note, Say, Section, Step
from assistant.story.core.text import Text, all_words, text_of
from assistant.story.doubts import doubt, shortened
from assistant.story.importing.challenges import find_fight, find_riddle, find_roll
from assistant.story.importing.cues import cue, has
from assistant.story.importing.drafting import draft
from assistant.story.importing.enemies import enemies_in
from assistant.story.importing.findings import Passage
from assistant.story.importing.importer import Game
from assistant.story.importing.jumps import Targets, jumps_in
from assistant.story.importing.roles import Habits, Role, Sentence, marked
from assistant.story.importing.secret_marks import label_of, warning_in
from assistant.story.importing.ways import find_ways
from assistant.story.twine.naming import Unique

# It bounds the time that the importer's patterns can take.
_LONGEST_LINE = 1500
_WITHHELD = "noe av teksten er merket som et svar eller til spillederen, og blir ikke fortalt."


def marks_a_secret(label: str) -> bool:
    """Of a link that folds text away, as "Vis svaret" does."""
    return any(label_of(name, f"{label.strip()}:") for name in ("for_the_leader", "sure_solution"))


def for_the_table(section: Section, written: Mapping[str, str], titles: Unique) -> list[Section]:
    """A section holds one challenge, so it may become several. `written` has the links' own words."""
    lines, owners = [], []
    for at, step in enumerate(section.steps):
        for number, words in enumerate(
            wrap(all_words(step.text), _LONGEST_LINE) if isinstance(step, Say) else ()
        ):
            lines.append(Line(" ".join(words.split()), after_gap=not number, is_whole=True))
            owners.append(at)
    secrets = defaultdict[int, list[str]](list)
    for sentence in _passage(section.title, lines).sentences:
        secrets[owners[sentence.line]] += [sentence.text] if sentence.role is Role.SECRET else []
    if any(secrets.values()):
        section = replace(section, steps=(*section.steps, doubt(_WITHHELD)))
    is_short = len(lines) == len(section.paragraphs) and 0 < text_length(lines) <= LONGEST_SECTION
    if is_short and _is_plain(section) and (found := _with_challenges(section, lines, written, titles)):
        return found
    steps = (
        _parted(step, secrets[at]) if isinstance(step, Say) else [step]
        for at, step in enumerate(section.steps)
    )
    return [replace(section, steps=tuple(step for each in steps for step in each))]


def _is_plain(section: Section) -> bool:
    """Whether it is told the same way every time, and has links to go on by."""
    is_fixed = all(each.when == ALWAYS for each in section.paragraphs)
    is_fixed &= all(each.when == ALWAYS for each in section.choices)
    has_words_only = all(isinstance(piece, str) for text in section.texts for piece in text)
    return is_fixed and has_words_only and not any(isinstance(step, Go) for step in section.steps)


def _passage(title: str, lines: list[Line], anchor: str = "") -> Passage:
    text = "\n".join(line.text for line in lines)
    found = marked(booklet.Section(title, text, tuple(lines), (anchor,)), Habits(), is_secret=False)
    is_withheld = is_asked = False
    for each in found.sentences:
        if each.role is not Role.SECRET:
            is_withheld = False
        elif not (is_withheld := is_withheld or _is_surely_marked(each, lines[each.line], is_asked)):
            each.role = Role.UNMARKED
        is_asked = is_asked or "?" in each.text or has("riddle", each.text)
    return Passage(found)


def _is_surely_marked(sentence: Sentence, line: Line, is_asked: bool) -> bool:
    """Twine shows its text to the player, so "Hemmelighet: …" is story there."""
    text, is_tagged = sentence.text, cue(r"[(\[]<sure_mark>[)\]]").search(line.text)
    is_an_answer = is_asked and label_of("solution", text)
    return bool(label_of("sure_mark", text) or is_an_answer or is_tagged or warning_in(line.text))


def _parted(say: Say, secrets: list[str]) -> Iterator[Step]:
    text = say.text
    for secret in secrets:
        holders = [at for at, piece in enumerate(text) if isinstance(piece, str) and secret in piece]
        if not holders or _borders_on_a_value(text, holders[0], secret):
            yield Note(" ".join(all_words(say.text).split()))
            yield doubt(f"hele avsnittet med «{shortened(secret)}» holdes hemmelig.")
            return
        rest = str(text[holders[0]]).replace(f" {secret}", "", 1).replace(secret, "", 1)
        text = text_of(*text[: holders[0]], rest if holders[0] else rest.lstrip(), *text[holders[0] + 1 :])
    yield from [replace(say, text=text)] if text else []
    yield from [Note(" ".join(secrets))] if secrets else []


def _borders_on_a_value(text: Text, at: int, secret: str) -> bool:
    """As in "Svar: $ordet", where the value is the secret itself."""
    before, _, after = str(text[at]).partition(secret)
    return bool((text[:at] and not before.strip()) or (text[at + 1 :] and not after.strip()))


def _with_challenges(
    section: Section, lines: list[Line], written: Mapping[str, str], titles: Unique
) -> list[Section]:
    """The passage is read as a booklet of its own, with an empty section for each way on."""
    ways = section.targets
    links = [
        Link(written.get(each.label) or each.label, f"#{ways.index(each.target)}") for each in section.choices
    ]
    listed = [Line(link.text, after_gap=True, is_whole=True, links=(link,)) for link in links]
    passage = _passage(section.title, [*lines, *listed])
    stubs = [_passage(f"{section.title} vei {at}", [], f"#{at}") for at in range(len(ways))]
    parts = tuple(each.marked.section for each in (passage, *stubs))
    _find_challenges(passage, parts)
    # The links go, so each must be an outcome, or be the only way on.
    taken = [at for each in passage.challenges for at in each.leads_to.values()]
    is_settled = (len({*taken}) == len(ways) and len(taken) >= len(links)) or not links[1:]
    told = (sentence for each in passage.challenges for own in each.told.values() for sentence in own)
    is_settled &= not any("?" in each.text for each in told)
    # Twine shows its text to the player, so only an answer that is marked as one is kept back.
    is_marked = all(each.role is Role.SECRET for each in passage.secrets)
    if not (passage.challenges and is_settled and is_marked):
        return []
    passage.secrets.update(each for each in passage.sentences if each.role is Role.SECRET)
    passage.set_aside.update(each for each in passage.sentences if each.line >= len(lines))
    passage.following = 1 if ways else None
    game = Game(booklet.Booklet(section.title, parts), Habits(), [passage, *stubs], [], is_branching=True)
    drafted = [*draft(game).sections.values()]
    own, ends = drafted[: len(drafted) - len(ways)], drafted[len(drafted) - len(ways) :]
    further = [titles.name(section.title) for _ in own[1:]]
    named = [section, *(Section(section_id(title), title) for title in further)]
    ids = {old.id: new for old, new in zip([*own, *ends], [*(each.id for each in named), *ways], strict=True)}
    return [_renamed(old, new, ids) for old, new in zip(own, named, strict=True)]


def _find_challenges(passage: Passage, parts: tuple[booklet.Section, ...]) -> None:
    sentences = passage.sentences
    find_fight(passage, enemies_in(sentences, parts[0].title), [])
    find_roll(passage)
    if "?" in parts[0].text or has("riddle", parts[0].text):
        find_riddle(passage, [], [])
    if passage.challenges:
        jumps = jumps_in([each for each in sentences if each.links], Targets(parts), 0, False)
        find_ways(passage, [jump for jump in jumps if jump.target])


def _renamed(drafted: Section, own: Section, ids: Mapping[str, str]) -> Section:
    """With the passage's own changes, and none that the importer reads out of the prose."""
    changes = (step for step in own.steps if not isinstance(step, Say))
    return replace(
        drafted,
        id=own.id,
        title=own.title,
        steps=(*changes, *(step for step in drafted.steps if isinstance(step, Say | Note))),
        onward=ids.get(drafted.onward or ""),
        otherwise=ids.get(drafted.otherwise or ""),
        choices=(),
    )
