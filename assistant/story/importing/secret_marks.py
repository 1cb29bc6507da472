"""The words with which an author marks a secret, and which headings it then covers.

A mark is a whole label or a whole heading. The same word inside a sentence or a title is story.
"""

import re
from collections.abc import Callable, Sequence

from assistant.story.booklet.booklet import Section
from assistant.story.importing.cues import cue, has

_LABEL = (
    r"^[\W_]{{0,4}}(?:<attention>\W+)?(?P<label>{})(?: ?\([^()]{{0,40}}\))?"
    r"(?:[*_)\]]*\s*:[*_]*|[)\]]|\s[–—-]\s|[.!*_]*$)\s*"
)
_HEADING_PARTS = re.compile(r"[:()\[\]!]|\s[–—-]\s|(?<=\d)\.\s")
_SPEECH = re.compile(r"«[^«»]*»|“[^“”]*”|\"[^\"]*\"|^[«“\"].*|^[–—] .*")
# "En kam" is an answer even where no question mark stands before it.
_LONGEST_BARE_ANSWER = 3
_LONGEST_ANSWER = 8


def label_of(name: str, text: str) -> re.Match[str] | None:
    return cue(_LABEL.format(f"<{name}>")).match(text)


def warning_in(text: str) -> re.Match[str] | None:
    """Such as "ikke les dette høyt". A character who says so is part of the story."""
    warning = cue("<do_not_read>").search(_SPEECH.sub(lambda speech: "«".ljust(len(speech[0])), text))
    return None if warning and cue("[^.!?,:]*<speech_tag>").match(text, warning.end()) else warning


def opens_a_secret(text: str, paragraph: str, section: Section) -> bool:
    """Whether a sentence begins with a label that keeps it, and the rest of its paragraph, from the table."""
    if label_of("for_the_leader", text):
        return True
    label = label_of("secret", text) or label_of("solution", text) or label_of("for_a_grown_up", text)
    if label is None or _SPEECH.match(text) or (label.end() == len(text) and text.endswith(("!", "."))):
        return False
    if label_of("part_or_leader", text):
        return not any(label_of("part_in_a_play", line.text) for line in section.lines)
    if label_of("secret", text) or label_of("sure_solution", text):
        return True
    if label_of("for_a_grown_up", text):
        return bool(cue("<advice>|<about_the_players>").search(paragraph))
    return _is_an_answer(text[label.end() :], section.text.partition(text)[0], section)


def _is_an_answer(answer: str, before: str, section: Section) -> bool:
    length = len(re.split(r"[.(]", answer)[0].split())
    if has("riddle", f"{section.title} {section.text}"):
        return True
    # In a rule book's questions and answers, the answer is for everyone.
    if cue("<question_label>").search(section.text):
        return length <= _LONGEST_BARE_ANSWER
    is_asked = cue("<asking>").search(before)
    return length <= (_LONGEST_ANSWER if is_asked else _LONGEST_BARE_ANSWER)


def is_secret_heading(title: str, text: str = "") -> bool:
    """`text` is what stands under it. It settles a heading such as "Løsningen", which may be story."""
    parts = [part.strip(" .*_-–—") for part in _HEADING_PARTS.split(title)]
    words = [re.sub(r"^[\W\d_]+|[^\w]+$", "", part) for part in parts]
    if any(cue("<secret_heading>").fullmatch(each) for each in words):
        return True
    is_an_answer = 0 < len(text.split()) <= _LONGEST_BARE_ANSWER and label_of("solution", title)
    is_doubtful = any(cue("<doubtful_heading>").fullmatch(each) for each in words)
    return is_doubtful and bool(is_an_answer or cue("<advice>").search(text))


def under_secret_headings(sections: Sequence[Section]) -> list[bool]:
    """For each section, whether its own heading or one above it is a mark."""
    covered = [False] * len(sections)
    for index, section in enumerate(sections):
        if section.is_spoiler:
            covered[index] = True
        elif not covered[index] and is_secret_heading(section.title, section.text):
            end = _end_of(sections, index)
            # The title stands above everything, and "Et eventyr for spillederen" does not hide the book.
            if index == 0 and end == len(sections) > 1:
                end = 1
            covered[index:end] = [True] * (end - index)
    return covered


def _end_of(sections: Sequence[Section], index: int) -> int:
    """The first section that is not under this one's heading."""
    heading = sections[index]

    def first(is_outside: Callable[[Section], object]) -> int:
        return next((at for at in range(index + 1, len(sections)) if is_outside(sections[at])), len(sections))

    end = first(lambda each: not (each.continues or 0 < heading.level < each.level))
    if end > index + 1 or heading.text:
        return end
    # A mark with nothing under it must head what follows, though the file shows no depth.
    return first(lambda each: each.level < heading.level or cue("<to_several>|<step>").search(each.text))
