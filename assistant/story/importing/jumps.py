"""Where a sentence sends the reader, and on what condition: "Vil dere ta båten, gå til 3"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from assistant.language.morphology import infinitive, is_norwegian
from assistant.language.numbers import ORDINALS
from assistant.language.words import spoken_form
from assistant.story.booklet.booklet import Section
from assistant.story.booklet.layout import PAGE, Link
from assistant.story.booklet.links import PRINTED
from assistant.story.format.values import MAX_PHRASE_WORDS
from assistant.story.importing.cues import cue, has, number_in, wording
from assistant.story.importing.roles import Role, Sentence
from assistant.story.importing.rolls import threshold_in
from assistant.story.importing.secret_marks import label_of
from assistant.telling.sentences import LIST_MARKER

_LONGEST_TITLE_WORDS = 8
_JUMP = r"(?<!\w)(?:(?P<go><go>)|<see>)(?!(?<=\w)\w):?\s*"
# Passages may be lettered: "scene B".
_LETTER = r"\b(?-i:[IVX]{2,4}|[A-ZÆØÅ])(?![\w-])"
_NUMBERED = (
    r"(?:(?P<page><page>)|(?P<kind><passage>))?\s*(?:<passage>\s*)?"
    rf"(?P<number><number>|{_LETTER})(?P<letter>[a-d])?(?!\w)"
)
_BRACKETED = r"[(\[](?=(?:<page>|<passage>)? ?(?:\d{1,3}[a-d]?|(?-i:[A-H]))[)\]])"
# "Bøtta: 4. Stigen: 2.", but not "Hjerter: 4."
_BARE_NUMBER = r"(?<=\w): (?=\d{1,3}\.(?: |$))"
_OWN_NUMBER = (
    r"\W*(?:(?P<page><page>)|<passage>)?\s*"
    rf"(?P<number>\d{{1,4}}[a-d]?|(?:<number>|{_LETTER})(?=\s*(?:[.:)–—-]|$)))(?!\w)\W*"
)
# With nobody speaking.
_BEFORE_A_CLAUSE = re.compile(r'[^«"“–—]*[,:(] ?')
_EDGES = ' ,;:.!?–—-()[]«»"“”*'


@dataclass(frozen=True)
class Jump:
    sentence: Sentence
    # An index into the sections. None for a number that no passage has.
    target: int | None
    # The words that say when it is taken. Empty when it always is.
    condition: str
    # The jump itself, as it is written.
    words: str


class Targets:
    """Finds a section by its number, page, title or anchor."""

    def __init__(self, sections: Sequence[Section]) -> None:
        self._numbers: dict[tuple[bool, str], int] = {}
        self._titles: dict[str, int] = {}
        self._anchors: dict[str, int] = {}
        for index, section in enumerate(sections):
            own = cue(_OWN_NUMBER).match(section.title)
            counted = cue(r"(\w+) <passage>\b\W*").match(section.title)
            if counted and counted[1].lower() in ORDINALS:
                self._numbers.setdefault((False, str(ORDINALS.index(counted[1].lower()) + 1)), index)
                self._titles.setdefault(spoken_form(section.title[counted.end() :]), index)
            if own:
                self._numbers.setdefault((bool(own["page"]), _number(own["number"])), index)
            for title in (section.title, section.title[own.end() if own else 0 :]):
                self._titles.setdefault(spoken_form(title), index)
            for anchor in section.anchors:
                self._anchors.setdefault(anchor, index)
        for index, section in reversed(list(enumerate(sections))):
            # A page is known by the first passage that begins on it.
            if section.anchors and section.anchors[0].startswith(PAGE) and index:
                self._anchors[section.anchors[0]] = index
        self._titles.pop("", None)
        self._inner = {anchor for each in sections for line in each.lines[1:] for anchor in line.anchors}

    def is_inner(self, link: Link) -> bool:
        """Whether it leads to the middle of a section, and not to its start."""
        return link.target in self._inner

    def linked(self, link: Link) -> int | None:
        target = link.target.removeprefix(PRINTED)
        return self._anchors.get(target, self._titles.get(spoken_form(target)))

    def numbered(self, number: str, is_page: bool = False) -> int | None:
        ways = (
            self._numbers.get((is_page, _number(number))),
            self._anchors.get(f"{PAGE}{_number(number)}") if is_page else None,
            self._numbers.get((not is_page, _number(number))),
            # A chapter number that the word processor writes.
            self._anchors.get(_number(number)),
        )
        return next((index for index in ways if index is not None), None)

    def titled(self, text: str, in_any_case: bool = False) -> tuple[int, int] | None:
        """The section whose title the text opens with, and where that title ends."""
        kind = cue(r"(?:<passage> )?[«\"“]?").match(text)
        for start in dict.fromkeys((0, kind.end() if kind else 0)):
            words = list(re.finditer(r"[^\W_]+", text[start : start + 200]))[:_LONGEST_TITLE_WORDS]
            for last in reversed(words):
                end = start + last.end()
                is_a_name = (
                    in_any_case
                    or not text[start:].lstrip('«"“ ')[:1].islower()
                    or text[:start].endswith(("«", '"', "“"))
                )
                is_whole = (
                    not text[end:].strip(_EDGES)[:1].isalnum()
                    or text[end : end + 1] != " "
                    or has("choosing", text[end : end + 12])
                )
                if (
                    is_a_name
                    and is_whole
                    and (index := self._titles.get(spoken_form(text[start:end]))) is not None
                ):
                    return index, end
        return None


def jumps_in(sentences: Sequence[Sentence], targets: Targets, here: int, is_story_marked: bool) -> list[Jump]:
    jumps: list[Jump] = []
    for sentence in sentences:
        is_for_leader = is_story_marked and sentence.role is Role.UNMARKED
        spans = [span for span in _spans(sentence, targets, is_for_leader) if span[2] != here]
        text, done = sentence.text, 0
        for place, (start, end, target, is_link) in enumerate(spans):
            condition = _bare(text[done:start])
            after = _bare(text[end : spans[place + 1][0] if place + 1 < len(spans) else None])
            has_a_condition = has("choosing", condition[:30]) or cue(r"\b(?:<success>|<failure>)\b").search(
                condition
            )
            if is_link and not (has_a_condition or threshold_in(condition)):
                condition = text[start:end]
            elif text[start] in "([" and len(condition.split()) > _LONGEST_TITLE_WORDS:
                # "Kartet viser to veier: gjennom jungelen (B) eller inn i grotta (C)."
                condition = cue("<start_of_an_option>").split(condition)[-1]
            elif not condition and after and cue("<trailing_condition>").match(after):
                condition, end = after, end + len(after)
            jumps.append(Jump(sentence, target, condition, text[start:end]))
            done = end
    return jumps


def told_way_on(text: str, targets: Targets) -> int | None:
    """ "Etterpå går dere til Loftet" is story, but it also says where the story goes."""
    going = cue("<told_way_on>").match(text)
    title = targets.titled(text[going.end() :]) if going else None
    return title[0] if title else None


def _spans(
    sentence: Sentence, targets: Targets, is_for_leader: bool
) -> list[tuple[int, int, int | None, bool]]:
    """Start, end and target of each jump, and whether it is a link whose words are the choice."""
    text, spans = sentence.text, list(_written_jumps(sentence.text, targets, is_for_leader))
    done = 0
    for link in sentence.links:
        start = max(text.find(link.text, done), 0)
        done = end = start + min(len(link.text), len(text))
        target = targets.linked(link)
        overlapping = [span for span in spans if span[0] < end and start < span[1]]
        if target is None or (overlapping and overlapping[0][0] < start):
            continue
        lead_in = cue(r"(?:<go>|<see>):?\s*[«\"“]?$").search(text, 0, start)
        is_choice = not lead_in and not cue(rf"(?:<go>\s*)?{_NUMBERED}\W*|<bare_link>").fullmatch(link.text)
        spans = [span for span in spans if span not in overlapping]
        spans.append((lead_in.start() if lead_in else start, end, target, is_choice))
    return sorted(spans, key=lambda span: span[0])


def _written_jumps(
    text: str, targets: Targets, is_for_leader: bool
) -> Iterator[tuple[int, int, int | None, bool]]:
    done = 0
    bare = f"|{_BARE_NUMBER}" if is_for_leader and not has("name_of_a_value", text) else ""
    for found in cue(f"{_JUMP}|{_BRACKETED}|<before_a_named_target>|<before_a_title>{bare}").finditer(text):
        if found.start() < done or (found[0] == ": " and label_of("solution", text)):
            continue
        rest = text[found.end() :]
        if by_number := _by_number(found, rest, targets):
            done = found.end() + by_number[1]
            yield found.start(), done, by_number[0], False
        elif (title := targets.titled(rest, in_any_case=_opens_a_clause(text, found))) and (
            is_for_leader or done or _is_an_order(text, found)
        ):
            titles = list(_titles_from(text, found.end(), targets))
            done = titles[-1][1]
            # In "slå opp på Kjøkkenet eller Hagen", the titles are the choices.
            yield from titles if len(titles) > 1 else [(found.start(), done, title[0], False)]


def _opens_a_clause(text: str, found: re.Match[str]) -> bool:
    """Only then can a title go without its capital: "Vil dere plukke bær, gå til skogen"."""
    is_an_order = found["go"] and not cue("<told_going>").match(found[0])
    return not found.start() or bool(is_an_order and _BEFORE_A_CLAUSE.fullmatch(text, 0, found.start()))


def _titles_from(text: str, start: int, targets: Targets) -> Iterator[tuple[int, int, int, bool]]:
    while title := targets.titled(text[start:], in_any_case=True):
        yield start, start + title[1], title[0], True
        if (between := cue("<between_titles>").match(text, start + title[1])) is None:
            return
        start = between.end()


def _by_number(jump: re.Match[str], rest: str, targets: Targets) -> tuple[int | None, int] | None:
    """The target, which the booklet may lack, and where its number ends."""
    if (found := cue(rf"[«\"“]?{_NUMBERED}").match(rest)) is None:
        return None
    is_named, is_digits = found["page"] or found["kind"], found["number"].isdecimal()
    # "Gå til en hule" and "gå tre skritt" are story.
    is_counted = cue("<counted_thing>").match(rest, found.end())
    if not is_named and (is_counted or not (is_digits or jump["go"] or jump[0] in "([")):
        return None
    target = targets.numbered(found["number"] + (found["letter"] or ""), bool(found["page"]))
    if target is None and (title := targets.titled(rest[found.end() :].lstrip(".:, ("))):
        target = title[0]
    return (target, found.end()) if target is not None or (jump["go"] and is_digits) else None


def _is_an_order(text: str, found: re.Match[str]) -> bool:
    """ "Gå til Skogen" is, and so is "går dere til «Skogen»", but "dere går til Skogen" is story."""
    rest = text[found.end() :]
    is_story = cue("<told_going>").match(found[0])
    is_marked = rest.startswith(("«", '"', "“")) or cue("<passage>").match(rest) or rest[:4].isupper()
    has_a_condition = cue("<opening_condition>").match(text)
    return bool(not is_story or is_marked or has_a_condition)


def _number(written: str) -> str:
    return str(number_in(written)) if cue("<number>").fullmatch(written) else written.lower()


def _bare(text: str) -> str:
    text = LIST_MARKER.sub("", text.strip(), count=1) if LIST_MARKER.match(text.strip()) else text
    text = cue("<lead_up_to_a_jump>").sub("", text.strip(_EDGES))
    return "" if cue("<empty_condition>").fullmatch(text) else text.strip(_EDGES)


def label_for(condition: str) -> str:
    """The words of a choice as they follow "vil dere": "Tar dere båten" is "ta båten"."""
    text = condition.strip(_EDGES)
    # What follows a comma is what comes of it.
    text = re.split(r"[,;:?.!](?: |$)| [–—] ", cue(r"^(?:<choosing>(?!\w)[:,]?\s*)+").sub("", text) or text)[
        0
    ]
    words = re.sub(r"[,;|/{}<>→]", " ", text).split()[:MAX_PHRASE_WORDS]
    if len(words) > 1 and cue("<party>").fullmatch(words[1]) and infinitive(words[0].lower()):
        del words[1]
        words = [word for word in words if not cue("<filler_in_a_choice>").fullmatch(word)] or words
    if len(words) > 1 and cue("<party>").fullmatch(words[0]) and infinitive(words[1]):
        del words[0]
    if words and is_norwegian(words[0].lower()):
        first = words[0].lower()
        ordered = _verb_of_an_order(first) if len(words) > 1 else None
        words[0] = ordered or infinitive(first) or first
    you = wording("word_for_the_party")
    return " ".join(you if cue("<themselves>").fullmatch(word) else word for word in words).strip(_EDGES)


def _verb_of_an_order(word: str) -> str | None:
    """As "kaste" is of "kast", and "oppe" is not of "opp"."""
    return None if cue("<no_verb_stem>").fullmatch(word) else infinitive(word + wording("present_ending"))
