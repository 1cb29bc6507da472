"""A game that was found in a booklet, written as an adventure file. Every word of the booklet is in it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise, zip_longest

from assistant.language.morphology import is_kind_of, lemma
from assistant.story.adventure import spoken_form
from assistant.story.challenges import RESERVED_FACTS
from assistant.story.core.conditions import words_of
from assistant.story.format.syntax import Key, entries, has_note
from assistant.story.format.values import MAX_FOES
from assistant.story.format.writer import Headings, escape, keyword, literal
from assistant.story.importing.cues import cue
from assistant.story.importing.importer import Game
from assistant.story.importing.passages import Challenge, Passage
from assistant.story.importing.roles import Role, Sentence
from assistant.story.importing.secret_marks import label_of
from assistant.telling.tables import is_row, tables_as_sentences

DOUBT = "Se over:"
_OUTCOME_LABEL = r"^[-•*] |^[^.!?«]{1,30}: "
_COUNTED = {
    Key.HEADING: ("del", "deler"),
    Key.CHOICE: ("valg", "valg"),
    Key.FIGHT: ("kamp", "kamper"),
    Key.ROLL: ("terningkast", "terningkast"),
    Key.ANSWER: ("gåte", "gåter"),
    Key.FLAG: ("ting å ta med", "ting å ta med"),
    Key.END: ("slutt", "slutter"),
    Key.NOTE: ("notat til spillederen", "notater til spillederen"),
}


@dataclass
class _Part:
    """A section of the adventure. It holds at most one challenge, so a passage may need several."""

    title: str
    sentences: list[Sentence]
    challenge: Challenge | None = None
    things: set[str] = field(default_factory=set)


@dataclass(frozen=True)
class Drafted:
    text: str
    # How many lines have each keyword.
    found: Counter[Key]
    # What deserves a look, with its line.
    doubts: list[tuple[str, int]]

    @classmethod
    def as_written(cls, text: str) -> "Drafted":
        """For a text that is in our own format already."""
        return cls(text, _counted(text), [])

    @property
    def counts(self) -> list[str]:
        """Such as "3 kamper"."""
        found = self.found
        return [f"{found[key]} {names[found[key] > 1]}" for key, names in _COUNTED.items() if found[key]]

    @property
    def summary(self) -> str:
        return f"Fant {', '.join(self.counts)}."


def draft(game: Game) -> Drafted:
    headings = Headings()
    title = headings.plain(game.booklet.title)
    following = _following(game)
    parts = [_parts(each, headings, following[at] is None) for at, each in enumerate(game.passages)]
    starts = [each[0].title for each in parts]
    reached = _reached(game, following)
    required = {way.requires for passage in game.passages for way in passage.ways if way.requires}
    for part in (part for own in parts for part in own):
        part.things = _things_gained(part, required)
    gained = {thing for own in parts for part in own for thing in part.things}
    blocks = [f"# {title}"]
    for index, (passage, own) in enumerate(zip(game.passages, parts, strict=True)):
        for part, after in zip_longest(own, own[1:]):
            lines = [*_words(game, passage, part), *_challenge(passage, part, starts)]
            if after:
                lines.append(keyword(Key.ONWARD, after.title))
            else:
                lines += _way_on(game, index, part, starts, following[index], gained)
            doubts = list(passage.doubts if part is own[0] else ())
            if part is own[0] and any(line.has_conditions for line in passage.marked.section.lines):
                doubts.append(
                    "noe her skal bare fortelles av og til. Nå fortelles alt. Bruk «Husk:» og «Hvis»."
                )
            if index not in reached:
                lines.append(keyword(Key.SPARE))
                doubts += ["ingen vei fører hit."] if part is own[0] and _has_story(passage) else []
            lines += [keyword(Key.NOTE, f"{DOUBT} {doubt}") for doubt in doubts]
            blocks += [f"## {part.title}", *lines]
    text = "\n\n".join(blocks) + "\n"
    mark = keyword(Key.NOTE, DOUBT)
    doubts_by_line = [
        (line[len(mark) + 1 :], at) for at, line in enumerate(text.split("\n"), 1) if line.startswith(mark)
    ]
    return Drafted(text, _counted(text), doubts_by_line)


def _counted(text: str) -> Counter[Key]:
    """The title is no section, and one that nothing leads to is no ending."""
    keys = [entry.key for entry in entries(text)][1:]
    return Counter(
        key
        for key, after in pairwise([*keys, None])
        if (key, after) != (Key.END, Key.SPARE) and key is not None
    )


def _parts(passage: Passage, headings: Headings, is_last: bool) -> list[_Part]:
    sentences, challenges = passage.sentences, passage.challenges
    outcomes = {each for challenge in challenges for told in challenge.told.values() for each in told}
    cuts = [0, *(_end_of(earlier, later.start, passage) for earlier, later in pairwise(challenges))]
    parts = [(cut, challenge) for cut, challenge in zip(cuts, [*challenges, None], strict=False)]
    if challenges:
        # What is told after the last challenge must wait for it.
        rest = range(challenges[-1].start + 1, len(sentences))
        later = (at for at in rest if passage.is_told(sentences[at]) and sentences[at] not in outcomes)
        aftermath = next((at for at in later if _is_aftermath(passage, at)), len(sentences))
        if aftermath < len(sentences) or is_last:
            parts.append((aftermath, None))
    ends = [cut for cut, _ in parts[1:]] + [len(sentences)]
    title = passage.marked.section.title
    return [
        _Part(headings.unique(title), sentences[cut:end], challenge)
        for (cut, challenge), end in zip(parts, ends, strict=True)
    ]


def _end_of(challenge: Challenge, next_start: int, passage: Passage) -> int:
    """Where the next challenge's own story begins."""
    sentences = passage.sentences
    own = {*passage.set_aside, *challenge.told[True], *challenge.told[False]}
    return next(
        (
            at
            for at in range(challenge.start + 1, next_start)
            if sentences[at] not in own and sentences[at].line != sentences[challenge.start].line
        ),
        next_start,
    )


def _is_aftermath(passage: Passage, place: int) -> bool:
    sentence, challenge = passage.sentences[place], passage.challenges[-1]
    if challenge.leads_to and not passage.is_ending:
        return False
    has_settled = any(told and told[0].line < sentence.line for told in challenge.told.values())
    is_reward = (
        sentence in passage.also_told and not label_of("riddle", sentence.text) and not challenge.answers
    )
    opens_with_it = cue("<opening_of_the_aftermath>").match(sentence.text)
    is_past_the_answer = bool(challenge.answers) and any(
        each.role is Role.SECRET for each in passage.sentences[challenge.start : place]
    )
    return has_settled or is_reward or bool(opens_with_it) or is_past_the_answer


def _has_story(passage: Passage) -> bool:
    is_told = any(passage.is_told(each) for each in passage.sentences)
    return is_told or bool(passage.challenges or passage.targets)


def _is_a_bare_heading(passage: Passage) -> bool:
    return not (passage.sentences or passage.marked.is_secret)


def _following(game: Game) -> list[int | None]:
    """Where each passage leads if it does not say. None for an ending."""
    passages = game.passages
    has_story = [_has_story(each) for each in passages]
    targeted = {target for each in passages for target in each.targets}
    marks_endings = any(each.is_ending for each in passages)
    is_a_game_book = game.booklet.is_hypertext or (
        not marks_endings and 2 * sum(bool(each.targets) for each in passages) > sum(has_story)
    )
    following: list[int | None] = [None] * len(passages)
    onward = None
    for index in reversed(range(len(passages))):
        passage = passages[index]
        is_an_end = (
            is_a_game_book
            and has_story[index]
            and index in targeted
            and not passage.targets
            and not passage.challenges
            and (onward in targeted or game.booklet.is_hypertext)
        )
        following[index] = None if passage.is_ending or is_an_end else onward
        onward = index if has_story[index] or _is_a_bare_heading(passage) else onward
    return following


def _reached(game: Game, following: Sequence[int | None]) -> set[int]:
    reached, waiting = set[int](), [0]
    while waiting:
        if (index := waiting.pop()) not in reached:
            reached.add(index)
            passage, onward = game.passages[index], following[index]
            waiting += passage.targets + ([onward] if onward is not None and _falls_through(passage) else [])
    return reached


def _falls_through(passage: Passage) -> bool:
    if passage.onward is not None or (passage.challenges and True in passage.challenges[-1].leads_to):
        return False
    return bool(passage.challenges) or all(way.requires for way in passage.ways)


def _words(game: Game, passage: Passage, part: _Part) -> Iterator[str]:
    outcomes = {each for told in (part.challenge.told.values() if part.challenge else ()) for each in told}

    def kind(sentence: Sentence) -> tuple[int, bool]:
        is_told = passage.is_told(sentence) and sentence not in outcomes
        return -1 if is_row(sentence.text) else sentence.line, is_told

    label = ""
    for (_, is_told), group in groupby(part.sentences, kind):
        sentences = list(group)
        if sentences[-1].role is Role.LABEL and spoken_form(sentences[-1].text) == Key.READ_ALOUD:
            label = sentences.pop().text
        texts = [each.text for each in sentences]
        if not is_told:
            yield from (
                keyword(Key.NOTE, line)
                for line in (texts if texts and is_row(texts[0]) else [" ".join(texts)])
                if line
            )
            continue
        for line in filter(None, tables_as_sentences(texts) if is_row(texts[0]) else [" ".join(texts)]):
            if label and escape(line) == line:
                yield keyword(Key.READ_ALOUD, line)
                label = ""
            else:
                # Plain text under a heading for the leader would be a note.
                yield literal(line) if passage.marked.is_secret else escape(line)
    if label:
        yield keyword(Key.NOTE, label)
    if _is_a_bare_heading(passage) and passage is not game.passages[0] and not game.is_branching:
        yield escape(passage.marked.section.title)
    if flags := sorted(part.things):
        yield keyword(Key.FLAG, ", ".join(flags))
    if passage.gives_rest and not part.challenge:
        yield keyword(Key.REWARD, "hvile")


def _things_gained(part: _Part, required: set[str]) -> set[str]:
    """Those that are named as a reward, or that a choice asks for."""
    things = set[str]()
    for sentence in part.sentences:
        getting = label_of("reward", sentence.text) or cue(r"\b<getting>\b").search(sentence.text)
        if getting is None or cue(r"\W*<having>").match(sentence.text):
            continue
        words = re.findall(r"[^\W\d]+", sentence.text[getting.end() :].lower())
        things.update(_flag(thing) for thing in required if any(_is_the_thing(word, thing) for word in words))
        thing = cue("<one_thing>").match(sentence.text, getting.end())
        if (
            thing
            and (getting.re.groupindex or cue("<party_gets>").match(sentence.text))
            and sentence.role is not Role.SECRET
            and not cue("<no_thing>").fullmatch(thing["thing"])
        ):
            things.add(_flag(thing["thing"]))
    return things - set(map(words_of, RESERVED_FACTS))


def _is_the_thing(word: str, thing: str) -> bool:
    return is_kind_of(word, thing.lower()) or is_kind_of(thing.lower(), word)


def _flag(thing: str) -> str:
    return lemma(thing.lower())


def _challenge(passage: Passage, part: _Part, starts: Sequence[str]) -> Iterator[str]:
    if (challenge := part.challenge) is None:
        return
    yield from (keyword(Key.MONSTER, enemy.written) for enemy in challenge.enemies)
    if challenge.enemies:
        foes = [enemy.name for enemy in challenge.enemies for _ in range(enemy.count)][:MAX_FOES]
        yield keyword(
            Key.FIGHT,
            ", ".join(f"{count} {name}".removeprefix("1 ") for name, count in Counter(foes).items()),
        )
    if challenge.needed:
        yield keyword(Key.ROLL, str(challenge.needed))
    if challenge.answers:
        yield keyword(Key.ANSWER, ", ".join(challenge.answers))
        yield from (keyword(Key.HINT, hint) for hint in challenge.hints if not has_note(hint))
    for key, has_succeeded in ((Key.SUCCESS, True), (Key.FAILURE, False)):
        told = " ".join(each.text for each in challenge.told[has_succeeded] if passage.is_told(each))
        text = re.sub("[{}]", "", cue(_OUTCOME_LABEL).sub("", told))
        if text and not has_note(text):
            yield keyword(key, text)
    if False in challenge.leads_to:
        yield keyword(Key.OTHERWISE, starts[challenge.leads_to[False]])


def _way_on(
    game: Game, index: int, part: _Part, starts: Sequence[str], following: int | None, gained: set[str]
) -> Iterator[str]:
    passage = game.passages[index]
    labels = set[str]()
    for way in passage.ways:
        label = (
            way.label
            if spoken_form(way.label) not in labels
            else f"{way.label} til {spoken_form(starts[way.target])}"
        )
        labels.add(spoken_form(label))
        yield keyword(Key.CHOICE, f"{label} -> {starts[way.target]}")
        if way.requires and _flag(way.requires) in gained:
            yield keyword(Key.REQUIRES, _flag(way.requires))
    won = passage.challenges[-1].leads_to.get(True) if passage.challenges else None
    onward = next(
        (each for each in (won, passage.onward) if each is not None),
        following if _falls_through(passage) else None,
    )
    if onward is not None:
        if onward != index + 1 or passage.ways or part.challenge:
            yield keyword(Key.ONWARD, starts[onward])
    elif part.challenge or (passage.ways and all(way.requires for way in passage.ways)):
        yield keyword(Key.ONWARD, starts[passage.targets[0] if passage.targets else index])
    elif not passage.ways:
        yield keyword(Key.END)
