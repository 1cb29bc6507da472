"""What the party gets. Only a sentence that says so, and nothing more, is taken at its word."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from assistant.language.morphology import is_kind_of, is_someone, lemma
from assistant.story.challenges import RESERVED_FACTS
from assistant.story.core.conditions import fact
from assistant.story.importing.cues import cue, has, words_for
from assistant.story.importing.findings import Passage
from assistant.story.importing.parts import Part
from assistant.story.importing.roles import Role, Sentence
from assistant.story.importing.secret_marks import label_of


class Gain(NamedTuple):
    flag: str
    # As the booklet words it: "en blank perle". Empty unless it is surely a thing that the party now has.
    spoken: str = ""
    # The booklet's word for it, if the sentence leaves room for doubt.
    doubted: str = ""
    # Not if it may hang on a roll, a choice or the like.
    is_set: bool = True

    @property
    def doubt(self) -> str:
        advice = "Valgene regner med det." if self.is_set else "Legg til «Får:» der de gjør det."
        return f"det er ikke sikkert at heltene får «{self.doubted}» her. {advice}"


def gains_in(passage: Passage, part: Part, required: Collection[str]) -> list[Gain]:
    """What is named as a reward, and what a choice asks for. `required` has the flags of the latter."""
    conditional = set(_conditional(passage, part))
    gains = (gain for each in part.sentences for gain in _gains(each, required, each in conditional))
    return [each for each in dict.fromkeys(gains) if fact(each.flag) not in RESERVED_FACTS]


def _conditional(passage: Passage, part: Part) -> Iterator[Sentence]:
    """The sentences that need not hold for every party that enters."""
    challenge, outcomes = part.challenge, part.outcomes
    forks = set(passage.offers)
    if challenge and False in challenge.leads_to:
        forks.add(passage.sentences[challenge.start])
    is_past_a_fork, is_announced, conditional_line = False, False, -1
    for sentence in part.sentences:
        is_led_up_to = is_past_a_fork or is_announced or sentence.line == conditional_line
        if is_led_up_to or sentence in outcomes or not passage.is_told(sentence):
            yield sentence
        text = sentence.text
        is_past_a_fork |= sentence in forks
        is_announced = text.endswith(":") and sentence.role is not Role.LABEL and not label_of("reward", text)
        conditional_line = sentence.line if cue("<open_condition>").match(text) else conditional_line


def _gains(sentence: Sentence, required: Collection[str], is_conditional: bool) -> list[Gain]:
    text, label = sentence.text, label_of("reward", sentence.text)
    getting = label or cue(r"\b<getting>\b").search(text)
    if (
        getting is None
        or cue(r"\W*<having>").match(text)
        or cue("<not_getting>").match(text, getting.start())
    ):
        return []
    is_a_reward = bool(label or cue("<party_gets>").match(text))
    is_given = bool(cue("<party_is_given>").search(text))
    if not is_conditional and (plain := _only_thing_in(text, label)):
        name = plain["thing"].lower()
        needed = [Gain(flag) for flag in sorted(required) if is_the_thing(name, flag)]
        if not (plain["article"] and (is_a_reward or (needed and is_given))):
            return needed
        is_a_thing = (needed or is_portable(name)) and not is_someone(name)
        spoken = plain["spoken"][0].lower() + plain["spoken"][1:]
        return [*needed, Gain(lemma(name), spoken if is_a_thing else "")]
    words = re.findall(r"[^\W\d]+", text[getting.end() :].lower())
    if asked_for := {flag: word for flag in sorted(required) for word in words if is_the_thing(word, flag)}:
        is_theirs = is_a_reward or is_given or bool(cue("<party_takes>").match(text))
        is_set = is_theirs and not (is_conditional or has("uncertainty", text))
        return [Gain(flag, doubted=word, is_set=is_set) for flag, word in asked_for.items()]
    if sentence.role is Role.SECRET or not (is_a_reward or is_given):
        return []
    named = cue("<mention_of_a_thing>").match(text, getting.end())
    portable = [*filter(is_portable, re.findall(r"\w+", named[0].lower()))] if named else []
    return [Gain(word, doubted=word, is_set=False) for word in portable[:1]]


def _only_thing_in(text: str, label: re.Match[str] | None) -> re.Match[str] | None:
    """If all that the sentence says is that the party gets it."""
    start = label.end() if label else 0
    giving = cue("<plain_giving>").match(text, start)
    if not (giving or label) or (giving and giving["giver"] and not is_someone(giving["giver"].lower())):
        return None
    found = cue("<one_thing>").fullmatch(text, giving.end() if giving else start)
    return None if found is None or cue("<no_thing>").fullmatch(found["thing"]) else found


def is_the_thing(word: str, thing: str) -> bool:
    return is_kind_of(word, thing) or is_kind_of(thing, word)


def is_portable(name: str) -> bool:
    return any(is_kind_of(name, each) for each in words_for("portable"))
