"""Talk that is one word away from a command: "angrip ikke trollet", "hesten angriper tyven".

The beam drops such a path at its one unlikely word, and the command would then win unopposed.
"""

import math
from collections.abc import Iterator

from rapidfuzz.distance import Levenshtein

from assistant.hearing.sound_alike import SOUNDS_PER_NAT
from assistant.hearing.word_graph import OPENING, Step, WordGraph, listening_words
from assistant.language.sounds import sounds_in

# In sounds. A rival that is much further from the transcript than the command is has no chance.
_REACH = 2.5
_DEFINITE = ("en", "et", "a")


def rivals_of(phrase: tuple[Step, ...], transcript: str, count: int) -> list[tuple[Step, ...]]:
    """Those that sound most like the transcript come first."""
    heard = sounds_in(transcript)

    def wrong_sounds(steps: tuple[Step, ...]) -> float:
        return Levenshtein.distance("".join([sounds_in(step.word) for step in steps]), heard) / 2

    furthest = wrong_sounds(phrase) + _REACH
    near = [(rival, wrong) for rival in _one_word_off(phrase) if (wrong := wrong_sounds(rival)) < furthest]
    near.sort(key=lambda pair: pair[1] - SOUNDS_PER_NAT * sum(step.log_chance for step in pair[0]))
    return [rival for rival, _ in near[:count]]


def suppositions_of(phrase: tuple[Step, ...]) -> list[tuple[Step, ...]]:
    """The transcript is no guide to these: where it is poor, it has lost the small words first."""
    words = listening_words()
    return [
        (*phrase[:place], step._replace(word=other), *phrase[place + 1 :])
        for place, step in enumerate(phrase)
        if step.word in words.wishes
        for other in words.suppositions
    ]


def other_openings(phrase: tuple[Step, ...], graph: WordGraph, count: int) -> list[tuple[Step, ...]]:
    """The few words that could stand first instead: "goblin" for "troll". The beam knew least there."""
    first, *rest = phrase
    others = [step for step in graph.after(OPENING) if step.node == first.node and step != first]
    return [(other, *rest) for other in others] if len(others) <= count else []


def _one_word_off(phrase: tuple[Step, ...]) -> Iterator[tuple[Step, ...]]:
    words = listening_words()
    said = {step.word for step in phrase}
    strangers = dict.fromkeys(words.strangers.split(), words.each_stranger)
    for place, step in enumerate(phrase):
        before, after = phrase[:place], phrase[place + 1 :]
        added = words.anywhere if place else words.anywhere | words.openings | strangers
        may_be_a_name = not (before and after) or step.word.istitle() or step.word.endswith(_DEFINITE)
        for other in _steps(added, step, said):
            yield (*before, other, step, *after)
        for other in _steps(added | strangers if may_be_a_name else added, step, said):
            yield (*before, other, *after)
    for other in _steps(words.anywhere | words.endings, phrase[-1], said):
        yield (*phrase, other)


def _steps(chances: dict[str, float], beside: Step, said: set[str]) -> list[Step]:
    return [Step(word, beside.node, math.log(chance)) for word, chance in chances.items() if word not in said]
