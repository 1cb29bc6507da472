"""What the party gets."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from assistant.language.morphology import is_kind_of, is_someone, lemma
from assistant.story.challenges import RESERVED_FACTS
from assistant.story.core.conditions import fact
from assistant.story.importing.cues import cue, has, words_for
from assistant.story.importing.findings import Passage
from assistant.story.importing.parts import Part
from assistant.story.importing.roles import Role
from assistant.story.importing.secret_marks import label_of


class Gain(NamedTuple):
    flag: str
    # As the booklet words it: "en blank perle". Empty unless it is surely a thing that the party now has.
    spoken: str = ""


def gains_in(passage: Passage, part: Part, required: Collection[str]) -> list[Gain]:
    """What is named as a reward, and what a choice asks for. `required` has the flags of the latter."""
    return [
        each
        for each in dict.fromkeys(_gains(passage, part, required))
        if fact(each.flag) not in RESERVED_FACTS
    ]


def _gains(passage: Passage, part: Part, required: Collection[str]) -> Iterator[Gain]:
    outcomes = part.outcomes
    for sentence in part.sentences:
        text, label = sentence.text, label_of("reward", sentence.text)
        getting = label or cue(r"\b<getting>\b").search(text)
        if getting is None or cue(r"\W*<having>").match(text):
            continue
        words = re.findall(r"[^\W\d]+", text[getting.end() :].lower())
        asked_for = [flag for flag in sorted(required) if any(is_the_thing(word, flag) for word in words)]
        yield from map(Gain, asked_for)
        found = cue("<one_thing>").match(text, getting.end())
        if not found or sentence.role is Role.SECRET or cue("<no_thing>").fullmatch(found["thing"]):
            continue
        name = found["thing"].lower()
        is_needed = any(is_the_thing(name, flag) for flag in asked_for)
        if label or cue("<party_gets>").match(text) or (is_needed and cue("<party_is_given>").search(text)):
            is_a_thing = is_needed or is_portable(name)
            is_certain = (
                passage.is_told(sentence) and sentence not in outcomes and not has("uncertainty", text)
            )
            is_sure = is_a_thing and is_certain and not is_someone(name)
            yield Gain(lemma(name), found["spoken"][0].lower() + found["spoken"][1:] if is_sure else "")


def is_the_thing(word: str, thing: str) -> bool:
    return is_kind_of(word, thing) or is_kind_of(thing, word)


def is_portable(name: str) -> bool:
    return any(is_kind_of(name, each) for each in words_for("portable"))
