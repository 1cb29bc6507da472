"""Tells each sentence of a booklet by how it is marked: to be read aloud, for the leader only, or neither."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from assistant.story.booklet.booklet import Booklet, Section
from assistant.story.booklet.layout import Line, Link
from assistant.story.booklet.links import is_never_followed
from assistant.story.importing.cues import cue, has
from assistant.story.importing.rolls import threshold_in
from assistant.story.importing.secret_marks import label_of, opens_a_secret, warning_in
from assistant.telling.sentences import split_sentences
from assistant.telling.tables import cells_of, is_row

# A booklet has a habit when this share of its sections show it.
_HABIT = 0.4
_SHORTEST_QUOTED_PASSAGE = 8
_LONGEST_ASIDE_LINES = 10
_STYLES = ("box", "italic", "quotes", "brackets")
_ASIDE = re.compile(r"\([^()]{1,600}\)|\[[^\[\]]{1,600}(?:\]|$)")
_QUOTED = re.compile(r"[«\"“].*[»\"”][.!?]?")


class Role(Enum):
    UNMARKED = auto()
    ALOUD = auto()
    SECRET = auto()
    # The words "Les høyt" themselves.
    LABEL = auto()


@dataclass(eq=False)
class Sentence:
    text: str
    role: Role
    # Its line in the section, counted from 0.
    line: int
    links: tuple[Link, ...] = ()


@dataclass
class Marked:
    section: Section
    sentences: list[Sentence] = field(default_factory=list)
    # Its heading, or one above it, says that it is for the leader.
    is_secret: bool = False
    has_secret_brackets: bool = False


@dataclass(frozen=True)
class Habits:
    """How a booklet marks its text, apart from labels."""

    aloud: str = ""
    secret: str = ""
    has_labels: bool = False
    # Of the boxes that are read aloud.
    colour: str = ""
    # The cue for the pronoun that the story calls the players by.
    you: str = "<to_several>"

    @property
    def marks_what_is_read(self) -> bool:
        return self.has_labels or bool(self.aloud)

    def speaks_to_the_players(self, paragraph: str) -> bool:
        """As the story does. The leader's text speaks about them."""
        is_about_them = cue("<about_the_players>|<advice>|<revealing>").search(paragraph)
        return bool(cue(self.you).search(paragraph)) and not is_about_them


def habits_of(booklet: Booklet, open_sections: Sequence[Section]) -> Habits:
    """`open_sections` are those under no secret heading."""
    sections = [section for section in open_sections if section.text]
    enough = max(2, _HABIT * len(sections))
    has_labels = (
        sum(any(label_of("read_aloud", line.text) for line in each.lines) for each in sections) >= enough
    )
    aloud, secret = _legend(booklet)
    if not (aloud or has_labels):
        uses = Counter(style for section in sections for style in _styles_beside_plain_text(section))
        aloud = next(
            (style for style, count in uses.most_common() if count >= enough and style != secret), ""
        )
        if aloud and _is_for_the_leader(aloud, sections):
            aloud, secret = "", aloud
    colours = Counter[str]()
    for line in (line for section in sections for line in section.lines if line.style == "box"):
        colours[line.colour] += len(line.text)
    colour = max(colours, key=colours.__getitem__, default="")
    text = " ".join(section.text for section in sections)
    to_one, to_several = (len(cue(you).findall(text)) for you in ("<to_one>", "<to_several>"))
    # The leader is "du" too, so it takes a clear majority.
    is_to_one = to_one > 3 * to_several + len(sections)
    return Habits(aloud, secret, has_labels, colour, "<to_one>" if is_to_one else "<to_several>")


def marked(section: Section, habits: Habits, is_secret: bool) -> Marked:
    """A paragraph that opens with a label for the leader covers those below, until the story is taken up."""
    result = Marked(section, [], is_secret, habits.secret == "brackets")
    usual = Role.SECRET if is_secret else Role.UNMARKED
    announced: Role | None = None
    is_under_a_label = False
    for number, line in enumerate(section.lines):
        if (
            is_secret
            and section.lines[0].style == "box" != line.style
            and habits.speaks_to_the_players(line.text)
        ):
            # The heading was the box's own, and the story goes on below it.
            usual = Role.ALOUD
        is_under_a_label = is_under_a_label and bool(announced or not _takes_up_the_story(line, habits))
        role = announced or _role_by_style(line, habits, Role.SECRET if is_under_a_label else usual)
        role = Role.SECRET if line.is_spoiler else role
        sentences = list(_sentences(line, number, role, result))
        result.sentences += sentences
        is_under_a_label |= sentences[0].role is Role.SECRET and _heads_what_follows(line, sentences)
        following = section.lines[number + 1 : number + 2]
        last = sentences[-1]
        is_story = last.role is Role.SECRET and any(
            habits.speaks_to_the_players(each.text) for each in following
        )
        if line.is_spoiler:
            announced = None
        elif last.role is Role.LABEL or (last.role is Role.SECRET and _only_announces(sentences)):
            announced = Role.ALOUD if last.role is Role.LABEL else Role.SECRET
            if announced is Role.SECRET and not number and warning_in(line.text):
                usual = Role.SECRET
        elif last.role is Role.SECRET and _leaves_a_bracket_open(section.lines[: number + 1]):
            announced = Role.SECRET
        elif following and _runs_on(line, following[0], is_story) and (announced or _has_label(sentences)):
            announced = last.role
        else:
            announced = None
    return result


def _heads_what_follows(line: Line, sentences: Sequence[Sentence]) -> bool:
    """A box, a list item or brackets show where a secret ends. So does "Notat:", as in our own format."""
    is_set_apart = line.is_spoiler or line.is_item or line.style or line.text.startswith(("(", "["))
    is_one_paragraph = label_of("note", line.text) or label_of("solution", line.text)
    opening = " ".join(sentence.text for sentence in sentences[:2])
    has_a_mark = label_of("secret", line.text) or label_of("for_a_grown_up", line.text) or warning_in(opening)
    return bool(has_a_mark) and not (is_set_apart or is_one_paragraph)


def _takes_up_the_story(line: Line, habits: Habits) -> bool:
    is_marked = label_of("read_aloud", line.text) or (habits.aloud and _style_of(line) == habits.aloud)
    is_a_step = _inner_links(line) or cue("<step>").search(line.text)
    is_speech = line.text.startswith(("«", "“", '"', "– ", "— "))
    return bool(is_marked or is_a_step or is_speech or habits.speaks_to_the_players(line.text))


def _sentences(line: Line, number: int, role: Role, so_far: Marked) -> Iterator[Sentence]:
    """A label holds to the end of its paragraph, or of its brackets."""
    if is_row(line.text) and not cue("<spoiler>").match(line.text):
        yield from _row(line.text, number, role)
        return
    links, is_quoting = _inner_links(line), False
    text = line.text.removeprefix("> ")
    warning = warning_in(text)
    if role is not Role.ALOUD and warning and _warns_of_all(warning, text):
        role = Role.SECRET
    for piece, is_aside in _with_secret_asides(text, so_far):
        is_one_link = any(link.text == piece for link in links)
        for sentence in [piece] if is_aside or is_one_link else split_sentences(piece):
            for part in _before_and_from_a_label(sentence):
                if is_aside:
                    yield Sentence(part, Role.SECRET, number)
                    continue
                if role is Role.UNMARKED and (order := cue(r"(.*\b<saying>:) (?=[«\"“])").match(part)):
                    # "Hvis ikke, sier du: «Å nei!»"
                    yield Sentence(order[1], role, number)
                    part, is_quoting = part[order.end() :], True
                if is_quoting:
                    yield Sentence(part, Role.ALOUD, number)
                    is_quoting = not re.search('.[»"”]', part)
                    continue
                if label := label_of("read_aloud", part):
                    yield Sentence(label["label"], Role.LABEL, number)
                    role, part = Role.ALOUD, part[label.end() :]
                elif opens_a_secret(part, text, so_far.section) or _warns_of_the_rest(part, warning):
                    role = Role.SECRET
                if part:
                    yield Sentence(part, role, number, _links_in(part, links))


def _warns_of_all(warning: re.Match[str], paragraph: str) -> bool:
    """A warning that opens or closes a paragraph is about the whole of it."""
    before, after = paragraph[: warning.start()], paragraph[warning.end() :]
    opens_it = cue(r"\W*(?:<attention>\W+)?[^.!?(\[]*").fullmatch(before)
    return bool(opens_it) or not re.search(r"\w", after)


def _warns_of_the_rest(sentence: str, warning: re.Match[str] | None) -> bool:
    return (warning is not None and warning[0] in sentence) or bool(cue("<tag>").search(sentence))


def _row(text: str, number: int, role: Role) -> Iterator[Sentence]:
    """A row that opens with what the die shows is an outcome, and the rest of it is told."""
    faces, *cells = cells_of(text) or [""]
    if not (cells and len(faces) < 15 and threshold_in(faces)) or role is Role.SECRET:
        yield Sentence(text, role, number)
        return
    yield Sentence(f"{faces}:", Role.UNMARKED, number)
    yield from (Sentence(each, Role.ALOUD, number) for cell in cells for each in split_sentences(cell))


def _inner_links(line: Line) -> list[Link]:
    """An e-book's chapters are files, so a link to a file may stay within the booklet."""
    return [link for link in line.links if link.text and not is_never_followed(link)]


def _links_in(sentence: str, waiting: list[Link]) -> tuple[Link, ...]:
    """Takes them from those of the line, in order: two may have the same words."""
    taken, done = [], 0
    for link in list(waiting):
        words = split_sentences(link.text)[-1] if link.text.strip() else ""
        if words and (start := sentence.find(words, done)) >= 0:
            taken.append(link)
            waiting.remove(link)
            done = start + len(words)
    return tuple(taken)


def _with_secret_asides(text: str, so_far: Marked) -> Iterator[tuple[str, bool]]:
    asides = [
        each
        for each in cue(f"(?P<spoiler><spoiler>)|{_ASIDE.pattern}").finditer(text)
        if each["spoiler"]
        or (so_far.has_secret_brackets and each[0][0] == "[")
        or opens_a_secret(each[0], each[0], so_far.section)
        or warning_in(each[0])
    ]
    asides = [
        each
        for each in asides
        if each["spoiler"] or not (_is_a_label(each) or cue("<tag>").match(text, each.start()))
    ]
    rest = text
    for aside in asides:
        rest = rest.replace(f" {aside[0]}", "", 1).replace(aside[0], "", 1)
    if rest.strip():
        yield rest.strip(), False
    yield from ((aside[0], True) for aside in asides)


def _is_a_label(aside: re.Match[str]) -> bool:
    return aside.start() == 0 and len(aside[0].split()) < 5 and ":" not in aside[0]


def _before_and_from_a_label(sentence: str) -> list[str]:
    """A label may follow text that lacks its full stop."""
    label = cue(r"(?<=[\w»,] )(?=(?-i:[A-ZÆØÅ]))(?:<secret>|<solution>|<do_not_read>|<read_aloud>):").search(
        sentence
    )
    is_apart = label and not any(label_of(name, sentence) for name in ("secret", "solution", "do_not_read"))
    return (
        [sentence[: label.start()].strip(), sentence[label.start() :]] if label and is_apart else [sentence]
    )


def _only_announces(sentences: Sequence[Sentence]) -> bool:
    text = " ".join(sentence.text for sentence in sentences)
    label = label_of("secret", text) or label_of("solution", text)
    warning = warning_in(text)
    is_a_warning = warning and len(text.split()) - len(warning[0].split()) < 3
    return bool(label and label.end() == len(text)) or bool(is_a_warning and not label)


def _leaves_a_bracket_open(lines: Sequence[Line]) -> bool:
    text = " ".join(line.text for line in lines[-_LONGEST_ASIDE_LINES:])
    return text.rfind("[") > text.rfind("]")


def _has_label(sentences: Sequence[Sentence]) -> bool:
    return any(
        each.role is Role.LABEL
        or label_of("secret", each.text)
        or (each.role is Role.SECRET and each.text.endswith(":"))
        for each in sentences
    )


def _runs_on(line: Line, following: Line, is_story: bool) -> bool:
    """The same box, the same paragraph, or a list that the line leads up to.

    Some files show no gap between paragraphs, so one that `is_story` after a secret is taken for a new one.
    """
    is_same_box = line.style == following.style != ""
    is_apart = following.after_gap or following.is_item or (line.is_ended and is_story)
    is_same_paragraph = not is_apart and line.style == following.style
    is_its_list = following.is_item and (line.is_item or line.text.endswith(":"))
    return is_same_box or is_same_paragraph or is_its_list


def _style_of(line: Line) -> str:
    text = line.text
    if _QUOTED.fullmatch(text) and len(text.split()) >= _SHORTEST_QUOTED_PASSAGE and not line.style:
        return "quotes"
    return "brackets" if _ASIDE.fullmatch(text) else line.style


def _role_by_style(line: Line, habits: Habits, usual: Role) -> Role:
    style = _style_of(line)
    if style and style == habits.secret:
        return Role.SECRET
    if style == "box" and line.colour != habits.colour and "?" not in line.text:
        return usual
    return Role.ALOUD if style and style == habits.aloud and usual is not Role.SECRET else usual


def _styles_beside_plain_text(section: Section) -> set[str]:
    labelled = ("secret", "solution")
    lines = [line for line in section.lines if not any(label_of(name, line.text) for name in labelled)]
    return {_style_of(line) for line in lines if not line.is_item} - {""}


def _is_for_the_leader(style: str, sections: Sequence[Section]) -> bool:
    """The story speaks to the children, and the leader's text about them."""
    if style == "brackets":
        return True

    def share(is_set_apart: bool) -> float:
        texts = [
            line.text
            for each in sections
            for line in each.lines
            if (_style_of(line) == style) == is_set_apart
        ]
        return len(cue("<about_the_players>").findall(" ".join(texts))) / max(sum(map(len, texts)), 1)

    lengths = Counter[bool]()
    for line in (line for section in sections for line in section.lines):
        lengths[_style_of(line) == style] += len(line.text)
    return share(True) > 2 * share(False) and lengths[True] < lengths[False]


def _legend(booklet: Booklet) -> tuple[str, str]:
    """What the booklet says of its own styles: "Tekst i kursiv leses høyt"."""
    found = {True: "", False: ""}
    opening = " ".join(section.text for section in booklet.sections[:3])[:5000]
    for clause in cue("<end_of_legend_clause>").split(opening):
        style = next((style for style in _STYLES if has(style, clause)), "")
        is_read = bool(cue("<is_read>").search(clause)) and not cue("<is_not_read>").search(clause)
        if style and (is_read or cue("<is_for_leader>").search(clause)):
            found[is_read] = found[is_read] or style
    return found[True], found[False]
