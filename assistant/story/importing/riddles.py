"""A riddle's answers and hints, beside it or among the solutions at the back."""

import re
from collections.abc import Iterator, Sequence

from assistant.story.format.values import MAX_PHRASE_WORDS
from assistant.story.importing.cues import cue, has
from assistant.story.importing.jumps import Targets
from assistant.story.importing.roles import Marked, Role, Sentence
from assistant.story.importing.secret_marks import label_of

_LONGEST_ANSWER_WORDS = 5


def answers_in(sentence: Sentence, following: Sentence | None = None) -> list[str]:
    if found := label_of("solution", sentence.text) or cue("<the_answer_is>|<whispered_answer>").search(
        sentence.text
    ):
        rest = sentence.text[found.end() :]
        return _listed(rest if rest.strip(" .:") or following is None else following.text)
    return []


def answer_asked_for(condition: str) -> list[str]:
    """From "hvis barna svarer «kam»"."""
    found = cue("<answer_in_a_condition>").search(condition)
    return _listed(found["answer"] or found["bare"]) if found else []


def hint_in(sentence: Sentence) -> str | None:
    text = sentence.text
    found = label_of("hint", text) or cue("<before_a_hint>").search(text)
    hint = text[found.end() :].strip('«»"“”()[] ') if found else ""
    return re.sub("[{}]", "", hint) or None


def solutions_at_the_back(sections: Sequence[Marked], targets: Targets) -> dict[int, list[str]]:
    """By section. One that names no passage goes to the next riddle that lacks an answer."""
    unsolved = [
        index
        for index, each in enumerate(sections)
        if not each.is_secret and _asks_a_riddle(each) and not any(map(answers_in, each.sentences))
    ]
    solutions: dict[int, list[str]] = {}
    for line, sentence in _solution_lines(sections):
        place, _, answer = line.rpartition(":")
        answers = answers_in(sentence) or (_listed(answer) if place else [])
        named = _section_named(line, targets)
        is_open = named is not None and not any(map(answers_in, sections[named].sentences))
        index = named if is_open else next(iter(unsolved), None) if named is None else None
        if answers and index is not None and index not in solutions:
            solutions[index] = answers
            unsolved = [each for each in unsolved if each != index]
    return solutions


def _solution_lines(sections: Sequence[Marked]) -> Iterator[tuple[str, Sentence]]:
    for each in sections:
        heading = cue("<word_for_solutions>")
        are_solutions = bool(heading.search(each.section.title))
        for sentence in each.sentences if each.is_secret or are_solutions else ():
            line = each.section.lines[sentence.line].text
            are_solutions |= len(line.split()) < 3 and bool(heading.match(line))
            is_a_solution = are_solutions and not re.search(r"\d.*\d.*\d", line)
            if has("riddle", line) or answers_in(sentence) or is_a_solution:
                yield sentence.text if ":" in sentence.text else line, sentence


def _asks_a_riddle(section: Marked) -> bool:
    told = " ".join(each.text for each in section.sentences if each.role is not Role.SECRET)
    text = f"{section.section.title} {section.section.text}"
    return bool(cue("<answer_key>").search(told)) or (
        "?" in told and (has("riddle", text) or bool(cue("<guessing>").search(text)))
    )


def _section_named(line: str, targets: Targets) -> int | None:
    if found := cue("<place_of_a_riddle>").search(line):
        return targets.numbered(found["number"], bool(found["page"]))
    titles = (targets.titled(line[word.start() :]) for word in re.finditer(r"[«\"“]?\w+", line))
    return next((title[0] for title in titles if title), None)


def _listed(text: str) -> list[str]:
    """ "En kam (godta også hårbørste)." gives both."""
    first = cue("<after_an_answer>").split(text.strip())[0]
    parts = cue("<between_answers>").split(cue("<accepting>").sub("", first))
    answers = [cue("<before_an_answer>").sub("", part.strip(' «»"“”*.!:')) for part in parts]
    # "Frosken er ute etter et håndkle."
    answers = [cue("<sentence_before_an_answer>").sub("", answer) for answer in answers]
    short = [
        answer
        for answer in answers
        if 0 < len(answer.split()) <= _LONGEST_ANSWER_WORDS and re.search(r"\w", answer)
    ]
    return [re.sub(r"[{}|]", "", answer).lower() for answer in short[:MAX_PHRASE_WORDS]]
